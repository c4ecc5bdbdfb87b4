#include "core/study/signal_view.h"
#include "tests/samples/device_files.h"
#include "tests/widgets/support/user.h"

namespace ks::test {
namespace {

void toggle(User &user, const QStringList &boxes)
{
    user.choose(Command::Views);
    for (const QString &box : boxes)
        user.find<QCheckBox>(box).click();
    user.acceptDialog();
}

class ViewsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyViewOfAChosenLinkDrawsAndTheStudyStaysAsItWas()
    {
        const Scratch scratch;
        QByteArray capture;
        for (quint32 packet = 0; packet < 600; ++packet)
            capture += intelRecord(packet * 10'000, 2, packet / 10 % 2 == 0 ? 0b0100 : 0b0001);
        scratch.import("a.dat", capture);
        const std::vector<float> before = Stored(scratch.study()).samples().values;
        User user(scratch.study());
        QCOMPARE(user.timeline().rows().size(), User::FirstSignal + 2U);

        toggle(user, {"Cleaned phase", "Doppler spectrogram", "Single subcarriers", "Packet rate", "rx2 tx1"});
        QCOMPARE(user.timeline().rows().size(), User::FirstSignal + 5U);
        std::vector<QImage> plain;
        for (int row = 0; row < 5; ++row)
            plain.push_back(user.look(User::FirstSignal + row));

        user.choose(Command::Views);
        user.find<QDoubleSpinBox>("highest").setValue(1);
        user.acceptDialog();
        // The links swap their levels five times a second, which the filter smooths away.
        const auto stripes = [](const QImage &image) {
            QSet<QRgb> colours;
            for (int x = image.width() / 3; x < 2 * image.width() / 3; ++x)
                colours << (image.pixel(x, image.height() - 2) & 0xe0e0e0);
            return colours.size();
        };
        QCOMPARE_GT(stripes(plain[0]), 1);
        QCOMPARE(stripes(user.look(User::FirstSignal)), 1);
        QCOMPARE_GT(stripes(user.look(User::FirstSignal + 1)), 1);

        QCOMPARE(Stored(scratch.study()).samples().values, before);
    }

    void anImuHasAMagnitudeAndASpectrogramThatKeepOutOfGaps()
    {
        const Scratch scratch;
        scratch.import("a.csv", rampCsv(100 * second, {40 * second, 60 * second}));
        User user(scratch.study());
        toggle(user, {"Axes", "Magnitude", "Spectrogram"});
        QCOMPARE(user.timeline().rows().size(), User::FirstSignal + 2U);

        SignalReader &reader = *user.document().current().reader;
        SignalView magnitude(reader, 0, View::Magnitude, {});
        magnitude.read({0, 100 * second});
        VERIFY_NEAR(magnitude.sampleAt(75 * second).at(0), 1.25 * standardGravity, 1e-4);
        QVERIFY(magnitude.sampleAt(50 * second).empty());
        SignalView spectrum(reader, 0, View::Spectrogram, {});
        spectrum.read({0, 100 * second});
        QVERIFY(spectrum.sampleAt(60'100'000).empty());
        QCOMPARE(spectrum.sampleAt(70 * second).size(), 64U);
    }
};
KS_TEST(ViewsTest)

} // namespace
} // namespace ks::test

#include "views_test.moc"
