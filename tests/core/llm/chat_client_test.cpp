#include "core/base/error.h"
#include "core/base/files.h"
#include "core/jobs/pretrained.h"
#include "core/llm/questions.h"
#include "tests/support/fixtures.h"
#include "tests/support/mock_server.h"

#include <QScopeGuard>

namespace ks::test {
namespace {

MockServer::Response keeps()
{
    return MockServer::completion({{"keep", true}});
}

std::vector<Question> questions(int count)
{
    std::vector<Question> all;
    while (std::ssize(all) < count)
        all.push_back(gateQuestion({{toText(all.size())}}));
    return all;
}

class ChatClientTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anAnswerIsAskedForOnceAndCounted()
    {
        const Scratch scratch;
        MockServer server([](const MockServer::Request &) { return keeps(); });
        ChatClient client({server.url() + "/v1/", "small", "secret"}, Study::create(scratch.study()));
        for (int time = 0; time < 2; ++time)
            QCOMPARE(client.ask(questions(1)).at(0), Json({{"keep", true}}));
        QCOMPARE(server.requests().size(), 1U);
        QVERIFY(server.requests()[0].head.startsWith("POST /v1/chat/completions "));
        QVERIFY(server.requests()[0].head.contains("Bearer secret"));
        QCOMPARE(server.requests()[0].json()["temperature"], Json(0));
        QCOMPARE(client.usage()["cached"], Json(1));
        QCOMPARE(client.usage()["cost"].get<double>(), (100 * 5 + 10 * 20) / 1e6);
    }

    void faultsAreRetriedOrNamed_data()
    {
        QTest::addColumn<MockServer::Response>("fault");
        QTest::addColumn<int>("attempts");
        QTest::addColumn<QString>("cause");
        using Response = MockServer::Response;
        QTest::newRow("busy") << Response{503, "<html>"} << 3 << "server replied";
        QTest::newRow("rate limit, as Gemini")
            << Response{429, R"([{"error":{"message":"slow","details":[{"retryDelay":"0.1s"}]}}])"} << 3
            << "HTTP 429: slow";
        QTest::newRow("no quota") << Response{429, R"({"error":{"message":"pay","code":"insufficient_quota"}})"} << 1
                                  << "pay";
        QTest::newRow("wrong key") << Response{403, R"({"error":{"message":"bad key secret"}})"} << 1 << "bad key …";
        QTest::newRow("redirect") << Response{307, {}, "Location: /elsewhere\r\n"} << 1 << "redirects";
        QTest::newRow("hang") << Response{0} << 3 << "no answer within";
        QTest::newRow("not JSON") << Response{200, "hello"} << 3 << "form asked for";
        QTest::newRow("wrong type") << MockServer::completion({{"keep", "yes"}}) << 3 << "form asked for";
        QTest::newRow("cut off") << MockServer::completion({{"keep", true}}, "length") << 1 << "cut off";
    }

    void faultsAreRetriedOrNamed()
    {
        QFETCH(MockServer::Response, fault);
        QFETCH(int, attempts);
        QFETCH(QString, cause);
        const Scratch scratch;
        bool failing = true;
        MockServer server([&](const MockServer::Request &) { return failing ? fault : keeps(); });
        ChatClient client(
            {.url = server.url(), .model = "small", .key = "secret", .timeout = fault.status == 0 ? 0.3 : 60},
            Study::create(scratch.study()));
        QVERIFY(client.ask(questions(1)).at(0).is_null());
        QCOMPARE(client.usage()["calls"], Json(attempts));
        VERIFY_CONTAINS(client.failureNote(), cause);
        failing = false;
        QVERIFY(!client.ask(questions(1)).at(0).is_null());
    }

    void fieldsThatAServerRefusesAreDropped()
    {
        const Scratch scratch;
        MockServer server([](const MockServer::Request &request) -> MockServer::Response {
            if (request.json().contains("max_tokens"))
                return {400, R"({"error":{"message":"Use 'max_completion_tokens' instead."}})"};
            return request.json().contains("temperature")
                       ? MockServer::Response{400, R"({"error":{"message":"'temperature' does not support 0"}})"}
                       : keeps();
        });
        ChatClient client({server.url(), "reasoning"}, Study::create(scratch.study()));
        QCOMPARE(std::ranges::count(client.ask(questions(9)), Json()), 0);
    }

    void callsRunSideBySideUntilCancelled()
    {
        const Scratch scratch;
        const std::stop_source stop;
        int waiting = 0;
        MockServer server([&](const MockServer::Request &) {
            if (++waiting == 3)
                stop.request_stop();
            return MockServer::Response{0};
        });
        ChatClient client({.url = server.url(), .model = "small", .parallel = 3}, Study::create(scratch.study()));
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 client.ask(questions(20), Progress([](double, const QString &) {}, stop.get_token())));
        QCOMPARE(client.usage()["calls"], Json(3));
    }

    void theCostCapIsNeverPassed()
    {
        const Scratch scratch;
        MockServer server([](const MockServer::Request &) { return keeps(); });
        ChatClient client(
            {.url = server.url(), .model = "dear", .promptPrice = 100, .completionPrice = 0, .costCap = 0.3},
            Study::create(scratch.study()));
        client.ask(questions(60));
        QCOMPARE_LE(client.usage()["cost"].get<double>(), 0.3);
        QCOMPARE_GT(server.requests().size(), 10U);
        VERIFY_CONTAINS(client.failureNote(), "cost cap");
    }

    void unsafeAddressesAreRefusedUnused()
    {
        VERIFY_CONTAINS(refusalOf([] { requireUsable({"http://models.invalid/v1", "m", "secret"}); }), "unencrypted");
        VERIFY_CONTAINS(refusalOf([] { requireUsable({"localhost:8080", "m"}); }), "needs an address");
    }

    void weightsAreDownloadedByNameOrNotAtAll()
    {
        const Scratch scratch;
        MockServer server([](const MockServer::Request &request) {
            return request.head.startsWith("GET /paris-noah/MantisV2/resolve/main/model.safetensors ")
                       ? MockServer::Response{200, "weights"}
                       : MockServer::Response{404};
        });
        qputenv("HF_ENDPOINT", server.url().toUtf8());
        qputenv("XDG_DATA_HOME", scratch.path("data").toUtf8());
        downloadWeights(EncoderKind::MantisV2, {});
        QCOMPARE(readFile(downloadedWeightsPath(EncoderKind::MantisV2)), "weights");
        VERIFY_CONTAINS(refusalOf([] { downloadWeights(EncoderKind::Mantis8M, {}); }),
                        "Cannot download " + server.url() + "/paris-noah/Mantis-8M");
        QVERIFY(!QFileInfo::exists(downloadedWeightsPath(EncoderKind::Mantis8M)));
    }
};
KS_TEST(ChatClientTest)

} // namespace
} // namespace ks::test

#include "chat_client_test.moc"
