#include "tests/widgets/support/user.h"
#include "widgets/ontology/ontology_tree.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLineEdit>
#include <QMimeData>

namespace ks::test {
namespace {

QString outline(const Ontology &ontology)
{
    QStringList names;
    for (const Activity &activity : ontology.inTreeOrder())
        names << QString(std::ssize(ontology.path(activity.id)) - 1, u'>') + activity.name;
    return names.join(u' ');
}

class EditorsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theTreeIsEditedWithKeys()
    {
        const Scratch scratch;
        Study::create(scratch.study());
        User user(scratch.study());
        auto &tree = user.find<QTreeView>("activities");
        const QAbstractItemModelTester tester(tree.model());
        for (const QString &name : QStringList{"moving", "walking", "runing"}) {
            user.choose(Command::AddActivity);
            user.type("name", name);
            user.acceptDialog();
        }
        tree.setFocus();
        user.press(Qt::Key_F2);
        user.type("name", "running");
        user.acceptDialog();
        user.press(Qt::CTRL | Qt::Key_Up);
        QCOMPARE(outline(user.document().ontology()), "moving running walking");
        user.press(Qt::CTRL | Qt::Key_Right);
        QCOMPARE(outline(user.document().ontology()), "moving >running walking");
        user.press(Qt::CTRL | Qt::Key_Left);
        user.press(Qt::CTRL | Qt::Key_Down);
        QCOMPARE(outline(user.document().ontology()), "moving walking running");
        user.press(Qt::SHIFT | Qt::Key_Delete);
        QCOMPARE(outline(loadOntology(Study::open(scratch.study()))), "moving walking");
    }

    void aDropMovesAnActivityUnlessThatMakesALoop()
    {
        const Scratch scratch;
        addSessions(scratch.study(), 1, minute);
        User user(scratch.study());
        OntologyModel &model = dynamic_cast<OntologyTree &>(user.find<QTreeView>("activities")).activities();
        const QAbstractItemModelTester tester(&model);
        const Ontology &ontology = user.document().ontology();
        const auto dropOn = [&](const QString &dragged, const QString &target) {
            const std::unique_ptr<QMimeData> data(model.mimeData({model.indexOf(ontology.find(dragged))}));
            return model.dropMimeData(data.get(), Qt::MoveAction, -1, -1, model.indexOf(ontology.find(target)));
        };
        QVERIFY(dropOn("sweeping", "moving"));
        QVERIFY(outline(ontology).startsWith("moving >walking >climbing stairs >sweeping still"));
        QVERIFY(!dropOn("moving", "sweeping"));
        VERIFY_CONTAINS(user.message(), "cannot be moved into itself");
    }

    void theTemplateIsPreviewedStoredAndUndone()
    {
        const Scratch scratch;
        addSessions(scratch.study(), 1, minute);
        User user(scratch.study());
        user.choose(Command::Diary);
        user.raise("templatesDock");
        user.type("subject", "<i>%1");
        VERIFY_CONTAINS(user.find<QLabel>("preview").text(), "• <i>%1 ");
        user.press(Qt::Key_Return);
        auto &phrases = dynamic_cast<OntologyTree &>(user.find<QTreeView>("phrases"));
        const QAbstractItemModelTester tester(phrases.model());
        const Id walking = user.document().ontology().find("walking");
        phrases.setCurrentIndex(phrases.activities().indexOf(walking));
        phrases.edit(phrases.activities().indexOf(walking).siblingAtColumn(OntologyModel::Phrase));
        QTest::keyClicks(QApplication::focusWidget(), "strolls");
        VERIFY_CONTAINS(user.find<QLabel>("preview").text(), "strolls");
        user.press(Qt::Key_Return);
        QCOMPARE(loadWording(Study::open(scratch.study())).sentence(std::vector{walking}), "<i>%1 strolls");
        user.choose(Command::Undo);
        user.choose(Command::Undo);
        QCOMPARE(user.find<QLineEdit>("subject").text(), "the person");

        user.type("action", "{phrase} for {durration}");
        VERIFY_CONTAINS(user.find<QLabel>("actionFault").text(), "At character 14: {durration} is no slot");
        user.type("action", "{phrase}");
        QTest::keyClick(&user.find<QComboBox>("language"), Qt::Key_End);
        VERIFY_CONTAINS(user.find<QLabel>("preview").text(), "此人");
    }
};
KS_TEST(EditorsTest)

} // namespace
} // namespace ks::test

#include "editors_test.moc"
