#include "core/formats/labels/json_labels.h"

#include "core/formats/labels/segment_csv.h"
#include "core/formats/number_parser.h"

#include <QRegularExpression>
#include <QUrl>

namespace ks {
namespace {

/// The entries for the recording, or the only one whatever its name.
std::vector<const Json *> entriesFor(const Json &entries, const Recording &recording,
                                     const std::function<bool(const std::string &key, const Json &entry)> &isItsOwn)
{
    std::vector<const Json *> own;
    for (const auto &[key, entry] : entries.items()) {
        if (entries.size() == 1 || isItsOwn(key, entry))
            own.push_back(&entry);
    }
    if (own.empty())
        throw Error(Tr::tr("It holds labels of %1 recordings, and none is named \"%2\"."), entries.size(),
                    recording.name);
    return own;
}

/// Its times are those of the table's time column: seconds, Unix times or timestamps.
Micros labelStudioTime(const Json &value, const Recording &recording, const QString &zone)
{
    const std::optional<double> number =
        value.is_string() ? NumberParser().parse(value.get<std::string>()) : value.get<double>();
    if (!number)
        return fromRecordingStart({TimestampParser(zone, false).parse(value.get<std::string>()), true}, recording);
    for (const double unit : {1.0, 1e-3, 1e-6, 1e-9}) {
        if (isEpochTime(*number * unit * second))
            return fromRecordingStart({timeFrom(*number * unit), true}, recording);
    }
    return timeFrom(*number);
}

/// An upload puts eight hexadecimal digits before a file's name, and underscores for its spaces.
bool namesRecording(const Json &value, const Recording &recording)
{
    static const QRegularExpression uploadPrefix("^[0-9a-f]{8}-");
    if (!value.is_string())
        return false;
    QString file = QFileInfo(QUrl::fromPercentEncoding(value.get<QString>().toUtf8())).completeBaseName();
    return value == Json(recording.name) || file == recording.name ||
           file.remove(uploadPrefix) == QString(recording.name).replace(u' ', u'_');
}

QString annotatorOf(const Json &annotation)
{
    const Json user = annotation.value("completed_by", Json());
    const Json name = user.is_object() ? user.value("email", user.value("id", Json())) : user;
    return name.is_string() ? name.get<QString>() : toText(name.dump());
}

} // namespace

std::vector<Mark> readActivityNet(const Json &content, const Recording &recording)
{
    const Json &entry = *entriesFor(content.at(content.contains("database") ? "database" : "results"), recording,
                                    [&](const std::string &key, const Json &) { return toText(key) == recording.name; })
                             .front();
    std::vector<Mark> marks;
    for (const Json &label : entry.is_array() ? entry : entry.at("annotations"))
        marks.push_back(
            {{timeFrom(label.at("segment").at(0).get<double>()), timeFrom(label.at("segment").at(1).get<double>())},
             0,
             label.at("label").get<QString>()});
    return marks;
}

std::map<QString, std::vector<Mark>> readLabelStudio(const Json &content, const Recording &recording,
                                                     const QString &zone)
{
    const Json tasks = content.is_array() ? content : Json::array({content});
    const auto isItsOwn = [&](const std::string &, const Json &task) {
        return std::ranges::any_of(task.value("data", Json::object()),
                                   [&](const Json &value) { return namesRecording(value, recording); });
    };
    std::map<QString, std::vector<Mark>> marks;
    for (const Json *task : entriesFor(tasks, recording, isItsOwn)) {
        for (const Json &annotation : task->at("annotations")) {
            for (const Json &result :
                 annotation.value("was_cancelled", false) ? Json::array() : annotation.at("result")) {
                const Json value = result.value("value", Json::object());
                for (const Json &label : value.value("timeserieslabels", Json::array()))
                    marks[annotatorOf(annotation)].push_back({{labelStudioTime(value.at("start"), recording, zone),
                                                               labelStudioTime(value.at("end"), recording, zone)},
                                                              0,
                                                              label.get<QString>()});
            }
        }
    }
    return marks;
}

} // namespace ks
