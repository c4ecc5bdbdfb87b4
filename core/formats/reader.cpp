#include "core/formats/reader.h"

#include "core/formats/readers.h"

#include <QRegularExpression>

namespace ks {

QString InputFile::folderName() const
{
    static const QRegularExpression suffix(R"(\.(zip|gt3x|agdc|7z|rar|tgz|tar(\.\w+)?)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return QFileInfo(shownAs).absoluteDir().dirName().remove(suffix);
}

QByteArray InputFile::head(qint64 size) const
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(size) : QByteArray();
}

void FileReader::read(const std::vector<InputFile> &files, const ImportOptions &options, Intake &intake,
                      const Progress &progress) const
{
    for (std::size_t index = 0; index < files.size(); ++index)
        readFile(files[index], options, intake, progress.step(index, files.size()));
}

void setClock(Recording &recording, Micros startUtc, const QString &deviceZone, const ImportOptions &options)
{
    recording.deviceZone = QString::fromUtf8(parseZone(deviceZone.isEmpty() ? QString("UTC") : deviceZone).id());
    recording.clock = {startUtc,
                       options.zone.isEmpty() ? recording.deviceZone : QString::fromUtf8(parseZone(options.zone).id())};
}

void setLocalClock(Recording &recording, Micros localStart, const QString &deviceZone, const ImportOptions &options)
{
    const QString zone = deviceZone.isEmpty() ? options.zone : deviceZone;
    if (zone.isEmpty())
        recording.clock = {localStart};
    else
        setClock(recording, instantOf(localStart, parseZone(zone)), zone, options);
}

std::optional<Micros> localMicros(QDate date, QTime time)
{
    if (!date.isValid() || !time.isValid() || date.year() < 1971 || date.year() > 2200)
        return {};
    return QDate(1970, 1, 1).daysTo(date) * day + Micros(time.msecsSinceStartOfDay()) * 1000;
}

void naming(const InputFile &file, const std::function<void()> &work)
{
    try {
        work();
    } catch (const OpenQuestion &cause) {
        throw OpenQuestion("%1: %2", file.shownAs, messageOf(cause));
    } catch (const Error &cause) {
        // A table names its file itself.
        if (messageOf(cause).startsWith(file.shownAs))
            throw;
        throw Error("%1: %2", file.shownAs, messageOf(cause));
    }
}

std::vector<std::unique_ptr<Reader>> allReaders()
{
    std::vector<std::unique_ptr<Reader>> readers;
    for (const auto make :
         {makeHaptReader,      makeCsiHarReader,   makeDsadsReader,        makeUscHadReader,      makeWisdmReader,
          makeUciHarReader,    makePamap2Reader,   makeMhealthReader,      makeOpportunityReader, makeShoaibReader,
          makeXrfReader,       makeUwashReader,    makeWifiTadReader,      makeAxivityReader,     makeGt3xReader,
          makeGeneActivReader, makeActiLifeReader, makeSensorLoggerReader, makePhyphoxReader,     makeMbientLabReader,
          makeXsensDotReader,  makeShimmerReader,  makeNexmonReader,       makeEsp32Reader,       makeIntel5300Reader,
          makeAtherosReader,   makeFeitCsiReader,  makeArrayReader,        makeSignalTableReader})
        readers.push_back(make());
    return readers;
}

} // namespace ks
