#include "widgets/timeline/line_chart.h"

#include "widgets/common/theme.h"
#include "widgets/timeline/track.h"

namespace ks {

LineChart::LineChart(const QString &xTitle, const QString &yTitle) : m_plot(new QCustomPlot)
{
    m_plot->xAxis->setLabel(xTitle);
    m_plot->yAxis->setLabel(yTitle);
    m_plot->yAxis->ticker()->setTickCount(3);
    m_plot->setMinimumHeight(110);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_plot);
    redraw();
}

void LineChart::setLines(std::vector<Line> lines)
{
    m_lines = std::move(lines);
    redraw();
}

void LineChart::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        redraw();
}

void LineChart::redraw()
{
    const QPalette colours = QApplication::palette();
    m_plot->clearGraphs();
    for (const Line &line : m_lines) {
        QCPGraph *graph = m_plot->addGraph();
        graph->setName(line.name);
        graph->setPen(m_lines.size() == 3 ? QPen(axisColour(m_plot->graphCount() - 1, colours), 1)
                                          : QPen(axisColour((m_plot->graphCount() + 1) % 3, colours), 2));
        for (const QPointF point : line.points)
            graph->addData(point.x(), point.y());
    }
    m_plot->rescaleAxes();
    for (QCPAxis *axis : {m_plot->xAxis, m_plot->yAxis}) {
        styleAxis(axis, colours, font());
        axis->setRange(1.03 * std::min(0.0, axis->range().lower), 1.03 * axis->range().upper);
        axis->setLabelFont(scaledFont(font(), 0.92));
        axis->setLabelColor(quietInk(colours));
    }
    m_plot->setBackground(colours.base());
    m_plot->legend->setVisible(!m_lines.empty());
    m_plot->legend->setBrush(colours.base());
    m_plot->legend->setBorderPen(Qt::NoPen);
    m_plot->legend->setFont(scaledFont(font(), 0.92));
    m_plot->legend->setTextColor(colours.color(QPalette::Text));
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

} // namespace ks
