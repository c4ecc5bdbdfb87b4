#include "core/base/files.h"
#include "core/study/decision_store.h"
#include "tests/support/mock_server.h"
#include "tests/widgets/support/user.h"
#include "widgets/research/analyst.h"
#include "widgets/research/window_gallery.h"

#include <QtWidgets>

namespace ks::test {
namespace {

class ResearchTest : public QObject
{
    Q_OBJECT

    QTableView &matrix() { return m_user->find<QTableView>("matrix"); }

    void awaitAnswers()
    {
        QTRY_VERIFY_WITH_TIMEOUT(m_user->window().findChild<Analyst *>()->isIdle(), patience);
        QTest::qWait(20);
    }

    void clickCell(int row, int column)
    {
        QTest::qWait(20);
        QTest::mouseClick(matrix().viewport(), Qt::LeftButton, {},
                          matrix().visualRect(matrix().model()->index(row, column)).center());
    }

    void showTab(const QString &title)
    {
        auto &tabs = m_user->find<QTabWidget>("insights");
        for (int tab = 0; tab < tabs.count(); ++tab) {
            if (tabs.tabText(tab) == title)
                tabs.setCurrentIndex(tab);
        }
        awaitAnswers();
    }

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<User> m_user;

private Q_SLOTS:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        addSessions(m_scratch->study(), 4, 3 * minute);
        for (const Task task : {Task::Train, Task::Apply})
            runInWorker({.task = task,
                         .study = m_scratch->study(),
                         .model = "m",
                         .people = {"P4"},
                         .encoder = EncoderKind::Features});
        m_user = std::make_unique<User>(m_scratch->study());
        m_user->choose(Command::Research);
        awaitAnswers();
    }

    void cleanup() { m_user.reset(); }

    void aCellOpensItsWindowsWhereALabelIsFixed()
    {
        VERIFY_CONTAINS(m_user->find<QLabel>("matrixCaption").text(),
                        "Simulated source people, each as a stranger; % of each true");
        clickCell(0, 0);
        auto &gallery = dynamic_cast<WindowGallery &>(m_user->find<QListView>("windows"));
        QTest::keyClick(&m_user->find<QComboBox>("normalisation"), Qt::Key_End);
        QCOMPARE(matrix().model()->index(0, 0).data().toString(), toText(gallery.items().size()));

        const Place place = gallery.items().back().place;
        gallery.setCurrentIndex(gallery.model()->index(int(gallery.items().size()) - 1, 0));
        QTRY_COMPARE(m_user->document().selection(), place.span);
        m_user->choose(Command::FixLabel);
        m_user->pick("sweeping");
        const Segments labels = loadSegments(Study::open(m_scratch->study()), place.recording, TierKind::Labels);
        QCOMPARE(segmentName(*itemAt(labels, place.span.centre()), m_user->document().ontology()), "sweeping");
    }

    void theMatrixFoldsGroupsAndExports()
    {
        clickCell(0, 0);
        m_user->choose(Command::FoldGroup);
        QCOMPARE(matrix().model()->headerData(0, Qt::Vertical).toString(), "moving (all)");
        m_user->choose(Command::UnfoldGroup);
        clickCell(0, 2);
        m_user->choose(Command::GroupActivities);
        m_user->type("name", "on foot");
        m_user->acceptDialog();
        awaitAnswers();
        QCOMPARE(matrix().model()->headerData(1, Qt::Vertical).toString(), "standing");

        m_user->choose(Command::ExportMatrix);
        m_user->type("fileNameEdit", m_scratch->path("confusions"));
        m_user->press(Qt::Key_Return);
        QTRY_VERIFY(QFileInfo::exists(m_scratch->path("confusions.csv")));
        QVERIFY(readFile(m_scratch->path("confusions.csv")).contains(",walking,standing,"));
    }

    void aProposedTreeIsAdoptedAndAVersionRestored()
    {
        const Ontology original = m_user->document().ontology();
        m_user->choose(Command::ProposeTree);
        VERIFY_CONTAINS(m_user->find<QPlainTextEdit>("changes").toPlainText(), "Moved");
        QVERIFY(loadOntology(Study::open(m_scratch->study())) == original);
        m_user->acceptDialog();
        QVERIFY(m_user->document().ontology() != original);

        m_user->choose(Command::Versions);
        VERIFY_CONTAINS(m_user->find<QPlainTextEdit>("changes").toPlainText(), "Moved");
        m_user->acceptDialog();
        QVERIFY(std::ranges::equal(m_user->document().ontology().inTreeOrder(), original.inTreeOrder(), {},
                                   &Activity::name, &Activity::name));
    }

