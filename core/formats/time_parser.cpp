#include "core/formats/time_parser.h"

#include "core/base/error.h"

#include <QRegularExpression>

#include <set>

namespace ks {
namespace {

constexpr Interval epochTimes{631'152'000 * second, 4'102'444'800 * second};

Error notATime(std::string_view text)
{
    return Error(Tr::tr("\"%1\" is not a time. Write seconds, or a timestamp such as 2026-03-02T14:03:27.250+01:00."),
                 text.substr(0, 60));
}

std::optional<Micros> secondsOfMinute(std::string_view text)
{
    std::string pointed(text);
    std::ranges::replace(pointed, ',', '.');
    const double seconds = NumberParser().parse(pointed).value_or(NAN);
    return seconds >= 0 && seconds < 60 ? std::optional(fromSeconds(seconds)) : std::nullopt;
}

/// "3:27.25" or "1:03:27".
Micros elapsedTime(std::string_view text)
{
    static const QRegularExpression pattern(R"(^(?:(\d{1,4}):)?(\d{1,4}):([\d.,]+)$)");
    const QRegularExpressionMatch match = pattern.match(toText(text));
    const auto seconds = secondsOfMinute(match.captured(3).toStdString());
    if (!seconds)
        throw notATime(text);
    return match.captured(1).toInt() * hour + match.captured(2).toInt() * minute + *seconds;
}

} // namespace

double microsPer(const QString &unit)
{
    static const QHash<QString, double> units{
        {"s", 1e6},    {"sec", 1e6},          {"secs", 1e6}, {"seconds", 1e6}, {"ms", 1e3},
        {"msec", 1e3}, {"milliseconds", 1e3}, {"us", 1},     {"μs", 1},        {"microseconds", 1},
        {"ns", 1e-3},  {"nanoseconds", 1e-3}, {"min", 6e7},  {"minutes", 6e7}};
    return units.value(unit);
}

bool isEpochTime(double micros)
{
    return micros >= double(epochTimes.start) && micros < double(epochTimes.end);
}

TimestampParser::TimestampParser(const QString &zone, bool inTimeOrder)
    : m_zone(zone.isEmpty() ? QTimeZone() : parseZone(zone)), m_inTimeOrder(inTimeOrder),
      m_dateFormats{"yyyy-M-d", "yyyy/M/d",   "yyyy.M.d",    "d.M.yyyy",   "d/M/yyyy",   "M/d/yyyy",   "d-M-yyyy",
                    "M-d-yyyy", "d MMM yyyy", "d MMMM yyyy", "d-MMM-yyyy", "MMM d yyyy", "MMMM d yyyy"}
{
}

Micros TimestampParser::parse(std::string_view text)
{
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos || colon + 3 > text.size())
        throw notATime(text);
    const std::string_view head = text.substr(0, colon + 3);
    std::string_view tail = text.substr(head.size());
    std::optional<Micros> seconds = 0;
    if (tail.starts_with(':')) {
        const std::size_t end = std::min(tail.find_first_not_of("0123456789.,", 1), tail.size());
        seconds = secondsOfMinute(tail.substr(1, end - 1));
        tail.remove_prefix(end);
    }
    if (!seconds)
        throw notATime(text);
    if (!m_minute || head != m_head || tail != m_tail) {
        m_minute = parseMinute(text, head, tail);
        m_head = head;
        m_tail = tail;
    }
    return *m_minute + *seconds;
}

Micros TimestampParser::parseMinute(std::string_view whole, std::string_view head, std::string_view tail)
{
    static const QRegularExpression pattern(R"(^(.+?),?[T\s]+(\d\d?):(\d\d)\|\s*(?:([AP])M)?\s*(\S*)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(fill("%1|%2", head, tail));
    int hours = match.captured(2).toInt();
    if (match.hasCaptured(4))
        hours = hours % 12 + (match.captured(4).toUpper() == "P" ? 12 : 0);
    const QDate date = parseDate(match.captured(1));
    const QTime time(hours, match.captured(3).toInt());
    if (!time.isValid() || date.year() < 1971 || date.year() > 2200)
        throw notATime(whole);

    const QString suffix = match.captured(5).toUpper();
    const QTimeZone zone = suffix.isEmpty() ? m_zone : parseZone(suffix == "Z" ? QString("UTC") : suffix);
    if (!zone.isValid())
        throw OpenQuestion(Tr::tr("\"%1\" has no time zone. Give the zone of the device's clock (--zone)."), whole);
    if (m_fileZone.isEmpty())
        m_fileZone = QString::fromUtf8(zone.id());
    return suffix.isEmpty() ? localToUtc(QDateTime(date, time, QTimeZone::utc()), whole)
                            : QDateTime(date, time, zone).toSecsSinceEpoch() * second;
}

QDate TimestampParser::parseDate(QString text)
{
    text = text.remove(u',').simplified();
    QDate date;
    QStringList fitting;
    for (const QString &format : std::as_const(m_dateFormats)) {
        const QDate read = QDate::fromString(text, format);
        if (!read.isValid())
            continue;
        if (date.isValid() && read != date)
            throw Error(Tr::tr("\"%1\" may be %2 or %3. Write dates as year-month-day."), text,
                        date.toString(Qt::ISODate), read.toString(Qt::ISODate));
        date = read;
        fitting << format;
    }
    // A file keeps to one spelling, so 31/03/2026 settles the 01/04/2026 after it.
    if (date.isValid())
        m_dateFormats = fitting;
    return date;
}

Micros TimestampParser::localToUtc(const QDateTime &local, std::string_view whole) const
{
    std::set<Micros> instants;
    for (const int days : {-1, 1}) {
        const int offset = m_zone.offsetFromUtc(local.addDays(days));
        if (const QDateTime utc = local.addSecs(-offset); m_zone.offsetFromUtc(utc) == offset)
            instants.insert(utc.toSecsSinceEpoch() * second);
    }
    if (instants.size() == 2 && m_inTimeOrder && m_minute)
        return *instants.begin() > *m_minute ? *instants.begin() : *instants.rbegin();
    if (instants.size() != 1)
        throw Error(
            Tr::tr("\"%1\" falls into a change of the clocks in %2. Give the device's fixed offset as its zone, "
                   "such as +01:00."),
            whole, QString::fromUtf8(m_zone.id()));
    return *instants.begin();
}

TimeColumn::TimeColumn(Table &table, std::size_t column, const QString &unit, TimestampParser timestamps)
    : m_table(table), m_column(column), m_microsPerUnit(microsPer(unit)), m_timestamps(std::move(timestamps))
{
}

TimeValue TimeColumn::read()
{
    const std::string_view text = m_table.text(m_column);
    if (const std::size_t colon = m_table.isPlainNumber(m_column) ? std::string_view::npos : text.find(':');
        colon != std::string_view::npos) {
        const bool hasDate = text.find_first_not_of("0123456789") < colon;
        return {hasDate ? m_timestamps.parse(text) : elapsedTime(text), hasDate};
    }
    const double micros = m_table.requiredNumber(m_column) * m_microsPerUnit;
    if (m_microsPerUnit == 0)
        throw Error(Tr::tr("The heading \"%1\" names no unit of time. Add (s), (ms), (us) or (ns) to it."),
                    m_table.header()[m_column].text);
    if (std::abs(micros) > double(epochTimes.end))
        throw Error(Tr::tr("The time %1 is too large for its unit."), text);
    return {std::llrint(micros), isEpochTime(micros)};
}

} // namespace ks
