#pragma once

#include "core/report/visit_chart.h"
#include "widgets/diary/clinic.h"

#include <QWidget>

namespace ks {

/// A visit's strips or bars. A click, or the arrow keys, open the signal behind a piece.
class ChartView : public QWidget
{
public:
    ChartView(Clinic &clinic, VisitChart::Form form);

    void setGrouping(int grouping);
    QRectF placeOfRow(int row) const;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void rebuild();
    QFontMetricsF smallMetrics() const;
    double legendHeight(int width) const;
    int rowAt(double y) const;
    std::optional<VisitChart::Pointed> pointedAt(int row, double x) const;
    void open(int row, double x);
    void paintSelection(QPainter &painter, int row) const;

    Clinic &m_clinic;
    VisitChart::Form m_form;
    int m_grouping = VisitChart::byActivity;
    std::shared_ptr<const VisitSummary> m_summary;
    std::unique_ptr<VisitChart> m_chart;
    int m_row = 0;
    double m_x = 0;
};

} // namespace ks
