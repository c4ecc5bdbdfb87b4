#include "core/annotation/agreement.h"
#include "core/annotation/likeness.h"
#include "core/annotation/movement.h"
#include "core/annotation/suggestions.h"
#include "core/annotation/team.h"
#include "core/base/files.h"
#include "core/base/random.h"
#include "core/study/integrity.h"
#include "core/study/ontology_store.h"
#include "core/study/run_store.h"
#include "core/study/segment_store.h"
#include "core/study/tier_store.h"
#include "tests/support/fixtures.h"

namespace ks::test {
namespace {

class TeamworkTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void kappaIsCohensAndUndefinedValuesAreExplained()
    {
        const auto tierOf = [](const std::vector<std::array<Micros, 3>> &marks) {
            Tier tier;
            for (const auto &[start, end, activity] : marks)
                tier.marks.push_back({{start * second, end * second}, activity});
            return tier;
        };
        // 20 and 15 agreed, 5 and 10 not: 0.7 observed, 0.5 by chance.
        Agreement agreement;
        agreement.add(tierOf({{0, 25, 1}, {25, 50, 2}}), tierOf({{0, 20, 1}, {20, 40, 2}, {40, 50, 1}}));
        VERIFY_NEAR(agreement.timeKappa().value_or(9), 0.4, 1e-9);
        VERIFY_NEAR(agreement.boundaryError(1).value_or(9), 2.5, 1e-9);
        QVERIFY(!agreement.boundaryError(2));

        Agreement uniform;
        uniform.add(tierOf({{0, 9, 1}}), tierOf({{0, 9, 1}}));
        QVERIFY(!uniform.timeKappa());
        VERIFY_CONTAINS(uniform.table(Ontology({{1, 0, "a"}})).rows.front().back().text, "chance");
    }

    void theQueueBeginsWhereTheClassifierWaversWithinAGroup()
    {
        const Scratch scratch;
        scratch.import("walk.csv", rampCsv(minute));
        Study study = Study::open(scratch.study());
        const Id drinking = addActivity(study, "drinking");
        const Id tea = addActivity(study, "tea", drinking);
        const Id coffee = addActivity(study, "coffee", drinking);
        const Id singing = addActivity(study, "singing");
        const Id waving = addActivity(study, "waving");
        storePredictions(study, beginRun(study, {.task = Task::Apply, .model = "m"}, "cpu"), 1,
                         {{{0, 20 * second}, singing, 0.8},
                          {{20 * second, 35 * second}, waving, 0.8},
                          {{35 * second, 45 * second}, tea, 0.8},
                          {{45 * second, 54 * second}, coffee, 0.8},
                          {{56 * second, 59 * second}, tea, 0.8}});
        std::vector<Micros> starts;
        for (const Suggestion &waiting : reviewQueue(study))
            starts.push_back(waiting.place.span.start / second);
        QCOMPARE(starts, (std::vector<Micros>{35, 45, 0, 20, 56}));
    }

    void theQueueDoubtsAJumpOfPostureAndHeedsWhatIsSettled()
    {
        const Scratch scratch;
        scratch.import("walk.csv", rampCsv(minute));
        Study study = Study::open(scratch.study());
        const Id walking = addActivity(study, "walking");
        const Id lying = addActivity(study, "lying");
        storePredictions(study, beginRun(study, {.task = Task::Apply, .model = "m"}, "cpu"), 1,
                         {{{0, 12 * second}, addActivity(study, "standing"), 0.5},
                          {{12 * second, 22 * second}, walking, 0.5},
                          {{22 * second, 30 * second}, lying, 0.5},
                          {{30 * second, 44 * second}, addActivity(study, "lie to sit"), 0.5}});
        const auto oddness = [&] {
            QStringList factors;
            for (const Suggestion &waiting : suggestionsFor(study, loadOntology(study), 1))
                factors << toText(std::lround(waiting.oddness * waiting.oddness));
            return factors.join(u' ');
        };
        // Squared, since a neighbour that is half sure counts by the root.
        QCOMPARE(oddness(), "1 5 5 1");
        QCOMPARE(reviewQueue(study).front().activity, walking);
        paintLabel(study, 1, {12 * second, 22 * second}, walking);
        QCOMPARE(oddness(), "1 25 1");
        dismiss(study, 1, Dismissal::Suggestion, {22 * second, 30 * second});
        removeLabel(study, loadSegments(study, 1, TierKind::Labels).at(0).id);
        QCOMPARE(oddness(), "1 1 1");
    }

