#include "core/metrics/classification.h"

#include "core/base/random.h"

#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <numeric>

namespace ks {
namespace {

/// All that the scores need of some outcomes. Tallies add up.
struct Tally
{
    static constexpr int confidenceBins = 10;

    std::map<std::pair<Id, Id>, double> confusions;
    /// By bin of confidence: the confidences less the hits, of the windows that got an activity.
    std::array<double, confidenceBins> overconfidence{};

    explicit Tally(const std::vector<Outcome> &outcomes = {})
    {
        for (const Outcome &outcome : outcomes) {
            confusions[{outcome.truth, outcome.predicted}] += 1;
            if (outcome.predicted != 0)
                overconfidence.at(std::clamp(int(outcome.confidence * confidenceBins), 0, confidenceBins - 1)) +=
                    outcome.confidence - (outcome.truth == outcome.predicted ? 1 : 0);
        }
    }

    void add(const Tally &other)
    {
        for (const auto &[cell, count] : other.confusions)
            confusions[cell] += count;
        std::ranges::transform(overconfidence, other.overconfidence, overconfidence.begin(), std::plus());
    }
};

ClassificationScores scoresOf(const Tally &tally, const Ontology &ontology)
{
    struct Counts
    {
        double truth = 0;
        double predicted = 0;
        double right = 0;
    };
    std::map<Id, Counts> counts;
    ClassificationScores scores;
    double total = 0;
    for (const auto &[cell, count] : tally.confusions) {
        const auto [truth, predicted] = cell;
        total += count;
        counts[truth].truth += count;
        counts[predicted].predicted += count;
        counts[truth].right += truth == predicted ? count : 0;

        const std::vector<Id> truePath = ontology.path(truth);
        const std::vector<Id> predictedPath = ontology.path(predicted);
        const auto shared = double(std::ranges::mismatch(truePath, predictedPath).in1 - truePath.begin());
        const auto lengths = double(truePath.size() + predictedPath.size());
        scores.hierarchicalF1 += count * 2 * shared / std::max(lengths, 1.0);
        scores.treeDistance += count * (lengths - 2 * shared);
        scores.crossBranchError += shared == 0 ? count : 0;
    }
    if (total == 0)
        return scores;

    scores.unsure = counts[0].predicted;
    for (const double excess : tally.overconfidence)
        scores.calibrationError += std::abs(excess) / std::max(total - scores.unsure, 1.0);
    std::erase_if(counts, [](const auto &entry) { return entry.second.truth == 0; });
    for (const auto &[activity, count] : counts) {
        scores.recall[activity] = count.right / count.truth;
        scores.accuracy += count.right;
        scores.balancedAccuracy += scores.recall[activity] / double(counts.size());
        scores.macroF1 += 2 * count.right / (count.truth + count.predicted) / double(counts.size());
    }
    for (double *sum :
         {&scores.accuracy, &scores.hierarchicalF1, &scores.treeDistance, &scores.crossBranchError, &scores.unsure})
        *sum /= total;
    return scores;
}

Json pooledScores(const std::vector<std::vector<Outcome>> &groups, const Ontology &ontology)
{
    Tally all;
    std::size_t windows = 0;
    for (const std::vector<Outcome> &group : groups) {
        all.add(Tally(group));
        windows += group.size();
    }
    const ClassificationScores scores = scoresOf(all, ontology);
    Json result{{"windows", windows}, {"recall", Json::object()}};
    for (const ScoreField &field : scoreFields())
        result[field.key] = scores.*field.value;
    for (const auto &[activity, share] : scores.recall) {
        if (ontology.contains(activity))
            result["recall"][ontology.at(activity).name.toStdString()] = share;
    }
    return result;
}

std::vector<double> sortedValues(const std::vector<ClassificationScores> &all, const ScoreField &field)
{
    std::vector<double> values;
    std::ranges::transform(all, std::back_inserter(values), field.value);
    std::ranges::sort(values);
    return values;
}

} // namespace

std::vector<ScoreField> scoreFields()
{
    using Scores = ClassificationScores;
    return {{"balanced_accuracy", &Scores::balancedAccuracy, Tr::tr("Balanced accuracy")},
            {"accuracy", &Scores::accuracy, Tr::tr("Accuracy")},
            {"macro_f1", &Scores::macroF1, Tr::tr("Macro F1")},
            {"hierarchical_f1", &Scores::hierarchicalF1, Tr::tr("Hierarchical F1")},
            {"tree_distance", &Scores::treeDistance, Tr::tr("Tree distance")},
            {"cross_branch_error", &Scores::crossBranchError, Tr::tr("Cross-branch error")},
            {"calibration_error", &Scores::calibrationError, Tr::tr("Calibration error")},
            {"unsure", &Scores::unsure, Tr::tr("Unsure")}};
}

ClassificationScores scoreClassification(const std::vector<Outcome> &outcomes, const Ontology &ontology)
{
    return scoresOf(Tally(outcomes), ontology);
}

Json scoreWithIntervals(const std::vector<std::vector<Outcome>> &groups, const Ontology &ontology)
{
    constexpr std::size_t draws = 400;
    const std::vector<Tally> tallies(groups.begin(), groups.end());
    Random random(0);
    std::vector<ClassificationScores> drawn;
    while (tallies.size() > 1 && drawn.size() < draws) {
        Tally sample;
        for (std::size_t taken = 0; taken < tallies.size(); ++taken)
            sample.add(random.pick(tallies));
        drawn.push_back(scoresOf(sample, ontology));
    }
    Json result = pooledScores(groups, ontology);
    for (const ScoreField &field : drawn.empty() ? std::vector<ScoreField>() : scoreFields()) {
        const std::vector<double> values = sortedValues(drawn, field);
        result["intervals"][field.key] = {values[draws / 40], values[draws - 1 - draws / 40]};
    }
    return result;
}

Json scoreRepetitions(const std::vector<std::vector<Outcome>> &repetitions, const Ontology &ontology)
{
    std::vector<ClassificationScores> all;
    for (const std::vector<Outcome> &repetition : repetitions)
        all.push_back(scoreClassification(repetition, ontology));
    const auto count = double(all.size());
    Json result = pooledScores(repetitions, ontology);
    for (const ScoreField &field : scoreFields()) {
        const std::vector<double> values = sortedValues(all, field);
        const double mean = std::reduce(values.begin(), values.end()) / count;
        double squares = 0;
        for (const double value : values)
            squares += (value - mean) * (value - mean);
        const double deviation = std::sqrt(squares / (count - 1));
        const double reach =
            boost::math::quantile(boost::math::students_t(count - 1), 0.975) * deviation / std::sqrt(count);
        result[field.key] = mean;
        result["deviations"][field.key] = deviation;
        result["intervals"][field.key] = {std::max(0.0, mean - reach), mean + reach};
    }
    return result;
}

} // namespace ks
