#include "core/metrics/captions.h"
#include <set>

namespace ks {
namespace {

double shareOf(double part, std::size_t whole)
{
    return whole == 0 ? 0 : part / double(whole);
}

std::ptrdiff_t firstTime(const std::vector<Id> &actions, Id activity)
{
    return std::ranges::find(actions, activity) - actions.begin();
}

} // namespace

Id ClipQuestion::answerFrom(const std::vector<Id> &actions) const
{
    const std::ptrdiff_t first = firstTime(actions, activity);
    const std::ptrdiff_t end = std::ssize(actions);
    if (kind == Kind::HowOften)
        return std::ranges::count(actions, activity);
    if (kind == Kind::CameNext && first == end)
        return -1;
    if (kind == Kind::CameNext)
        return first + 1 < end ? actions[first + 1] : 0;
    const std::ptrdiff_t later = firstTime(actions, other);
    return Id(kind == Kind::Happened ? first < end : first < later && later < end);
}

std::vector<ClipQuestion> questionsAbout(const std::vector<Id> &truth, const std::vector<Id> &predicted)
{
    using enum ClipQuestion::Kind;
    const std::set<Id> happened(truth.begin(), truth.end());
    std::set<Id> either = happened;
    either.insert(predicted.begin(), predicted.end());
    std::vector<ClipQuestion> questions;
    for (const Id activity : either)
        questions.insert(questions.end(), {{Happened, activity}, {HowOften, activity}});
    for (const Id activity : happened) {
        questions.push_back({CameNext, activity});
        for (const Id later : happened) {
            if (firstTime(truth, activity) < firstTime(truth, later))
                questions.push_back({CameFirst, activity, later});
        }
    }
    return questions;
}

double questionScore(const std::vector<Id> &truth, const std::vector<Id> &predicted)
{
    const std::vector<ClipQuestion> questions = questionsAbout(truth, predicted);
    const auto wrong = std::ranges::count_if(questions, [&](const ClipQuestion &question) {
        return question.answerFrom(truth) != question.answerFrom(predicted);
    });
    return 1 - shareOf(double(wrong), questions.size());
}

Json scoreTexts(const std::vector<TextPair> &texts)
{
    const std::array scores{bleu4(texts), meteor(texts), rougeL(texts), ciderD(texts)};
    const auto exact =
        std::ranges::count_if(texts, [](const TextPair &pair) { return pair.candidate == pair.reference; });
    return {{"bleu4", scores[0]},
            {"meteor", scores[1]},
            {"rouge_l", scores[2]},
            {"cider_d", scores[3]},
            {"s_avg", (scores[0] + scores[1] + scores[2] + scores[3] / 10) / 4},
            {"exact", shareOf(double(exact), texts.size())},
            {"clips", texts.size()}};
}

Json scoreCaptions(const std::vector<CaptionOutcome> &outcomes)
{
    std::vector<TextPair> texts;
    double questions = 0;
    std::size_t told = 0;
    std::size_t happened = 0;
    std::size_t matched = 0;
    for (const auto &[truth, predicted] : outcomes) {
        texts.push_back({predicted.words, truth.words});
        questions += questionScore(truth.actions, predicted.actions);
        told += predicted.actions.size();
        happened += truth.actions.size();
        matched += commonPositions(truth.actions, predicted.actions).size();
    }
    Json scores = scoreTexts(texts);
    scores.update({{"question_score", shareOf(questions, outcomes.size())},
                   {"invented", shareOf(double(told - matched), told)},
                   {"missed", shareOf(double(happened - matched), happened)},
                   {"invented_per_clip", shareOf(double(told - matched), outcomes.size())},
                   {"missed_per_clip", shareOf(double(happened - matched), outcomes.size())}});
    return scores;
}

} // namespace ks
