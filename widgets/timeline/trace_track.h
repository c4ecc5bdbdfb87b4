#pragma once

#include "widgets/timeline/track.h"

namespace ks {

/// Up to three channels, such as the axes of one sensor: lines through the samples when zoomed in, else each pixel's
/// minimum to maximum.
class TraceTrack : public SignalTrack
{
public:
    static constexpr int axes = 3;

    TraceTrack(QCustomPlot *plot, const Document &document, SignalView view, int firstChannel);

    void paintLegend(QPainter &painter, std::optional<Micros> time, QPoint pointer) const override;

protected:
    void prepareSignal(const TimeScale &scale) override;
    void paintSignal(QPainter &painter, const TimeScale &scale) const override;

private:
    bool isAcceleration() const { return stream().source.channels[m_firstChannel].startsWith("acc"); }
    int lineCount() const { return std::min(axes, view().shape().width()); }
    QString quantity() const;
    void paintLines(QPainter &painter, const TimeScale &scale) const;
    void paintEnvelope(QPainter &painter, const TimeScale &scale, const Cells &cells) const;

    int m_firstChannel;
    QCPAxis *m_values;
    /// One of the two holds the frame.
    Samples m_samples;
    std::optional<Cells> m_cells;
};

} // namespace ks
