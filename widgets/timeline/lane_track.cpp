#include "widgets/timeline/lane_track.h"

#include "widgets/common/theme.h"
#include "widgets/timeline/marks.h"

namespace ks {
namespace {

constexpr int stripeHeight = 5;
constexpr int leastTextWidth = 30;

QString laneName(Track::Kind kind)
{
    if (kind == Track::Kind::Labels)
        return Tr::tr("Labels");
    return kind == Track::Kind::Predictions ? Tr::tr("Classifier") : Tr::tr("Captions");
}

QString emptyLaneHint(Track::Kind kind)
{
    if (kind == Track::Kind::Labels)
        return Tr::tr("Drag across the signal to label it");
    return kind == Track::Kind::Predictions ? Tr::tr("Not classified yet") : Tr::tr("Not captioned yet");
}

/// Leaves a pixel between neighbours that can spare one.
QRect parted(const QRect &place)
{
    return place.width() > 5 ? place.adjusted(0, 0, -1, 0) : place;
}

QRect stripeOf(const QRect &place)
{
    return place.adjusted(0, place.height() - stripeHeight, 0, 0);
}

void writeInside(QPainter &painter, const QRect &place, const QString &text, const QColor &ink)
{
    const QRect room = place.adjusted(5, 0, -2, 0);
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width());
    painter.setPen(ink);
    if (shown == text || shown.size() > 4)
        painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine, shown);
}

/// The sentence, or where that is too long only its actions.
QString fittingText(const Caption &caption, const Document &document, const QFontMetrics &metrics, int width)
{
    QString sentence = document.wording().sentence(caption, document.current().recording.clock);
    if (caption.actions.empty() || metrics.horizontalAdvance(sentence) <= width)
        return sentence;
    QStringList phrases;
    for (const Segment &action : caption.actions)
        phrases << (action.finding == Finding::Activity ? document.wording().phrase(action.activity)
                                                        : segmentName(action, document.ontology()));
    return phrases.join(", ");
}

} // namespace

LaneTrack::LaneTrack(QCustomPlot *plot, const Document &document, Kind kind) : Track(plot, document, kind)
{
    const int height = plot->fontMetrics().height() + 12;
    setMargins({0, 3, 0, 0});
    setMinimumSize(50, height);
    setMaximumSize(QWIDGETSIZE_MAX, height);
}

int LaneTrack::gutterWidth(const QFont &font)
{
    int widest = 0;
    for (const Kind kind : {Kind::Labels, Kind::Predictions, Kind::Captions})
        widest = std::max(widest, QFontMetrics(font).horizontalAdvance(laneName(kind)));
    return widest + 14;
}

const Segments &LaneTrack::segments() const
{
    return kind() == Kind::Labels ? document().current().labels : document().current().predictions;
}

std::optional<std::pair<Interval, QString>> LaneTrack::itemAtTime(Micros time) const
{
    const auto described = [&](Interval span, const QString &text) {
        return std::pair(span,
                         fill("%1\n%2 (%3)", text, document().current().recording.clock.spanText(span, second / 10),
                              durationText(span.length())));
    };
    if (kind() == Kind::Captions) {
        const Caption *caption = itemAt(document().current().captions, time);
        return caption != nullptr
                   ? std::optional(described(
                         caption->span, document().wording().sentence(*caption, document().current().recording.clock)))
                   : std::nullopt;
    }
    const Segment *segment = itemAt(segments(), time);
    if (segment == nullptr)
        return {};
    const QString name = segmentName(*segment, document().ontology());
    if (segment->origin == Origin::Model && segment->finding == Finding::Activity)
        return described(segment->span,
                         fill(Tr::tr("%1, confidence %2%"), name, std::lround(100 * segment->confidence)));
    if (segment->origin == Origin::Accepted)
        return described(segment->span, fill(Tr::tr("%1, accepted unseen"), name));
    return described(segment->span, segment->origin == Origin::Imported ? fill(Tr::tr("%1, imported"), name) : name);
}

void LaneTrack::paint(QPainter &painter, const TimeScale &scale) const
{
    painter.setFont(smallFont());
    painter.fillRect(scale.rect, palette().alternateBase());
    if (kind() == Kind::Captions ? document().current().captions.empty() : segments().empty())
        writeInside(painter, scale.rect, emptyLaneHint(kind()), quietInk(palette()));
    else if (kind() == Kind::Captions)
        paintCaptions(painter, scale);
    else
        paintSegments(painter, scale);
}

void LaneTrack::paintSegments(QPainter &painter, const TimeScale &scale) const
{
    const QPalette colours = palette();
    scale.forEachVisible(segments(), [&](const Segment &segment, const QRect &whole) {
        QRect place = parted(whole);
        QColor colour = segmentColour(segment, document().colours(), colours);
        if (segment.origin == Origin::Model) {
            painter.fillRect(stripeOf(place), colour);
            place.adjust(0, 0, 0, -stripeHeight);
            colour = mix(colours.color(QPalette::Base), colour, 0.35);
        }
        painter.fillRect(place, colour);
        if (segment.origin == Origin::Accepted)
            painter.fillRect(stripeOf(place), mix(colours.color(QPalette::Base), colour, 0.35));
        if (place.width() >= leastTextWidth)
            writeInside(painter, place, readableName(segmentName(segment, document().ontology())), inkOn(colour));
    });
}

void LaneTrack::paintCaptions(QPainter &painter, const TimeScale &scale) const
{
    const QPalette colours = palette();
    const QColor plate = mix(colours.color(QPalette::Base), colours.color(QPalette::Text), 0.1);
    scale.forEachVisible(document().current().captions, [&](const Caption &caption, const QRect &whole) {
        const QRect place = parted(whole);
        const QColor fill = caption.origin == Origin::Person ? quietInk(colours) : plate;
        painter.fillRect(place, fill);
        scale.forEachVisible(caption.actions, [&](const Segment &action, const QRect &part) {
            painter.fillRect(stripeOf(part & place), segmentColour(action, document().colours(), colours));
        });
        if (place.width() >= leastTextWidth)
            writeInside(painter, place.adjusted(0, 0, 0, -stripeHeight),
                        fittingText(caption, document(), painter.fontMetrics(), place.width() - 8), inkOn(fill));
    });
    scale.forEachVisible(document().current().disputes, [&](const Segment &, const QRect &place) {
        painter.fillRect(place.left(), place.top(), place.width(), 2, alertInk(colours));
    });
}

void LaneTrack::paintLegend(QPainter &painter, std::optional<Micros> /*time*/, QPoint /*pointer*/) const
{
    const bool active =
        kind() == Kind::Labels && document().activeTier() == nullptr && !document().current().tiers.empty();
    painter.setFont(smallFont(active ? QFont::DemiBold : QFont::Normal));
    painter.setPen(active ? palette().color(QPalette::Highlight) : quietInk(palette()));
    painter.drawText(QRect(0, top(), left() - 7, height()), Qt::AlignRight | Qt::AlignVCenter, laneName(kind()));
}

} // namespace ks
