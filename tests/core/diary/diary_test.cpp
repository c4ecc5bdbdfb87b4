#include "core/base/random.h"
#include "core/diary/review.h"
#include "core/diary/sentences.h"
#include "core/diary/wear.h"
#include "core/simulation/sample_study.h"
#include "tests/support/fixtures.h"

namespace ks::test {
namespace {

class DiaryTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void sentencesTellEachActionOnceAndSpanNoGap()
    {
        Random random(8);
        for (int trial = 0; trial < 100; ++trial) {
            Segments actions;
            Intervals coverage{{}};
            for (int index = 0; index < 30; ++index) {
                if (const Micros afterGap = coverage.back().end + second / 2; index > 0 && random.chance(0.1))
                    coverage.push_back({afterGap, afterGap});
                const Micros start = coverage.back().end;
                coverage.back().end += random.between(1, 80) * second;
                actions.push_back({{start, coverage.back().end}, index % 5 + 1});
            }
            Segments told;
            for (const Caption &caption : groupIntoSentences(actions, coverage)) {
                QCOMPARE(overlapping(coverage, caption.span).size(), 1U);
                const bool hasLongAction = std::ranges::any_of(
                    caption.actions, [](const Segment &action) { return action.span.length() >= minute; });
                QCOMPARE_LE(caption.actions.size(), hasLongAction ? 1U : 4U);
                told.insert(told.end(), caption.actions.begin(), caption.actions.end());
            }
            QVERIFY(told == actions);
        }
    }

    void aWrittenCaptionTakesItsTimeFromTheModel()
    {
        const Caption told{{0, 30 * second}, {{{0, 10 * second}, 1}, {{10 * second, 30 * second}, 2}}};
        const Caption written{{9'500'000, 20 * second}, {}, "stumbles", Origin::Person};
        const std::vector<Caption> diary = withWritten({told}, {written});
        QCOMPARE(diary.size(), 3U);
        QCOMPARE(diary[0].actions, (Segments{{{0, 9'500'000}, 1}}));
        QCOMPARE(diary[1], written);
        QCOMPARE(diary[2].actions, (Segments{{{20 * second, 30 * second}, 2}}));
    }

    void modelsDisagreeOnlyWhereNobodyHasDecided()
    {
        const Ontology ontology({{1, 0, "moving"}, {2, 1, "walking"}, {3, 0, "sitting"}});
        const auto at = [](Micros start, Micros end, Id activity) {
            return Segment{{start * second, end * second}, activity};
        };
        const Segments predictions{at(0, 10, 1), at(10, 12, 3), at(12, 20, 0), at(20, 40, 3)};
        Segment settled = at(30, 40, 2);
        settled.origin = Origin::Person;
        QCOMPARE(findDisputes({{{0, minute}, {at(0, 60, 2)}}}, predictions, {settled}, ontology),
                 Segments{at(20, 30, 3)});
    }

    void aSensorOnTheTableIsFoundButSleepIsNot()
    {
        const Scratch scratch;
        const Simulation days = benchmarkDays(2 * day, 10);
        addSimulations(scratch.study(), {days});
        const Study study = Study::open(scratch.study());
        SignalReader reader(study, loadRecordings(study).front());
        const Script script = days.script();
        QCOMPARE(std::ranges::count(script, Doing::NotWorn, &Scene::doing), 1);
        const Interval truth = std::ranges::find(script, Doing::NotWorn, &Scene::doing)->span;
        const Intervals found = findNonWear(reader, 0);
        QCOMPARE(found.size(), 1U);
        VERIFY_NEAR(found[0].start, truth.start, 20 * second);
        VERIFY_NEAR(found[0].end, truth.end, 20 * second);
    }
};
KS_TEST(DiaryTest)

} // namespace
} // namespace ks::test

#include "diary_test.moc"
