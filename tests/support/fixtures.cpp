#include "tests/support/fixtures.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/simulation/sample_study.h"

#include <QEventLoop>

namespace ks::test {

QString Scratch::write(const QString &name, const QByteArray &content) const
{
    QFileInfo(path(name)).dir().mkpath(".");
    writeFile(path(name), content);
    return path(name);
}

ImportAccount Scratch::import(const QString &name, const QByteArray &content, const ImportOptions &options) const
{
    return importPaths(study(), {write(name, content)}, options);
}

QByteArray rampCsv(Micros duration, Interval gap)
{
    QString table = "time (s),acc_x (g),acc_y (g),acc_z (g),gyro_x (rad/s),gyro_y (rad/s),gyro_z (rad/s)\n";
    for (Micros time = 0; time < duration; time += second / 50) {
        if (!gap.contains(time))
            table += csvRow(toSeconds(time), toSeconds(time) / 100, 0, 1, 0, 0, 0);
    }
    return table.toUtf8();
}

void addSessions(const QString &study, int people, Micros duration, StreamKind kind)
{
    std::vector<Simulation> sessions;
    for (std::uint32_t number = 1; number <= std::uint32_t(people); ++number)
        sessions.push_back({.name = fill("s%1", number),
                            .person = fill("P%1", number),
                            .seed = 100 + number,
                            .duration = duration,
                            .waist = kind == StreamKind::Imu,
                            .wrist = false,
                            .subcarriers = kind == StreamKind::Csi ? 16 : 0});
    addSimulations(study, sessions);
}

Stored::Stored(const QString &study, const QString &name)
{
    const Study opened = Study::open(study);
    recording = name.isEmpty() ? loadRecordings(opened).at(0) : findRecording(opened, name);
    reader = std::make_unique<SignalReader>(opened, recording);
    for (const auto &[start, end, activity] : opened.db().rows<Micros, Micros, QString>(
             "SELECT start_us, end_us, activities.name FROM segments JOIN tiers ON tiers.id = tier_id JOIN activities "
             "ON activities.id = activity_id WHERE recording_id = ? ORDER BY start_us",
             recording.id))
        labels << fill("%1-%2 %3", toSeconds(start), toSeconds(end), activity);
}

QStringList Stored::placements() const
{
    QStringList names;
    for (const Stream &stream : recording.streams)
        names << stream.source.placement;
    return names;
}

QString dump(const Study &study)
{
    const Database &db = study.db();
    QStringList lines;
    for (const auto &[table] : db.rows<QString>("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN "
                                                "('audit', 'ontology_versions', 'settings', 'sqlite_sequence')")) {
        const auto columns = db.value<QString>("SELECT group_concat(name) FROM pragma_table_info(?)", table);
        for (const auto &[row] :
             db.rows<QString>(fill("SELECT json_array(%1) FROM %2 ORDER BY 1", columns, table).toUtf8().constData()))
            lines << table + row;
    }
    return (lines + study.signalsFolder().entryList(QDir::AllEntries | QDir::NoDotAndDotDot)).join(u'\n');
}

QString refusalOf(const std::function<void()> &work)
{
    try {
        work();
        return "no error";
    } catch (const Error &error) {
        return messageOf(error);
    }
}

Job runInWorker(const JobDescription &job)
{
    JobQueue queue;
    QEventLoop loop;
    QObject::connect(&queue, &JobQueue::ended, &loop, &QEventLoop::quit);
    queue.add(job);
    loop.exec();
    return queue.jobs().front();
}

QString sourcePath(const QString &relative)
{
    return QDir(KINESCRIBE_SOURCE_DIR).absoluteFilePath(relative);
}

QString realData(const QString &name)
{
    const QDir folder(sourcePath(qEnvironmentVariable("KINESCRIBE_TEST_DATA", "../shared/data")));
    return folder.exists() ? folder.filePath(name + ".tar.xz") : QString();
}

} // namespace ks::test
