#include "core/diary/sentences.h"

namespace ks {
namespace {

constexpr std::size_t mostActionsInSentence = 4;
constexpr Micros longestPauseInSentence = 15 * second;

bool standsAlone(const Segment &action)
{
    return action.finding != Finding::Activity || action.span.length() >= minute;
}

bool continues(const Caption &sentence, const Segment &next, const Intervals &coverage)
{
    const Segment &last = sentence.actions.back();
    return sentence.actions.size() < mostActionsInSentence && !standsAlone(last) && !standsAlone(next) &&
           last.activity != next.activity && next.span.start - last.span.end <= longestPauseInSentence &&
           itemAt(coverage, last.span.start) == itemAt(coverage, next.span.start);
}

} // namespace

std::vector<Caption> groupIntoSentences(const Segments &actions, const Intervals &coverage)
{
    std::vector<Caption> sentences;
    for (const Segment &action : actions) {
        if (sentences.empty() || !continues(sentences.back(), action, coverage))
            sentences.push_back({.span = action.span});
        sentences.back().actions.push_back(action);
        sentences.back().span.end = action.span.end;
    }
    return sentences;
}

} // namespace ks
