#include "core/report/visit_chart.h"

namespace ks {

VisitChart::VisitChart(const VisitSummary &summary, const Identity &identity, Form form, int grouping,
                       const ChartInk &ink)
    : m_summary(summary), m_form(form), m_ink(ink), m_colours(summary.ontology, summary.postures),
      m_activities(summary.ontology.inTreeOrder())
{
    std::map<Id, int> ranks;
    for (int rank = 0; grouping != byIntensity && rank < std::ssize(m_activities); ++rank) {
        const Activity &activity = m_activities[rank];
        ranks[activity.id] = grouping != byActivity && std::ssize(summary.ontology.path(activity.id)) > grouping
                                 ? ranks.at(activity.parent)
                                 : rank;
    }
    for (const Period &one : summary.days) {
        QString detail =
            one.valid ? fill(Tr::tr("%1 h worn"), QLocale().toString(one[Measure::Wear].value.value_or(0), 'f', 1))
                      : Tr::tr("not valid");
        if (one.span.length() != summary.rules.day.minutes() * minute)
            detail = fill(Tr::tr("%1, of %2 h"), detail, toSeconds(one.span.length()) / 3600);
        addRow(one.span, QLocale().toString(identity.date(one.date), Tr::tr("ddd d MMM")), detail, ranks);
    }
    for (const Visit::Part &part : summary.visit.parts) {
        if (summary.days.empty())
            addRow({part.offset, part.offset + part.recording.duration}, identity.nameOf(summary.visit, part),
                   durationText(part.recording.duration), ranks);
    }
}

void VisitChart::addRow(Interval span, const QString &title, const QString &detail, const std::map<Id, int> &ranks)
{
    const Visit &visit = m_summary.visit;
    Row &row = m_rows.emplace_back(Row{span, title, detail});
    m_longest = std::max(m_longest, span.length());
    const auto reach = [&](Micros end, Shade shade) {
        const Micros start = row.stretches.empty() ? span.start : row.stretches.back().span.end;
        if (end > start && !row.stretches.empty() && row.stretches.back().shade == shade)
            row.stretches.back().span.end = end;
        else if (end > start)
            row.stretches.push_back({{start, end}, shade});
    };
    for (const Spell &spell : overlapping(visit.spells, span)) {
        const Interval own = spell.span.clippedTo(span);
        reach(own.start, {});
        // Worn time without an activity shows its intensity.
        const bool showsBands = spell.isWorn() && (ranks.empty() || spell.state == Knowledge::Unclassified);
        for (const Epoch &epoch : showsBands ? overlapping(visit.epochs, own) : std::span<const Epoch>()) {
            reach(epoch.span.start, {Knowledge::Unclassified});
            reach(std::min(epoch.span.end, own.end), {Knowledge::Unclassified, epoch.band + 1});
        }
        if (showsBands)
            reach(own.end, {Knowledge::Unclassified});
        else
            reach(own.end, spell.activity != 0 ? Shade{spell.state, ranks.at(spell.activity), !spell.reviewed}
                                               : Shade{spell.state});
    }
    reach(span.end, {});
    for (const auto &[own, shade] : row.stretches)
        row.totals[shade].push_back(own);
}

QString VisitChart::nameOf(Shade shade) const
{
    if (shade.state == Knowledge::Unclassified)
        return infoOf(shade.rank > 0 ? Measure(int(Measure::Inactive) + shade.rank - 1) : Measure::Wear).phrase();
    return Spell{{}, shade.state, shade.state == Knowledge::Activity ? m_activities.at(shade.rank).id : 0}.name(
        m_summary.ontology);
}

void VisitChart::paintShade(QPainter &painter, const QRectF &place, Shade shade) const
{
    static constexpr std::array<QRgb, 5> bands{0xb5c4b1, 0xcdc6e6, 0x9a87cf, 0x6a4bb0, 0xc2267d};
    const auto grey = [this](double share) { return mix(m_ink.paper, m_ink.text, share); };
    if (shade.state == Knowledge::Activity) {
        // As in the timeline, a model's word is pale over a stripe and a person's is solid.
        const QColor colour = m_colours.of(m_activities.at(shade.rank).id);
        painter.fillRect(place, colour);
        if (shade.unreviewed)
            painter.fillRect(place.adjusted(0, 0, 0, -place.height() * 0.4), mix(Qt::white, colour, 0.5));
    } else if (shade.state == Knowledge::Unclassified) {
        painter.fillRect(place, QColor(bands.at(shade.rank)));
    } else if (shade.state == Knowledge::Unsure || shade.state == Knowledge::Clipped) {
        painter.fillRect(place, shade.state == Knowledge::Unsure ? grey(0.5) : QColor(0xd53c1e));
    } else {
        painter.fillRect(place, grey(shade.state == Knowledge::NotWorn ? 0.13 : 0.02));
        painter.save();
        painter.setClipRect(place, Qt::IntersectClip);
        painter.setPen(QPen(grey(0.3), 0.7));
        if (shade.state == Knowledge::NotWorn)
            painter.drawLine(QLineF(place.left(), place.center().y(), place.right(), place.center().y()));
        for (int x = int(place.left() - place.height()) / 7 * 7; shade.state == Knowledge::Gap && x < place.right();
             x += 7)
            painter.drawLine(QLineF(x, place.bottom(), x + place.height(), place.top()));
        painter.restore();
    }
}

double VisitChart::scaleOf(const Row &row, const QRectF &plot) const
{
    return plot.width() / double(m_form == Form::Bars ? m_longest : row.span.length());
}

const VisitChart::Shaded *VisitChart::dominant(const Row &row, Interval span)
{
    std::map<Shade, Micros> lengths;
    const Shaded *best = nullptr;
    for (const Shaded &one : overlapping(row.stretches, span)) {
        lengths[one.shade] += one.span.clippedTo(span).length();
        best = best == nullptr || lengths[one.shade] > lengths[best->shade] ? &one : best;
    }
    return best;
}

std::optional<VisitChart::Pointed> VisitChart::pointedAt(const QRectF &place, int row, double x) const
{
    const Row &own = m_rows.at(row);
    const QRectF plot = plotIn(place);
    if (x < plot.left())
        return Pointed{fill("%1, %2", own.title, own.detail), {own.span}};
    const auto described = [this](Shade shade, const Intervals &spans) {
        return Pointed{fill(shade.unreviewed ? Tr::tr("%1, %2, not reviewed") : QString("%1, %2"), nameOf(shade),
                            hoursText(toSeconds(lengthOf(spans)) / 3600)),
                       spans};
    };
    const double scale = scaleOf(own, plot);
    auto rest = Micros((x - plot.left()) / scale);
    if (m_form == Form::Strips) {
        const Shaded *found = dominant(own, {own.span.start + rest, own.span.start + rest + Micros(1 / scale) + 1});
        return found != nullptr ? std::optional(described(found->shade, {found->span})) : std::nullopt;
    }
    for (const auto &[shade, spans] : own.totals) {
        rest -= lengthOf(spans);
        if (rest < 0)
            return described(shade, spans);
    }
    return {};
}

void VisitChart::paintAxis(QPainter &painter, const QRectF &place) const
{
    const QRectF plot = plotIn(place);
    const ClockHours day = m_summary.rules.day;
    const double minutes = m_form == Form::Bars ? toSeconds(m_longest) / 60 : day.minutes();
    const int step = plot.width() < 420 ? 360 : 180;
    painter.setPen(m_ink.quiet);
    for (int mark = m_form == Form::Bars ? 0 : (step - day.from % step) % step;
         !m_summary.days.empty() && mark <= minutes; mark += step) {
        const QString text = m_form == Form::Bars ? fill(Tr::tr("%1 h"), mark / 60)
                                                  : QTime(0, 0).addSecs(60 * (day.from + mark)).toString(u"HH:mm");
        const double width = painter.fontMetrics().horizontalAdvance(text) + 2;
        painter.drawText(
            QRectF(std::min(plot.left() + plot.width() * mark / minutes - width / 2, place.right() - width),
                   place.top(), width, place.height()),
            Qt::AlignCenter, text);
    }
}

void VisitChart::paintRow(QPainter &painter, const QRectF &place, int row) const
{
    const Row &own = m_rows.at(row);
    const QRectF plot = plotIn(place);
    const QRectF label(place.left() + 6, place.top(), plot.left() - place.left() - 10, place.height() / 2);
    for (const auto &[text, ink, top] :
         {std::tuple(own.title, m_ink.text, 1.0), {own.detail, m_ink.quiet, label.height() - 1}}) {
        painter.setPen(ink);
        painter.drawText(label.translated(0, top), Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideMiddle, int(label.width())));
    }
    if (m_form == Form::Strips) {
        const double top = m_summary.visit.epochs.empty() ? 0.15 * plot.height() : 0.42 * plot.height();
        paintMovement(painter, QRectF(plot.topLeft(), QSizeF(plot.width(), top)), own);
        paintStrip(painter, plot.adjusted(0, top, 0, 0), own);
        return;
    }
    QRectF piece = plot.adjusted(0, 3, -plot.width(), -2);
    for (const auto &[shade, spans] : own.totals) {
        piece = {piece.right(), piece.top(), double(lengthOf(spans)) * scaleOf(own, plot), piece.height()};
        paintShade(painter, piece.adjusted(0, 0, piece.width() > 4 ? -1 : 0, 0), shade);
    }
}

