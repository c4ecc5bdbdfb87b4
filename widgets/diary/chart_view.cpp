#include "widgets/diary/chart_view.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QHelpEvent>
#include <QToolTip>

namespace ks {
namespace {

constexpr int axisHeight = 18;
constexpr int leastRowHeight = 27;
constexpr double smallText = 0.88;

} // namespace

ChartView::ChartView(Clinic &clinic, VisitChart::Form form) : m_clinic(clinic), m_form(form)
{
    setObjectName(form == VisitChart::Form::Strips ? QString("strips") : QString("bars"));
    setAccessibleName(form == VisitChart::Form::Strips ? Tr::tr("Days") : Tr::tr("Totals"));
    QSizePolicy policy = sizePolicy();
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    connect(&clinic, &Clinic::summaryChanged, this, &ChartView::rebuild);
    connect(&clinic.document(), &Document::selectionChanged, this, qOverload<>(&QWidget::update));
}

void ChartView::setGrouping(int grouping)
{
    m_grouping = grouping;
    rebuild();
}

void ChartView::rebuild()
{
    m_chart.reset();
    m_summary = isVisible() ? m_clinic.summary() : nullptr;
    if (m_summary)
        m_chart = std::make_unique<VisitChart>(
            *m_summary, Identity(), m_form, m_grouping,
            ChartInk{palette().color(QPalette::Text), quietInk(palette()), palette().color(QPalette::Base)});
    updateGeometry();

    update();
}

QFontMetricsF ChartView::smallMetrics() const
{
    return QFontMetricsF(scaledFont(font(), smallText));
}

double ChartView::legendHeight(int width) const
{
    return m_chart->paintLegend(nullptr, smallMetrics(), {6, 0, width - 12.0, 0}) + 8;
}

int ChartView::heightForWidth(int width) const
{
    return m_chart ? axisHeight + leastRowHeight * m_chart->rowCount() + int(legendHeight(width)) : 0;
}

QRectF ChartView::placeOfRow(int row) const
{
    const double room = m_chart ? (height() - axisHeight - legendHeight(width())) / m_chart->rowCount() : 0;
    const double rowHeight = std::floor(std::clamp<double>(room, leastRowHeight, 40));
    return {0, axisHeight + row * rowHeight, double(width()), rowHeight};
}

int ChartView::rowAt(double y) const
{
    return int(std::floor((y - axisHeight) / placeOfRow(0).height()));
}

std::optional<VisitChart::Pointed> ChartView::pointedAt(int row, double x) const
{
    return m_chart && row >= 0 && row < m_chart->rowCount() ? m_chart->pointedAt(placeOfRow(0), row, x) : std::nullopt;
}

void ChartView::open(int row, double x)
{
    if (const auto pointed = pointedAt(row, x)) {
        m_row = row;
        m_x = x;
        setAccessibleDescription(pointed->text);
        m_clinic.openEvidence(pointed->text, pointed->evidence);
        update();
    }
}

bool ChartView::event(QEvent *event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::PaletteChange)
        rebuild();
    if (const auto *help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent *>(event) : nullptr) {
        const auto pointed = pointedAt(rowAt(help->y()), help->x()).value_or(VisitChart::Pointed());
        QToolTip::showText(help->globalPos(),
                           plainTip(pointed.evidence.size() == 1
                                        ? fill("%1\n%2", pointed.text, m_summary->whenText(pointed.evidence.front()))
                                        : pointed.text),
                           this);
        return true;
    }
    return QWidget::event(event);
}

void ChartView::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (!m_chart)
        return;
    painter.setFont(scaledFont(font(), smallText));
    m_chart->paintAxis(painter, {0, 0, double(width()), axisHeight});
    for (int row = std::max(0, rowAt(event->rect().top()));
         row <= std::min(rowAt(event->rect().bottom()), m_chart->rowCount() - 1); ++row) {
        if (hasFocus() && row == m_row)
            painter.fillRect(placeOfRow(row),
                             mix(palette().color(QPalette::Base), palette().color(QPalette::Highlight), 0.1));
        m_chart->paintRow(painter, placeOfRow(row), row);
        paintSelection(painter, row);
    }
    m_chart->paintLegend(&painter, smallMetrics(), placeOfRow(m_chart->rowCount()).adjusted(6, 5, -6, 0));
}

void ChartView::paintSelection(QPainter &painter, int row) const
{
    const Document &document = m_clinic.document();
    const Interval own = m_chart->spanOfRow(row);
    const Interval span =
        m_summary->visit.spanOf({document.current().recording.id, document.selection()}).clippedTo(own);
    if (m_form != VisitChart::Form::Strips || span.empty())
        return;
    const QRectF plot = VisitChart::plotIn(placeOfRow(row));
    const double scale = plot.width() / double(own.length());
    painter.setPen(QPen(palette().color(QPalette::Highlight), 2));
    painter.drawRect(QRectF(plot.left() + double(span.start - own.start) * scale, plot.top(),
                            double(span.length()) * scale, plot.height()));
}

void ChartView::mousePressEvent(QMouseEvent *event)
{
    open(rowAt(event->position().y()), event->position().x());
}

void ChartView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_Return) {
        open(m_row + (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0), m_x);
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const auto evidenceAt = [this](double x) {
            return pointedAt(m_row, x).value_or(VisitChart::Pointed()).evidence;
        };
        double x = m_x;
        for (const Intervals present = evidenceAt(x); x >= 0 && x <= width() && evidenceAt(x) == present;)
            x += key == Qt::Key_Left ? -1 : 1;
        open(m_row, std::max(x, 0.0));
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace ks