    void labelsComeBackAsTiersThroughARename()
    {
        const Scratch scratch;
        scratch.import("walk.csv", rampCsv(minute));
        scratch.import("labels.csv", "start,end,activity\n0,20,walking\n", {.labelsFor = "walk"});
        Study study = Study::open(scratch.study());
        handOut(study, loadRecordings(study), scratch.path("ana"));
        Study theirs = Study::open(scratch.path("ana"));
        QVERIFY(checkStudy(theirs).isEmpty());
        QVERIFY(labelCounts(theirs).empty());
        const Id walking = ensureActivity(theirs, "walking");
        paintLabel(theirs, 1, {0, 15 * second}, walking);
        paintLabel(theirs, 1, {15 * second, 20 * second}, ensureActivity(theirs, "turning"));
        renameActivity(study, walking, "strolling");
        ensureActivity(study, "sitting");

        for (int round = 0; round < 2; ++round)
            mergeBack(study, theirs, "Ana");
        QCOMPARE(Stored(scratch.study()).labels, QStringList{"0-20 strolling"});
        const TierPair pair = TierPair::of(study, "Labels", "Labels (Ana)");
        QCOMPARE(pair.agreed.size(), 1U);
        QCOMPARE(pair.open.size(), 1U);
        settle(study, {1, pair.open.front().second.span}, pair.open.front().second.other);
        QCOMPARE(Stored(scratch.study()).labels, (QStringList{"0-15 strolling", "15-20 turning"}));
        QVERIFY(TierPair::of(study, "Labels", "Labels (Ana)").open.empty());
    }

    void likenessFindsTheSameActivityAndAWrongLabel()
    {
        const Scratch scratch;
        addSessions(scratch.study(), 5, 12 * minute);
        Study study = Study::open(scratch.study());
        const Id walking = loadOntology(study).find("walking");
        const Segments first = loadSegments(study, 1, TierKind::Labels);
        const Segment walk = *std::ranges::find(first, walking, &Segment::activity);
        const Segments hidden = loadSegments(study, 2, TierKind::Labels);
        for (const Segment &label : hidden)
            removeLabel(study, label.id);
        const Found best = findMoreLike(study, {1, walk.span}, {}).at(0);
        QCOMPARE(best.recording, 2);
        QCOMPARE(overlapping(hidden, {best.place().span.centre(), best.end}).front().activity, walking);

        paintLabel(study, 1, walk.span, loadOntology(study).find("lying"));
        const std::vector<Found> doubted = findContradictedLabels(study, {});
        QVERIFY(std::ranges::any_of(
            doubted, [&](const Found &found) { return found.place().span == walk.span && found.proposal == walking; }));
    }

    void correlationFindsOffsetAndDriftAndTheSamplesStay()
    {
        // The wrist's clock is 0.6 s ahead at the first shake, and 1 s at the second.
        QString table =
            "time (s),hip acc x (g),hip acc y (g),hip acc z (g),wrist acc x (g),wrist acc y (g),wrist acc z (g)\n";
        Random random(1);
        for (int row = 0; row < 6000; ++row) {
            const auto shaken = [&](int start, int again) {
                return Interval{start, start + 50}.contains(row) || Interval{again, again + 50}.contains(row)
                           ? row % 2
                           : random.normal(0.002);
            };
            table += csvRow(row / 50.0, shaken(500, 5500), 0, 1, shaken(530, 5550), 0, 1);
        }
        const Scratch scratch;
        scratch.import("two.csv", table.toUtf8());
        Stored before(scratch.study());
        VERIFY_NEAR(changePointNear(*before.reader, 10'300'000, second / 2).value_or(0), 10 * second, 40'000);
        QVERIFY(!changePointNear(*before.reader, 50 * second, second));

        std::vector<std::pair<Micros, Micros>> anchors;
        for (const Interval range : {Interval{5 * second, 17 * second}, {105 * second, 117 * second}})
            anchors.push_back(proposeAnchor(*before.reader, 0, range, movementOf(*before.reader, 1, range), {}));
        const Alignment alignment = Alignment::through(anchors);
        VERIFY_NEAR(alignment.drift, -0.004, 3e-4);
        before.recording.streams[1].details.alignment = alignment;
        Study study = Study::open(scratch.study());
        updateRecording(study, before.recording);
        const Samples moved = Stored(scratch.study()).reader->read(1, {109 * second, 112 * second});
        VERIFY_NEAR(moved.times.at(51), 110'020'000, 30'000);
        QCOMPARE_GT(std::max(moved.row(51)[0], moved.row(52)[0]), 9);
        QCOMPARE_LT(std::max(moved.row(46)[0], moved.row(47)[0]), 1);
        QVERIFY(checkStudy(study).isEmpty());
        QVERIFY_THROWS_EXCEPTION(Error, Alignment::through({{0, 0}, {minute, 2 * minute}}));
    }
};
KS_TEST(TeamworkTest)

} // namespace
} // namespace ks::test

#include "teamwork_test.moc"
