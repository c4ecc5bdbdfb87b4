#include "core/study/orientation_store.h"

namespace ks {

std::optional<Mounting> loadMounting(const Study &study, Id recording)
{
    const auto rows = study.db().rows<int, BodyRegion, std::optional<double>>(
        "SELECT stream_index, region, guess_confidence FROM mountings WHERE recording_id = ?", recording);
    if (rows.empty())
        return {};
    auto mounting = std::make_from_tuple<Mounting>(rows.front());
    using Axis = std::array<float, 3>;
    for (const auto &[start, end, source, upright, forward, walkingDuration] :
         study.db().rows<Micros, Micros, AxisSource, Json, Json, Micros>(
             "SELECT start_us, end_us, source, upright_axis, forward_axis, walking_us FROM wear_periods "
             "WHERE recording_id = ? ORDER BY start_us",
             recording))
        mounting.periods.push_back({{start, end}, source, upright.get<Axis>(), forward.get<Axis>(), walkingDuration});
    return mounting;
}

void storeMounting(Study &study, Id recording, const Mounting &mounting)
{
    const Database &db = study.db();
    db.run("DELETE FROM wear_periods WHERE recording_id = ?", recording);
    db.run("INSERT OR REPLACE INTO mountings VALUES (?, ?, ?, ?)", recording, mounting.streamIndex, mounting.region,
           mounting.guessConfidence);
    for (const WearPeriod &period : mounting.periods)
        db.run("INSERT INTO wear_periods VALUES (?, ?, ?, ?, ?, ?, ?)", recording, period.span.start, period.span.end,
               period.source, Json(period.uprightAxis), Json(period.forwardAxis), period.walkingDuration);
}

std::vector<OrientationMark> loadOrientationMarks(const Study &study, Id recording)
{
    std::vector<OrientationMark> marks;
    for (const auto &[start, end, kind, id] : study.db().rows<Micros, Micros, OrientationMarkKind, Id>(
             "SELECT start_us, end_us, kind, id FROM orientation_marks WHERE recording_id = ? ORDER BY start_us, id",
             recording))
        marks.push_back({{start, end}, kind, id});
    return marks;
}

Id addOrientationMark(Study &study, Id recording, const OrientationMark &mark)
{
    const auto duration = study.db().value<Micros>("SELECT duration_us FROM recordings WHERE id = ?", recording);
    if (mark.span.empty() || mark.span.start < 0 || mark.span.end > duration)
        throw Error(Tr::tr("The mark from %1 s to %2 s must be a non-empty interval within the recording (0 to %3 s)."),
                    toSeconds(mark.span.start), toSeconds(mark.span.end), toSeconds(duration));
    return study.db().insert("INSERT INTO orientation_marks (recording_id, start_us, end_us, kind) VALUES (?, ?, ?, ?)",
                             recording, mark.span.start, mark.span.end, mark.kind);
}

void removeOrientationMark(Study &study, Id recording, Id mark)
{
    if (!study.db().value<bool>("DELETE FROM orientation_marks WHERE id = ? AND recording_id = ? RETURNING 1", mark,
                                recording))
        throw Error(Tr::tr("The recording has no orientation mark with the id %1."), mark);
}

} // namespace ks
