#include "core/base/random.h"
#include "core/study/ontology_store.h"
#include "core/study/run_store.h"
#include "core/study/segment_store.h"
#include "tests/support/days.h"
#include "tests/support/fixtures.h"

#include <numbers>

namespace ks::test {
namespace {

double valueOf(const Period &period, Measure measure)
{
    return period[measure].value.value_or(-1);
}

class MeasuresTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aRoutineGivesTheFiguresWorkedOutByHand()
    {
        const Scratch scratch;
        Days{.duration = 2 * day, .labels = routine(2)}.addTo(scratch.study());
        const VisitSummary summary = summaryOf(scratch.study());
        const Period &one = summary.days.at(1);
        QCOMPARE(summary.days.size(), 2U);
        QCOMPARE(valueOf(one, Measure::Wear), 24.0);
        QCOMPARE(valueOf(one, Measure::Reviewed), 24.0);
        QCOMPARE(valueOf(one, Measure::InBed), 7.0); // The hour from 23 on is too short a night.
        VERIFY_NEAR(valueOf(one, Measure::Sedentary), 17 - 602.0 / 3600, 1e-9);
        QCOMPARE(valueOf(one, Measure::LongBouts), 2.0);
        QCOMPARE(valueOf(one, Measure::Breaks), 1.0);
        QCOMPARE(valueOf(one, Measure::SitToStand), 1.0);
        QCOMPARE(valueOf(one, Measure::RiseTime), 2.0);
        QCOMPARE(valueOf(one, Measure::WalkingBouts), 1.0);
        VERIFY_NEAR(valueOf(one, Measure::Steps), 1200, 2);
        VERIFY_NEAR(valueOf(one, Measure::Cadence), 120, 0.3);
        QCOMPARE(valueOf(one, Measure::Moderate), 10.0);
        VERIFY_NEAR(valueOf(summary.measure({9 * hour, 9 * hour + minute}), Measure::Enmo), 300 / std::numbers::pi, 3);
        VERIFY_NEAR(one.activities.at(summary.ontology.find("still")).value.value_or(0), 24 - 1802.0 / 3600, 1e-9);
        QCOMPARE(summary.ruledStatus, ReviewStatus::Check);
    }

    void daysFollowTheWearersClock_data()
    {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("zone");
        QTest::addColumn<double>("hours");
        QTest::newRow("spring") << "2026-03-28T22:00" << "Europe/Berlin" << 23.0;
        QTest::newRow("autumn") << "2026-10-24T22:00" << "Europe/Berlin" << 25.0;
        QTest::newRow("no midnight") << "2026-09-05T22:00" << "America/Santiago" << 23.0;
        QTest::newRow("half an hour") << "2026-04-04T22:00" << "Australia/Lord_Howe" << 24.5;
    }

    void daysFollowTheWearersClock()
    {
        QFETCH(QString, start);
        QFETCH(QString, zone);
        QFETCH(double, hours);
        const Scratch scratch;
        Days{.start = start, .zone = zone, .duration = 29 * hour}.addTo(scratch.study());
        const VisitSummary summary = summaryOf(scratch.study());
        QCOMPARE(summary.days.size(), 3U);
        QCOMPARE(valueOf(summary.days[0], Measure::Gap), 22.0);
        QCOMPARE(toSeconds(summary.days[1].span.length()) / 3600, hours);
        QCOMPARE(valueOf(summary.days[1], Measure::Wear), hours);
        QCOMPARE(summary.validDays(), 1);
        QVERIFY(!summary.days[1][Measure::Sedentary].value);

        Study study = Study::open(scratch.study());
        setDiaryRules(study, {.day = {300, 1380}});
        QCOMPARE(valueOf(summaryOf(scratch.study()).days.at(1), Measure::Wear), 18.0);
    }

