#include "widgets/timeline/timeline_plot.h"

#include "core/base/error.h"
#include "widgets/common/theme.h"
#include "widgets/timeline/heat_track.h"
#include "widgets/timeline/tier_track.h"
#include "widgets/timeline/trace_track.h"

namespace ks {
namespace {

constexpr int axisHeight = 28;

} // namespace

TimelinePlot::TimelinePlot(const Document &document, const Viewport &viewport)
    : m_document(document), m_viewport(viewport)
{
    setLocale(QLocale());
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(Tr::tr("Timeline"));
    new DrawnLayer(this, "main", [this](QPainter &painter) { paintTracks(painter); });
    new DrawnLayer(this, "overlay", [this](QPainter &painter) { paintOverlay(painter); });
    rebuild();

    const auto redraw = [this] { replot(rpQueuedReplot); };
    connect(this, &QCustomPlot::beforeReplot, this, &TimelinePlot::prepareFrame);
    connect(&viewport, &Viewport::changed, this, redraw);
    connect(&viewport, &Viewport::playheadMoved, this, &TimelinePlot::redrawOverlay);
    connect(&document, &Document::tiersChanged, this, &TimelinePlot::followTiers);
    connect(&document, &Document::recordingOpened, this, &TimelinePlot::rebuild);
    connect(&document, &Document::selectionChanged, this, &TimelinePlot::redrawOverlay);
}

TimeScale TimelinePlot::scale() const
{
    return {m_viewport.range(), m_tracks.front()->rect() | m_tracks.back()->rect()};
}

const Track *TimelinePlot::trackAt(QPoint position) const
{
    const auto found =
        std::ranges::find_if(m_tracks, [&](const Track *track) { return track->outerRect().contains(position); });
    return found == m_tracks.end() ? nullptr : *found;
}

void TimelinePlot::setViews(const ViewSettings &views)
{
    m_views = views;
    rebuild();
}

void TimelinePlot::pointAt(std::optional<QPoint> position)
{
    m_pointer = position;
    redrawOverlay();
}

void TimelinePlot::preview(std::optional<Interval> span)
{
    m_preview = span;
    redrawOverlay();
}

void TimelinePlot::changeEvent(QEvent *event)
{
    QCustomPlot::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !m_tracks.empty())
        rebuild();
}

void TimelinePlot::rebuild()
{
    const OpenRecording &current = m_document.current();
    m_tracks.clear();
    m_damage = current.damage;
    setBackground(palette().base());
    QCPLayoutGrid *grid = plotLayout();
    grid->clear();
    grid->setRowSpacing(0);
    grid->setColumnSpacing(0);
    grid->setAutoMargins(QCP::msNone);
    grid->setMargins({LaneTrack::gutterWidth(font()), axisHeight, 14, 6});

    for (const auto kind : {Track::Kind::Labels, Track::Kind::Predictions, Track::Kind::Captions})
        addTrack(new LaneTrack(this, m_document, kind), 1);
    for (std::size_t tier = 0; tier < current.tiers.size(); ++tier)
        addTrack(new TierTrack(this, m_document, tier), 1);
    m_timeAxis = m_tracks.front()->addAxis(QCPAxis::atTop);
    m_tracks.front()->style(m_timeAxis);
    try {
        for (int stream = 0; current.reader && stream < std::ssize(current.recording.streams); ++stream) {
            const Stream &signal = current.recording.streams[stream];
            for (const View view : m_views.views) {
                if (SignalView::suits(view, signal) && !m_views.hidden.contains(signal.source.placementText()))
                    addView({*current.reader, stream, view, m_views});
            }
        }
    } catch (const Error &damage) {
        m_damage = messageOf(damage);
    }
    if (m_tracks.back()->kind() != Track::Kind::Signal)
        grid->addElement(grid->rowCount(), 0, new QCPLayoutElement(this));
    setMinimumHeight(grid->minimumOuterSizeHint().height());
    replot(rpQueuedReplot);
}

void TimelinePlot::followTiers()
{
    if (std::ranges::count(m_tracks, Track::Kind::Tier, &Track::kind) != std::ssize(m_document.current().tiers))
        rebuild();
    for (Track *track : m_tracks) {
        if (auto *lane = dynamic_cast<TierTrack *>(track))
            lane->arrange();
    }
    setMinimumHeight(plotLayout()->minimumOuterSizeHint().height());
    replot(rpQueuedReplot);
}

void TimelinePlot::addTrack(Track *track, double share)
{
    const int row = int(m_tracks.size());
    plotLayout()->addElement(row, 0, track);
    plotLayout()->setRowStretchFactor(row, share);
    m_tracks.push_back(track);
}

