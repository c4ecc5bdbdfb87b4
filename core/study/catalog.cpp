#include "core/study/catalog.h"

#include "core/base/error.h"
#include "core/study/model_selection.h"

#include <QCollator>

namespace ks {
namespace {

Id personId(Study &study, const QString &code)
{
    if (code.trimmed().isEmpty())
        throw Error(Tr::tr("A recording needs a person."));
    if (const Id known = study.db().value<Id>("SELECT id FROM people WHERE code = ?", code))
        return known;
    return study.db().insert("INSERT INTO people (code) VALUES (?)", code);
}

} // namespace

QString Recording::signalsText() const
{
    QStringList parts;
    std::ranges::transform(streams, std::back_inserter(parts), &Stream::text);
    return fill(simulated ? Tr::tr("simulated: %1") : QString("%1"), parts.join("; "));
}

std::vector<Recording> loadRecordings(const Study &study)
{
    std::map<Id, std::vector<Stream>> streams;
    for (const auto &[recording, kind, placement, channels, rate, assumed, samples, details] :
         study.db().rows<Id, StreamKind, QString, Json, double, bool, std::int64_t, Json>(
             "SELECT recording_id, kind, placement, channels, rate_hz, rate_assumed, samples, details FROM streams "
             "ORDER BY recording_id, position"))
        streams[recording].push_back(
            {{kind, placement, channels.get<QStringList>()}, rate, assumed, samples, details.get<StreamDetails>()});

    std::vector<Recording> recordings;
    for (const auto &[id, name, person, start, zone, deviceZone, test, simulated, duration, file, fingerprint,
                      dataSet] :
         study.db()
             .rows<Id, QString, QString, std::optional<Micros>, QString, QString, bool, bool, Micros, QString, QString,
                   QString>(
                 "SELECT r.id, name, code, start_utc_us, wearer_zone, device_zone, published_test, simulated, "
                 "duration_us, "
                 "signal_file, fingerprint, data_set FROM recordings r JOIN people p ON p.id = person_id")) {
        // A recording imported between the two queries appears the next time.
        if (streams.contains(id))
            recordings.push_back({id,
                                  name,
                                  person,
                                  {start, zone},
                                  deviceZone,
                                  test,
                                  simulated,
                                  streams[id],
                                  duration,
                                  file,
                                  fingerprint,
                                  dataSet});
    }

    // One order on every machine, since a seeded run draws from it.
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    std::ranges::sort(recordings, [&](const Recording &a, const Recording &b) {
        return a.person == b.person ? collator(a.name, b.name) : collator(a.person, b.person);
    });
    return recordings;
}

Recording findRecording(const Study &study, const QString &name)
{
    for (const Recording &recording : loadRecordings(study)) {
        if (recording.name == name)
            return recording;
    }
    throw Error(Tr::tr("The study has no recording named \"%1\"."), name);
}

bool hasRecording(const Study &study, Id recording)
{
    return study.db().value<bool>("SELECT 1 FROM recordings WHERE id = ?", recording);
}

Id addRecording(Study &study, const Recording &recording)
{
    const Id id = study.db().insert(
        "INSERT INTO recordings (name, person_id, signal_file, fingerprint, duration_us, start_utc_us, device_zone, "
        "wearer_zone, published_test, simulated, data_set) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        recording.name, personId(study, recording.person), recording.signalFile, recording.fingerprint,
        recording.duration, recording.clock.startUtc, recording.deviceZone, recording.clock.zone,
        recording.publishedTest, recording.simulated, recording.dataSet);
    for (std::size_t position = 0; position < recording.streams.size(); ++position) {
        const Stream &stream = recording.streams[position];
        study.db().run("INSERT INTO streams VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", id, position, stream.source.kind,
                       stream.source.placement, Json(stream.source.channels), stream.rate, stream.rateAssumed,
                       stream.samples, Json(stream.details));
    }
    study.db().run("INSERT INTO tiers (recording_id, kind) VALUES (?, 'labels')", id);
    return id;
}

void updateRecording(Study &study, const Recording &recording)
{
    const Database &db = study.db();
    if (recording.name.trimmed().isEmpty())
        throw Error(Tr::tr("A recording needs a name."));
    if (db.value<bool>("SELECT 1 FROM recordings WHERE name = ? AND id != ?", recording.name, recording.id))
        throw Error(Tr::tr("Another recording is already named \"%1\"."), recording.name);
    const auto localStart = db.value<std::optional<Micros>>(
        "SELECT start_utc_us FROM recordings WHERE id = ? AND wearer_zone = ''", recording.id);
    const bool staysWithout = !recording.clock.startUtc || (localStart && recording.clock.zone.isEmpty());
    const QString zone = staysWithout ? QString() : QString::fromUtf8(parseZone(recording.clock.zone).id());
    // The first zone that a device's own clock gets says what its times meant.
    if (localStart && !zone.isEmpty())
        db.run("UPDATE recordings SET start_utc_us = ?, device_zone = ? WHERE id = ?",
               instantOf(*localStart, parseZone(zone)), zone, recording.id);
    const Id person = personId(study, recording.person);

    // Models that learnt from this recording have seen its new person, who is therefore no test person for them.
    db.run("INSERT OR IGNORE INTO model_people SELECT model_id, ? FROM model_people "
           "WHERE person_id = (SELECT person_id FROM recordings WHERE id = ?)",
           person, recording.id);
    db.run("UPDATE recordings SET name = ?, person_id = ?, wearer_zone = ? WHERE id = ?", recording.name, person, zone,
           recording.id);
    for (std::size_t position = 0; position < recording.streams.size(); ++position)
        db.run("UPDATE streams SET placement = ?, details = ? WHERE recording_id = ? AND position = ?",
               nameKey(recording.streams[position].source.placement), Json(recording.streams[position].details),
               recording.id, position);
    // Its results assumed a placement that it supports, so they are invalid for any other.
    if (selectBuiltinInput(recording).streamIndex < 0)
        removeBuiltinResults(study, recording.id);
}

void removeRecording(Study &study, Id recording)
{
    study.db().run("DELETE FROM recordings WHERE id = ?", recording);
}

void deleteSignalFileIfUnused(const Study &study, const QString &signalFile)
{
    if (!study.db().value<bool>("SELECT 1 FROM recordings WHERE signal_file = ?", signalFile))
        study.signalsFolder().remove(QFileInfo(signalFile).fileName());
}

} // namespace ks
