#pragma once

#include "core/formats/table.h"

#include <QTimeZone>

namespace ks {

/// Dates with a time of day, as one file spells them. A timestamp without a zone is read in the given one, and refused
/// if there is none. So is a date whose day and month could be swapped.
class TimestampParser
{
public:
    /// In a file `inTimeOrder`, the order tells the two passes of an autumn's repeated hour apart.
    TimestampParser(const QString &zone, bool inTimeOrder);

    /// Since the Unix epoch.
    Micros parse(std::string_view text);

    /// The zone of the first timestamp.
    QString fileZone() const { return m_fileZone; }

private:
    Micros parseMinute(std::string_view whole, std::string_view head, std::string_view tail);
    QDate parseDate(QString text);
    Micros localToUtc(const QDateTime &local, std::string_view whole) const;

    QTimeZone m_zone;
    bool m_inTimeOrder;
    QString m_fileZone;
    QStringList m_dateFormats;
    /// The text around the seconds changes once a minute, and only then is it parsed.
    std::string m_head;
    std::string m_tail;
    std::optional<Micros> m_minute;
};

/// Microseconds in a unit such as "ms", or 0 for anything else.
double microsPer(const QString &unit);
/// Whether a time lies between 1990 and 2100. No recording runs for twenty years, so such a one counts from the epoch.
bool isEpochTime(double micros);

struct TimeValue
{
    Micros time = 0;
    bool sinceEpoch = false;
};

/// A column of times: numbers in the heading's unit, [h:]mm:ss, or timestamps.
class TimeColumn
{
public:
    /// Without a known `unit`, bare numbers are refused.
    TimeColumn(Table &table, std::size_t column, const QString &unit, TimestampParser timestamps);

    /// That of the table's present row.
    TimeValue read();
    QString fileZone() const { return m_timestamps.fileZone(); }

private:
    Table &m_table;
    std::size_t m_column;
    double m_microsPerUnit;
    TimestampParser m_timestamps;
};

} // namespace ks
