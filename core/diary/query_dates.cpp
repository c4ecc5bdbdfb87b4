#include "core/diary/query_dates.h"

#include "core/base/error.h"

#include <functional>

namespace ks {
namespace {

using DateTest = std::function<bool(QDate)>;
using Match = QRegularExpressionMatch;

constexpr int daysInYear = 366;

/// Turns each mention of a date into a token such as "date_2", and then reads the words around the tokens.
class DateReader
{
public:
    DateReader(QString &text, QDate first, QDate last) : m_text(text), m_first(first), m_last(last)
    {
        if (const Match numeric = takeWords(text, R"(\d\d?[/.]\d\d?[/.]\d{2,4}|\d\d?/\d\d?)"); numeric.hasMatch())
            throw Error(Tr::tr("\"%1\" can be read in two ways. Write a date as 3 March or 2026-03-03."),
                        numeric.captured());
        markCalendarDates();
        markWeekdays();
        markRelativeDates();
        markRanges();
    }

    /// One for each token that is left.
    std::vector<DateTest> take()
    {
        std::vector<DateTest> tests;
        for (Match match; (match = takeWords(m_text, token)).hasMatch();)
            tests.push_back(testOf(match, 1));
        return tests;
    }

private:
    static inline const QString token = R"((?:the )?date_(\d+))";

    void mark(const QString &pattern, const std::function<DateTest(const Match &)> &testFor)
    {
        for (Match match; (match = takeWords(m_text, pattern)).hasMatch();) {
            m_tests.push_back(testFor(match));
            m_text.replace(match.capturedStart(), 1, fill("date_%1", m_tests.size() - 1));
        }
    }

    DateTest testOf(const Match &match, int group) const { return m_tests.at(match.captured(group).toULong()); }

    static DateTest between(QDate first, QDate last)
    {
        return [=](QDate date) { return first <= date && date <= last; };
    }

    void markCalendarDates()
    {
        mark(R"(\d{4}-\d\d-\d\d)", [](const Match &match) {
            const QDate date = QDate::fromString(match.captured(), Qt::ISODate);
            return between(date, date);
        });
        const QString number = R"((\d\d?)(?:st|nd|rd|th)?)";
        for (int month = 1; month <= 12; ++month) {
            const QString shortName = m_english.monthName(month, QLocale::ShortFormat).toLower();
            const QString name = fill("(?:%1|%2)", m_english.monthName(month).toLower(), shortName);
            // "3 to 5 March" and "March 3-5" name their month once.
            m_text.replace(
                QRegularExpression(fill(
                    R"(\b(?<!:)(?|%1 ?(to|and|until|-|–) ?(?:the )?%1 (?:of )?%2|%2 %1 ?(to|and|until|-|–) ?%1(?!:| ?[ap]m| (?:of )?%2))\b)",
                    number, name)),
                fill(R"(\1 %1 \2 \3 %1)", shortName));
            mark(fill(R"((?|%1 (?:of )?%2|%2 %1)(?:,? (\d{4}))?)", number, name), [month](const Match &match) {
                return [=, day = match.captured(1).toInt(), year = match.captured(2).toInt()](QDate date) {
                    return date.month() == month && date.day() == day && (year == 0 || date.year() == year);
                };
            });
        }
    }

    void markWeekdays()
    {
        for (int weekday = 1; weekday <= 7; ++weekday) {
            const QString whole = m_english.dayName(weekday).toLower();
            // "Sat" and "sun" are other words too.
            const QString name =
                fill(weekday < 6 ? QString("(?:%1s?|%2(?:s|rs?)?)") : QString("(?:%1s?|(?<=on )%2|%2(?=,? date_))"),
                     whole, whole.left(3));
            mark(fill("%1,? %2", name, token), [&](const Match &match) {
                return [=, dated = testOf(match, 1)](QDate date) { return date.dayOfWeek() == weekday && dated(date); };
            });
            mark("(?:last )?" + name,
                 [=](const Match &) { return [=](QDate date) { return date.dayOfWeek() == weekday; }; });
        }
        mark("(?:last )?(weekend)s?|weekdays", [](const Match &match) {
            return [weekend = match.hasCaptured(1)](QDate date) { return (date.dayOfWeek() > 5) == weekend; };
        });
    }

