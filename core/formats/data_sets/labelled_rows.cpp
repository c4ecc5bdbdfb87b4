// Data sets that have a row for each instant, with all sensors and the label: PAMAP2, MHEALTH, Opportunity and Shoaib.
// Only accelerometers and gyroscopes are read. A sensor's rows with a missing value are gaps.
#include "core/formats/label_runs.h"
#include "core/formats/readers.h"
#include "core/formats/table.h"

#include <QRegularExpression>

namespace ks {
namespace {

/// Columns count from 1, and 0 is none.
struct SensorColumns
{
    const char *placement;
    std::size_t accelerometer;
    std::size_t gyroscope;
};

struct RowLayout
{
    QString name;
    QString filePattern; ///< Its first group is the person.
    QString starter;
    double rate = 0;
    std::size_t columns = 0;
    std::vector<SensorColumns> sensors;
    double accelerationScale = 1;
    double rotationScale = 1;
    std::size_t labelColumn = 0;
    QStringList labels; ///< As the files spell the starter ontology's activities, in its order. Variants follow a bar.
    std::vector<int> testPeople;
    QString note;
};

class RowSetReader : public Reader
{
public:
    explicit RowSetReader(RowLayout layout)
        : m_layout(std::move(layout)), m_pattern(m_layout.filePattern, QRegularExpression::CaseInsensitiveOption)
    {
    }

    QString name() const override { return m_layout.name; }
    bool recognises(const InputFile &file) const override
    {
        return file.fileName().contains(m_pattern) && hasLayout(file);
    }

    void read(const std::vector<InputFile> &files, const ImportOptions & /*options*/, Intake &intake,
              const Progress &progress) const override
    {
        const auto isOptional = [](const InputFile &file) { return file.folderName() == "Optional"; };
        intake.addOntology(m_layout.starter);
        if (!m_layout.note.isEmpty())
            intake.account().notes << m_layout.note;
        for (std::size_t done = 0; const InputFile &file : files) {
            const Progress part = progress.step(done++, files.size());
            if (isOptional(file) && !std::ranges::all_of(files, isOptional)) {
                intake.account().notes << Tr::tr("The folder Optional was skipped. To have it, import it by itself.");
                continue;
            }
            const int person = m_pattern.match(file.fileName()).captured(1).toInt();
            const Recording recording{.name = file.baseName() + (isOptional(file) ? QString("_optional") : QString()),
                                      .person = toText(person),
                                      .publishedTest = std::ranges::count(m_layout.testPeople, person) > 0};
            intake.addRecording(recording, file.shownAs,
                                [&](Recording &, SignalWriter &writer) { return copyRows(file, writer, part); });
        }
    }

private:
    /// A user's own file may have such a name too.
    bool hasLayout(const InputFile &file) const
    {
        try {
            Table(file, {}).findRow(m_layout.columns, 0);
            return true;
        } catch (const Error &) {
            return !file.path.endsWith(".csv", Qt::CaseInsensitive);
        }
    }

    std::vector<NamedSegment> copyRows(const InputFile &file, SignalWriter &writer, const Progress &progress) const
    {
        std::map<std::string, QString, std::less<>> activities{{"0", {}}};
        for (qsizetype index = 0; const StarterActivity &activity : starterOntology(m_layout.starter)) {
            for (const QString &spelling : m_layout.labels.at(index++).split(u'|'))
                activities.emplace(spelling.toStdString(), activity.name);
        }
        Table table(file, progress);
        table.findRow(m_layout.columns, 0);
        std::vector<int> streams(m_layout.sensors.size(), -1);
        LabelRuns labels;
        std::int64_t row = 0;
        table.forEachRow([&] {
            const Micros time = fromSeconds(double(row++) / m_layout.rate);
            for (std::size_t index = 0; index < streams.size(); ++index)
                copySensor(table, m_layout.sensors[index], time, streams[index], writer);
            const std::string_view label = table.text(m_layout.labelColumn - 1);
            auto known = activities.find(label);
            known = known == activities.end()
                        ? activities.find(toText(label).toLower().section(u'.', 0, 0).toStdString())
                        : known;
            if (known == activities.end())
                throw Error(Tr::tr("%1 has no activity \"%2\"."), m_layout.name, toText(label));
            labels.add(time, known->second);
        });
        return labels.finish();
    }

