#include "core/base/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/turned_sensor.h"

namespace ks::test {
namespace {

class OrientationTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void marksChangeTheWearPeriods()
    {
        const Scratch scratch;
        scratch.import("a.csv", createTurnedSensorCsv(20 * minute));
        const QStringList command{"orientation", scratch.study(), "a"};
        VERIFY_CONTAINS(call(command).errors, "has not run");
        ask({"classify", scratch.study()});
        QVERIFY(ask(command).at("guessed").get<bool>());
        VERIFY_CONTAINS(call({"summary", scratch.study(), "--person", "a"}).out, "(a guess, ");

        ask({"recording", scratch.study(), "a", "--placement", "belt"});
        Json result = ask(command);
        QVERIFY(result.at("guess_confidence").is_null());
        QCOMPARE(result.at("region").get<QString>(), "trunk");
        QCOMPARE(result.at("periods").size(), 1U);
        QCOMPARE(result.at("periods").at(0).at("axis_source").get<QString>(), "walking");

        result = ask(command + QStringList{"--mark", "remounted", "--from", "600"});
        QCOMPARE(result.at("periods").size(), 2U);
        VERIFY_NEAR(result.at("periods").at(1).at("start").get<double>(), 600, 2);
        QCOMPARE_LT(result.at("periods").at(1).at("angle_degrees").get<double>(), 10);
        VERIFY_CONTAINS(call(command).out, "Mark 1: put back");
        result = ask(command + QStringList{"--remove-mark", "1"});
        QCOMPARE(result.at("periods").size(), 1U);
        QVERIFY(result.at("marks").empty());
    }

    void aKnownPostureGivesAnAxis()
    {
        const Scratch scratch;
        scratch.import("a.csv", createStationaryCsv(10 * minute), {.placement = "waist"});
        ask({"classify", scratch.study()});
        const QStringList command{"orientation", scratch.study(), "a"};
        QVERIFY(ask(command).at("periods").at(0).at("upright_axis").is_null());
        const Json period =
            ask(command + QStringList{"--mark", "standing", "--from", "60", "--to", "90"}).at("periods").at(0);
        QCOMPARE(period.at("axis_source").get<QString>(), "mark");
        VERIFY_NEAR(period.at("upright_axis").at(1).get<double>(), 1, 0.01);
    }

    void invalidMarksAreRejected()
    {
        const Scratch scratch;
        scratch.import("a.csv", rampCsv(minute), {.placement = "waist"});
        scratch.import("b.csv", rampCsv(2 * minute), {.placement = "ankle"});
        const QString before = dump(Study::open(scratch.study()));
        for (const auto &[options, status, message] : {std::tuple("a --mark lying", 2, "requires --from"),
                                                       {"a --from 3", 2, "require --mark"},
                                                       {"a --mark flying --from 3", 2, "Expected remounted"},
                                                       {"a --mark unchanged --from 3", 2, "requires --to"},
                                                       {"a --mark lying --from 61", 2, "--from"},
                                                       {"a --mark lying --from 9 --to 3", 1, "non-empty interval"},
                                                       {"a --remove-mark 4", 1, "id 4"},
                                                       {"b --mark lying --from 3", 1, "ankle"}}) {
            const Reply reply =
                call(QStringList{"orientation", scratch.study()} + QString::fromUtf8(options).split(u' '));
            VERIFY_CONTAINS(reply.errors, QString::fromUtf8(message));
            QCOMPARE(reply.status, status);
        }
        QCOMPARE(dump(Study::open(scratch.study())), before);
    }

    void batchUsesTheBuiltinModelByDefault()
    {
        const Scratch scratch;
        const QByteArray csv = createTurnedSensorCsv(10 * minute);
        scratch.write("in/fast.csv", csv);
        QByteArray slowCsv;
        for (int index = 0; const QByteArray &line : csv.split('\n'))
            slowCsv += index++ % 3 == 0 ? line + '\n' : QByteArray();
        scratch.write("in/slow.csv", slowCsv);
        const QStringList command{"batch", scratch.path("in"), "--out", scratch.path("out")};

        const Json result = ask(command);
        QCOMPARE(result.at("failed").get<int>(), 0);
        const Json &fast = result.at("rows").at(0);
        QCOMPARE_GT(fast.at("walking_minutes").get<double>(), 0);
        QVERIFY(fast.contains("guessed_placement") && !fast.contains("model_error"));
        const Json &slow = result.at("rows").at(1);
        VERIFY_CONTAINS(slow.at("model_error").get<QString>(), "12.5 Hz");
        QVERIFY(slow.at("enmo_mg").is_number() && slow.at("walking_minutes").is_null());
        VERIFY_CONTAINS(textOfPdf(scratch.path("out/reports/fast.pdf")), "built-in model");
        QVERIFY(!call(command).errors.contains("fast.csv"));

        QVERIFY(ask(command + QStringList{"--model", "none"}).at("rows").at(0).at("walking_minutes").is_null());
        QVERIFY(!readFile(scratch.path("out/cohort.csv")).contains("model_error"));
    }
};
KS_TEST(OrientationTest)

} // namespace
} // namespace ks::test

#include "orientation_test.moc"
