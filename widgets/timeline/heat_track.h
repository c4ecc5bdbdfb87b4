#pragma once

#include "widgets/timeline/track.h"

namespace ks {

/// A map of subcarriers or frequencies against time.
class HeatTrack : public SignalTrack
{
public:
    /// Sets the colours' range once, so that a colour means the same at every zoom.
    HeatTrack(QCustomPlot *plot, const Document &document, SignalView view);

    /// A new colour bar, for the layout to own.
    QCPLayoutElement *makeColourBar() const;

    void paintLegend(QPainter &painter, std::optional<Micros> time, QPoint pointer) const override;

protected:
    void prepareSignal(const TimeScale &scale) override;
    void paintSignal(QPainter &painter, const TimeScale &scale) const override;

private:
    QCPRange m_values;
    QImage m_image;
};

} // namespace ks