void VisitChart::paintStrip(QPainter &painter, const QRectF &plot, const Row &row) const
{
    const int columns = std::max(1, int(plot.width()));
    const auto shadeAt = [&](int column) {
        const Micros start = row.span.start + row.span.length() * column / columns;
        return dominant(row, {start, start + row.span.length() / columns + 1})->shade;
    };
    Shade shade = shadeAt(0);
    for (int first = 0, column = 1; column <= columns; ++column) {
        const Shade next = column < columns ? shadeAt(column) : shade;
        if (next == shade && column < columns)
            continue;
        paintShade(painter, {plot.left() + first, plot.top(), double(column - first), plot.height()},
                   std::exchange(shade, next));
        first = column;
    }
    // Each row has its own marks, since a day on which the clocks change is longer or shorter than the axis.
    const Clock &clock = m_summary.visit.clock;
    painter.setPen(QPen(m_ink.quiet, 0.7));
    for (Micros time = row.span.start; !m_summary.days.empty() && time <= row.span.end; time += 15 * minute) {
        const double x = plot.left() + double(time - row.span.start) * scaleOf(row, plot);
        if (clock.wallTime(time + second).time().msecsSinceStartOfDay() / 900'000 % 12 == 0)
            painter.drawLine(QLineF(x, plot.bottom(), x, plot.bottom() + 2));
    }
}

/// Mean ENMO on a root scale that ends at 300 mg.
void VisitChart::paintMovement(QPainter &painter, const QRectF &plot, const Row &row) const
{
    const int columns = std::max(1, int(plot.width()));
    std::vector<std::pair<double, int>> sums(columns);
    for (const Epoch &epoch : overlapping(m_summary.visit.epochs, row.span)) {
        const Interval span = epoch.span.clippedTo(row.span);
        for (auto column = (span.start - row.span.start) * columns / row.span.length();
             column <= (span.end - 1 - row.span.start) * columns / row.span.length(); ++column)
            sums[column] = {sums[column].first + epoch.enmo, sums[column].second + 1};
    }
    QPolygonF outline{plot.bottomLeft()};
    for (double x = plot.left(); const auto &[sum, count] : sums) {
        const double y = plot.bottom() - plot.height() * std::sqrt(std::min(1.0, sum / std::max(count, 1) / 300));
        outline << QPointF(x, y) << QPointF(x + 1, y);
        ++x;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(mix(m_ink.paper, m_ink.text, 0.55));
    painter.drawPolygon(outline << QPointF(plot.left() + columns, plot.bottom()));
    painter.setBrush(Qt::NoBrush);
}

double VisitChart::paintLegend(QPainter *painter, const QFontMetricsF &metrics, const QRectF &place) const
{
    std::set<Shade> shades;
    bool anyUnreviewed = false;
    for (const Row &row : m_rows) {
        for (const auto &[shade, spans] : row.totals) {
            shades.insert({shade.state, shade.rank});
            anyUnreviewed = anyUnreviewed || shade.unreviewed;
        }
    }
    std::vector<std::pair<Shade, QString>> entries;
    for (const Shade shade : shades)
        entries.emplace_back(shade, nameOf(shade));
    if (anyUnreviewed)
        entries.emplace_back(Shade{Knowledge::Activity, shades.begin()->rank, true},
                             Tr::tr("pale: a model's, not reviewed"));

    const double line = metrics.height() + 3;
    QPointF at = place.topLeft();
    for (const auto &[shade, name] : entries) {
        const double width = 28 + metrics.horizontalAdvance(name);
        if (at.x() + width > place.right() && at.x() > place.left())
            at = {place.left(), at.y() + line};
        if (painter != nullptr) {
            paintShade(*painter, {at.x(), at.y() + line / 2 - 6, 12, 12}, shade);
            painter->setPen(m_ink.text);
            painter->drawText(QRectF(at.x() + 16, at.y(), width, line), Qt::AlignVCenter | Qt::TextSingleLine, name);
        }
        at.rx() += width;
    }
    return at.y() + line - place.top();
}

} // namespace ks
