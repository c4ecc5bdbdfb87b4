#include "widgets/timeline/trace_track.h"

#include "widgets/common/theme.h"

namespace ks {
namespace {

/// The rows that one channel covers in each column of pixels; none where `first` exceeds `last`.
struct Band
{
    std::vector<std::int16_t> first;
    std::vector<std::int16_t> last;

    explicit Band(int columns) : first(columns, 1), last(columns, 0) {}
};

/// The colour of a pixel for each set of channels that cover it. Where they overlap they blend, so none hides another.
std::array<QRgb, 1 << TraceTrack::axes> blends(const std::array<QColor, TraceTrack::axes> &colours)
{
    std::array<QRgb, 1 << TraceTrack::axes> table{};
    for (unsigned set = 1; set < table.size(); ++set) {
        QColor blend = Qt::black;
        for (unsigned channel = 0, count = 0; channel < colours.size(); ++channel) {
            if ((set >> channel & 1U) != 0)
                blend = mix(blend, colours.at(channel), 1.0 / ++count);
        }
        table.at(set) = blend.rgb();
    }
    return table;
}

} // namespace

TraceTrack::TraceTrack(QCustomPlot *plot, const Document &document, SignalView view, int firstChannel)
    : SignalTrack(plot, document, std::move(view)), m_firstChannel(firstChannel), m_values(axis(QCPAxis::atLeft))
{
    m_values->grid()->setVisible(true);
}

void TraceTrack::prepareSignal(const TimeScale &scale)
{
    // A floor under the range, so that the noise of a resting sensor does not look like movement.
    const float least = isAcceleration() ? standardGravity / 2 : 0.5F;
    const bool isMotion = stream().source.kind == StreamKind::Imu;
    const float floor = view().view() == View::Axes ? -least : 0;
    float low = view().view() == View::Subcarriers ? INFINITY : floor;
    float high = isMotion ? least : 1e-3F;
    const auto include = [&](std::span<const float> values) {
        for (const float value : values.subspan(m_firstChannel, lineCount())) {
            low = std::min(low, value);
            high = std::max(high, value);
        }
    };

    m_samples = {};
    m_cells.reset();
    if (scale.range.length() / stream().period() < scale.rect.width() / 2) {
        const Micros margin = stream().gapThreshold();
        m_samples = view().read({scale.range.start - margin, scale.range.end + margin});
        for (std::size_t sample = 0; sample < m_samples.size(); ++sample)
            include(m_samples.row(sample));
    } else {
        const Cells &cells = m_cells.emplace(view().summarise(scale.range, columns(scale)));
        for (int column = 0; column < cells.count(); ++column) {
            if (!cells.isEmpty(column)) {
                include(cells.cell(column));
                include(cells.cell(column).subspan(view().shape().width()));
            }
        }
    }
    low = std::min(low, 0.9F * high);
    // In steps, so that the axis holds still while the view pans.
    const double step = std::exp2(std::floor(std::log2((high - low) / 4)));
    m_values->setRange(std::floor(low / step - 0.1) * step, std::ceil(high / step + 0.1) * step);
}

void TraceTrack::paintSignal(QPainter &painter, const TimeScale &scale) const
{
    if (m_cells)
        paintEnvelope(painter, scale, *m_cells);
    else
        paintLines(painter, scale);
}

void TraceTrack::paintLines(QPainter &painter, const TimeScale &scale) const
{
    const bool dotted = double(stream().period()) > 10 * scale.pixelLength();
    const Micros longestStep = stream().gapThreshold();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (int channel = 0; channel < lineCount(); ++channel) {
        QPolygonF line;
        for (std::size_t sample = 0; sample < m_samples.size(); ++sample) {
            const Micros time = m_samples.times[sample];
            line << QPointF(scale.xOf(time), m_values->coordToPixel(m_samples.row(sample)[m_firstChannel + channel]));
            if (sample + 1 < m_samples.size() && m_samples.times[sample + 1] - time <= longestStep)
                continue;
            painter.setPen(QPen(axisColour(channel, palette()), 0));
            painter.drawPolyline(line);
            painter.setPen(QPen(axisColour(channel, palette()), 4, Qt::SolidLine, Qt::RoundCap));
            if (dotted || line.size() == 1)
                painter.drawPoints(line);
            line.clear();
        }
    }
    painter.restore();
}

void TraceTrack::paintEnvelope(QPainter &painter, const TimeScale &scale, const Cells &cells) const
{
    const int count = cells.count();
    const int rows = std::max(1, scale.rect.height() * count / std::max(scale.rect.width(), 1));
    const QCPRange range = m_values->range();
    const auto rowOf = [&](float value) { return std::int16_t((range.upper - value) / range.size() * rows); };
    const int maxima = view().shape().width();

    std::array<Band, axes> bands{Band(count), Band(count), Band(count)};
    for (int column = 0, previous = -1; column < count; ++column) {
        if (cells.isEmpty(column)) {
            const Micros time = scale.range.start + scale.range.length() * column / count;
            previous = itemAt(reader().coverage(streamIndex()), time) != nullptr ? previous : -1;
            if (previous < 0)
                continue;
        }
        const int own = cells.isEmpty(column) ? previous : column;
        const std::span<const float> cell = cells.cell(own);
        const std::span<const float> before = cells.cell(previous < 0 ? own : previous);
        for (int channel = m_firstChannel; Band & band : std::span(bands).first(lineCount())) {
            // Each column reaches to its neighbour, so that the trace is unbroken.
            band.first[column] = rowOf(std::max(cell[maxima + channel], before[channel]));
            band.last[column] = rowOf(std::min(cell[channel], before[maxima + channel]));
            ++channel;
        }
        previous = own;
    }

    const auto table = blends({axisColour(0, palette()), axisColour(1, palette()), axisColour(2, palette())});
    QImage image(count, rows, QImage::Format_Indexed8);
    image.setColorTable({table.begin(), table.end()});
    for (int row = 0; row < rows; ++row) {
        uchar *pixels = image.scanLine(row);
        std::fill_n(pixels, count, 0);
        for (unsigned bit = 1; const Band &band : bands) {
            const std::int16_t *first = band.first.data();
            const std::int16_t *last = band.last.data();
            for (int column = 0; column < count; ++column)
                pixels[column] |= std::max<int>(first[column], row) <= std::min<int>(last[column], row) ? bit : 0;
            bit *= 2;
        }
    }
    painter.drawImage(scale.rect, image);
}

QString TraceTrack::quantity() const
{
    switch (view().view()) {
    case View::Magnitude:
        return Tr::tr("magnitude of acceleration, m/s²");
    case View::Subcarriers:
        return Tr::tr("amplitude of subcarriers");
    case View::PacketRate:
        return Tr::tr("packets a second");
    default:
        return isAcceleration() ? Tr::tr("acceleration, m/s²") : Tr::tr("rotation, rad/s");
    }
}

void TraceTrack::paintLegend(QPainter &painter, std::optional<Micros> time, QPoint /*pointer*/) const
{
    const std::vector<float> sample = sampleAt(time);
    std::vector<Entry> entries;
    for (int channel = 0; channel < lineCount(); ++channel) {
        const QString value =
            sample.empty()
                ? QString()
                : QLocale().toString(double(std::lround(100.0 * sample[m_firstChannel + channel])) / 100, 'f', 2);
        const QString name = view().shape().channels[m_firstChannel + channel].section(u'_', -1);
        entries.push_back({(name + u' ' + value).trimmed(), axisColour(channel, palette())});
    }
    paintHeading(painter, quantity(), entries);
}

} // namespace ks
