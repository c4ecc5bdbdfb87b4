#include "widgets/annotation/video_panel.h"

#include "core/annotation/movement.h"
#include "widgets/annotation/alignment_dialog.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QDockWidget>
#include <QMediaPlayer>
#include <QPainter>
#include <QVideoFrame>
#include <QVideoSink>
#include <numeric>

namespace ks {

VideoPanel::VideoPanel(Document &document, Commands &commands, Timeline &timeline)
    : m_document(document), m_timeline(timeline)
{
    setObjectName("video");
    setAccessibleName(Tr::tr("Video"));
    setMinimumSize(160, 120);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addActions({commands[Command::LinkVideo], commands[Command::Align]});
    commands.bind(Command::LinkVideo, this, [this] {
        askPaths(this, Tr::tr("Link a video"), QFileDialog::ExistingFile, {},
                 [this](const QStringList &paths) { link(paths.front()); });
    });
    commands.bind(Command::Align, this, [this] { askForAlignment(m_document, m_timeline, *this); });
    connect(&document, &Document::tiersChanged, this, &VideoPanel::followLink);
    connect(&timeline.viewport(), &Viewport::playheadMoved, this, &VideoPanel::followPlayhead);
    connect(&timeline.player(), &Player::changed, this, &VideoPanel::followPlayhead);
    // By the frames' own times, which need not be even.
    timeline.player().stepsByFrame = [panel = QPointer(this)](int direction) {
        if (panel == nullptr || !panel->m_frame.contains(panel->wantedTime()))
            return false;
        const Micros own = direction > 0 ? panel->m_frame.end + 1000 : panel->m_frame.start - 1000;
        panel->m_timeline.viewport().movePlayhead(panel->m_document.current().video.alignment.toRecording(own));
        return true;
    };
    // Frames of earlier seeks may still arrive, so a miss is judged only once they have stopped.
    m_settling.setSingleShot(true);
    connect(&m_settling, &QTimer::timeout, this, [this] {
        constexpr int mostSeeks = 11;
        if (m_media != nullptr && !m_playing && m_seeks < mostSeeks && wantedTime() >= 0 &&
            !m_frame.contains(wantedTime()))
            seek();
    });
    // Once it is in its dock.
    QMetaObject::invokeMethod(this, [this] { followLink(); }, Qt::QueuedConnection);
}

VideoPanel::~VideoPanel()
{
    delete m_media;
}

void VideoPanel::link(const QString &path)
{
    // Linking it again keeps the alignment.
    const VideoLink video{QFileInfo(path).absoluteFilePath(), m_document.current().video.alignment};
    m_document.edit(fill(Tr::tr("Link the video %1"), QFileInfo(path).fileName()),
                    [&](Study &study) { setVideo(study, m_document.current().recording.id, video); });
}

void VideoPanel::followLink()
{
    const QString path = m_document.current().video.path;
    if (std::exchange(m_path, path) == path) {
        followPlayhead();
        return;
    }
    delete m_media;
    m_picture = m_thumbnail = {};
    m_frame = {};
    m_changes.clear();
    m_trouble =
        path.isEmpty() || QFileInfo(path).isFile()
            ? QString()
            : fill(Tr::tr("%1 is missing. Find it with File › Link a video; its alignment and your labels are kept."),
                   path);
    update();
    if (path.isEmpty())
        return;
    if (auto *dock = qobject_cast<QDockWidget *>(parentWidget()))
        dock->show();
    if (!m_trouble.isEmpty())
        return;
    // Unlike the other backend, this one needs no further plug-ins for common files.
    if (!qEnvironmentVariableIsSet("QT_MEDIA_BACKEND"))
        qputenv("QT_MEDIA_BACKEND", "ffmpeg");
    m_media = new QMediaPlayer(this);
    auto *sink = new QVideoSink(m_media);
    m_media->setVideoSink(sink);
    connect(sink, &QVideoSink::videoFrameChanged, this, &VideoPanel::take);
    connect(m_media, &QMediaPlayer::errorOccurred, this, [this](QMediaPlayer::Error, const QString &cause) {
        m_trouble = fill(Tr::tr("Cannot play %1: %2"), m_path, cause);
        update();
    });
    connect(m_media, &QMediaPlayer::durationChanged, this, &VideoPanel::followPlayhead, Qt::QueuedConnection);
    m_media->setSource(QUrl::fromLocalFile(path));
}

void VideoPanel::followPlayhead()
{
    if (m_media == nullptr || m_media->duration() == 0)
        return;
    const Player &player = m_timeline.player();
    const Micros wanted = wantedTime();
    const bool inside = wanted >= 0 && wanted < 1000 * m_media->duration();
    const bool plays = inside && player.isPlaying() && player.speed() <= 8;
    if (plays && m_media->playbackRate() != player.speed())
        m_media->setPlaybackRate(player.speed());
    if (plays && !std::exchange(m_playing, true))
        m_media->play();
    if (!plays && (std::exchange(m_playing, false) || m_media->playbackState() == QMediaPlayer::StoppedState))
        m_media->pause();
    const bool astray = plays ? std::abs(wanted - 1000 * m_media->position()) > Micros(player.speed() * second / 3)
                              : !m_frame.contains(wanted);
    m_seeks = 0;
    if (inside && astray)
        seek();
    update();
}

/// A backend may show the frame that holds a position, or the first one after it, so a miss is tried again.
void VideoPanel::seek()
{
    const std::array<Micros, 3> framesEarly{1, 0, 2};
    const Micros early =
        m_playing ? 0 : std::max<Micros>(0, framesEarly.at(m_seeks++ % framesEarly.size()) * m_frame.length() - 1000);
    m_media->setPosition(std::max<Micros>(0, wantedTime() - early) / 1000);
}

void VideoPanel::take(const QVideoFrame &frame)
{
    if (!frame.isValid())
        return;
    const bool wasBlank = m_picture.isNull();
    m_picture = frame.toImage();
    const QImage small = m_picture.scaled(64, 48).convertToFormat(QImage::Format_Grayscale8);
    if (!m_thumbnail.isNull() && frame.startTime() > m_frame.start && frame.startTime() - m_frame.start < second / 4)
        m_changes[frame.startTime()] = float(
            std::transform_reduce(small.constBits(), small.constBits() + small.sizeInBytes(), m_thumbnail.constBits(),
                                  0, std::plus(), [](int now, int before) { return std::abs(now - before); }));
    m_thumbnail = small;
    m_frame = {frame.startTime(), frame.endTime()};
    m_seeks = wasBlank ? 0 : m_seeks;
    m_settling.start(wasBlank ? 0 : 30);
    update();
}

std::vector<float> VideoPanel::movement(Interval range) const
{
    std::vector<float> series;
    for (Micros time = range.start; time <= range.end; time += movementStep) {
        const Micros own = m_document.current().video.alignment.toOwn(time);
        const auto next = m_changes.lower_bound(own);
        series.push_back(next != m_changes.end() && next->first - own < second / 4 ? next->second : NAN);
    }
    return series;
}

void VideoPanel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    QString text = m_path.isEmpty() ? Tr::tr("No video. File › Link a video adds one.") : m_trouble;
    if (text.isEmpty() && m_media != nullptr && (wantedTime() < 0 || wantedTime() >= 1000 * m_media->duration()))
        text = Tr::tr("The video does not cover this moment.");
    if (text.isEmpty()) {
        QRect place({}, m_picture.size().scaled(size(), Qt::KeepAspectRatio));
        place.moveCenter(rect().center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(place, m_picture);
    }
    painter.setPen(m_trouble.isEmpty() ? quietInk(palette()) : alertInk(palette()));
    painter.drawText(rect().adjusted(8, 8, -8, -8), Qt::AlignCenter | Qt::TextWordWrap, text);
}

} // namespace ks