    void whatWasNotMeasuredIsNeverRest()
    {
        const Scratch scratch;
        Days{.gaps = {{hour, 2 * hour}},
             .onTable = {{4 * hour, 7 * hour}},
             .distort =
                 [](Micros time, std::array<float, 3> &sample) {
                     sample[2] =
                         Interval{10 * hour, 10 * hour + 30 * minute}.contains(time) && time % second < second / 2
                             ? 4
                             : sample[2];
                 }}
            .addTo(scratch.study());
        Study study = Study::open(scratch.study());
        storePredictions(study, beginRun(study, {.task = Task::Apply, .model = "m"}, "cpu"), 1,
                         {{{0, 23 * hour}, loadOntology(study).find("sitting")},
                          {.span = {23 * hour, day}, .finding = Finding::Unsure}});
        VisitSummary summary = summaryOf(scratch.study());
        for (const auto &[measure, hours] : {std::pair(Measure::Gap, 1.0),
                                             {Measure::NotWorn, 3},
                                             {Measure::Clipped, 0.5},
                                             {Measure::Unsure, 1},
                                             {Measure::Sedentary, 18.5},
                                             {Measure::Inactive, 19.5},
                                             {Measure::Reviewed, 0}})
            VERIFY_NEAR(valueOf(summary.days.at(0), measure), hours, 1e-4);
        QCOMPARE(summary.bouts.sedentary.size(), 4U);
        QVERIFY(summary.bouts.breaks.empty());

        // A reviewer overrules the detection either way.
        paintLabel(study, 1, {4 * hour, 5 * hour}, loadOntology(study).find("sitting"));
        toggleNotWorn(study, {1, {12 * hour, 14 * hour}});
        QVERIFY(confirmStretch(study, {1, {11 * hour, 15 * hour}}));
        summary = summaryOf(scratch.study());
        QCOMPARE(valueOf(summary.days.at(0), Measure::NotWorn), 4.0);
        QCOMPARE(valueOf(summary.days.at(0), Measure::Reviewed), 5.0);
        QVERIFY(!summary.restsOnModel({{11 * hour, 15 * hour}}));
        toggleNotWorn(study, {1, {12 * hour, 13 * hour}});
        QCOMPARE(valueOf(summaryOf(scratch.study()).days.at(0), Measure::NotWorn), 3.0);
    }

    void statesAddUpAndNoBoutSpansAGap()
    {
        for (std::uint32_t seed = 0; seed < 6; ++seed) {
            Random random(seed);
            Days days{.duration = 40 * minute};
            for (Micros time = 0; time < 38 * minute; time = days.labels.back().span.end)
                days.labels.push_back(
                    {{time, time + random.between(2, 60) * second},
                     random.pick(QStringList{"lying", "sitting", "standing", "walking", "standing up"})});
            for (Micros time = minute; time < 38 * minute; time += random.between(20, 200) * second)
                days.gaps.push_back({time, time + random.between(1, 15) * second});
            const Scratch scratch;
            days.addTo(scratch.study());
            const VisitSummary summary = summaryOf(scratch.study());
            QVERIFY(summary.days.empty());
            VERIFY_NEAR(valueOf(summary.headline, Measure::Wear) + valueOf(summary.headline, Measure::Gap), 40.0 / 60,
                        1e-9);
            for (const Intervals &spans : {summary.bouts.sedentary, summary.bouts.breaks, summary.bouts.walking,
                                           spansOf(summary.bouts.transitions)}) {
                QVERIFY(!spans.empty() || spans == summary.bouts.breaks);
                QCOMPARE(intersect(spans, days.gaps), Intervals());
            }
        }
    }

