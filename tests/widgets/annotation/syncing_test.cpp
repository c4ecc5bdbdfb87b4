#include "core/base/files.h"
#include "tests/support/programs.h"
#include "tests/widgets/support/user.h"
#include "widgets/annotation/video_panel.h"

#include <QPushButton>

namespace ks::test {
namespace {

/// Twenty seconds at rest, shaken from second 4 to 4.6.
QByteArray shakeCsv()
{
    QString table = "time (s),acc_x (g),acc_y (g),acc_z (g)\n";
    for (int row = 0; row < 1000; ++row)
        table += csvRow(row / 50.0, row >= 200 && row < 230 ? 1 - 2 * (row % 2) : 0, 0, 1);
    return table.toUtf8();
}

class SyncingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aShakeAlignsTheVideo()
    {
        // The picture flickers from its second 1 to 1.5.
        QByteArray film = "YUV4MPEG2 W32 H32 F10:1 Ip A1:1 C420\n";
        for (int frame = 0; frame < 50; ++frame)
            film += "FRAME\n" + QByteArray(1024, char(frame > 10 && frame <= 15 && frame % 2 == 1 ? 200 : 50)) +
                    QByteArray(512, char(128));
        const Scratch scratch;
        scratch.import("shake.csv", shakeCsv());
        Study study = Study::open(scratch.study());
        setVideo(study, 1, {scratch.write("a.y4m", film)});
        User user(scratch.study());
        auto &video = dynamic_cast<VideoPanel &>(user.find<QWidget>("video"));
        for (Micros frame = 0; frame < 45; ++frame) {
            QTRY_COMPARE(video.frameOnShow(), (Interval{frame * second / 10, (frame + 1) * second / 10}));
            user.choose(Command::StepForward);
        }
        user.choose(Command::Align);
        user.find<QPushButton>("propose").click();
        user.acceptDialog();
        VERIFY_NEAR(loadVideo(study, 1).alignment.offset, 3 * second, 100'000);
    }

    void anH264FilmPlaysAndStepsByItsFrames()
    {
        // Frame n has the brightness 16 + 2n, with B-frames and a key frame only every 40.
        QByteArray film = "YUV4MPEG2 W64 H64 F25:1 Ip A1:1 C420\n";
        for (int frame = 0; frame < 100; ++frame)
            film += "FRAME\n" + QByteArray(4096, char(16 + 2 * frame)) + QByteArray(2048, char(128));
        const Scratch scratch;
        scratch.import("shake.csv", shakeCsv());
        QCOMPARE(run("ffmpeg", {"-i", scratch.write("a.y4m", film), "-c:v", "libx264", "-crf", "4", "-bf", "2", "-g",
                                "40", "-sc_threshold", "0", scratch.path("a.mp4")})
                     .status,
                 0);
        Study study = Study::open(scratch.study());
        setVideo(study, 1, {scratch.path("a.mp4")});

        User user(scratch.study());
        auto &video = dynamic_cast<VideoPanel &>(user.find<QWidget>("video"));
        const auto pictured = [&] {
            return std::lround(qGray(video.grab().toImage().pixel(video.rect().center())) * 219.0 / 255 / 2);
        };
        QTRY_VERIFY(!video.frameOnShow().empty());
        user.timeline().viewport().movePlayhead(1'490'000);
        for (const int frame : {37, 38, 39, 40, 41, 42, 41, 40, 39, 38}) {
            if (frame != 37)
                user.choose(frame * 40'000 > video.frameOnShow().start ? Command::StepForward : Command::StepBack);
            QTRY_COMPARE(video.frameOnShow().start, frame * 40'000);
            VERIFY_NEAR(pictured(), frame, 1);
        }
        user.choose(Command::Play);
        QTRY_VERIFY(video.frameOnShow().start > 2'500'000);
        user.choose(Command::Play);
        QTRY_VERIFY(video.frameOnShow().contains(user.timeline().viewport().playhead()) ||
                    user.timeline().viewport().playhead() >= 4 * second);
    }

    void aDraggedEdgeSnapsToTheShake()
    {
        const Scratch scratch;
        scratch.import("shake.csv", shakeCsv());
        User user(scratch.study());
        user.drag(User::FirstSignal, 1, 3.9);
        VERIFY_NEAR(user.document().selection().start, second, 30'000);
        VERIFY_NEAR(user.document().selection().end, 4 * second, 30'000);
    }
};
KS_TEST(SyncingTest)

} // namespace
} // namespace ks::test

#include "syncing_test.moc"
