#pragma once

#include "core/study/clip_store.h"
#include "widgets/common/signal_sketcher.h"

#include <QWidget>

namespace ks {

/// One scored clip: the reference and the prediction word by word, over the signal and the decoder's attention for the
/// word under the pointer. The arrow keys choose a word too.
class ClipView : public QWidget
{
public:
    explicit ClipView(Document &document);

    void present(const ScoredClip &clip);
    /// Of the prediction's words.
    QRect placeOfWord(int word) const;
    QRect signalRect() const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Line
    {
        QString title;
        QStringList words;
        std::set<int> matched;
    };

    /// The places of both lines' words, wrapped to the width.
    std::array<std::vector<QRect>, 2> layOut() const;
    void paintAttention(QPainter &painter, const QRect &rect) const;
    void choose(int word);

    Document &m_document;
    SignalSketcher m_sketcher;
    std::vector<Place> m_places;
    std::array<Line, 2> m_lines; ///< The reference, then the prediction.
    QByteArray m_attention;
    int m_word = -1;
};

} // namespace ks
