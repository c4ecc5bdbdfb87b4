#include "widgets/diary/activity_offer.h"

#include "core/study/model_selection.h"
#include "widgets/diary/placement_editing.h"

namespace ks {
namespace {

/// Returns the recordings of `visit` that are mostly unclassified.
std::vector<Recording> findUnclassifiedRecordings(const Visit &visit)
{
    const Intervals unclassified = visit.spansWhere(
        visit.extent(), [](const Spell &interval) { return interval.state == Knowledge::Unclassified; });
    std::vector<Recording> recordings;
    for (const Visit::Part &part : visit.parts) {
        if (2 * lengthOf(intersect(unclassified, part.owned)) > lengthOf(part.owned))
            recordings.push_back(part.recording);
    }
    return recordings;
}

} // namespace

ActivityOffer::ActivityOffer(Clinic &summaryController) : Banner("offer"), m_summaryController(summaryController)
{
    connect(&summaryController, &Clinic::stateChanged, this, &ActivityOffer::refresh);
    connect(&summaryController, &Clinic::summaryChanged, this, &ActivityOffer::refresh);
    connect(&summaryController.document().jobs(), &JobQueue::ended, this, &ActivityOffer::onJobEnded);
}

void ActivityOffer::onJobEnded(std::size_t jobIndex)
{
    Document &document = m_summaryController.document();
    const Json result = document.jobs().jobs()[jobIndex].result;
    const bool isVisitVisible = parentWidget()->isVisible();
    m_startsByItself = isVisitVisible && (m_startsByItself || result.contains("formats") || result.contains("card"));

    // An imported model replaces the built-in model's results in the visit on show.
    const auto *job = std::get_if<JobDescription>(&document.jobs().jobs()[jobIndex].task);
    const auto summary = m_summaryController.summary();
    if (summary && isVisitVisible && job != nullptr && job->task == Task::Import && result.contains("card")) {
        document.reporting([&] {
            for (const Visit::Part &part : summary->visit.parts) {
                if (const auto model = findFittingModel(document.study(), part.recording);
                    part.mounting && model && model->name == result.value("model", QString()))
                    document.jobs().add(createApplyJob(document.study(), {part.recording.name}, *model));
            }
        });
    }
    refresh();
}

void ActivityOffer::refresh()
{
    const auto summary = m_summaryController.summary();
    if (summary && !m_summaryController.state().isEmpty())
        return;
    Document &document = m_summaryController.document();
    std::vector<Recording> recordings = summary ? findUnclassifiedRecordings(summary->visit) : std::vector<Recording>();
    if (recordings.empty() || !document.jobs().isIdle()) {
        setContent(recordings.empty()
                       ? QString()
                       : Tr::tr("Jobs are running. Activities appear day by day as a model finds them."));
        return;
    }
    document.reporting([&] {
        const Recording first = recordings.front();
        if (const std::optional<ModelEntry> model = findFittingModel(document.study(), first))
            offerModel(model, recordings);
        else if (std::erase_if(recordings,
                               [](const Recording &one) { return selectBuiltinInput(one).streamIndex < 0; });
                 !recordings.empty())
            offerModel({}, recordings);
        else
            offerPlacement(first, selectBuiltinInput(first).incompatibility);
    });
}

/// Without `model`, it offers the built-in model.
void ActivityOffer::offerModel(const std::optional<ModelEntry> &model, const std::vector<Recording> &recordings)
{
    QStringList names;
    std::ranges::transform(recordings, std::back_inserter(names), &Recording::name);
    const Study &study = m_summaryController.document().study();
    const auto start = [this, job = model ? createApplyJob(study, names, *model) : createApplyJob(study, names)] {
        m_startsByItself = false;
        m_summaryController.document().jobs().add(job);
        refresh();
    };
    setContent(model ? fill(Tr::tr("The model %1 can find the activities."), model->title())
                     : Tr::tr("The built-in model can find the activities."),
               Tr::tr("Find activities"), start);
    if (m_startsByItself && model)
        start();
}

void ActivityOffer::offerPlacement(const Recording &recording, const QString &incompatibility)
{
    const QString text = fill(
        Tr::tr("%1 Drop a colleague's model file on the window, or label some signal and train one."), incompatibility);
    const auto stream = std::ranges::find_if(recording.streams, [](const Stream &candidate) {
        return candidate.source.hasAccelerometer() &&
               (candidate.source.placement.isEmpty() || isUnsupportedBodySite(candidate.source.placement));
    });
    if (stream == recording.streams.end()) {
        setContent(text);
        return;
    }
    const auto apply = [this, target = StreamReference{recording.id, int(stream - recording.streams.begin())}] {
        m_startsByItself = true;
        m_summaryController.document().reporting(
            [&] { commitPlacement(m_summaryController.document(), target, placement()); });
    };
    setContent(text, Tr::tr("Set the placement"), apply, stream->source.placement);
}

} // namespace ks
