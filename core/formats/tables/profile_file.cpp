#include "core/formats/tables/profile_file.h"

#include "core/base/files.h"

namespace ks {

void readProfile(const QString &path, ImportOptions &options)
try {
    const Json file = Json::parse(readFile(path));
    for (const auto &[heading, role] : file.at("columns").items())
        options.profile.columns.emplace(toText(heading), role.get<QString>());
    TableProfile &profile = options.profile;
    for (const auto &[key, field] : {std::pair("time_unit", &profile.timeUnit),
                                     {"acc_unit", &profile.accelerationUnit},
                                     {"gyro_unit", &profile.rotationUnit},
                                     {"zone", &options.zone},
                                     {"placement", &options.placement}})
        *field = field->isEmpty() ? file.value(key, QString()) : *field;
    options.rate = options.rate == 0 ? file.value("rate", 0.0) : options.rate;
} catch (const Json::exception &cause) {
    throw Error(Tr::tr("%1 is no import profile: %2"), path, messageOf(cause).section("] ", 1));
}

void writeProfile(const QString &path, const ImportOptions &options)
{
    const TableProfile &profile = options.profile;
    Json file{{"columns", Json::object()},
              {"time_unit", profile.timeUnit},
              {"acc_unit", profile.accelerationUnit},
              {"gyro_unit", profile.rotationUnit},
              {"zone", options.zone},
              {"placement", options.placement},
              {"rate", options.rate}};
    for (const auto &[heading, role] : profile.columns)
        file["columns"][heading.toStdString()] = role;
    writeFile(path, file.dump(2) + '\n');
}

} // namespace ks
