#include "core/models/builtin/builtin_explanation.h"

#include "core/ml/activity/token_statistics.h"
#include "core/ml/runtime/tensors.h"
#include "core/models/builtin/builtin_analysis.h"
#include "core/research/insights.h"
#include "core/study/builtin_ontology.h"

namespace ks {
namespace {

/// Builds the steps from the root of the activity tree to one answer.
class BuiltinExplainer
{
public:
    BuiltinExplainer(JobContext &context, const BuiltinAnalysis &analysis, Id recording, const ActivityInterval &answer,
                     Interval window)
        : m_context(context), m_activityMap(context.study()), m_answer(answer), m_region(analysis.mounting.region),
          m_statistics(ActivityModel::computeStatistics(
              analysis.encoded, createWearContext(context.study(), recording, analysis.mounting), window))
    {
        const WearPeriod *period = itemAt(analysis.mounting.periods, window.centre());
        const AxisSource source = period != nullptr ? period->source : AxisSource::None;
        // The tilt needs the upright axis, and the lean the forward axis too.
        m_isStatisticKnown = {source != AxisSource::None, source == AxisSource::Walking, true};
    }

    Id findActivity(BuiltinActivity node) const { return m_activityMap.findActivity(node); }

    QString formatName(BuiltinActivity node) const
    {
        if (node != BuiltinActivity::Root && findActivity(node) == 0)
            return getBuiltinActivityInfo(node).names.front();
        return readableName(segmentName({.activity = findActivity(node)}, m_context.ontology()));
    }

    std::vector<ExplainedStep> listSteps() const
    {
        std::vector<ExplainedStep> steps;
        for (BuiltinActivity node = BuiltinActivity::Root; !listBuiltinChildren(node).empty();) {
            const std::vector<BuiltinActivity> children = listBuiltinChildren(node);
            ExplainedStep &step = steps.emplace_back(createStep(node, children));
            if (node == m_answer.activity) {
                step.reason = formatGroupReason(step);
                break;
            }
            step.chosen = int(
                std::ranges::find_if(
                    children, [this](BuiltinActivity child) { return isDescendantOrSelf(m_answer.activity, child); }) -
                children.begin());
            node = children[step.chosen];
            step.reason = fill(Tr::tr("%1: probability %2%."), formatName(node),
                               std::lround(100 * step.probabilities[step.chosen]));
        }
        return steps;
    }

private:
    ExplainedStep createStep(BuiltinActivity node, const std::vector<BuiltinActivity> &children) const
    {
        ExplainedStep step;
        for (const BuiltinActivity child : children) {
            const bool isUndecidable = node == BuiltinActivity::Sedentary && m_region != BodyRegion::Trunk;
            step.probabilities.push_back(
                isUndecidable ? 0.5 : m_answer.run.computeProbability(child) / m_answer.run.computeProbability(node));
            OptionBrief option{.name = formatName(child), .vote = step.probabilities.back()};
            for (int index = 0; index < tokenStatisticCount; ++index) {
                const auto [mean, deviation] =
                    loadBuiltinModel(m_context.device()).computeReferenceStatistic(m_region, child, index);
                if (m_isStatisticKnown.at(index))
                    option.report.push_back(
                        {QString::fromLatin1(tokenStatisticNames.at(index)), m_statistics[index], mean, deviation});
            }
            step.evidence.options.push_back(std::move(option));
        }
        step.chosen = int(std::ranges::max_element(step.probabilities) - step.probabilities.begin());
        return step;
    }

    /// Returns why the answer does not descend below the node of `step`.
    QString formatGroupReason(const ExplainedStep &step) const
    {
        if (m_answer.activity == BuiltinActivity::Sedentary && m_region != BodyRegion::Trunk)
            return Tr::tr("A sensor on the wrist or the thigh cannot tell lying from sitting.");
        if (m_answer.lacksAxis)
            return Tr::tr("This wear period has no walking, so the upright axis is unknown. Mark a known posture.");
        return fill(Tr::tr("No option is clearly ahead: the likeliest, %1, has %2%."),
                    step.evidence.options[step.chosen].name, std::lround(100 * step.probabilities[step.chosen]));
    }

    JobContext &m_context;
    BuiltinActivityMap m_activityMap;
    const ActivityInterval &m_answer;
    BodyRegion m_region;
    std::vector<double> m_statistics;
    std::array<bool, tokenStatisticCount> m_isStatisticKnown{};
};

/// Returns up to four confirmed episodes that resemble the signal at `time`, the most similar first.
std::vector<Resemblance> findSimilarEpisodes(const BuiltinAnalysis &analysis, const WearContext &wear, Micros time)
{
    constexpr std::size_t maxEpisodeCount = 4;
    constexpr float minSimilarity = 0.05F;
    const BuiltinMemory &memory = analysis.memory;
    if (memory.episodeIndexes.empty())
        return {};
    const torch::Tensor similarities =
        EpisodeMemory(memory.confirmed, wear.region)
            .computeSimilarities(ActivityModel::computeMemoryKey(analysis.encoded, wear, time))
            .cpu();
    std::vector<Resemblance> similar;
    for (std::size_t index = 0; index < memory.episodeIndexes.size(); ++index) {
        const Episode &episode = memory.episodes[memory.episodeIndexes[index]];
        if (const float similarity = valuesOf(similarities)[index]; similarity >= minSimilarity)
            similar.push_back({episode.activity, 0, similarity, episode.recording, episode.span});
    }
    std::ranges::stable_sort(similar, std::greater(), &Resemblance::confidence);
    similar.resize(std::min(similar.size(), maxEpisodeCount));
    return similar;
}

} // namespace

Json explainBuiltinAnswer(JobContext &context, const Progress &progress)
{
    // A still interval shares its evidence, so the answer at one time can depend on signal far from it.
    constexpr Micros contextDuration = 2 * hour;
    constexpr Micros windowReach = 5 * second;
    const Recording recording = selectBuiltinRecordings(context).front();
    const Micros time = fromSeconds(context.job().at);
    const BuiltinAnalysis analysis =
        analyzeRecording(context, recording, progress, Interval{time - contextDuration, time + contextDuration});
    const ActivityInterval *answer = itemAt(analysis.intervals, time);
    if (answer == nullptr)
        throw Error(Tr::tr("There is no signal from a worn sensor at %1."), recording.clock.timeText(time));

    const Interval window = answer->span.clippedTo({time - windowReach, time + windowReach});
    const BuiltinExplainer explainer(context, analysis, recording.id, *answer, window);
    Json result =
        Explanation{.window = {0, explainer.findActivity(answer->activity), answer->confidence, recording.id, window},
                    .steps = explainer.listSteps(),
                    .confirmed = findSimilarEpisodes(
                        analysis, createWearContext(context.study(), recording.id, analysis.mounting), time)};
    result["summary"] = fill(Tr::tr("%1, confidence %2%"), explainer.formatName(answer->activity),
                             std::lround(100 * answer->confidence));
    return result;
}

} // namespace ks
