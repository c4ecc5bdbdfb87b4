#include "core/base/files.h"
#include "core/base/random.h"
#include "core/formats/template_files.h"
#include "tests/support/fixtures.h"

namespace ks::test {
namespace {

class WordingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void actionsJoinIntoASentence()
    {
        const Wording wording({}, {{1, 0, "walking", "walks"}, {2, 0, "Brushing_teeth"}, {3, 0, "yoga"}});
        QCOMPARE(wording.sentence(std::vector<Id>{1}), "the person walks");
        QCOMPARE(wording.sentence(std::vector<Id>{1, 3}), "the person walks then does yoga");
        QCOMPARE(wording.sentence(std::vector<Id>{1, 3, 2}),
                 "the person walks then does yoga and finally is Brushing teeth");
    }

    void everyStartersSentencesReadBack()
    {
        Random random(2);
        for (const QString &starter : QStringList{"hapt", "csi-har", "household"}) {
            std::vector<Activity> activities;
            for (const StarterActivity &activity : starterOntology(starter))
                activities.push_back({std::ssize(activities) + 1, 0, activity.name, activity.phrase});
            const Wording wording({}, activities);
            for (int trial = 0; trial < 50; ++trial) {
                std::vector<Id> actions(random.between(1, 6));
                std::ranges::generate(actions, [&] { return random.pick(activities).id; });
                QCOMPARE(wording.actionsOf(wording.sentence(actions)), actions);
            }
        }
    }

    void phrasesAreInheritedAndVary()
    {
        const Wording wording(
            {},
            {{1, 0, "chores", "is busy with {activity}"}, {2, 1, "the_{time}"}, {3, 0, "walking", "walks | strolls"}});
        QCOMPARE(wording.sentence(std::vector<Id>{2}), "the person is busy with the {time}");
        QCOMPARE(wording.sourceOf(2), 1);
        Random random(1);
        QSet<QString> seen;
        for (int trial = 0; trial < 20; ++trial)
            seen << wording.sentence({3}, &random);
        QCOMPARE(seen, (QSet<QString>{"the person walks", "the person strolls"}));
        QCOMPARE(wording.actionsOf("she strolled"), std::vector<Id>{3});
        QCOMPARE(wording.canonicalWords("she strolls"), (QStringList{"she", "walks"}));
    }

    void slotsAndTensesAreFilledInTheDiaryOnly()
    {
        const Wording wording(
            {.past = true, .subject = "[at {time} {daytime},] she", .action = "{phrase} [for {duration}]"},
            {{1, 0, "sitting", "sits down"},
             {2, 0, "mopping", "mops"},
             {3, 0, "other", "{x/y}"},
             {4, 0, "tidying", "tidies"}});
        const Caption caption{{0, 2 * hour}, {{{0, 20 * minute}, 1}, {{20 * minute, 2 * hour}, 2}}};
        QCOMPARE(wording.sentence(caption, {12 * hour, "+01:00"}),
                 "at 13:00 in the afternoon, she sat down for 20 min then mopped for 1 h 40 min");
        QCOMPARE(wording.sentence(caption, {}), "she sat down for 20 min then mopped for 1 h 40 min");
        QCOMPARE(wording.sentence(std::vector<Id>{3, 4}), "she y then tidied");
    }

    void everyReadyTemplateIsSoundAndReadsBack()
    {
        for (const QString &language : templateLanguages()) {
            TemplateFile file = readyTemplate(language);
            for (const auto &[name, phrase] : file.phrases)
                QVERIFY2(!faultIn(phrase), qPrintable(phrase));
            const Wording wording(file.sentence, {{1, 0, "a", file.phrases["walking"]},
                                                  {2, 0, "b", file.phrases["stand_to_sit"]},
                                                  {3, 0, "c", file.phrases["sitting"]}});
            const std::vector<Id> actions{1, 2, 3};
            QCOMPARE(wording.actionsOf(wording.sentence(actions)), actions);
            if (language == "zh")
                QCOMPARE(wording.sentence(actions), "此人行走，然后坐下，最后坐着");
        }
    }

    void mistakesAreLocatedAndNeverLoseAnAction()
    {
        QCOMPARE(faultIn("walks | for {durration}").value_or(PatternFault()).position, 12);
        QCOMPARE(faultIn("walks [for {duration}").value_or(PatternFault()).position, 6);
        QVERIFY(faultIn("for {duration}", true));
        QVERIFY(!faultIn("a \\{ b \\| c"));
        Random random(3);
        const QStringList bits{"{", "}", "[", "]", "|", "/", "\\", "time", "{phrase}", " ", "%1"};
        for (int trial = 0; trial < 300; ++trial) {
            QString pattern;
            while (random.chance(0.85))
                pattern += random.pick(bits);
            VERIFY_CONTAINS(
                Wording({.subject = pattern, .action = pattern}, {{1, 0, "a", "walks"}}).sentence(std::vector<Id>{1}),
                "walks");
        }
    }

    void aClipTellsActionsOfASecondOrMoreOnce()
    {
        const Segments segments{{{0, 5 * second}, 1},
                                {{5 * second, 5 * second + 900'000}, 2},
                                {{6 * second, 9 * second}, 1},
                                {{9 * second, 20 * second}, 3}};
        QCOMPARE(actionsIn(segments, {0, 10 * second}), (std::vector<Id>{1, 3}));
        QCOMPARE(actionsIn(segments, {0, 10 * second - 1}), std::vector<Id>{1});
    }

    void usersTextStaysText()
    {
        QCOMPARE(fill("%1 and %2", QString("%2"), QString("b")), "%2 and b");
        QCOMPARE(csvRow(QString("=1+1"), QString("a,\"b\""), -1.5), "'=1+1,\"a,\"\"b\"\"\",-1.5\n");
        QCOMPARE(wordsOf("Sits down, 坐下."), (QStringList{"sits", "down", "坐", "下"}));
    }
};
KS_TEST(WordingTest)

} // namespace
} // namespace ks::test

#include "wording_test.moc"
