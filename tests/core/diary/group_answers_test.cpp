// The diary's handling of the built-in model's answers. The answers are stored by the tests, so no model runs.
#include "core/annotation/suggestions.h"
#include "core/annotation/team.h"
#include "core/diary/query.h"
#include "core/report/colours.h"
#include "core/report/method_text.h"
#include "core/report/mounting_report.h"
#include "core/report/visit_files.h"
#include "core/study/model_selection.h"
#include "tests/support/days.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"

namespace ks::test {
namespace {

/// Pairs of an end time within the day and an activity. A null activity is an unsure answer.
using DailySchedule = std::vector<std::pair<Micros, const char *>>;

DailySchedule createThighSchedule()
{
    return {{9 * hour, "sedentary"},
            {9 * hour + 10 * minute, "walking"},
            {13 * hour, "sedentary"},
            {14 * hour, "standing"},
            {day, "sedentary"}};
}

class GroupAnswersTest : public QObject
{
    Q_OBJECT

    /// Replaces the recording's predictions with `schedule` on each of its three days.
    VisitSummary summarizeSchedule(const DailySchedule &schedule, BodyRegion region,
                                   const QString &model = builtinModelName)
    {
        Study study = Study::open(m_scratch.study());
        const Ontology ontology = loadOntology(study);
        Segments segments;
        for (Micros midnight = 0; midnight < 3 * day; midnight += day) {
            for (Micros start = midnight; const auto &[end, name] : schedule)
                segments.push_back({.span = {std::exchange(start, midnight + end), midnight + end},
                                    .activity = ontology.find(QString::fromUtf8(name)),
                                    .confidence = 0.8,
                                    .finding = name != nullptr ? Finding::Activity : Finding::Unsure});
        }
        storePredictions(study, beginRun(study, {.task = Task::Apply, .model = model}, "cpu"), 1, segments);
        storeMounting(study, 1, {0, region, {}, {{{0, 3 * day}, AxisSource::Walking, {0, 0, 1}}}});
        return summaryOf(m_scratch.study());
    }

    static QString askDiary(const VisitSummary &summary, const QString &question)
    {
        return answerQuery(summary, parseQuery(summary, question)).text;
    }

    Scratch m_scratch;

private Q_SLOTS:
    void initTestCase()
    {
        Days{.duration = 3 * day}.addTo(m_scratch.study());
        Study study = Study::open(m_scratch.study());
        setPosture(study, addActivity(study, "sedentary"), Posture::Sedentary);
        setPosture(study, addActivity(study, "on foot"), Posture::Upright);
    }

    void cleanup()
    {
        const Study study = Study::open(m_scratch.study());
        study.db().run("DELETE FROM segments");
        study.db().run("DELETE FROM orientation_marks");
    }

    void thighGivesSitToStandsButNoTimeInBed()
    {
        const VisitSummary summary = summarizeSchedule(createThighSchedule(), BodyRegion::Thigh);
        for (const Period &period : summary.days) {
            for (const Measure measure : {Measure::InBed, Measure::Sedentary, Measure::LongBouts, Measure::Breaks})
                QVERIFY(!period[measure].value);
        }
        QCOMPARE(summary.headline[Measure::SitToStand].value, 2.0);
        QCOMPARE(summary.headline[Measure::Walking].value, 10.0);
        VERIFY_NEAR(summary.headline.activities.at(summary.ontology.find("sedentary")).value.value_or(0), 23 - 1.0 / 6,
                    1e-9);
        QVERIFY(summary.bouts.sedentary.empty() && summary.bouts.breaks.empty());
        VERIFY_CONTAINS(explainUnknownFigures(summary).join(u' '), "cannot tell lying from sitting");
        QCOMPARE(summary.status(), ReviewStatus::Ok);
    }

    void stillnessFlagUsesSedentaryAnswers()
    {
        // Without epochs, only the posture can raise the flag.
        VisitSummary summary = summarizeSchedule(createThighSchedule(), BodyRegion::Thigh);
        summary.visit.epochs.clear();
        const std::vector<Flag> flags = raiseFlags(summary);
        QCOMPARE(flags.size(), 6U);
        QCOMPARE(flags.at(0).text, "Still for 3 h 50 min, 09:10 – 13:00");
    }

    void wristGivesNoSitToStands()
    {
        const VisitSummary summary = summarizeSchedule(createThighSchedule(), BodyRegion::Wrist);
        QVERIFY(!summary.headline[Measure::SitToStand].value);
        QVERIFY(summary.bouts.transitions.empty());
        QCOMPARE(summary.headline[Measure::WalkingBouts].value, 1.0);
        VERIFY_CONTAINS(askDiary(summary, "How many sit-to-stands?"), "not known from a sensor on the wrist");
    }

