#include "core/signal/stream.h"

#include <QLocale>

namespace ks {

Source imuSource(const QString &placement, bool accelerometer, bool gyroscope)
{
    Source source{StreamKind::Imu, placement, {}};
    if (accelerometer)
        source.channels << "acc_x" << "acc_y" << "acc_z";
    if (gyroscope)
        source.channels << "gyro_x" << "gyro_y" << "gyro_z";
    return source;
}

Source csiSource(const QString &link, int subcarriers)
{
    Source source{StreamKind::Csi, link, {}};
    for (int number = 1; number <= subcarriers; ++number)
        source.channels << fill("csi_%1", number);
    return source;
}

QString Source::placementText() const
{
    return placement.isEmpty() ? Tr::tr("no placement") : placement;
}

QStringList Source::headings() const
{
    QStringList texts;
    for (const QString &channel : channels)
        texts << (kind == StreamKind::Csi
                      ? channel
                      : fill(channel.startsWith("acc") ? QString("%1 (m/s^2)") : "%1 (rad/s)", channel));
    return texts;
}

QString Stream::text() const
{
    return fill(source.kind == StreamKind::Imu ? Tr::tr("%1, %2 IMU channels, %3")
                                               : Tr::tr("%1, %2 CSI subcarriers, %3"),
                source.placementText(), source.width(),
                details.withoutGravity ? fill(Tr::tr("%1, without gravity"), rateText()) : rateText());
}

QString Stream::rateText() const
{
    const QString measured = QLocale().toString(rate, 'g', 4);
    if (const QString nominal = QLocale().toString(details.nominalRate, 'g', 4);
        details.nominalRate > 0 && nominal != measured)
        return fill(Tr::tr("%1 Hz measured, %2 Hz nominal"), measured, nominal);
    return fill(rateAssumed ? Tr::tr("%1 Hz assumed") : Tr::tr("%1 Hz"), measured);
}

} // namespace ks
