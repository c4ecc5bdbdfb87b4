#include "core/models/classifier/verdict.h"

namespace ks {

QString Choice::reason() const
{
    if (decider == Decider::LanguageModel)
        return fill(Tr::tr("%1, says the language model: %2"), chosen().name, said);
    const auto percent = [](double share) { return std::lround(100 * share); };
    QString text = fill(Tr::tr("%1 at %2%: %3% of the neighbours, %4% by the features"), chosen().name,
                        percent(probabilities[child]), percent(evidence.vote), percent(std::exp(evidence.featureFit)));
    if (percent(forAnyone) != percent(probabilities[child]))
        text += fill(Tr::tr(", %1% without this person's memory"), percent(forAnyone));
    return decider == Decider::Offline ? text
                                       : fill(Tr::tr("%1 (offline judge: the language model did not answer)"), text);
}

Id Verdict::activity() const
{
    constexpr double leastConfidence = 0.25;
    return !unfamiliar && confidence >= leastConfidence ? leaf->activity : 0;
}

bool Verdict::isClear() const
{
    double forAnyone = 1;
    for (const Choice &choice : path)
        forAnyone *= choice.forAnyone;
    constexpr double gate = 0.45;
    return activity() != 0 && forAnyone >= gate;
}

QString Verdict::reason() const
{
    QStringList parts;
    std::ranges::transform(path, std::back_inserter(parts), &Choice::reason);
    return (unfamiliar ? Tr::tr("unlike all examples; ") : QString()) + parts.join(" > ");
}

} // namespace ks
