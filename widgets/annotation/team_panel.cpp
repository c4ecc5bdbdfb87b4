#include "widgets/annotation/team_panel.h"

#include "core/study/segment_store.h"

#include <ranges>

namespace ks {

TeamPanel::TeamPanel(Document &document, Commands &commands)
    : TablePanel(document, "team", Tr::tr("Team"),
                 Tr::tr("Nothing to compare. Hand out recordings and merge the labels back, or add a tier.")),
      m_tiers{narrowChooser("firstTier", Tr::tr("First tier")), narrowChooser("secondTier", Tr::tr("Second tier"))},
      m_shown(narrowChooser("teamView", Tr::tr("What to show")))
{
    m_shown->addItems({Tr::tr("Agreement"), Tr::tr("Disagreements")});
    auto *row = new QHBoxLayout;
    for (QComboBox *chooser : {m_tiers[0], m_tiers[1], m_shown}) {
        row->addWidget(chooser);
        connect(chooser, &QComboBox::activated, this, &TeamPanel::refresh);
    }
    column().insertLayout(0, row);
    addButtons(commands, {Command::HandOut, Command::MergeBack});
    m_comparing = addButtons(commands, {Command::TakeFirst, Command::TakeOther, Command::AdoptAgreed})
                  << m_tiers[0] << m_tiers[1] << m_shown;
    commands.bind(Command::NextDisagreement, this, [this] { showNext(); });
    commands.bind(Command::TakeFirst, this, [this] { settleSelected(true); });
    commands.bind(Command::TakeOther, this, [this] { settleSelected(false); });
    commands.bind(Command::AdoptAgreed, this, [this] { adoptAgreed(); });
}

void TeamPanel::refresh()
{
    const QStringList titles = exclusiveTierTitles(document().study());
    // At first, the last two.
    const bool grew = m_tiers[0]->count() != titles.size();
    for (qsizetype fromEnd = 2; QComboBox * chooser : m_tiers) {
        const qsizetype chosen = grew ? titles.size() - fromEnd-- : titles.indexOf(chooser->currentText());
        chooser->clear();
        chooser->addItems(titles);
        chooser->setCurrentIndex(int(std::max<qsizetype>(chosen, 0)));
    }
    for (QWidget *control : std::as_const(m_comparing))
        control->setVisible(titles.size() > 1);
    m_pair = TierPair::of(document().study(), m_tiers[0]->currentText(), m_tiers[1]->currentText());
    if (m_shown->currentIndex() == 0) {
        present(m_pair.agreement.table(document().ontology()));
        return;
    }
    ResultTable table{fill(Tr::tr("To settle: %1"), m_pair.open.size()),
                      {Tr::tr("Recording"), Tr::tr("Time"), m_tiers[0]->currentText(), m_tiers[1]->currentText()}};
    std::vector<Place> places;
    for (const auto &[recording, part] : m_pair.open | std::views::take(500)) {
        table.rows.push_back(cellsOf(places.emplace_back(Place{recording, part.span})));
        for (const Id activity : {part.first, part.other})
            table.rows.back().push_back({nameOf(activity, Tr::tr("no label"))});
    }
    present(table, places);
}

void TeamPanel::showNext()
{
    bringForward(this);
    m_shown->setCurrentIndex(1);
    if (document().reporting([this] { refresh(); }) && !m_pair.open.empty())
        document().show({m_pair.open.front().first, m_pair.open.front().second.span});
}

void TeamPanel::settleSelected(bool byFirst)
{
    const Place place{document().current().recording.id, document().selection()};
    const auto found = std::ranges::find_if(m_pair.open, [&](const auto &entry) {
        return entry.first == place.recording && entry.second.span == place.span;
    });
    if (found != m_pair.open.end()) {
        const Id activity = byFirst ? found->second.first : found->second.other;
        document().edit(
            fill(Tr::tr("Settle as \"%1\""), nameOf(activity, Tr::tr("no label"))),
            [&](Study &study) { settle(study, place, activity); }, place.span);
    }
    showNext();
}

void TeamPanel::adoptAgreed()
{
    document().edit(Tr::tr("Label all agreed time"), [this](Study &study) {
        for (const auto &[recording, part] :
             TierPair::of(study, m_tiers[0]->currentText(), m_tiers[1]->currentText()).agreed) {
            const Intervals labelled = spansOf(loadLabelsIn(study, recording, part.span).first);
            for (const Interval span : subtract({part.span}, labelled))
                paintLabel(study, recording, span, part.first);
        }
    });
}

} // namespace ks
