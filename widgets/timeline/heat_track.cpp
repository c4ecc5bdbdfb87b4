#include "widgets/timeline/heat_track.h"

namespace ks {
namespace {

constexpr int shades = 256;

/// From dark violet to yellow, rising evenly in lightness.
QCPColorGradient heatGradient()
{
    QCPColorGradient gradient;
    gradient.setLevelCount(shades);
    for (double position = 0; const QRgb stop : {0x440154, 0x3b528b, 0x21918c, 0x5ec962, 0xfde725})
        gradient.setColorStopAt(position++ / 4, stop);
    return gradient;
}

QList<QRgb> heatColours()
{
    QCPColorGradient gradient = heatGradient();
    QList<QRgb> colours;
    for (int level = 0; level < shades; ++level)
        colours << gradient.color(level, {0, shades - 1});
    return colours;
}

/// Leaves out the extreme hundredth at either end.
QCPRange usualRange(std::vector<float> values)
{
    std::erase_if(values, [](float value) { return std::isnan(value); });
    if (values.empty())
        return {0, 1};
    std::ranges::sort(values);
    const double low = values[values.size() / 100];
    const double high = values[values.size() - 1 - values.size() / 100];
    return {low, high > low ? high : low + 1};
}

QCPRange colourRange(SignalView &view, const Intervals &coverage)
{
    if (view.isSpectrum())
        return view.view() == View::Doppler ? QCPRange(-60, -20) : QCPRange(-45, 10);
    const Micros start = coverage.front().start;
    return usualRange(
        view.summarise({start, start + std::min(coverage.back().end - start, view.longestRange())}, 128).values());
}

QString mapTitle(View view)
{
    switch (view) {
    case View::Spectrogram:
        return Tr::tr("acceleration by frequency (Hz), dB");
    case View::Doppler:
        return Tr::tr("Doppler shift (Hz), dB");
    case View::Phase:
        return Tr::tr("cleaned phase by subcarrier, rad");
    default:
        return Tr::tr("Wi-Fi amplitude by subcarrier");
    }
}

} // namespace

HeatTrack::HeatTrack(QCustomPlot *plot, const Document &document, SignalView view)
    : SignalTrack(plot, document, std::move(view)),
      m_values(colourRange(this->view(), reader().coverage(streamIndex())))
{
    const double step = this->view().isSpectrum() ? this->view().frequencyStep() : 1;
    auto ticker = QSharedPointer<QCPAxisTickerFixed>::create();
    ticker->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    ticker->setTickCount(3);
    axis(QCPAxis::atLeft)->setTicker(ticker);
    axis(QCPAxis::atLeft)->setRange(step / 2, (this->view().shape().width() + 0.5) * step);
}

QCPLayoutElement *HeatTrack::makeColourBar() const
{
    auto *bar = new QCPColorScale(parentPlot());
    bar->setGradient(heatGradient());
    bar->setDataRange(m_values);
    bar->setBarWidth(10);
    bar->setAutoMargins(QCP::msNone);
    bar->setMargins({6, margins().top(), 0, margins().bottom()});
    for (QCPAxis *side : bar->axis()->axisRect()->axes())
        style(side);
    return bar;
}

void HeatTrack::prepareSignal(const TimeScale &scale)
{
    static const QList<QRgb> colours = heatColours();
    const int subcarriers = view().shape().width();
    const Cells cells = view().summarise(scale.range, columns(scale));
    m_image = QImage(cells.count(), subcarriers, QImage::Format_Indexed8);
    m_image.setColorTable(colours);
    // The first shade is for no value.
    m_image.setColor(0, palette().color(QPalette::Window).rgb());
    m_image.fill(0);

    const auto lowest = float(m_values.lower);
    const auto gain = float(shades / m_values.size());
    const qsizetype stride = m_image.bytesPerLine();
    uchar *bottomRow = m_image.scanLine(subcarriers - 1);
    // A packet's colour lasts until the next packet.
    const std::vector<float> earlier = view().sampleAt(scale.range.start);
    std::span<const float> held = earlier;
    std::vector<int> levels(subcarriers);
    for (int column = 0; column < cells.count(); ++column) {
        held = cells.isEmpty(column) ? held : cells.cell(column);
        // Apart from the scattered writes, this is vectorised.
        std::ranges::transform(held, levels.begin(), [=](float value) {
            const float level = std::min(float(shades - 1), std::max(1.0F, (value - lowest) * gain));
            return int(level) * int(std::isfinite(value));
        });
        for (qsizetype row = 0; row < std::ssize(held); ++row)
            bottomRow[column - row * stride] = uchar(levels[row]);
    }
}

void HeatTrack::paintSignal(QPainter &painter, const TimeScale &scale) const
{
    painter.drawImage(scale.rect, m_image.convertToFormat(QImage::Format_RGB32));
}

void HeatTrack::paintLegend(QPainter &painter, std::optional<Micros> time, QPoint pointer) const
{
    const std::vector<float> sample = sampleAt(time);
    const auto number = [](double value) { return QLocale().toString(value, 'g', 4); };
    std::vector<Entry> entries;
    if (!sample.empty() && rect().contains(pointer)) {
        const double step = view().isSpectrum() ? view().frequencyStep() : 1;
        const auto row = std::clamp<qsizetype>(std::lround(axis(QCPAxis::atLeft)->pixelToCoord(pointer.y()) / step), 1,
                                               std::ssize(sample));
        entries.push_back({fill(view().isSpectrum() ? Tr::tr("%1 Hz: %2") : Tr::tr("subcarrier %1: %2"),
                                number(double(row) * step), number(sample[row - 1]))});
    } else if (!sample.empty() && view().view() == View::Amplitude) {
        entries.push_back(
            {fill(Tr::tr("mean %1"), number(std::reduce(sample.begin(), sample.end(), 0.0) / double(sample.size())))});
    }
    paintHeading(painter, mapTitle(view().view()), entries);
}

} // namespace ks
