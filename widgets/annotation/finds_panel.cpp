#include "widgets/annotation/finds_panel.h"

#include "core/study/segment_store.h"
#include "widgets/timeline/labeller.h"

#include <ranges>

namespace ks {

FindsPanel::FindsPanel(Document &document, Commands &commands)
    : TablePanel(document, "finds", Tr::tr("Finds"),
                 Tr::tr("Select a stretch and find more like it, or check the labels against each other."))
{
    addButtons(commands, {Command::FindSimilar, Command::CheckLabels, Command::LabelFinds});
    commands.bind(Command::FindSimilar, this, [this] {
        search(Tr::tr("Find more like this"),
               [example = Place{this->document().current().recording.id, this->document().selection()}](
                   const Study &study, const Progress &progress) { return findMoreLike(study, example, progress); });
    });
    commands.bind(Command::CheckLabels, this, [this] { search(Tr::tr("Check my labels"), findContradictedLabels); });
    commands.bind(Command::LabelFinds, this,
                  [this] { pickActivity(this->document(), this, [this](Id activity) { labelChosen(activity); }); });
    const auto enable = [this, &commands] {
        commands[Command::FindSimilar]->setEnabled(!this->document().selection().empty());
        commands[Command::LabelFinds]->setEnabled(view().selectionModel()->hasSelection());
    };
    connect(&document, &Document::selectionChanged, this, enable);
    connect(view().selectionModel(), &QItemSelectionModel::selectionChanged, this, enable);
    enable();
    connect(&document.jobs(), &JobQueue::ended, this, [this](std::size_t job) {
        const Job &ended = this->document().jobs().jobs()[job];
        if (job != m_job || ended.state != Job::State::Done)
            return;
        m_finds = ended.result.at("found").get<std::vector<Found>>();
        bringForward(this);
        refresh();
    });
}

void FindsPanel::search(const QString &title,
                        const std::function<std::vector<Found>(const Study &, const Progress &)> &work)
{
    m_job = document().jobs().add(title, [work, folder = document().study().folder()](const Progress &progress) {
        const std::vector<Found> finds = work(Study::open(folder), progress);
        return Json{{"found", finds}, {"summary", fill(Tr::tr("Found: %1"), finds.size())}};
    });
}

void FindsPanel::refresh()
{
    const bool areLabels = !m_finds.empty() && m_finds.front().activity != 0;
    ResultTable table{m_job ? fill(Tr::tr("Found: %1"), m_finds.size()) : QString(),
                      {Tr::tr("Recording"), Tr::tr("Time"), areLabels ? Tr::tr("Doubt") : Tr::tr("Likeness")}};
    std::vector<Place> places;
    for (const Found &found : m_finds) {
        places.push_back(found.place());
        const QString percent = fill("%1%", std::lround(100 * found.score));
        table.rows.push_back(cellsOf(found.place()));
        table.rows.back().push_back({areLabels ? fill(Tr::tr("%1, but %2 of its neighbours are %3"),
                                                      nameOf(found.activity, {}), percent, nameOf(found.proposal, {}))
                                               : percent});
    }
    present(table, places);
}

void FindsPanel::labelChosen(Id activity)
{
    const std::vector<int> rows = chosenRows();
    const auto paint = [&](Study &study) {
        for (const int row : rows)
            paintLabel(study, m_finds[row].recording, m_finds[row].place().span, activity);
    };
    if (!document().edit(fill(Tr::tr("Label segments (%1) as \"%2\""), rows.size(), nameOf(activity, {})), paint))
        return;
    for (const int row : rows | std::views::reverse)
        m_finds.erase(m_finds.begin() + row);
    refresh();
}

} // namespace ks
