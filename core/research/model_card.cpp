#include "core/research/model_card.h"

#include "core/signal/clock.h"

namespace ks {

QString ModelCard::text() const
{
    QStringList lines{fill(Tr::tr("A %1, from %2 of labels of %3."), kindName(kind),
                           durationText(fromSeconds(labelledSeconds)), Tr::tr("%n person(s)", nullptr, people))};
    if (simulated)
        lines << Tr::tr("It learnt from simulated recordings.");
    if (!dataSets.isEmpty())
        lines << fill(Tr::tr("Data: %1."), dataSets.join(", "));
    lines << fill(Tr::tr("Streams: %1."), streams.join("; ")) << fill(Tr::tr("Activities: %1."), activities.join(", "));
    return (lines + (scores.isEmpty() ? QStringList{Tr::tr("It has not been evaluated.")} : scores)).join(u'\n');
}

} // namespace ks
