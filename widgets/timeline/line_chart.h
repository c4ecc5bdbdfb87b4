#pragma once

#include <QWidget>

class QCustomPlot;

namespace ks {

/// Lines over a number axis, with a legend.
class LineChart : public QWidget
{
public:
    struct Line
    {
        QString name;
        QList<QPointF> points; ///< By x. A y of NaN breaks the line.
    };

    LineChart(const QString &xTitle, const QString &yTitle);

    const std::vector<Line> &lines() const { return m_lines; }
    void setLines(std::vector<Line> lines);

protected:
    void changeEvent(QEvent *event) override;

private:
    void redraw();

    QCustomPlot *m_plot;
    std::vector<Line> m_lines;
};

} // namespace ks
