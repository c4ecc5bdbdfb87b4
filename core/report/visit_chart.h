#pragma once

#include "core/diary/summary.h"
#include "core/report/colours.h"
#include "core/report/identity.h"

#include <QPainter>

namespace ks {

struct ChartInk
{
    QColor text{0x1d2129};
    QColor quiet{0x6a6f78};
    QColor paper = Qt::white;
};

/// A row for each day, or without days for each recording. The window and the report draw the same.
class VisitChart
{
public:
    enum class Form : std::uint8_t { Strips, Bars };
    /// Besides the depths of the tree, from 1.
    static constexpr int byIntensity = -1;
    static constexpr int byActivity = 0;

    struct Pointed
    {
        QString text;
        Intervals evidence;
    };

    /// The summary must outlive it.
    VisitChart(const VisitSummary &summary, const Identity &identity, Form form, int grouping, const ChartInk &ink);

    int rowCount() const { return int(m_rows.size()); }
    Interval spanOfRow(int row) const { return m_rows.at(row).span; }
    /// The part of a row's place that holds its data.
    static QRectF plotIn(const QRectF &place) { return place.adjusted(122, 2, -14, -3); }
    std::optional<Pointed> pointedAt(const QRectF &place, int row, double x) const;

    void paintAxis(QPainter &painter, const QRectF &place) const;
    void paintRow(QPainter &painter, const QRectF &place, int row) const;
    /// Wraps to the place's width, and returns the height. Without a painter it only measures.
    double paintLegend(QPainter *painter, const QFontMetricsF &metrics, const QRectF &place) const;

private:
    /// What gives a stretch its look. They stack in this order.
    struct Shade
    {
        Knowledge state = Knowledge::Gap;
        int rank = 0; ///< An activity's place in the tree, or a band of intensity from 1.
        bool unreviewed = false;
        auto operator<=>(const Shade &) const = default;
    };

    struct Shaded
    {
        Interval span;
        Shade shade;
    };

    struct Row
    {
        Interval span;
        QString title;
        QString detail;
        std::vector<Shaded> stretches;
        std::map<Shade, Intervals> totals;
    };

    void addRow(Interval span, const QString &title, const QString &detail, const std::map<Id, int> &ranks);
    QString nameOf(Shade shade) const;
    void paintShade(QPainter &painter, const QRectF &place, Shade shade) const;
    void paintStrip(QPainter &painter, const QRectF &plot, const Row &row) const;
    void paintMovement(QPainter &painter, const QRectF &plot, const Row &row) const;
    /// The shade that fills most of a span.
    static const Shaded *dominant(const Row &row, Interval span);
    /// Bars share one scale, and each strip fills the width.
    double scaleOf(const Row &row, const QRectF &plot) const;

    const VisitSummary &m_summary;
    Form m_form;
    ChartInk m_ink;
    ActivityColours m_colours;
    std::vector<Activity> m_activities;
    std::vector<Row> m_rows;
    Micros m_longest = 1;
};

} // namespace ks
