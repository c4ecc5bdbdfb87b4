#include "core/formats/tables/table_layout.h"

#include "core/formats/tables/headings.h"
#include "core/formats/time_parser.h"

#include <QRegularExpression>
#include <numeric>

namespace ks {
namespace {

using Matter = TableLayout::Matter;

bool isChannel(const QString &role)
{
    return role.startsWith("acc_") || role.startsWith("gyro_");
}

double medianOf(std::vector<double> values)
{
    std::erase_if(values, [](double value) { return std::isnan(value); });
    std::ranges::sort(values);
    return values.empty() ? NAN : values[values.size() / 2];
}

/// Works a layout out in steps, each of which may leave a question.
class LayoutFinder
{
public:
    LayoutFinder(const TablePreview &preview, const ImportOptions &options) : m_preview(preview), m_options(options)
    {
        std::ranges::transform(preview.header, std::back_inserter(m_meanings), meaningOf);
    }

    TableLayout find()
    {
        if (std::ranges::all_of(
                m_meanings,
                [](const ColumnMeaning &meaning) { return meaning.role.isEmpty() || meaning.role == "time"; }) &&
            m_options.profile.columns.empty())
            guessByPosition();
        applyProfile();
        m_layout.timeColumn = keepBest("time");
        m_layout.labelColumn = keepBest("label");
        nameDevices();
        findFeeds();
        findTime();
        return m_layout;
    }

private:
    void ask(Matter matter, const QString &question) { m_layout.questions.emplace(matter, question); }

    bool rises(std::size_t column) const
    {
        const std::vector<double> &values = m_preview.columns[column];
        return m_preview.firstRow.value(qsizetype(column)).contains(u':') ||
               (values.size() > 2 && std::ranges::is_sorted(values) && values.front() < values.back());
    }

    /// Three or six columns, perhaps after a time, if the first three show gravity.
    void guessByPosition()
    {
        const std::size_t first = !m_meanings.empty() && rises(0) ? 1 : 0;
        const std::size_t channels = m_meanings.size() - first;
        if ((channels != 3 && channels != 6) || unitOfAxes(first, first + 1, first + 2).isEmpty())
            return;
        const QStringList names = QStringList(qsizetype(first), "time") + imuSource({}, true, channels == 6).channels;
        for (std::size_t column = 0; column < m_meanings.size(); ++column)
            m_meanings[column] = {names[qsizetype(column)], m_meanings[column].unit};
        m_layout.guesses[Matter::Columns] = fill(Tr::tr("The columns were taken as %1."), names.join(", "));
    }

    void applyProfile()
    {
        static const QRegularExpression valid("^(time|label|csi|ignore|(acc|gyro)_[xyz](@.+)?)$");
        for (const auto &[heading, role] : m_options.profile.columns) {
            bool found = heading == "*";
            for (std::size_t column = 0; column < m_meanings.size(); ++column) {
                const bool named = nameKey(m_preview.header[column].text) == nameKey(heading);
                ColumnMeaning &meaning = m_meanings[column];
                if (named || (heading == "*" && meaning.role.isEmpty()))
                    meaning = {role.section(u'@', 0, 0), meaning.unit,
                               role.section(u'@', 1).split(u' ', Qt::SkipEmptyParts), meaning.withoutGravity, 10};
                found = found || named;
            }
            if (!role.contains(valid))
                ask(Matter::Columns,
                    fill(Tr::tr("\"%1\" is no role. Use time, label, csi, ignore, or a channel such as acc_x."), role));
            else if (!found && role != "ignore")
                ask(Matter::Columns,
                    fill(Tr::tr("The profile names the column \"%1\", which the table lacks."), heading));
        }
    }

    std::optional<std::size_t> keepBest(const QString &role)
    {
        std::optional<std::size_t> best;
        for (std::size_t column = 0; column < m_meanings.size(); ++column) {
            if (m_meanings[column].role == role && (!best || m_meanings[column].rank > m_meanings[*best].rank))
                best = column;
        }
        for (std::size_t column = 0; column < m_meanings.size(); ++column) {
            if (m_meanings[column].role == role && column != best)
                m_meanings[column].role.clear();
        }
        return best;
    }

    /// Leaves in each channel's words only what tells its device from the others. Acceleration without gravity gives
    /// way to the same device's with it.
    void nameDevices()
    {
        std::vector<ColumnMeaning *> channels;
        std::map<QString, int> counts;
        for (ColumnMeaning &meaning : m_meanings) {
            if (isChannel(meaning.role))
                ++counts[channels.emplace_back(&meaning)->role];
        }
        const bool several = std::ranges::any_of(counts, [](const auto &entry) { return entry.second > 1; });
        QStringList shared = channels.empty() ? QStringList() : channels.front()->words;
        for (const ColumnMeaning *channel : channels)
            shared.removeIf([&](const QString &word) { return !channel->words.contains(word); });
        for (ColumnMeaning *channel : channels)
            channel->words.removeIf(
                [&](const QString &word) { return channel->rank == 0 && (!several || shared.contains(word)); });
        for (ColumnMeaning *channel : channels) {
            if (channel->withoutGravity && std::ranges::any_of(channels, [&](const ColumnMeaning *other) {
                    return !other->withoutGravity && other->role == channel->role && other->words == channel->words;
                }))
                channel->role.clear();
        }
    }

