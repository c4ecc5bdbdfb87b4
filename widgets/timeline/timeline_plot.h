#pragma once

#include "widgets/timeline/lane_track.h"
#include "widgets/timeline/viewport.h"

namespace ks {

/// Draws the open recording: lanes and signals under one time axis, with the selection and the cursor over them.
class TimelinePlot : public QCustomPlot
{
public:
    TimelinePlot(const Document &document, const Viewport &viewport);

    /// Across all rows.
    TimeScale scale() const;
    const Track *trackAt(QPoint position) const;
    const std::vector<Track *> &tracks() const { return m_tracks; }

    const ViewSettings &views() const { return m_views; }
    void setViews(const ViewSettings &views);

    /// Moves the cursor; none hides it.
    void pointAt(std::optional<QPoint> position);
    /// Shows a span in the selection's place while it is being dragged.
    void preview(std::optional<Interval> span);

protected:
    void changeEvent(QEvent *event) override;

private:
    void rebuild();
    void followTiers();
    void addTrack(Track *track, double share);
    void addView(const SignalView &view);
    void prepareFrame();
    void paintTracks(QPainter &painter);
    void paintOverlay(QPainter &painter);
    void paintSelection(QPainter &painter) const;
    void paintChip(QPainter &painter, int x, const QString &text) const;
    void redrawOverlay();

    const Document &m_document;
    const Viewport &m_viewport;
    ViewSettings m_views;
    std::vector<Track *> m_tracks;
    QCPAxis *m_timeAxis = nullptr;
    std::vector<TimeTick> m_ticks;
    QString m_damage;
    std::optional<QPoint> m_pointer;
    std::optional<Interval> m_preview;
};

} // namespace ks
