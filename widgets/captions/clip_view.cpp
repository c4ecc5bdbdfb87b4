#include "widgets/captions/clip_view.h"

#include "core/metrics/text_scores.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QMouseEvent>

namespace ks {
namespace {

constexpr int clipMargin = 8;

} // namespace

ClipView::ClipView(Document &document)
    : m_document(document), m_sketcher(document), m_lines{{{Tr::tr("Reference")}, {Tr::tr("Prediction")}}}
{
    setObjectName("clip");
    setAccessibleName(Tr::tr("Reference and prediction"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(280, 6 * fontMetrics().height());
}

void ClipView::present(const ScoredClip &clip)
{
    auto &[truth, predicted] = m_lines;
    truth = {truth.title, wordsOf(clip.truth)};
    predicted = {predicted.title, wordsOf(clip.prediction)};
    for (const auto &[inTruth, inPrediction] : commonPositions(truth.words, predicted.words)) {
        truth.matched.insert(inTruth);
        predicted.matched.insert(inPrediction);
    }
    m_places.clear();
    for (const ClipPiece &piece : clip.pieces)
        m_places.push_back({piece.recording, {piece.start, piece.end}});
    m_attention = clip.attention;
    setAccessibleDescription(fill("%1: %2. %3: %4.", truth.title, clip.truth, predicted.title, clip.prediction));
    choose(-1);
}

std::array<std::vector<QRect>, 2> ClipView::layOut() const
{
    const QFontMetrics metrics = fontMetrics();
    const int left = 2 * clipMargin +
                     std::max(metrics.horizontalAdvance(m_lines[0].title), metrics.horizontalAdvance(m_lines[1].title));
    const int step = metrics.height() + 6;
    std::array<std::vector<QRect>, 2> places;
    for (int line = 0, top = clipMargin; line < 2; ++line, top += step) {
        // A line without words still has its height.
        for (int x = left; const QString &word : m_lines.at(line).words + QStringList{QString()}) {
            const int wide = metrics.horizontalAdvance(word) + 6;
            if (x + wide > width() - clipMargin && x > left && !word.isEmpty())
                std::tie(x, top) = std::pair(left, top + step);
            places.at(line).emplace_back(std::exchange(x, x + wide + 1), top, wide, step - 3);
        }
    }
    return places;
}

QRect ClipView::placeOfWord(int word) const
{
    return layOut().back().at(word);
}

QRect ClipView::signalRect() const
{
    return rect().adjusted(clipMargin, layOut().back().back().bottom() + clipMargin, -clipMargin,
                           -fontMetrics().height() - 4);
}

void ClipView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const QPalette colours = QApplication::palette();
    painter.fillRect(rect(), colours.base());
    if (m_places.empty())
        return;
    const auto places = layOut();
    for (std::size_t index = 0; index < m_lines.size(); ++index) {
        const Line &line = m_lines.at(index);
        painter.setFont(font());
        painter.setPen(quietInk(colours));
        painter.drawText(QRect(clipMargin, places.at(index).front().top(), width(), places.at(index).front().height()),
                         Qt::AlignVCenter, line.title);
        for (int word = 0; word < line.words.size(); ++word) {
            // Wrong words are underlined as well, for those who cannot tell the colours apart.
            const bool matched = line.matched.contains(word);
            const QRect place = places.at(index)[word];
            painter.fillRect(place,
                             mix(colours.color(QPalette::Base), matched ? QColor(0x009e73) : alertInk(colours), 0.22));
            if (!matched)
                painter.fillRect(place.adjusted(0, place.height() - 2, 0, 0), alertInk(colours));
            painter.setPen(colours.color(QPalette::Text));
            painter.drawText(place, Qt::AlignCenter, line.words[word]);
            painter.setPen(QPen(colours.highlight(), 2));
            if (index == 1 && word == m_word)
                painter.drawRect(place);
        }
    }
    const QRect plot = signalRect();
    paintAttention(painter, plot);
    m_sketcher.paint(painter, plot, m_places);
    painter.setFont(scaledFont(font(), 0.9));
    painter.setPen(quietInk(colours));
    const QString hint =
        m_word < 0 ? Tr::tr("Point at a predicted word to see where the decoder looked. Click the signal to open it.")
                   : fill(Tr::tr("Shaded: the attention for \"%1\"."), m_lines[1].words[m_word]);
    painter.drawText(rect().adjusted(clipMargin, 0, 0, -2), Qt::AlignBottom,
                     painter.fontMetrics().elidedText(hint, Qt::ElideRight, plot.width()));
}

void ClipView::paintAttention(QPainter &painter, const QRect &rect) const
{
    const QPalette colours = QApplication::palette();
    const qsizetype patches = m_word < 0 ? 0 : m_attention.size() / m_lines[1].words.size();
    for (qsizetype patch = 0; patch < patches; ++patch) {
        const double weight = std::uint8_t(m_attention[m_word * patches + patch]) / 255.0;
        const auto edge = [&](qsizetype index) { return rect.left() + int(rect.width() * index / patches); };
        painter.fillRect(edge(patch), rect.top(), edge(patch + 1) - edge(patch), rect.height(),
                         mix(colours.color(QPalette::Base), colours.color(QPalette::Highlight), 0.55 * weight));
    }
    painter.setPen(hairline(colours));
    painter.drawRect(rect);
}

void ClipView::choose(int word)
{
    m_word = word;
    update();
}

void ClipView::mouseMoveEvent(QMouseEvent *event)
{
    const std::vector<QRect> places = layOut().back();
    for (int word = 0; word < m_lines[1].words.size(); ++word) {
        if (word != m_word && places[word].contains(event->pos()))
            choose(word);
    }
}

void ClipView::mousePressEvent(QMouseEvent *event)
{
    const QRect plot = signalRect();
    if (!plot.contains(event->pos()))
        return;
    Micros total = 0;
    for (const Place &place : m_places)
        total += place.span.length();
    for (Micros rest = total * (event->pos().x() - plot.left()) / plot.width(); const Place place : m_places) {
        rest -= place.span.length();
        if (rest < 0) {
            m_document.show(place);
            return;
        }
    }
}

void ClipView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        choose(std::clamp(m_word + (event->key() == Qt::Key_Left ? -1 : 1), -1, int(m_lines[1].words.size()) - 1));
    else if (event->key() == Qt::Key_Return && !m_places.empty())
        m_document.show(m_places.front());
    else
        QWidget::keyPressEvent(event);
}

} // namespace ks