    void findFeeds()
    {
        // By device, in the table's order: each channel's column.
        std::vector<std::pair<QString, std::map<QString, std::size_t>>> devices;
        TableLayout::Feed link;
        for (std::size_t column = 0; column < m_meanings.size(); ++column) {
            const ColumnMeaning &meaning = m_meanings[column];
            const QString device = isChannel(meaning.role) ? meaning.words.join(u' ') : QString();
            m_layout.roles << (meaning.role.isEmpty() ? QString("ignore")
                                                      : meaning.role + (device.isEmpty() ? device : u'@' + device));
            if (meaning.role.isEmpty() && !m_preview.header[column].text.isEmpty())
                m_layout.ignored << m_preview.header[column].text;
            if (meaning.role == "csi")
                link.columnsAndScales.emplace_back(column, 1);
            if (!isChannel(meaning.role))
                continue;
            auto own = std::ranges::find_if(devices, [&](const auto &entry) { return entry.first == device; });
            own = own == devices.end() ? devices.insert(own, {device, {}}) : own;
            if (const auto [other, isNew] = own->second.emplace(meaning.role, column); !isNew)
                ask(Matter::Columns, fill(Tr::tr("\"%1\" and \"%2\" name the same column. Remove one."),
                                          m_preview.header[other->second].text, m_preview.header[column].text));
        }
        for (const auto &[device, columns] : devices)
            addImu(device, columns);
        link.stream.source = csiSource(m_options.placement, int(link.columnsAndScales.size()));
        if (!link.columnsAndScales.empty())
            m_layout.feeds.push_back(link);
        if (m_layout.feeds.empty())
            ask(Matter::Columns,
                Tr::tr("No header names signal columns, as \"time (s),acc_x (g),acc_y (g),acc_z (g)\" would. Say what "
                       "they are (--columns). A table of labels is imported for a recording (--labels-for)."));
    }

    void addImu(const QString &device, const std::map<QString, std::size_t> &columns)
    {
        TableLayout::Feed feed{
            {imuSource(device.isEmpty() ? m_options.placement : device, columns.begin()->first.startsWith("acc"),
                       columns.rbegin()->first.startsWith("gyro"))}};
        for (const QString &channel : std::as_const(feed.stream.source.channels)) {
            if (!columns.contains(channel)) {
                ask(Matter::Columns, fill(Tr::tr("The column %1 is missing."), channel));
                return;
            }
        }
        for (const QString &channel : std::as_const(feed.stream.source.channels)) {
            const std::size_t column = columns.at(channel);
            feed.columnsAndScales.emplace_back(column, channel.startsWith("acc") ? scaleOfAcceleration(column, columns)
                                                                                 : scaleOfRotation(column));
            feed.stream.details.withoutGravity |= m_meanings[column].withoutGravity;
        }
        m_layout.feeds.push_back(feed);
    }

    QString unitOfAxes(std::size_t x, std::size_t y, std::size_t z) const
    {
        return unitByGravity({m_preview.columns[x], m_preview.columns[y], m_preview.columns[z]});
    }

    double scaleOfAcceleration(std::size_t column, const std::map<QString, std::size_t> &device)
    {
        QString unit = m_options.profile.accelerationUnit.isEmpty() ? m_meanings[column].unit
                                                                    : unitKey(m_options.profile.accelerationUnit);
        if (unit.isEmpty() && !m_meanings[column].withoutGravity) {
            unit = unitOfAxes(device.at("acc_x"), device.at("acc_y"), device.at("acc_z"));
            m_layout.guesses[Matter::AccelerationUnit] =
                fill(Tr::tr("By the size of gravity, the acceleration is in %1."), unit);
        }
        if (accelerationScale(unit) == 0)
            ask(Matter::AccelerationUnit,
                fill(Tr::tr("The heading \"%1\" names no known unit. Is it in g, mg or m/s^2 (--acc-unit)?"),
                     m_preview.header[column].text));
        return accelerationScale(unit);
    }

