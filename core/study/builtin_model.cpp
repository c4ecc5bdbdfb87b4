#include "core/study/builtin_model.h"

#include "core/signal/placement.h"

namespace ks {
namespace {

/// Returns why the built-in model cannot read the accelerometer `stream`, or an empty string.
QString findBuiltinIncompatibility(const Stream &stream)
{
    // The measured rate of a device that is set to 12.5 Hz can be a few per cent lower.
    constexpr double minRate = 12;
    if (stream.rate < minRate)
        return fill(Tr::tr("its rate is %1 Hz, and the model needs 12.5 Hz or more"),
                    QString::number(stream.rate, 'g', 3));
    if (stream.details.withoutGravity)
        return Tr::tr("gravity was removed from its acceleration");
    if (isUnsupportedBodySite(stream.source.placement))
        return fill(Tr::tr("its placement is \"%1\", and the model supports the wrist, waist, hip, lower back, chest, "
                           "thigh and pocket"),
                    stream.source.placement);
    return {};
}

} // namespace

Id findBuiltinModelId(const Study &study)
{
    return study.db().value<Id>("SELECT id FROM models WHERE name = ?", builtinModelName);
}

Id ensureBuiltinModelId(Study &study, Id run)
{
    study.db().run("INSERT OR IGNORE INTO models (name, kind, file, simulated, run_id) VALUES (?, ?, '', 0, ?)",
                   builtinModelName, ModelKind::Classifier, run);
    return findBuiltinModelId(study);
}

BuiltinInput selectBuiltinInput(const Recording &recording, const QStringList &placements)
{
    QString cause = Tr::tr("it has no accelerometer");
    BuiltinInput input;
    int bestRank = bodyRegionCount + 1;
    for (int index = 0; index < std::ssize(recording.streams); ++index) {
        const Stream &stream = recording.streams[index];
        if (!stream.source.hasAccelerometer() ||
            (!placements.isEmpty() && !placements.contains(stream.source.placement)))
            continue;
        if (const QString incompatibility = findBuiltinIncompatibility(stream); !incompatibility.isEmpty()) {
            cause = incompatibility;
            continue;
        }
        const std::optional<BodyRegion> region = findBodyRegion(stream.source.placement);
        if (const int rank = region ? int(*region) : bodyRegionCount; rank < bestRank) {
            bestRank = rank;
            input.streamIndex = index;
        }
    }
    if (input.streamIndex < 0)
        input.incompatibility = fill(Tr::tr("The built-in model cannot read \"%1\": %2."), recording.name, cause);
    return input;
}

} // namespace ks
