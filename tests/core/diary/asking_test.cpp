#include "core/base/random.h"
#include "core/diary/query.h"
#include "core/diary/query_dates.h"
#include "core/llm/chat_client.h"
#include "core/study/segment_store.h"
#include "tests/support/days.h"
#include "tests/support/fixtures.h"
#include "tests/support/mock_server.h"

namespace ks::test {
namespace {

class AskingTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    VisitSummary m_summary;

private Q_SLOTS:
    void initTestCase()
    {
        Days{.duration = 3 * day, .gaps = {{day + 15 * hour, day + 16 * hour}}, .labels = routine(3)}.addTo(
            m_scratch.study());
        Study study = Study::open(m_scratch.study());
        writeCaption(study, 1, {9 * hour, 9 * hour + 10 * minute}, "Stumbled on the \"garden\" path");
        m_summary = summaryOf(m_scratch.study());
    }

    void answersComeFromTheSegments_data()
    {
        QTest::addColumn<QString>("question");
        QTest::addColumn<double>("value");
        QTest::addColumn<QString>("text");
        const auto row = [](const char *question, double value, const char *text) {
            QTest::newRow(question) << QString::fromUtf8(question) << value << QString::fromUtf8(text);
        };
        row("How long did she walk?", 1800, "30 min in all");
        row("how long was he WALKING on tuesday", 600, "Tue 3 Mar 2026: 10 min");
        row("How much time was spent sitting on 3 March between 2 and 5 pm?", 7200, "(1 h not measured)");
        row("how long did he sit on Monday morning", 17398, "06:00 – 12:00");
        for (const char *days : {"from Monday to Wednesday", "Mon-Wed", "between 2 and 4 March", "March 2-4",
                                 "from 2026-03-01 to 2026-03-09", "from Sunday 1 March until the 4th of March",
                                 "since Sunday", "last week", "before 1 April"})
            row(qPrintable(fill("How long did she walk %1?", days)), 1800, "30 min in all");
        for (const char *days :
             {"after Monday", "since Tuesday", "before Wednesday", "until 3 March", "on 2 and 4 March",
              "on Monday and 4 March", "in the first 2 days", "from Wednesday to Monday"})
            row(qPrintable(fill("How long did she walk %1?", days)), 1200, "20 min in all");
        row("How long did she walk on the last day?", 600, "Wed 4 Mar 2026: 10 min");
        row("How long did she walk on day 2?", 600, "Tue 3 Mar 2026: 10 min");
        row("How long did she eat on March 3 from noon to 1 pm?", 1200, "12:00 – 13:00");
        row("How long did she sit on March 3 from 2-5 pm?", 7200, "14:00 – 17:00");
        row("When was she lying last Tuesday?", 2, "2 times");
        row("date_7", 0, "Sentences with");
        row("How often did she eat?", 3, "3 times in all");
        row("How many times did he stand up on 2026-03-04?", 1, "1 time");
        row("How often was she lying?", 4, "4 times in all");
        row("When did she first walk on Wednesday?", 1, "Wed 4 Mar 2026, 09:00 – 09:10");
        row("When did he last eat", 1, "Wed 4 Mar 2026, 12:00 – 12:20");
        row("Did he brush his teeth?", 0, "not found");
        row("Did she walk at night?", 0, "not found");
        row("What came before walking?", 3, "sitting (3 times)");
        row("what did he do after he ate", 3, "After eating: sitting");
        row("How long did she sleep on Tuesday?", 8 * 3600, "Time in bed");
        row("How long did she walk after lunch?", 1800, "Not taken into account: \"lunch\"");
        row("What was she doing on Monday at 12:10?", -1, "Eating for 5 min");
        row("stumbling garden", 1, "Sentences with");
        row("garden\" OR \"sits", 0, "Sentences with");
        row("eats Tuesday", 1, "Sentences with");
    }

    void answersComeFromTheSegments()
    {
        QFETCH(QString, question);
        QFETCH(double, value);
        QFETCH(QString, text);
        const DiaryAnswer answer = answerQuery(m_summary, parseQuery(m_summary, question));
        VERIFY_CONTAINS(answer.text, text);
        QCOMPARE(answer.value.value_or(-1), value);
        QCOMPARE(answer.links.empty(), value == 0);
    }

    void aTimeThatIsUnclearOrAbsentIsNamed()
    {
        VERIFY_CONTAINS(refusalOf([&] { parseQuery(m_summary, "how many steps on 3/4"); }), "two ways");
        VERIFY_CONTAINS(refusalOf([&] { parseQuery(m_summary, "how many steps on Friday"); }),
                        "Mon 2 Mar 2026 to Wed 4 Mar 2026");
    }

    void aRangeOfDatesHoldsItsEndsAndAllBetween()
    {
        Random random(1);
        const QLocale english(QLocale::English);
        for (int round = 0; round < 60; ++round) {
            const QDate first = QDate(2026, 12, 1).addDays(random.between(0, 400));
            const QDate from = first.addDays(random.between(0, 20));
            const QDate to = from.addDays(random.between(0, 20));
            const QString format = QStringList{"yyyy-MM-dd", "d MMMM", "MMM d, yyyy", "ddd d MMM"}[round % 4];
            QString text = fill(QStringList{"between %1 and %2", "from %1 to %2", "%1 – %2"}[round % 3],
                                english.toString(from, format), english.toString(to, format))
                               .toLower();
            const std::set<QDate> dates = takeDates(text, first, first.addDays(50)).value_or(std::set<QDate>());
            QCOMPARE(std::ssize(dates), from.daysTo(to) + 1);
            QVERIFY(dates.contains(from) && dates.contains(to) && text.trimmed().isEmpty());
        }
        QString text = "since monday";
        VERIFY_CONTAINS(refusalOf([&] { takeDates(text, {2026, 3, 1}, {2026, 3, 14}); }), "unclear");
    }

    void aLanguageModelOnlyChoosesTheQuery()
    {
        const MockServer server([](const MockServer::Request &) {
            return MockServer::completion(
                {{"asks", "how long"}, {"about", "walking"}, {"when", "Tuesday, 99 minutes"}});
        });
        ChatClient client({server.url(), "m"}, Study::open(m_scratch.study()));
        const DiaryAnswer answer =
            answerQuery(m_summary, interpretQuery(client, m_summary, "Wie lange ging sie am Dienstag?"));
        QCOMPARE(answer.value.value_or(0), 600.0);
        const QByteArray sent = server.requests().at(0).body;
        QVERIFY(sent.contains("Dienstag") && !sent.contains("garden") && !sent.contains("Berlin"));
    }

    void aDayUnfoldsToItsActions()
    {
        const DiaryEntry second = diaryOutline(m_summary).at(1);
        QCOMPARE(second.text,
                 "Sitting for 14 h 30 min, lying for 8 h, eating for 20 min, and walking for 10 min. No data for 1 h.");
        const std::vector<DiaryEntry> hours = unfold(m_summary, second);
        QCOMPARE(unite(spansOf(hours), {}), Intervals{second.span});
        QCOMPARE(hours.front().span.length(), 7 * hour);
        QCOMPARE(unfold(m_summary, *itemAt(hours, day + 12 * hour)).front().text, "The person eats");
    }
};
KS_TEST(AskingTest)

} // namespace
} // namespace ks::test

#include "asking_test.moc"