    void markRelativeDates()
    {
        mark(R"((?|(first|last) (?:(\d{1,3}) )?(day|week)s?|(first)(?= night)))", [this](const Match &match) {
            const int days = std::max(match.captured(2).toInt(), 1) * (match.captured(3) == "week" ? 7 : 1);
            return match.captured(1) == "first" ? between(m_first, m_first.addDays(days - 1))
                                                : between(m_last.addDays(1 - days), m_last);
        });
        mark(R"(day (\d{1,3}))", [this](const Match &match) {
            const QDate date = m_first.addDays(match.captured(1).toInt() - 1);
            return between(date, date);
        });
        mark("today|yesterday|last(?= night)", [](const Match &match) {
            const QDate date = QDate::currentDate().addDays(match.captured() == "today" ? 0 : -1);
            return between(date, date);
        });
    }

    void markRanges()
    {
        mark(fill("(?|between %1 and %1|(?:from )?%1 ?(?:to|until|till|through|-|–) ?%1)", token),
             [this](const Match &match) {
                 return [begins = testOf(match, 1), ends = testOf(match, 2)](QDate date) {
                     // Looking back, a range's first day comes sooner than the last day of one before it.
                     for (int back = 0; back < daysInYear; ++back) {
                         if (begins(date.addDays(-back)) || ends(date.addDays(-back - 1)))
                             return begins(date.addDays(-back));
                     }
                     return false;
                 };
             });
        mark(fill("(before|until|till|up to|after|since|from) %1(?: onwards?)?", token), [this](const Match &match) {
            const QString side = match.captured(1);
            const auto [first, last] = stretchOf(testOf(match, 2), side);
            if (side == "before" || side == "after")
                return side == "before" ? between(m_first, first.addDays(-1)) : between(last.addDays(1), m_last);
            return side == "since" || side == "from" ? between(first, m_last) : between(m_first, last);
        });
    }

    /// The first and last of the visit's days that pass a test, or else the nearest day outside it.
    std::pair<QDate, QDate> stretchOf(const DateTest &fits, const QString &side) const
    {
        std::vector<QDate> dates;
        for (QDate date = m_first; date <= m_last; date = date.addDays(1)) {
            if (fits(date))
                dates.push_back(date);
        }
        for (int away = 1; dates.empty() && away < daysInYear; ++away)
            std::ranges::copy_if(std::array{m_first.addDays(-away), m_last.addDays(away)}, std::back_inserter(dates),
                                 fits);
        if (dates.empty() || dates.front().daysTo(dates.back()) >= std::ssize(dates))
            throw Error(Tr::tr("The day that follows \"%1\" is unclear. Write a date as 3 March or 2026-03-03."), side);
        return {dates.front(), dates.back()};
    }

    QString &m_text;
    QDate m_first;
    QDate m_last;
    QLocale m_english{QLocale::English};
    std::vector<DateTest> m_tests;
};

} // namespace

QRegularExpressionMatch takeWords(QString &text, const QString &pattern)
{
    // A match refers to its subject, which must not change under it.
    Match match = QRegularExpression("\\b(?:" + pattern + ")\\b").match(QString(text.constData(), text.size()));
    if (match.hasMatch())
        text.replace(match.capturedStart(), match.capturedLength(), u' ');
    return match;
}

std::optional<std::set<QDate>> takeDates(QString &text, QDate first, QDate last)
{
    // A typed underscore would pass for a token's.
    const std::vector<DateTest> tests = DateReader(text.replace(u'_', u' '), first, last).take();
    if (tests.empty())
        return {};
    std::set<QDate> dates;
    for (QDate date = first.addDays(-1); date <= last; date = date.addDays(1)) {
        if (std::ranges::any_of(tests, [date](const DateTest &fits) { return fits(date); }))
            dates.insert(date);
    }
    return dates;
}

} // namespace ks
