#include "core/formats/tables/profile_file.h"
#include "tests/samples/device_files.h"
#include "tests/support/mock_server.h"
#include "tests/widgets/support/user.h"
#include "widgets/timeline/line_chart.h"

namespace ks::test {
namespace {

class WizardTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aTableThatLeavesSomethingOpenIsAskedAboutJustThat()
    {
        const Scratch scratch;
        Study::create(scratch.study());
        User user(scratch.study());
        user.drop({scratch.write("a.csv", "time (s),acc_x,acc_y,side\n0,0,500,1000\n0.02,0,500,1000\n")});
        user.awaitJobs();
        const auto findings = [&] { return user.window().findChild<QLabel *>("findings")->text(); };
        QTRY_VERIFY(findings().contains("acc_z is missing"));
        user.find<QComboBox>("role side").setCurrentText("acc_z");
        VERIFY_CONTAINS(findings(), "Is it in g, mg or m/s^2?");
        QVERIFY(!user.window().findChild<QComboBox *>("timeUnit")->isVisible());
        user.acceptDialog();
        VERIFY_CONTAINS(user.find<QLabel>("refusal").text(), "question");

        user.find<QComboBox>("accelerationUnit").setCurrentText("mg");
        QCOMPARE(findings(), "Ready to import.");
        VERIFY_NEAR(dynamic_cast<LineChart &>(user.find<QWidget>("preview")).lines().at(2).points.front().y(),
                    standardGravity, 1e-4);
        user.find<QPushButton>("saveProfile").click();
        auto &chooser = user.find<QFileDialog>();
        User::find<QLineEdit>(chooser, "fileNameEdit").setText(scratch.path("mine.json"));
        static_cast<QDialog &>(chooser).accept();
        QTRY_VERIFY(QFileInfo::exists(scratch.path("mine.json")));
        user.find<QComboBox>("accelerationUnit").window()->activateWindow();
        user.acceptDialog();
        user.awaitJobs();
        QTRY_COMPARE(user.document().current().recording.name, "a");

        const Scratch other;
        ImportOptions options;
        readProfile(scratch.path("mine.json"), options);
        importPaths(other.study(), {scratch.path("a.csv")}, options);
        QCOMPARE(Stored(other.study()).samples().values, Stored(scratch.study()).samples().values);
    }

    void aPublicSetShowsItsTermsBeforeItIsFetched()
    {
        const MockServer server([](const MockServer::Request &) { return MockServer::Response{404}; });
        qputenv("KINESCRIBE_DATA_MIRROR", server.url().toUtf8());
        const Scratch scratch;
        Study::create(scratch.study());
        User user(scratch.study());
        user.choose(Command::GetDataSet);
        user.find<QComboBox>("dataSet").setCurrentText("PAMAP2");
        VERIFY_CONTAINS(user.find<QLabel>("terms").text(), "Reiss");
        VERIFY_CONTAINS(user.find<QLabel>("terms").text(), "CC BY");
        QVERIFY(server.requests().empty());
        user.acceptDialog();
        QTRY_VERIFY(user.message().contains("Cannot download"));
        QCOMPARE(server.requests().size(), 1U);
    }
};
KS_TEST(WizardTest)

} // namespace
} // namespace ks::test

#include "wizard_test.moc"
