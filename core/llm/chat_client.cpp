#include "core/llm/chat_client.h"

#include "core/base/error.h"

#include <QCryptographicHash>
#include <QEventLoop>
#include <QHostAddress>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTimer>

namespace ks {
namespace {

constexpr int mostAttempts = 3;
/// After so many, the server is taken to be down for the rest of the job.
constexpr int mostFailuresInARow = 8;
/// A reasoning model spends some of these before it answers.
constexpr int mostCompletionTokens = 2000;

QString keyOf(const LlmEndpoint &endpoint)
{
    return (endpoint.key.isEmpty() ? qEnvironmentVariable("KINESCRIBE_LLM_KEY") : endpoint.key).trimmed();
}

bool fits(const Json &value, const Json &schema)
{
    const Json &type = schema.at("type");
    if (type == "object")
        return value.is_object() && std::ranges::all_of(schema.at("required"), [&](const Json &key) {
                   const auto name = key.get<std::string>();
                   return value.contains(name) && fits(value[name], schema.at("properties").at(name));
               });
    if (type == "array")
        return value.is_array() &&
               std::ranges::all_of(value, [&](const Json &item) { return fits(item, schema.at("items")); });
    if (type == "boolean")
        return value.is_boolean();
    return value.is_string() && (!schema.contains("enum") || std::ranges::count(schema["enum"], value) > 0);
}

/// The value at a path, or null.
Json at(const Json &document, const char *path)
{
    const Json::json_pointer pointer(path);
    return document.contains(pointer) ? document[pointer] : Json();
}

std::int64_t countAt(const Json &document, const char *path)
{
    const Json value = at(document, path);
    return value.is_number_unsigned() ? value.get<std::int64_t>() : 0;
}

/// From the Retry-After header, in seconds or as a date, or from the body where Gemini puts it.
std::int64_t requestedWaitMs(const QNetworkReply &response, const Json &reply)
{
    const QString header = QString::fromLatin1(response.rawHeader("Retry-After"));
    if (const QDateTime date = QDateTime::fromString(QString(header).replace("GMT", "+0000"), Qt::RFC2822Date);
        date.isValid())
        return QDateTime::currentDateTimeUtc().msecsTo(date);
    static const QRegularExpression delay(R"re("retryDelay":"([\d.]+)s")re");
    return std::llround(1000 * (header.isEmpty() ? delay.match(toText(reply.dump())).captured(1) : header).toDouble());
}

} // namespace

struct ChatClient::Call
{
    const Question *question = nullptr;
    Json answer;
    bool over = false;
    int attempts = 0;
    std::int64_t notBefore = 0;
    std::int64_t deadline = 0;
    double reserved = 0;
    std::unique_ptr<QNetworkReply> response;
};

void requireUsable(const LlmEndpoint &endpoint)
{
    const QUrl url(endpoint.url);
    if ((url.scheme() != "http" && url.scheme() != "https") || url.host().isEmpty() || !url.userInfo().isEmpty() ||
        url.hasQuery())
        throw Error(Tr::tr(
            "The language model needs an address such as http://localhost:8080/v1, without a password or key in it."));
    if (endpoint.model.trimmed().isEmpty())
        throw Error(Tr::tr("Name the language model."));
    const bool isLocal = url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
    if (url.scheme() == "http" && !isLocal && !keyOf(endpoint).isEmpty())
        throw Error(Tr::tr("The key would travel unencrypted. Use an https address."));
}

QString usageText(const Json &usage)
{
    const auto count = [&](const char *key) { return QLocale().toString(usage.at(key).get<qlonglong>()); };
    return fill(
        Tr::tr("Language model: %1 calls, %2 answers from the cache, %3 prompt and %4 completion tokens, cost %5."),
        count("calls"), count("cached"), count("prompt_tokens"), count("completion_tokens"),
        QLocale().toString(usage.at("cost").get<double>(), 'f', 3));
}

ChatClient::ChatClient(LlmEndpoint endpoint, const Study &study)
    : m_endpoint(std::move(endpoint)), m_cache(study.openCache()), m_network(std::make_unique<QNetworkAccessManager>())
{
    requireUsable(m_endpoint);
    // A redirect would take the key and the question to an address that the user never saw.
    m_network->setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    m_clock.start();
}

ChatClient::~ChatClient() = default;

std::vector<Json> ChatClient::ask(std::span<const Question> questions, const Progress &progress)
{
    std::vector<Call> calls;
    for (const Question &question : questions) {
        Call &call = calls.emplace_back(
            Call{&question, m_cache.value<Json>("SELECT value FROM replies WHERE key = ?", cacheKey(question))});
        call.over = !call.answer.is_null();
        m_cached += call.over ? 1 : 0;
    }

    QEventLoop pause;
    QTimer tick;
    QObject::connect(&tick, &QTimer::timeout, &pause, &QEventLoop::quit);
    QObject::connect(m_network.get(), &QNetworkAccessManager::finished, &pause, &QEventLoop::quit);
    tick.start(50);
    while (!std::ranges::all_of(calls, &Call::over)) {
        progress.report(double(std::ranges::count(calls, true, &Call::over)) / double(calls.size()));
        const auto underWay = [&] {
            return std::ranges::count_if(calls, [](const Call &call) { return bool(call.response); });
        };
        for (Call &call : calls) {
            if (call.response && (call.response->isFinished() || m_clock.elapsed() > call.deadline))
                finish(call);
            if (!call.over && !call.response && m_clock.elapsed() >= call.notBefore && underWay() < m_endpoint.parallel)
                start(call);
        }
        if (!std::ranges::all_of(calls, &Call::over))
            pause.exec();
    }

    std::vector<Json> answers;
    std::ranges::transform(calls, std::back_inserter(answers), &Call::answer);
    return answers;
}

Json ChatClient::bodyOf(const Question &question) const
{
    // Some servers refuse any field that they do not know, so only the portable ones are sent.
    Json body{{"model", m_endpoint.model},
              {"messages",
               {{{"role", "system"}, {"content", question.instructions}},
                {{"role", "user"}, {"content", question.facts.dump()}}}},
              {"response_format",
               {{"type", "json_schema"},
                {"json_schema", {{"name", "answer"}, {"strict", true}, {"schema", question.schema}}}}},
              {m_sendsMaxTokens ? "max_tokens" : "max_completion_tokens", mostCompletionTokens}};
    if (m_sendsTemperature)
        body["temperature"] = 0;
    return body;
}

QByteArray ChatClient::cacheKey(const Question &question) const
{
    const Json asked =
        Json::array({m_endpoint.url, m_endpoint.model, question.instructions, question.facts, question.schema});
    return QCryptographicHash::hash(asked.dump(), QCryptographicHash::Sha256);
}

double ChatClient::costOf(double promptTokens, double completionTokens) const
{
    return (promptTokens * m_endpoint.promptPrice + completionTokens * m_endpoint.completionPrice) / 1e6;
}

void ChatClient::start(Call &call)
{
    const QByteArray body = QByteArray::fromStdString(bodyOf(*call.question).dump());
    // A token is at least a byte.
    call.reserved = costOf(double(body.size()), mostCompletionTokens);
    const double spent = costOf(double(m_promptTokens), double(m_completionTokens));
    if (m_failuresInARow >= mostFailuresInARow || spent + call.reserved > m_endpoint.costCap) {
        fail(call, Tr::tr("the cost cap was reached"));
        return;
    }
    if (spent + m_reserved + call.reserved > m_endpoint.costCap)
        return;

    QNetworkRequest request(
        QUrl(QString(m_endpoint.url).remove(QRegularExpression("/*(chat/completions)?/*$")) + "/chat/completions"));
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    if (const QString key = keyOf(m_endpoint); !key.isEmpty())
        request.setRawHeader("Authorization", "Bearer " + key.toUtf8());
    call.response.reset(m_network->post(request, body));
    constexpr qint64 longestReply = 1 << 20;
    call.response->setReadBufferSize(longestReply);
    call.deadline = m_clock.elapsed() + std::llround(1000 * m_endpoint.timeout);
    m_reserved += call.reserved;
    ++call.attempts;
    ++m_calls;
}

void ChatClient::finish(Call &call)
{
    const bool timely = call.response->isFinished();
    const int status = call.response->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    Json reply = Json::parse(timely && status != 0 ? call.response->readAll() : QByteArray(), nullptr, false);
    // Gemini wraps errors in an array.
    reply = reply.is_array() && !reply.empty() ? Json(reply.front()) : reply;
    reply = reply.is_object() ? reply : Json::object();
    if (!timely)
        retryOrFail(call, fill(Tr::tr("no answer within %1 s"), m_endpoint.timeout), 0);
    else if (status == 200)
        readAnswer(call, reply);
    else
        handleRefusal(call, status, reply);
    m_reserved = std::max(0.0, m_reserved - call.reserved);
    m_reserved = m_reserved < 1e-12 ? 0 : m_reserved;
    call.response.reset();
}

void ChatClient::readAnswer(Call &call, const Json &reply)
{
    // Some servers count reasoning only in the total, and some count nothing: then the cap assumes the worst.
    const std::int64_t prompt = countAt(reply, "/usage/prompt_tokens");
    const std::int64_t completion =
        std::max(countAt(reply, "/usage/completion_tokens"), countAt(reply, "/usage/total_tokens") - prompt);
    m_promptTokens += prompt > 0 ? prompt : std::ssize(bodyOf(*call.question).dump());
    m_completionTokens += prompt > 0 ? completion : mostCompletionTokens;

    const Json content = at(reply, "/choices/0/message/content");
    const Json answer = Json::parse(content.is_string() ? content.get<std::string>() : std::string(), nullptr, false);
    if (at(reply, "/choices/0/finish_reason") == "length") {
        fail(call, Tr::tr("the answer was cut off at the limit of tokens"));
    } else if (!fits(answer, call.question->schema)) {
        retryOrFail(call, Tr::tr("the answer did not have the form asked for"), 0);
    } else {
        call.answer = answer;
        call.over = true;
        m_failuresInARow = 0;
        m_cache.run("INSERT OR REPLACE INTO replies VALUES (?, ?)", cacheKey(*call.question), answer);
    }
}

void ChatClient::handleRefusal(Call &call, int status, const Json &reply)
{
    const Json message = at(reply, "/error/message");
    QString cause =
        message.is_string() ? fill("HTTP %1: %2", status, message.get<QString>()) : call.response->errorString();
    if (status >= 300 && status < 400)
        cause = Tr::tr("the server redirects elsewhere");
    if (const QString key = keyOf(m_endpoint); !key.isEmpty())
        cause.replace(key, "…");

    // OpenAI's reasoning models refuse these two, one at a time.
    const bool objectsToTokens = status == 400 && cause.contains("max_completion_tokens");
    const bool objectsToTemperature = status == 400 && cause.contains("temperature");
    m_sendsMaxTokens = m_sendsMaxTokens && !objectsToTokens;
    m_sendsTemperature = m_sendsTemperature && !objectsToTemperature;
    const bool passing = status == 0 || status == 408 || status >= 500 ||
                         (status == 429 && at(reply, "/error/code") != "insufficient_quota");
    if (objectsToTokens || objectsToTemperature || passing)
        retryOrFail(call, cause.left(300), requestedWaitMs(*call.response, reply));
    else
        fail(call, cause.left(300));
}

void ChatClient::retryOrFail(Call &call, const QString &cause, std::int64_t waitMs)
{
    constexpr std::int64_t longestWaitMs = 60'000;
    const std::int64_t backOff = std::int64_t(QRandomGenerator::global()->bounded(100, 200))
                                 << (2 * (call.attempts - 1));
    call.notBefore = m_clock.elapsed() + std::clamp(waitMs, backOff, longestWaitMs);
    if (call.attempts == mostAttempts)
        fail(call, cause);
}

void ChatClient::fail(Call &call, const QString &cause)
{
    call.over = true;
    ++m_failed;
    m_failuresInARow += call.attempts > 0 ? 1 : 0;
    if (m_firstFailure.isEmpty())
        m_firstFailure = cause;
}

Json ChatClient::usage() const
{
    return {{"calls", m_calls},
            {"cached", m_cached},
            {"failed", m_failed},
            {"prompt_tokens", m_promptTokens},
            {"completion_tokens", m_completionTokens},
            {"cost", costOf(double(m_promptTokens), double(m_completionTokens))}};
}

QString ChatClient::failureNote() const
{
    return m_failed == 0 ? QString()
                         : fill(Tr::tr("%Ln question(s) to the language model went unanswered (%1). Any decision among "
                                       "them fell to the offline judge.",
                                       nullptr, int(m_failed)),
                                m_firstFailure);
}

} // namespace ks
