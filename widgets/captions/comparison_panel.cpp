#include "widgets/captions/comparison_panel.h"

#include "core/metrics/text_scores.h"
#include "core/research/sweeps.h"
#include "widgets/common/controls.h"

#include <QSplitter>
#include <ranges>

namespace ks {

ComparisonPanel::ComparisonPanel(Document &document)
    : m_document(document), m_run(narrowChooser("captionRun", Tr::tr("Evaluation"))),
      m_set(narrowChooser("clipSet", Tr::tr("Clips"))), m_model(new QStandardItemModel(0, 1)),
      m_list(new CardList(m_model, Tr::tr("Clips"), Tr::tr("Evaluate a captioner with Models › Evaluate."))),
      m_view(new ClipView(document)), m_scores(lineLabel())
{
    m_list->setObjectName("clips");
    m_run->setPlaceholderText(Tr::tr("No evaluation"));
    m_set->addItems({Tr::tr("Natural"), Tr::tr("Reordered")});
    auto *bar = new QHBoxLayout;
    bar->addWidget(m_run, 2);
    bar->addWidget(m_set);
    bar->addWidget(m_scores, 3);
    auto *halves = new QSplitter;
    halves->addWidget(m_list);
    halves->addWidget(m_view);
    halves->setSizes({200, 500});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    layout->addLayout(bar);
    layout->addWidget(halves, 1);

    connect(&document, &Document::runsChanged, this, &ComparisonPanel::listRuns);
    for (const QComboBox *chooser : {m_run, m_set})
        connect(chooser, &QComboBox::activated, this, &ComparisonPanel::listClips);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex &index) {
        if (index.isValid())
            m_view->present(m_clips[index.data(KeyRole).toInt()]);
    });
    listRuns();
}

void ComparisonPanel::listRuns()
{
    const std::vector<Run> tests = captionTestsAmong(m_document.runs());
    for (QWidget *part : std::array<QWidget *, 2>{m_set, m_view})
        part->setHidden(tests.empty());
    if (std::ssize(tests) == m_run->count())
        return;
    m_run->clear();
    for (const Run &run : tests | std::views::reverse)
        m_run->addItem(fill(Tr::tr("Run %1: %2"), run.id, captionerSettingsText(run)), qlonglong(run.id));
    m_run->setCurrentIndex(0);
    listClips();
}

void ComparisonPanel::listClips()
{
    const auto run = std::ranges::find(m_document.runs(), m_run->currentData().toLongLong(), &Run::id);
    if (run == m_document.runs().end())
        return;
    const bool reordered = m_set->currentIndex() == 1;
    const Json &scores = run->result.at(reordered ? "reordered" : "natural");
    const auto percent = [&](const char *key) {
        return QLocale().toString(100 * scores.at(key).get<double>(), 'f', 1);
    };
    m_scores->setText(
        fill(run->result.value("simulated", false) ? Tr::tr("Simulated: BLEU-4 %1, invented %2%, missed %3%")
                                                   : Tr::tr("BLEU-4 %1, invented %2%, missed %3%"),
             QLocale().toString(scores.at("bleu4").get<double>(), 'f', 3), percent("invented"), percent("missed")));

    m_model->setRowCount(0);
    m_view->present({});
    m_document.reporting([&] { m_clips = loadClips(m_document.study(), run->id); });
    const SignalSketcher recordings(m_document);
    std::multimap<double, QStandardItem *> ranked;
    for (int index = 0; index < std::ssize(m_clips); ++index) {
        const ScoredClip &clip = m_clips[index];
        const Recording *recording = recordings.recording(clip.pieces.front().recording);
        if (clip.reordered != reordered || recording == nullptr)
            continue;
        const double overlap = rougeL({{wordsOf(clip.prediction), wordsOf(clip.truth)}});
        auto *item = new QStandardItem(
            reordered ? recording->name
                      : fill("%1 · %2", recording->name, recording->clock.timeText(clip.pieces.front().start)));
        item->setData(overlap == 1 ? Tr::tr("right") : fill("ROUGE-L %1", QLocale().toString(overlap, 'f', 2)),
                      DetailRole);
        item->setData(index, KeyRole);
        ranked.emplace(overlap, item);
    }
    const auto items = ranked | std::views::values;
    m_model->invisibleRootItem()->appendRows(QList(items.begin(), items.end()));
    m_list->setCurrentIndex(m_model->index(0, 0));
}

} // namespace ks
