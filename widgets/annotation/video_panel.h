#pragma once

#include "widgets/timeline/timeline.h"

#include <QPointer>

class QMediaPlayer;
class QVideoFrame;

namespace ks {

/// The open recording's reference video, at the playhead.
class VideoPanel : public QWidget
{
public:
    VideoPanel(Document &document, Commands &commands, Timeline &timeline);
    ~VideoPanel() override;
    Q_DISABLE_COPY_MOVE(VideoPanel)

    /// In the video's own time; empty without a picture.
    Interval frameOnShow() const { return m_frame; }
    /// How much the picture changed in each movementStep of the recording; NaN where it has not been played.
    std::vector<float> movement(Interval range) const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void followLink();
    void followPlayhead();
    void seek();
    void take(const QVideoFrame &frame);
    void link(const QString &path);
    Micros wantedTime() const { return m_document.current().video.alignment.toOwn(m_timeline.viewport().playhead()); }

    Document &m_document;
    Timeline &m_timeline;
    QString m_path;
    QString m_trouble;
    QPointer<QMediaPlayer> m_media;
    QImage m_picture;
    QImage m_thumbnail;
    Interval m_frame;
    QTimer m_settling;
    bool m_playing = false;
    int m_seeks = 0;                   ///< For the present playhead.
    std::map<Micros, float> m_changes; ///< By the frames' own starts.
};

} // namespace ks
