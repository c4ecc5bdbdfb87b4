// How a reasoner decides: a group of windows goes down the tree together.

#include "core/models/classifier/reasoner.h"

namespace ks {
namespace {

/// The windows of a group share one state of the memory, so they can be judged side by side.
constexpr std::size_t windowsInGroup = 32;
/// Keeps a question within the 4,096 tokens that some servers silently cut at.
constexpr std::size_t readingsInQuestion = 48;

Choice chooseOffline(const DecisionNode &node, Inquiry &inquiry, const Evidence &evidence, const Deliberation &how)
{
    Eigen::VectorXd forAnyone = weighForAnyone(node, evidence);
    for (Eigen::Index child = 0; !how.judged && child < forAnyone.size(); ++child)
        forAnyone[child] = evidence[child].vote;
    const Eigen::VectorXd probabilities =
        how.judged && how.memory != nullptr ? weighWithMemory(node, evidence) : forAnyone;
    int best = 0;
    probabilities.maxCoeff(&best);
    Choice choice{&node, best, {probabilities.begin(), probabilities.end()}, forAnyone[best], evidence[best]};
    if (how.explained || how.judge != JudgeKind::Offline) {
        choice.brief =
            inquiry.brief(node, evidence, std::clamp<std::size_t>(readingsInQuestion / evidence.size(), 1, 8));
        choice.neighbours = inquiry.neighbours();
    }
    return choice;
}

/// Puts the newest choice of each verdict to the language model, or only those of which the offline judge is unsure.
void consultJudge(const std::vector<Choice *> &choices, const Deliberation &how, const Progress &progress)
{
    constexpr double sureEnough = 0.7;
    std::vector<Choice *> asked;
    std::vector<Question> questions;
    for (Choice *choice : choices) {
        if (how.judge == JudgeKind::Llm || choice->probabilities[choice->child] < sureEnough)
            questions.push_back(judgeQuestion(asked.emplace_back(choice)->brief));
    }
    for (std::size_t index = 0; const Json &answer : how.client->ask(questions, progress)) {
        Choice &choice = *asked[index++];
        choice.decider = answer.is_null() ? Decider::OfflineAfterFailure : Decider::LanguageModel;
        if (answer.is_null())
            continue;
        const auto &options = choice.brief.options;
        const int child =
            int(std::ranges::find(options, answer["option"].get<QString>(), &OptionBrief::name) - options.begin());
        choice.forAnyone = child == choice.child ? choice.forAnyone : 0;
        choice.child = child;
        choice.said = answer["reason"].get<QString>().left(500);
    }
}

void follow(const Choice &choice, Verdict &verdict)
{
    // A language model gives no probability: where it overrules the offline judge, the odds are taken as even.
    const double probability = choice.probabilities[choice.child];
    verdict.confidence *= choice.decider == Decider::LanguageModel ? std::max(probability, 0.5) : probability;
    verdict.leaf = &choice.chosen();
}

/// Which of the verdicts enter the memory.
std::vector<bool> passGate(const std::vector<Verdict> &verdicts, const Deliberation &how, const Progress &progress)
{
    std::vector<bool> passed;
    std::vector<std::size_t> asked;
    std::vector<Question> questions;
    for (const Verdict &verdict : verdicts) {
        if (how.judge == JudgeKind::Llm && verdict.activity() != 0 && !verdict.path.empty()) {
            std::vector<OptionBrief> path;
            for (const Choice &choice : verdict.path)
                path.push_back(choice.brief.options[choice.child]);
            questions.push_back(gateQuestion(path));
            asked.push_back(passed.size());
        }
        passed.push_back(verdict.isClear());
    }
    for (std::size_t index = 0;
         const Json &answer : questions.empty() ? std::vector<Json>() : how.client->ask(questions, progress)) {
        if (const std::size_t position = asked[index++]; !answer.is_null())
            passed[position] = answer["keep"].get<bool>();
    }
    return passed;
}

} // namespace

std::vector<Verdict> Reasoner::classify(std::span<const Query> queries, const Deliberation &how,
                                        const Progress &progress)
{
    m_classifier.use(m_plan.sensors);
    return decideAll(queries, {}, how, progress);
}

std::vector<Verdict> Reasoner::classifyStrangers(std::span<const int> examples, const Deliberation &how,
                                                 const Progress &progress)
{
    m_classifier.use(m_plan.sensors);
    return decideAll(m_classifier.asStrangers(examples), examples, how, progress);
}

std::vector<Verdict> Reasoner::decideAll(std::span<const Query> queries, std::span<const int> strangers,
                                         const Deliberation &how, const Progress &progress)
{
    std::vector<Verdict> verdicts;
    m_classifier.compare(queries, [&](std::size_t first, const std::vector<Similarities> &similarities) {
        const std::size_t groupSize = how.memory != nullptr ? windowsInGroup : similarities.size();
        for (std::size_t offset = 0; offset < similarities.size(); offset += groupSize) {
            const std::size_t count = std::min(groupSize, similarities.size() - offset);
            const auto group = queries.subspan(first + offset, count);
            const double done = double(first + offset) / double(queries.size());
            const Progress standing = progress.part(done, done);
            standing.report(0);
            std::vector<Verdict> decided =
                decide(group, std::span(similarities).subspan(offset, count),
                       strangers.empty() ? strangers : strangers.subspan(first + offset, count), how, standing);
            const std::vector<bool> passed = how.memory != nullptr && !how.memoryFrozen
                                                 ? passGate(decided, how, standing)
                                                 : std::vector<bool>(count);
            for (std::size_t index = 0; index < count; ++index) {
                if (passed[index])
                    how.memory->remember({group[index], decided[index].leaf->classes.front()});
            }
            std::ranges::move(decided, std::back_inserter(verdicts));
        }
    });
    return verdicts;
}

std::vector<Verdict> Reasoner::decide(std::span<const Query> queries, std::span<const Similarities> similarities,
                                      std::span<const int> strangers, const Deliberation &how,
                                      const Progress &progress) const
{
    std::vector<std::unique_ptr<Inquiry>> inquiries(queries.size());
    std::vector<Verdict> verdicts(queries.size(), {.leaf = &m_tree});
    const auto choose = [&](std::size_t index) {
        Verdict &verdict = verdicts[index];
        if (verdict.path.empty() && !strangers.empty())
            hideOwnPerson(strangers[index], similarities[index]);
        if (verdict.path.empty())
            inquiries[index] = std::make_unique<Inquiry>(population(), queries[index], similarities[index], how.memory,
                                                         strangers.empty() ? -1 : foldOf(strangers[index]));
        const Evidence evidence = inquiries[index]->gather(*verdict.leaf);
        if (verdict.path.empty()) {
            verdict.unfamiliar = isUnfamiliar(queries[index], evidence);
            verdict.nearestClass = inquiries[index]->leadingClass();
        }
        return &verdict.path.emplace_back(chooseOffline(*verdict.leaf, *inquiries[index], evidence, how));
    };
    const auto arrived = [&](std::size_t index) { return verdicts[index].leaf->children.empty(); };

    if (how.judge == JudgeKind::Offline) {
        inParallel(queries.size(), [&](std::size_t index) {
            while (!arrived(index))
                follow(*choose(index), verdicts[index]);
            inquiries[index].reset();
        });
        return verdicts;
    }
    // A level at a time, so that the language model gets its questions side by side.
    std::vector<std::size_t> descending(m_tree.children.empty() ? 0 : queries.size());
    std::iota(descending.begin(), descending.end(), 0);
    while (!descending.empty()) {
        std::vector<Choice *> choices(descending.size());
        inParallel(descending.size(), [&](std::size_t position) { choices[position] = choose(descending[position]); });
        consultJudge(choices, how, progress);
        for (const std::size_t index : descending)
            follow(verdicts[index].path.back(), verdicts[index]);
        std::erase_if(descending, arrived);
    }
    return verdicts;
}

} // namespace ks
