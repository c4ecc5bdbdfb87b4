#include "app/cli/import_options.h"

#include "core/formats/importer.h"
#include "core/formats/tables/profile_file.h"

namespace ks::cli {
namespace {

QString zoneOption(const Arguments &arguments)
{
    try {
        return arguments.has("zone") ? QString::fromUtf8(parseZone(arguments.text("zone")).id()) : QString();
    } catch (const Error &error) {
        throw UsageError("%1", messageOf(error));
    }
}

} // namespace

ImportOptions importOptionsFrom(const Arguments &arguments)
{
    ImportOptions options{arguments.text("person").trimmed(),
                          zoneOption(arguments),
                          arguments.text("placement"),
                          arguments.number("rate", 0.01, 100'000).value_or(0),
                          arguments.text("labels-for"),
                          {{}, arguments.text("time-unit"), arguments.text("acc-unit"), arguments.text("gyro-unit")},
                          arguments.text("chip")};
    for (const QString &pair : arguments.list("columns")) {
        if (!pair.contains(u'='))
            throw UsageError(Tr::tr("--columns takes pairs such as 1=time,2=acc_x or *=csi."));
        options.profile.columns[pair.section(u'=', 0, -2).trimmed()] = pair.section(u'=', -1).trimmed();
    }
    if (arguments.has("profile"))
        readProfile(arguments.text("profile"), options);
    return options;
}

std::vector<Option> readingOptions()
{
    return {{"person", "ID", Tr::tr("who was recorded (default: the recording's name)")},
            {"zone", "ZONE", Tr::tr("the wearer's time zone, and that of timestamps without one")},
            {"rate", "HZ", Tr::tr("the sampling rate of a file without times")},
            {"placement", "NAME", Tr::tr("where the sensor was worn, or the name of the Wi-Fi link")},
            {"columns", "HEADING=ROLE,...",
             Tr::tr("time, label, csi, ignore, or a channel such as acc_x or gyro_z@wrist; * is all others")},
            {"time-unit", "s|ms|us|ns", Tr::tr("of a table's times")},
            {"acc-unit", "g|mg|m/s2", Tr::tr("of its acceleration")},
            {"gyro-unit", "rad/s|deg/s", Tr::tr("of its rotation")},
            {"profile", "FILE", Tr::tr("take those, the zone, the rate and the placement from a saved profile")},
            {"chip", "NAME", Tr::tr("of a Nexmon capture: 4339, 43455c0, 4358 or 4366c0")}};
}

} // namespace ks::cli