    void labelledNightsMakeTimeInBedKnown()
    {
        Study study = Study::open(m_scratch.study());
        for (const Micros midnight : {day, 2 * day})
            paintLabel(study, 1, {midnight - hour, midnight + 7 * hour}, loadOntology(study).find("lying"));
        const VisitSummary summary = summarizeSchedule(createThighSchedule(), BodyRegion::Thigh);
        QVERIFY(!summary.days.at(0)[Measure::InBed].value);
        QCOMPARE(summary.days.at(1)[Measure::InBed].value, 8.0);
        VERIFY_NEAR(summary.days.at(1)[Measure::Sedentary].value.value_or(0), 15 - 1.0 / 6, 1e-9);
        QCOMPARE(summary.days.at(1)[Measure::Breaks].value, 2.0);
    }

    void trunkCountsGroupAnswersInBouts()
    {
        const DailySchedule schedule{
            {7 * hour, "lying"},      {8 * hour, "on foot"},  {9 * hour, "walking"},  {12 * hour, "sitting"},
            {13 * hour, "sedentary"}, {14 * hour, "on foot"}, {23 * hour, "sitting"}, {day, "lying"}};
        const Period period = summarizeSchedule(schedule, BodyRegion::Trunk).days.at(1);
        QCOMPARE(period[Measure::InBed].value, 8.0);
        QCOMPARE(period[Measure::Sedentary].value, 13.0);
        QCOMPARE(period[Measure::LongBouts].value, 2.0);
        QCOMPARE(period[Measure::Breaks].value, 1.0);
        QCOMPARE(period[Measure::SitToStand].value, 2.0);
        QCOMPARE(period[Measure::Walking].value, 60.0);
        // Another model's rise from lying is no sit-to-stand.
        QCOMPARE(summarizeSchedule(schedule, BodyRegion::Trunk, "m").days.at(1)[Measure::SitToStand].value, 1.0);
    }

    void muchUprightTimeLeavesWalkingUnknown()
    {
        const VisitSummary summary = summarizeSchedule(
            {{7 * hour, "lying"}, {10 * hour, "on foot"}, {11 * hour, "walking"}, {day, "sitting"}}, BodyRegion::Trunk);
        QVERIFY(!summary.headline[Measure::Walking].value && !summary.headline[Measure::Steps].value);
        QCOMPARE(summary.headline[Measure::Sedentary].value, 13.0);
    }

    void unsureDayHasNoPostureFigures()
    {
        const auto summarizeUnsure = [this](Micros duration) {
            return summarizeSchedule({{7 * hour, "lying"}, {7 * hour + duration, nullptr}, {day, "sitting"}},
                                     BodyRegion::Trunk);
        };
        QCOMPARE(summarizeUnsure(2 * hour).headline[Measure::Sedentary].value, 15.0);
        const VisitSummary summary = summarizeUnsure(3 * hour);
        QVERIFY(!summary.headline[Measure::Sedentary].value && !summary.headline[Measure::InBed].value);
        QCOMPARE(summary.status(), ReviewStatus::Check);
        VERIFY_CONTAINS(explainUnknownFigures(summary).join(u' '), "unsure of over a tenth");
    }

    void ownModelWithoutLyingGivesNoSedentaryTime()
    {
        const Scratch scratch;
        addSessions(scratch.study(), 2, 2 * minute);
        Days{}.addTo(scratch.study());
        for (const auto &[activities, isKnown] :
             {std::pair("sitting,walking", false), {"sitting,walking,lying", true}}) {
            ask({"train", "classifier", scratch.study(), "--name", "m", "--encoder", "features", "--activities",
                 QString::fromUtf8(activities)});
            Study study = Study::open(scratch.study());
            storePredictions(study, beginRun(study, {.task = Task::Apply, .model = "m"}, "cpu"),
                             findRecording(study, "week").id, {{{0, day}, loadOntology(study).find("sitting")}});
            QCOMPARE(summaryOf(scratch.study()).headline[Measure::Sedentary].value.has_value(), isKnown);
        }
    }

    void questionsAndFlagsNeverReadAGroupAsAbsence()
    {
        VisitSummary summary = summarizeSchedule(createThighSchedule(), BodyRegion::Thigh);
        QCOMPARE(
            askDiary(summary, "How long did she sit on Tuesday?"),
            "Sitting: not known.\nFor 22 h 50 min the activity is known only as \"sedentary\", which may include it.");
        VERIFY_CONTAINS(askDiary(summary, "How long was she sedentary on Tuesday?"), "22 h 50 min");
        VERIFY_CONTAINS(askDiary(summary, "How long was she in bed?"), "cannot tell lying from sitting");
        summary.rules.flags = {{FlagRule::Kind::Missing, 30, {}, "sitting"}};
        QVERIFY(raiseFlags(summary).empty());
        summary.rules.flags.front().subject = "walking";
        QCOMPARE(raiseFlags(summary).size(), 3U);
    }