void TimelinePlot::addView(const SignalView &view)
{
    if (view.shape().kind == StreamKind::Imu) {
        for (int channel = 0; channel < view.shape().width(); channel += TraceTrack::axes)
            addTrack(new TraceTrack(this, m_document, view, channel), 1);
        return;
    }
    auto *heat = new HeatTrack(this, m_document, view);
    addTrack(heat, 1.4);
    QCPLayoutElement *bar = heat->makeColourBar();
    bar->setMargins(bar->margins() + QMargins(0, 0, 26, 0));
    plotLayout()->addElement(plotLayout()->rowCount() - 1, 1, bar);
}

void TimelinePlot::prepareFrame()
{
    // The margins are fixed, so the rows' places are known before their axes are.
    plotLayout()->update(QCPLayoutElement::upLayout);
    m_ticks = timeTicks(scale(), m_document.current().recording.clock);
    auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const TimeTick &tick : m_ticks)
        ticker->addTick(toSeconds(tick.time), tick.text);
    m_timeAxis->setTicker(ticker);
    m_timeAxis->setRange(toSeconds(m_viewport.range().start), toSeconds(m_viewport.range().end));

    m_damage = m_tracks.back()->kind() == Track::Kind::Signal ? QString() : m_damage;
    try {
        for (Track *track : m_tracks)
            track->prepare({m_viewport.range(), track->rect()});
    } catch (const Error &damage) {
        m_damage = messageOf(damage);
    }
}

void TimelinePlot::paintTracks(QPainter &painter)
{
    const QColor gridLine = mix(hairline(palette()), palette().color(QPalette::Base), 0.45);
    for (const Track *track : m_tracks) {
        if (track->kind() == Track::Kind::Signal && !m_damage.isEmpty())
            break;
        const TimeScale row{m_viewport.range(), track->rect()};
        painter.setClipRect(row.rect);
        for (const TimeTick &tick : m_ticks)
            painter.fillRect(row.rectOf({tick.time, tick.time}), gridLine);
        track->paint(painter, row);
    }
    painter.setClipping(false);
    painter.setFont(font());
    painter.setPen(alertInk(palette()));
    painter.drawText(rect().adjusted(80, 120, -80, 0), Qt::AlignCenter | Qt::TextWordWrap, m_damage);
}

void TimelinePlot::paintOverlay(QPainter &painter)
{
    paintSelection(painter);
    const TimeScale all = scale();
    if (const Micros playhead = m_viewport.playhead(); playhead > 0 && all.range.contains(playhead))
        painter.fillRect(all.rectOf({playhead, playhead}).adjusted(0, -4, 1, 0), alertInk(palette()));
    const QPoint pointer = m_pointer.value_or(QPoint(-1, -1));
    const bool pointing = pointer.x() >= all.rect.left() && pointer.x() <= all.rect.right();
    const auto time = pointing && m_damage.isEmpty() ? std::optional(all.timeAt(pointer.x())) : std::nullopt;
    if (time) {
        for (const Track *track : m_tracks)
            painter.fillRect(pointer.x(), track->top(), 1, track->height(), quietInk(palette()));
        const Clock &clock = m_document.current().recording.clock;
        paintChip(painter, pointer.x(),
                  (clock.dateText(*time) + u' ' + clock.timeText(*time, Micros(all.pixelLength() * 3))).trimmed());
    }
    try {
        for (const Track *track : m_tracks)
            track->paintLegend(painter, time, pointer);
    } catch (const Error &damage) {
        paintChip(painter, pointer.x(), messageOf(damage));
    }
}

void TimelinePlot::paintSelection(QPainter &painter) const
{
    const Interval span = m_preview.value_or(m_document.selection());
    const TimeScale all = scale();
    if (span.empty() || !span.overlaps(all.range))
        return;
    const QRect place = all.rectOf(span);
    QColor accent = palette().color(QPalette::Highlight);
    if (span.start >= all.range.start)
        painter.fillRect(place.left(), place.top(), 1, place.height(), accent);
    if (span.end <= all.range.end)
        painter.fillRect(place.right(), place.top(), 1, place.height(), accent);
    if (!m_preview && m_document.activeTier() == nullptr && m_document.selectedLabel() != nullptr) {
        painter.setPen(QPen(palette().text(), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(place & m_tracks.front()->rect());
    }
    accent.setAlpha(26);
    painter.fillRect(place, accent);
}

void TimelinePlot::paintChip(QPainter &painter, int x, const QString &text) const
{
    painter.setFont(scaledFont(font(), 0.92));
    QRect chip(0, 5, painter.fontMetrics().horizontalAdvance(text) + 14, axisHeight - 8);
    chip.moveLeft(std::max(0, std::min(x - chip.width() / 2, width() - chip.width())));
    painter.fillRect(chip, palette().text());
    painter.setPen(palette().color(QPalette::Base));
    painter.drawText(chip, Qt::AlignCenter, text);
}

void TimelinePlot::redrawOverlay()
{
    layer("overlay")->replot();
}

} // namespace ks