    /// Adds the stream with its first whole sample, since a sensor may have failed throughout.
    void copySensor(Table &table, const SensorColumns &sensor, Micros time, int &stream, SignalWriter &writer) const
    {
        std::array<float, 6> all{};
        const auto values = std::span(all).first(sensor.gyroscope == 0 ? 3 : 6);
        for (std::size_t channel = 0; channel < values.size(); ++channel)
            values[channel] =
                float(channel < 3 ? table.number(sensor.accelerometer - 1 + channel) * m_layout.accelerationScale
                                  : table.number(sensor.gyroscope - 4 + channel) * m_layout.rotationScale);
        if (std::ranges::any_of(values, [](float value) { return std::isnan(value); }))
            return;
        if (stream < 0)
            stream =
                writer.addStream({.source = imuSource(QString::fromUtf8(sensor.placement), true, sensor.gyroscope != 0),
                                  .rate = m_layout.rate});
        writer.append(stream, time, values);
    }

    RowLayout m_layout;
    QRegularExpression m_pattern;
};

} // namespace

std::unique_ptr<Reader> makePamap2Reader()
{
    return std::make_unique<RowSetReader>(
        RowLayout{.name = "PAMAP2",
                  .filePattern = R"(^subject10(\d)\.dat$)",
                  .starter = "pamap2",
                  .rate = 100,
                  .columns = 54,
                  .sensors = {{"wrist", 5, 11}, {"chest", 22, 28}, {"ankle", 39, 45}},
                  .labelColumn = 2,
                  .labels = QString("1 2 3 4 5 6 7 9 10 11 12 13 16 17 18 19 20 24").split(u' '),
                  .testPeople = {5, 6}});
}

std::unique_ptr<Reader> makeMhealthReader()
{
    return std::make_unique<RowSetReader>(
        RowLayout{.name = "MHEALTH",
                  .filePattern = R"(^mhealth_subject(\d\d?)\.log$)",
                  .starter = "mhealth",
                  .rate = 50,
                  .columns = 24,
                  .sensors = {{"chest", 1, 0}, {"left ankle", 6, 9}, {"right wrist", 15, 18}},
                  .labelColumn = 24,
                  .labels = QString("1 2 3 4 5 6 7 8 9 10 11 12").split(u' '),
                  .testPeople = {1, 6},
                  .note = Tr::tr("MHEALTH's gyroscope columns stay within about 1 even in running, so they cannot be "
                                 "the deg/s that its README states. They are kept as they are.")});
}

std::unique_ptr<Reader> makeOpportunityReader()
{
    return std::make_unique<RowSetReader>(
        RowLayout{.name = "Opportunity",
                  .filePattern = R"(^s(\d)-(?:adl\d|drill)\.dat$)",
                  .starter = "opportunity",
                  .rate = 30,
                  .columns = 250,
                  .sensors = {{"back", 38, 41},
                              {"right upper arm", 51, 54},
                              {"right lower arm", 64, 67},
                              {"left upper arm", 77, 80},
                              {"left lower arm", 90, 93}},
                  .accelerationScale = 9.8 / 1000,
                  .rotationScale = 1e-3,
                  .labelColumn = 244,
                  .labels = {"1", "2", "4", "5"},
                  .testPeople = {4},
                  .note = Tr::tr("Opportunity names no unit of rotation. It is taken as rad/s.")});
}

std::unique_ptr<Reader> makeShoaibReader()
{
    return std::make_unique<RowSetReader>(
        RowLayout{.name = "Shoaib",
                  .filePattern = R"(^participant_(\d\d?)\.csv$)",
                  .starter = "shoaib",
                  .rate = 50,
                  .columns = 70,
                  .sensors = {{"left pocket", 2, 8},
                              {"right pocket", 16, 22},
                              {"wrist", 30, 36},
                              {"upper arm", 44, 50},
                              {"belt", 58, 64}},
                  .labelColumn = 70,
                  .labels = {"walking", "standing", "jogging", "sitting", "biking", "upstairs|upsatirs", "downstairs"},
                  .testPeople = {1, 9}});
}

} // namespace ks