    void aSensorThatIsOffIsCalibrated()
    {
        const Scratch scratch;
        Days{.duration = 2 * hour,
             .distort =
                 [](Micros time, std::array<float, 3> &sample) {
                     Random random(std::uint32_t(time / minute));
                     const std::array<double, 3> up{random.normal(1), random.normal(1), random.normal(1)};
                     for (std::size_t axis = 0; axis < 3; ++axis)
                         sample.at(axis) =
                             float(up.at(axis) / std::hypot(up[0], up[1], up[2]) * (1.04 - 0.02 * double(axis)) + 0.03);
                 }}
            .addTo(scratch.study());
        const VisitSummary summary = summaryOf(scratch.study());
        const Calibration calibration = summary.visit.parts.front().calibration.value_or(Calibration());
        QVERIFY(calibration.applied);
        VERIFY_NEAR(calibration.gain[0], 1 / 1.04, 1e-3);
        VERIFY_NEAR(calibration.offset[2], -0.03, 1e-3);
        QCOMPARE_LT(
            std::ranges::max(accelerometryOf(Study::open(scratch.study()), Stored(scratch.study()).recording).enmo), 1);
    }

    void recordingsJoinIntoVisitsThatAreCompared()
    {
        const Scratch scratch;
        Days{.name = "march", .labels = routine(1)}.addTo(scratch.study());
        Days{.name = "twin", .start = "2026-03-02T12:00", .duration = 20 * hour}.addTo(scratch.study());
        Days{.name = "may",
             .start = "2026-05-04T00:00",
             .labels = {{{0, hour}, "lying"}, {{hour, 2 * hour}, "walking"}, {{2 * hour, day}, "sitting"}}}
            .addTo(scratch.study());
        Study study = Study::open(scratch.study());
        DiaryRules rules;
        rules.flags.push_back({FlagRule::Kind::Missing, 10, {}, "eating"});
        setDiaryRules(study, rules);
        renameActivity(study, loadOntology(study).find("walking"), "Gehen");

        const std::vector<VisitSummary> visits = summarise(study, "A");
        QCOMPARE(visits.size(), 2U);
        QCOMPARE(valueOf(visits[0].measure(visits[0].visit.extent()), Measure::Wear), 32.0);
        QCOMPARE(visits[0].visit.placeOf({30 * hour, 31 * hour}).span, (Interval{18 * hour, 19 * hour}));
        QStringList flags;
        std::ranges::transform(visits[1].flags, std::back_inserter(flags), &Flag::text);
        QCOMPARE(flags.mid(0, 2), (QStringList{"Still for 14 h, 08:00 – 22:00", "Walking for 1 h, 00:00 – 05:00"}));
        QVERIFY2(flags.value(2).startsWith("Steps: 7"), qPrintable(flags.value(2)));
        QCOMPARE(flags.value(3), "Only 0 min of eating");
        QCOMPARE(visits[1].flags.at(1).evidence, (Intervals{{hour, 2 * hour}}));
    }

    void aSignatureHoldsOnlyForItsFigures()
    {
        const Scratch scratch;
        Days{.labels = routine(1)}.addTo(scratch.study());
        Study study = Study::open(scratch.study());
        const VisitSummary summary = summaryOf(scratch.study());
        VERIFY_CONTAINS(refusalOf([&] { setReview(study, summary.visit, {.status = ReviewStatus::Ok}); }), "reason");
        setReview(study, summary.visit, summary.signedBy("R", "fine"));
        QVERIFY(summaryOf(scratch.study()).isSigned());
        toggleNotWorn(study, {1, {0, minute}});
        QVERIFY(!summaryOf(scratch.study()).isSigned());
    }

    void rulesThatMakeNoSenseAreRefused()
    {
        const Scratch scratch;
        const auto refusal = [&](const QByteArray &content) {
            return refusalOf([&] { DiaryRules::read(scratch.write("r.json", content)); });
        };
        QCOMPARE(refusal(R"({"validHours": 10, "flags": []})"), "no error");
        for (const char *content : {R"({"validhours": 10})", R"({"flags": [{"kind": "stilness", "amount": 5}]})",
                                    R"({"day": {"from": 300, "to": 600}})", R"({"intensity": "child"})", "[", "3"})
            QCOMPARE_NE(refusal(content), "no error");
    }
};
KS_TEST(MeasuresTest)

} // namespace
} // namespace ks::test

#include "measures_test.moc"
