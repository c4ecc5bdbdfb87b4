#include "core/signal/clock.h"

#include "core/base/error.h"

#include <QLocale>
#include <QRegularExpression>

namespace ks {
namespace {

QString padded(Micros number, int width)
{
    return QString::number(number).rightJustified(width, u'0');
}

QString fractionText(Micros time, Micros resolution)
{
    int digits = 0;
    for (Micros unit = second; unit > std::max<Micros>(resolution, 1); unit /= 10)
        ++digits;
    return digits == 0 ? QString() : QLocale().decimalPoint() + padded(time % second, 6).left(digits);
}

} // namespace

QDateTime Clock::wallTime(Micros time) const
{
    // Looking a zone up reads a file, and an axis asks for the same one many times a frame.
    thread_local QHash<QString, QTimeZone> zones;
    if (!zones.contains(zone))
        zones.insert(zone, zone.isEmpty() ? QTimeZone::utc() : parseZone(zone));
    return QDateTime::fromMSecsSinceEpoch((startUtc.value_or(0) + time) / 1000, zones.value(zone));
}

QString Clock::timeText(Micros time, Micros resolution) const
{
    if (startUtc)
        return wallTime(time).time().toString(resolution >= minute ? u"HH:mm" : u"HH:mm:ss") +
               fractionText(*startUtc + time, resolution);
    const QString minutes =
        time >= hour ? toText(time / hour) + u':' + padded(time % hour / minute, 2) : toText(time / minute);
    return minutes + u':' + padded(time % minute / second, 2) + fractionText(time, resolution);
}

QString Clock::spanText(Interval span, Micros resolution) const
{
    return fill("%1 – %2", timeText(span.start, resolution), timeText(span.end, resolution));
}

QString Clock::dateText(Micros time) const
{
    return startUtc ? QLocale().toString(wallTime(time).date(), Tr::tr("ddd d MMM yyyy")) : QString();
}

QTimeZone parseZone(const QString &name)
{
    static const QRegularExpression offsetPattern(R"(^(?:UTC|GMT)?([+-])(\d\d?):?([0-5]\d)?$)",
                                                  QRegularExpression::CaseInsensitiveOption);
    const QString typed = name.trimmed();
    if (const auto offset = offsetPattern.match(typed); offset.hasMatch()) {
        const int seconds = offset.captured(2).toInt() * 3600 + offset.captured(3).toInt() * 60;
        if (QTimeZone zone(offset.captured(1) == "-" ? -seconds : seconds); zone.isValid())
            return zone;
    }
    if (QTimeZone::isTimeZoneIdAvailable(typed.toUtf8()))
        return QTimeZone(typed.toUtf8());
    for (const QByteArray &id : QTimeZone::availableTimeZoneIds()) {
        if (id.compare(typed.toUtf8(), Qt::CaseInsensitive) == 0)
            return QTimeZone(id);
    }
    throw Error(Tr::tr("\"%1\" is not a time zone. Give a name such as Europe/Berlin or an offset such as +01:00."),
                name);
}

Micros instantOf(Micros local, const QTimeZone &zone)
{
    const auto offsetAt = [&](Micros instant) {
        return zone.offsetFromUtc(QDateTime::fromSecsSinceEpoch(instant / second, Qt::UTC)) * second;
    };
    const Micros before = offsetAt(local - day);
    const Micros after = offsetAt(local + day);
    return local - (offsetAt(local - before) != before && offsetAt(local - after) == after ? after : before);
}

QString durationText(Micros length)
{
    if (length < 10 * second)
        return fill(Tr::tr("%1 s"), QLocale().toString(toSeconds(length), 'f', 1));
    const Micros rounded = length + second / 2;
    const auto twoUnits = [&](Micros large, Micros small, const QString &one, const QString &both) {
        const Micros rest = rounded % large / small;
        return rest == 0 ? fill(one, rounded / large) : fill(both, rounded / large, rest);
    };
    if (rounded >= day)
        return twoUnits(day, hour, Tr::tr("%1 d"), Tr::tr("%1 d %2 h"));
    if (rounded >= hour)
        return twoUnits(hour, minute, Tr::tr("%1 h"), Tr::tr("%1 h %2 min"));
    if (rounded >= minute)
        return twoUnits(minute, second, Tr::tr("%1 min"), Tr::tr("%1 min %2 s"));
    return fill(Tr::tr("%1 s"), rounded / second);
}

} // namespace ks