    void queueAcceptsDirectPostureChanges()
    {
        const auto computeMaxContextWeight = [this](const char *first, const char *other, const QString &model) {
            summarizeSchedule({{hour, first}, {day, other}}, BodyRegion::Trunk, model);
            return std::ranges::max(reviewQueue(Study::open(m_scratch.study())), {}, &Suggestion::oddness).oddness;
        };
        QCOMPARE(computeMaxContextWeight("sitting", "standing", builtinModelName), 1.0);
        QCOMPARE_GT(computeMaxContextWeight("sedentary", "on foot", "m"), 5);
        QCOMPARE(computeMaxContextWeight("sedentary", "lying", "m"), 1.0);
    }

    void posturesDifferInHue()
    {
        const Scratch scratch;
        Study study = Study::create(scratch.study());
        const Id sedentary = addActivity(study, "sedentary");
        const Id upright = addActivity(study, "upright");
        const Id locomotion = addActivity(study, "locomotion", upright);
        setPosture(study, sedentary, Posture::Sedentary);
        setPosture(study, upright, Posture::Upright);
        setPosture(study, locomotion, Posture::Walking);
        const std::array ids{sedentary,
                             upright,
                             addActivity(study, "lying", sedentary),
                             addActivity(study, "sitting", sedentary),
                             addActivity(study, "standing", upright),
                             addActivity(study, "walking", locomotion)};
        addActivity(study, "running", locomotion);
        addActivity(study, "cycling");
        addActivity(study, "other");
        const ActivityColours colors(loadOntology(study), loadPostures(study));
        for (const Id first : ids) {
            for (const Id other : ids)
                QVERIFY(first == other || std::abs(colors.of(first).hue() - colors.of(other).hue()) >= 25);
        }
        std::set<QRgb> distinct;
        for (const Activity &activity : loadOntology(study).inTreeOrder())
            distinct.insert(colors.of(activity.id).rgb());
        QCOMPARE(distinct.size(), 10U);
    }

    void reportNamesTheGuessAndTheWearPeriods()
    {
        summarizeSchedule(createThighSchedule(), BodyRegion::Thigh);
        Study study = Study::open(m_scratch.study());
        storeMounting(study, 1,
                      {0,
                       BodyRegion::Thigh,
                       0.75,
                       {{{0, day}, AxisSource::Walking, {0, 0, 1}, {}, 10 * minute},
                        {{day, 2 * day}},
                        {{2 * day, 3 * day}, AxisSource::Mark, {1, 0, 0}}}});
        addOrientationMark(study, 1, {{2 * day, 2 * day + minute}, OrientationMarkKind::Standing});
        const VisitSummary summary = summaryOf(m_scratch.study());
        QCOMPARE(summary.statusReason(), "the placement is an uncertain guess");
        const Json orientation = summaryJson(summary, {"A"}).at("recordings").at(0).at("orientation");
        QCOMPARE(orientation.at("guess_confidence").get<double>(), 0.75);
        QVERIFY(orientation.at("periods").at(1).at("angle_degrees").is_null());
        VERIFY_NEAR(orientation.at("periods").at(2).at("angle_degrees").get<double>(), 90, 1e-3);
        QCOMPARE(findPeriodsWithoutAxis(summary.visit.parts.front()), (Intervals{{day, 2 * day}}));

        ask({"report", m_scratch.study(), "--person", "A", "--out", m_scratch.path("r.pdf")});
        const QString text = textOfPdf(m_scratch.path("r.pdf"));
        for (const QString &expected :
             QStringList{"built-in model", "thigh (a guess, 75% confidence)", "3 wear periods", "90°", "Mark: standing",
                         "Sitting or lying, bed included", "cannot tell lying from sitting"})
            VERIFY_CONTAINS(text, expected);
        ask({"report", m_scratch.study(), "--person", "A", "--out", m_scratch.path("r.pdf"), "--pseudonymise"});
        QVERIFY(!textOfPdf(m_scratch.path("r.pdf")).contains("Mon 2 Mar"));
    }

    void handOutCopiesOrientationMarks()
    {
        Study study = Study::open(m_scratch.study());
        addOrientationMark(study, 1, {{hour, 2 * hour}, OrientationMarkKind::Unchanged});
        handOut(study, loadRecordings(study), m_scratch.path("copy"));
        const std::vector<OrientationMark> marks = loadOrientationMarks(Study::open(m_scratch.path("copy")), 1);
        QCOMPARE(spansOf(marks), (Intervals{{hour, 2 * hour}}));
        QCOMPARE(marks.front().kind, OrientationMarkKind::Unchanged);
    }

    void unsupportedPlacementRemovesBuiltinResults()
    {
        summarizeSchedule(createThighSchedule(), BodyRegion::Thigh);
        Study study = Study::open(m_scratch.study());
        Recording recording = findRecording(study, "week");
        recording.streams.front().source.placement = "ankle";
        History history(study);
        history.edit("ankle", [&] { updateRecording(study, recording); });
        QVERIFY(!loadMounting(study, 1) && !createBuiltinRerunJob(study, recording));
        history.undo();
        QVERIFY(loadMounting(study, 1) && createBuiltinRerunJob(study, recording));
    }
};
KS_TEST(GroupAnswersTest)

} // namespace
} // namespace ks::test

#include "group_answers_test.moc"
