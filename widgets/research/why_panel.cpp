#include "widgets/research/why_panel.h"

#include "core/study/builtin_model.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/jobs/llm_settings.h"

#include <QHeaderView>

namespace ks {
namespace {

QString percentText(double share)
{
    return fill(Tr::tr("%1%"), std::lround(100 * share));
}

void addOption(QTreeWidgetItem *step, const OptionBrief &option, double probability, bool hasVotes)
{
    auto *item =
        new QTreeWidgetItem(step, {option.name, percentText(probability),
                                   hasVotes ? fill(Tr::tr("%1 of neighbours"), percentText(option.vote)) : QString()});
    const auto number = [](double value) { return QLocale().toString(value, 'g', 3); };
    for (const FeatureReading &reading : option.report) {
        auto *line = new QTreeWidgetItem(item, {readableName(reading.feature), number(reading.value),
                                                fill("%1 ± %2", number(reading.mean), number(reading.deviation)),
                                                QLocale().toString(reading.zScore(), 'f', 1)});
        line->setToolTip(0, plainTip(reading.feature));
        if (std::abs(reading.zScore()) > 3)
            line->setForeground(3, alertInk(step->treeWidget()->palette()));
    }
}

} // namespace

WhyPanel::WhyPanel(Analyst &analyst)
    : InsightPanel(analyst), m_steps(new QTreeWidget),
      m_neighbours(new WindowGallery(analyst.document(), Tr::tr("Windows like it"), {})),
      m_askModel(new QPushButton(Tr::tr("Ask the language model")))
{
    m_steps->setObjectName("whySteps");
    m_steps->setAccessibleName(Tr::tr("The steps down the tree"));
    m_steps->setHeaderLabels({Tr::tr("Option or feature"), Tr::tr("Value"), Tr::tr("Reference"), Tr::tr("z")});
    m_steps->setIndentation(14);
    m_steps->setWordWrap(true);
    m_steps->header()->setStretchLastSection(false);
    m_steps->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_steps->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_neighbours->setObjectName("neighbours");
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(statusLine());
    layout->addWidget(m_steps, 3);
    layout->addWidget(quietLabel(Tr::tr("The nearest windows at the chosen step: this person's, then other people's")));
    layout->addWidget(m_neighbours, 2);
    layout->addWidget(m_askModel, 0, Qt::AlignLeft);

    connect(m_steps, &QTreeWidget::currentItemChanged, this, &WhyPanel::showNeighbours);
    connect(m_askModel, &QPushButton::clicked, this,
            [this] { withSavedEndpoint(this, [this](const LlmEndpoint &endpoint) { explain(endpoint); }); });
    // Looking at a neighbour is no new question.
    connect(&document(), &Document::selectionChanged, this, [this] {
        if (!m_neighbours->hasFocus())
            invalidate();
    });
}

void WhyPanel::refresh()
{
    m_subject = {document().current().recording.id, document().selection()};
    m_askModel->setVisible(savedEndpoint().isSetUp() && analyst().findModelForRecording().name != builtinModelName);
    explain({});
}

void WhyPanel::explain(const LlmEndpoint &judge)
{
    const auto recording = std::ranges::find(document().recordings(), m_subject.recording, &Recording::id);
    if (m_subject.span.empty() || recording == document().recordings().end()) {
        m_explanation = {};
        showExplanation();
        statusLine()->setText(Tr::tr(
            "Click a prediction in the timeline, or a window of the matrix, to see how the classifier decides it."));
        return;
    }
    const QString modelName = analyst().findModelForRecording().name;
    request({.task = Task::Explain,
             .model = modelName,
             .recordings = {recording->name},
             .judge = judge.isSetUp() ? JudgeKind::Llm : JudgeKind::Offline,
             .llm = judge,
             .at = toSeconds(m_subject.span.centre())},
            [this, modelName, clock = recording->clock](const Json &result) {
                m_explanation = result.is_null() ? Explanation() : result.get<Explanation>();
                showExplanation();
                if (result.is_null())
                    return;
                const QString pattern = modelName == builtinModelName ? Tr::tr("%1, by the built-in model: %2")
                                                                      : Tr::tr("%1, judged now: %2");
                statusLine()->setText(fill(m_explanation.unfamiliar ? Tr::tr("%1 is unlike all examples: %2") : pattern,
                                           clock.spanText(m_explanation.window.span, second / 10),
                                           statusLine()->text()));
            });
}

void WhyPanel::showExplanation()
{
    m_steps->clear();
    for (const ExplainedStep &step : m_explanation.steps) {
        auto *item = new QTreeWidgetItem(m_steps, {step.reason});
        item->setFirstColumnSpanned(true);
        item->setFont(0, scaledFont(font(), 1, QFont::DemiBold));
        item->setToolTip(0, plainTip(step.reason));
        for (std::size_t option = 0; option < step.evidence.options.size(); ++option)
            addOption(item, step.evidence.options[option], step.probabilities[option], !step.neighbours.empty());
    }
    if (QTreeWidgetItem *last = m_steps->topLevelItem(m_steps->topLevelItemCount() - 1)) {
        last->setExpanded(true);
        last->child(m_explanation.steps.back().chosen)->setExpanded(true);
        m_steps->setCurrentItem(last);
    }
    showNeighbours();
}

void WhyPanel::showNeighbours()
{
    QModelIndex step = m_steps->currentIndex();
    while (step.parent().isValid())
        step = step.parent();
    std::vector<WindowGallery::Item> items;
    const auto add = [&](const std::vector<Resemblance> &windows, const QString &pattern) {
        for (const Resemblance &window : windows)
            items.push_back(
                {{window.recording, window.span},
                 window.truth,
                 fill(pattern, readableName(segmentName({.activity = window.truth}, document().ontology())))});
    };
    add(m_explanation.confirmed, Tr::tr("%1, confirmed"));
    add(m_explanation.remembered, Tr::tr("%1, remembered"));
    if (step.isValid() && step.row() < std::ssize(m_explanation.steps))
        add(m_explanation.steps[step.row()].neighbours, "%1");
    m_neighbours->present(std::move(items));
}

} // namespace ks