    double scaleOfRotation(std::size_t column)
    {
        QString unit = m_options.profile.rotationUnit.isEmpty() ? m_meanings[column].unit
                                                                : unitKey(m_options.profile.rotationUnit);
        // No gyroscope on a body reaches 35 rad/s. Small values could be either, and whole ones could be raw counts.
        bool fast = false;
        bool whole = true;
        for (std::size_t other = 0; unit.isEmpty() && other < m_meanings.size(); ++other) {
            for (const double value : m_meanings[other].role.startsWith("gyro") ? std::span(m_preview.columns[other])
                                                                                : std::span<const double>()) {
                fast = fast || std::abs(value) > 35;
                whole = whole && !(std::abs(value - std::round(value)) > 0);
            }
        }
        if (fast && !whole) {
            unit = "deg/s";
            m_layout.guesses[Matter::RotationUnit] = Tr::tr("By its size, the rotation is in deg/s.");
        }
        if (rotationScale(unit) == 0)
            ask(Matter::RotationUnit,
                fill(Tr::tr("The heading \"%1\" names no known unit. Is it in rad/s or deg/s (--gyro-unit)?"),
                     m_preview.header[column].text));
        return rotationScale(unit);
    }

    /// That which makes it a Unix time, or gives the stated rate, or else a rate from 4 to 900 Hz.
    QString guessTimeUnit(const std::vector<double> &times) const
    {
        std::vector<double> steps;
        const std::size_t stride = std::clamp<std::size_t>(times.size() / 4, 1, 100);
        for (std::size_t row = stride; row < times.size(); row += stride)
            steps.push_back(std::abs(times[row] - times[row - stride]) / double(stride));
        const QStringList units{"s", "ms", "us", "ns"};
        for (const QString &unit : units) {
            // A device's uptime in small units can be as large as a Unix time in seconds.
            if (isEpochTime(medianOf(times) * microsPer(unit)) && !(medianOf(steps) * microsPer(unit) > minute))
                return unit;
        }
        for (const QString &unit : units) {
            const double rate = second / (medianOf(steps) * microsPer(unit));
            if (m_options.rate > 0 ? std::abs(std::log(rate / m_options.rate)) < 0.4 : rate >= 4 && rate <= 900)
                return unit;
        }
        return {};
    }

    void findTime()
    {
        if (!m_layout.timeColumn) {
            if (m_options.rate == 0)
                ask(Matter::Rate, Tr::tr("There is no column \"time\". Add one, or give the sampling rate (--rate)."));
            return;
        }
        const std::size_t column = *m_layout.timeColumn;
        if (const QString first = m_preview.firstRow.value(qsizetype(column)); first.contains(u':')) {
            try {
                TimestampParser(m_options.zone, true).parse(first.toStdString());
            } catch (const OpenQuestion &question) {
                ask(Matter::Zone, messageOf(question));
            } catch (const Error &) {
                return; // It is an elapsed time, or is refused with its line.
            }
            return;
        }
        m_layout.timeUnit =
            m_options.profile.timeUnit.isEmpty() ? m_meanings[column].unit : unitKey(m_options.profile.timeUnit);
        if (m_layout.timeUnit.isEmpty()) {
            m_layout.timeUnit = guessTimeUnit(m_preview.columns[column]);
            m_layout.guesses[Matter::TimeUnit] =
                fill(Tr::tr("By its size and steps, the time is in %1."), m_layout.timeUnit);
        }
        if (microsPer(m_layout.timeUnit) == 0)
            ask(Matter::TimeUnit,
                fill(Tr::tr("The heading \"%1\" names no unit of time. Is it in s, ms, us or ns (--time-unit)?"),
                     m_preview.header[column].text));
    }

    const TablePreview &m_preview;
    const ImportOptions &m_options;
    std::vector<ColumnMeaning> m_meanings;
    TableLayout m_layout;
};

} // namespace

TableLayout TableLayout::of(const TablePreview &preview, const ImportOptions &options)
{
    return LayoutFinder(preview, options).find();
}

QString unitByGravity(const std::array<std::span<const double>, 3> &axes)
{
    // Movement averages out over a stretch, and gravity does not.
    constexpr std::size_t stretch = 50;
    std::vector<double> sizes;
    for (std::size_t first = 0; first + stretch <= axes[0].size(); first += stretch) {
        const auto mean = [&](std::span<const double> axis) {
            return std::reduce(&axis[first], &axis[first] + stretch) / stretch;
        };
        sizes.push_back(std::hypot(mean(axes[0]), mean(axes[1]), mean(axes[2])));
    }
    for (const QString &unit : QStringList{"g", "m/s2", "mg"}) {
        // Counts of 1,024 to the g are too like milli-g to tell, unless there are fractions.
        const bool mayBeCounts =
            unit == "mg" && std::ranges::all_of(axes[0], [](double value) { return value == std::round(value); });
        if (const double share = medianOf(sizes) * accelerationScale(unit) / standardGravity;
            share > 0.8 && share < 1.2 && !mayBeCounts)
            return unit;
    }
    return {};
}

} // namespace ks
