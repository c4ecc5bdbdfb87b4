#include "widgets/annotation/review_panel.h"

#include "core/study/builtin_model.h"
#include "core/study/segment_store.h"

#include <ranges>

namespace ks {

ReviewPanel::ReviewPanel(Document &document, Commands &commands, Timeline &timeline)
    : TablePanel(document, "queue", Tr::tr("Queue"),
                 Tr::tr("No suggestions wait. Models › Classify makes them for unlabelled time.")),
      m_timeline(timeline), m_analyst(document, nullptr)
{
    addButtons(commands, {Command::NextSuggestion, Command::Accept, Command::Reject, Command::AcceptAll});
    commands.bind(Command::NextSuggestion, this, [this] { showNext(); });
    commands.bind(Command::Accept, this, [this] { decide(true); });
    commands.bind(Command::Reject, this, [this] { decide(false); });
    commands.bind(Command::AcceptAll, this, [this] {
        this->document().edit(Tr::tr("Accept all suggestions"),
                              [](Study &study) { acceptAll(study, reviewQueue(study)); });
    });
    connect(&document, &Document::revealed, this, [this](Interval span) {
        const auto found = std::ranges::find(m_queue, Suggestion{{this->document().current().recording.id, span}});
        m_shown = found == m_queue.end() ? std::nullopt : std::optional(*found);
    });
    connect(&timeline.labeller(), &Labeller::labelled, this, [this] {
        const std::optional<Suggestion> decided = current();
        const Segment *label = this->document().selectedLabel();
        if (!decided || label == nullptr)
            return;
        if (label->activity != decided->activity)
            m_analyst.rescore();
        showNext();
    });
}

void ReviewPanel::refresh()
{
    constexpr std::size_t mostListed = 200;
    m_queue = reviewQueue(document().study());
    ResultTable table{{}, {Tr::tr("Recording"), Tr::tr("Time"), Tr::tr("Suggestion"), Tr::tr("Confidence")}};
    std::vector<Place> places;
    for (const Suggestion &one : m_queue | std::views::take(mostListed)) {
        places.push_back(one.place);
        const QString percent =
            one.recheck ? Tr::tr("its activity was split") : fill("%1%", std::lround(100 * one.confidence));
        table.rows.push_back(cellsOf(one.place));
        table.rows.back().insert(table.rows.back().end(),
                                 {{nameOf(one.activity, Tr::tr("unsure"))},
                                  {one.disputed ? fill(Tr::tr("%1, the captioner disagrees"), percent) : percent}});
    }
    if (!m_queue.empty())
        table.caption = fill(Tr::tr("Waiting: %1. To correct one, label it."), m_queue.size());
    present(table, places);
    if (const auto row = std::ranges::find(m_queue, m_shown.value_or(Suggestion())) - m_queue.begin();
        row < std::ssize(places))
        view().selectionModel()->select(view().model()->index(int(row), 0),
                                        QItemSelectionModel::Select | QItemSelectionModel::Rows);
}

std::optional<Suggestion> ReviewPanel::current() const
{
    if (!m_shown || m_shown->place.recording != document().current().recording.id ||
        !m_shown->place.span.overlaps(document().selection()))
        return {};
    // A re-scoring may have changed it since it was shown. What its lane says now counts.
    Suggestion shown = *m_shown;
    if (const Segment *found = itemAt(document().current().predictions, shown.place.span.centre());
        found != nullptr && !shown.recheck)
        shown.activity = found->activity;
    return shown;
}

void ReviewPanel::showNext()
{
    bringForward(this);
    m_shown.reset();
    if (!document().reporting([this] { refresh(); }) || m_queue.empty())
        return;
    document().activateTier(0);
    document().show(m_queue.front().place);
    m_timeline.setFocus();
    view().selectionModel()->select(view().model()->index(0, 0),
                                    QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    // The first correction should not wait for the model to load.
    if (!std::exchange(m_warm, true) && m_analyst.model() != nullptr) {
        m_analyst.chooseModel(modelBehind(document().study(), m_queue.front().place.recording, TierKind::Predictions));
        const JobDescription explanation{.task = Task::Explain,
                                         .recordings = {document().current().recording.name},
                                         .at = toSeconds(document().selection().centre())};
        m_analyst.ask(&m_analyst,
                      m_analyst.model()->name == builtinModelName ? explanation
                                                                  : JobDescription{.task = Task::Decisions},
                      [](const Json &, const QString &) {});
    }
}

void ReviewPanel::decide(bool accepted)
{
    // One that was clicked in the classifier's lane counts too.
    const Interval span = document().selection();
    const Id recording = document().current().recording.id;
    const Segment *clicked = itemAt(document().current().predictions, span.start);
    const Id fallback = clicked != nullptr && clicked->span == span ? clicked->activity : -1;
    const Id activity = current().value_or(Suggestion{{}, fallback}).activity;
    if (activity < 0)
        return;
    document().activateTier(0);
    if (accepted && activity == 0)
        pickActivity(document(), this, [this](Id chosen) { m_timeline.labeller().label(chosen); });
    else if (accepted)
        m_timeline.labeller().label(activity);
    else if (document().edit(
                 Tr::tr("Reject the suggestion"),
                 [&](Study &study) {
                     // Rejecting a label that waited after a split removes it.
                     if (const Segment *label = document().selectedLabel();
                         label != nullptr && current().value_or(Suggestion()).recheck)
                         removeLabel(study, label->id);
                     dismiss(study, recording, Dismissal::Suggestion, span);
                 },
                 span))
        showNext();
}

} // namespace ks