    void mergeAndSplitShowTheirLabels()
    {
        const Study study = Study::open(m_scratch->study());
        const auto labelsOf = [&](const QString &name) {
            return study.db().value<int>("SELECT count(*) FROM segments JOIN activities a ON a.id = activity_id WHERE "
                                         "name = ? AND origin != 'model'",
                                         name);
        };
        auto &tree = m_user->find<QTreeView>("activities");
        tree.setCurrentIndex(tree.model()->index(0, 0, tree.model()->index(0, 0)));
        const int walks = labelsOf("walking");
        m_user->choose(Command::SplitActivity);
        auto &list = m_user->find<QListWidget>("affectedLabels");
        QCOMPARE(list.count(), walks);
        list.item(0)->setSelected(true);
        m_user->type("name", "strolling");
        m_user->acceptDialog();
        QCOMPARE(labelsOf("strolling"), 1);

        m_user->choose(Command::MergeActivity);
        m_user->find<QComboBox>("target").setCurrentText("strolling");
        m_user->acceptDialog();
        QCOMPARE(labelsOf("strolling"), walks);
        awaitAnswers();
        QCOMPARE(matrix().model()->headerData(0, Qt::Vertical).toString(), "strolling");
    }

    void anEvaluationIsListedButCannotShapeTheTree()
    {
        m_user->choose(Command::Evaluate);
        m_user->find<QListWidget>("people").item(3)->setCheckState(Qt::Checked);
        m_user->acceptDialog();
        m_user->awaitJobs();
        m_user->raise("experimentsDock");
        QCOMPARE(m_user->find<QTableView>("experiments").model()->index(4, 1).data().toString(),
                 "Tree, judged, with memory");
        QTest::keyClick(&m_user->find<QComboBox>("matrixSource"), Qt::Key_End);
        VERIFY_CONTAINS(m_user->find<QLabel>("matrixCaption").text(), "Test people P4");
        clickCell(0, 2);
        QVERIFY(!m_user->window().commands()[Command::GroupActivities]->isEnabled());
        QVERIFY(!m_user->window().commands()[Command::ProposeTree]->isEnabled());
    }

    void whyShowsThePathAndAsksALanguageModelOnlyOnRequest()
    {
        MockServer server([](const MockServer::Request &request) {
            return MockServer::completion(
                {{"option",
                  request.json()["response_format"]["json_schema"]["schema"]["properties"]["option"]["enum"][0]},
                 {"reason", "<b>so"}});
        });
        m_user->choose(Command::LanguageModel);
        VERIFY_CONTAINS(m_user->find<QPlainTextEdit>("example").toPlainText(), "share_of_neighbours");
        m_user->type("url", server.url());
        m_user->type("model", "mock");
        m_user->acceptDialog();

        m_user->document().open(4);
        showTab("Why");
        m_user->click(User::Predictions, 30);
        awaitAnswers();
        const auto &steps = m_user->find<QTreeWidget>("whySteps");
        VERIFY_CONTAINS(steps.topLevelItem(0)->text(0), "of the neighbours");
        QCOMPARE_GT(m_user->find<QListView>("neighbours").model()->rowCount(), 4);
        QVERIFY(server.requests().empty());
        QTest::mouseClick(&User::find<QPushButton>(*steps.parentWidget()), Qt::LeftButton);
        awaitAnswers();
        QCOMPARE(steps.topLevelItem(0)->text(0), "moving, says the language model: <b>so");
    }

    void aLassoOpensItsWindows()
    {
        showTab("Map");
        auto &map = m_user->find<QWidget>("map");
        const auto lasso = [&](int right) {
            QTest::mousePress(&map, Qt::LeftButton, {}, {1, 1});
            for (const QPoint corner : {QPoint(right, 1), QPoint(right, map.height() - 1), QPoint(1, map.height() - 1)})
                QTest::mouseMove(&map, corner);
            QTest::mouseRelease(&map, Qt::LeftButton, {}, {1, 1});
            return m_user->find<QListView>("windows").model()->rowCount();
        };
        const int all = lasso(map.width() - 1);
        VERIFY_CONTAINS(m_user->find<QLabel>("insightStatus").text(), fill("%1 windows", all));
        QCOMPARE_LT(lasso(map.width() / 2), all);
        QCOMPARE_GT(lasso(map.width() / 2), 0);
    }

    void aNodesFeaturesAndInstructionAreChanged()
    {
        showTab("Features");
        m_user->type("featureFilter", "gyro_magnitude wavelet dd");
        auto &features = m_user->find<QListWidget>("features");
        QCOMPARE(features.count(), 1);
        features.item(0)->setCheckState(Qt::Checked);
        awaitAnswers();
        m_user->type("instruction", "Mind the tremor.");
        m_user->press(Qt::Key_Return);
        const NodeSettings stored = loadNodeSettings(Study::open(m_scratch->study())).at(0);
        QCOMPARE(stored.features.at("waist").first(), "gyro_magnitude wavelet_energy_dd");
        QCOMPARE(stored.instruction, "Mind the tremor.");
    }

    void anEpisodeIsForgottenAndBroughtBack()
    {
        m_user->document().open(4);
        showTab("Memory");
        auto &episodes = m_user->find<QListView>("episodes");
        const int before = episodes.model()->rowCount();
        episodes.setCurrentIndex(episodes.model()->index(0, 0));
        m_user->choose(Command::ForgetEpisode);
        QCOMPARE(episodes.model()->rowCount(), before - 1);
        m_user->choose(Command::Undo);
        QCOMPARE(episodes.model()->rowCount(), before);
        m_user->document().open(1);
        QCOMPARE(episodes.model()->rowCount(), 0);
    }
};
KS_TEST(ResearchTest)

} // namespace
} // namespace ks::test

#include "research_test.moc"
