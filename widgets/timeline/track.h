#pragma once

// Private to the timeline, like every header here that includes QCustomPlot's.

#include "core/study/signal_view.h"
#include "widgets/common/document.h"
#include "widgets/timeline/time_scale.h"

#include <qcustomplot.h>

namespace ks {

/// Gives an axis the look of the theme.
void styleAxis(QCPAxis *axis, const QPalette &palette, const QFont &font);

/// Hands QCustomPlot's drawing of one layer to a function.
class DrawnLayer : public QCPLayerable
{
public:
    DrawnLayer(QCustomPlot *plot, const QString &layer, std::function<void(QPainter &)> drawing);

protected:
    void applyDefaultAntialiasingHint(QCPPainter *painter) const override { painter->setAntialiasing(false); }
    void draw(QCPPainter *painter) override { m_drawing(*painter); }

private:
    std::function<void(QPainter &)> m_drawing;
};

/// One row of the timeline.
class Track : public QCPAxisRect
{
public:
    /// What the pointer can take hold of in a row.
    enum class Kind : std::uint8_t { Labels, Predictions, Captions, Tier, Signal };

    Track(QCustomPlot *plot, const Document &document, Kind kind);

    Kind kind() const { return m_kind; }
    void style(QCPAxis *axis) const;

    /// Reads what a frame needs, before the axes are laid out. May throw Error.
    virtual void prepare(const TimeScale & /*scale*/) {}
    /// Draws inside the row.
    virtual void paint(QPainter &painter, const TimeScale &scale) const = 0;
    /// Draws the row's name, and its values at the cursor if there is one.
    virtual void paintLegend(QPainter &painter, std::optional<Micros> time, QPoint pointer) const = 0;

protected:
    const Document &document() const { return m_document; }
    QPalette palette() const { return parentPlot()->palette(); }
    QFont smallFont(QFont::Weight weight = QFont::Normal) const;

private:
    const Document &m_document;
    Kind m_kind;
};

/// A row that shows channels of one stream under a line of text.
class SignalTrack : public Track
{
public:
    SignalTrack(QCustomPlot *plot, const Document &document, SignalView view);

    void prepare(const TimeScale &scale) final;
    void paint(QPainter &painter, const TimeScale &scale) const final;

protected:
    /// A piece of the legend, after a dot of its colour if it has one.
    struct Entry
    {
        QString text;
        QColor colour;
    };

    /// These two are called while the range is one that the view can show.
    /// @{
    virtual void prepareSignal(const TimeScale &scale) = 0;
    virtual void paintSignal(QPainter &painter, const TimeScale &scale) const = 0;
    /// @}

    SignalView &view() const { return *m_view; }
    /// None without a time, in a gap, or while the view shows nothing.
    std::vector<float> sampleAt(std::optional<Micros> time) const;
    int streamIndex() const { return m_view->stream(); }
    const Stream &stream() const { return document().current().recording.streams[streamIndex()]; }
    SignalReader &reader() const { return *document().current().reader; }
    /// One for each pixel of the screen.
    int columns(const TimeScale &scale) const;

    void paintHeading(QPainter &painter, const QString &quantity, const std::vector<Entry> &entries) const;

private:
    void paintGaps(QPainter &painter, const TimeScale &scale) const;

    std::unique_ptr<SignalView> m_view;
    bool m_tooLong = false;
};

} // namespace ks
