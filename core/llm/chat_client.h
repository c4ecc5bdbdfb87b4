#pragma once

#include "core/base/progress.h"
#include "core/jobs/llm_endpoint.h"
#include "core/study/study.h"

#include <QElapsedTimer>

#include <span>

class QNetworkAccessManager;
class QNetworkReply;

namespace ks {

struct Question
{
    QString instructions;
    Json facts;
    /// Of an object whose properties are all required. Strings, enums of strings, booleans, arrays and objects are
    /// checked.
    Json schema;
};

/// Throws Error if a call to it would be pointless, or would send the key unencrypted to another machine.
void requireUsable(const LlmEndpoint &endpoint);

/// ChatClient::usage() in a sentence.
QString usageText(const Json &usage);

/// Asks a language model for answers that fit a schema, on the calling thread, through the study's cache.
class ChatClient
{
public:
    ChatClient(LlmEndpoint endpoint, const Study &study);
    ~ChatClient();
    Q_DISABLE_COPY_MOVE(ChatClient)

    /// An answer is null where the call failed even when repeated, or was not made because of the cost cap.
    std::vector<Json> ask(std::span<const Question> questions, const Progress &progress = {});

    /// calls, cached, failed, prompt_tokens, completion_tokens and cost.
    Json usage() const;
    /// How many questions went unanswered and why, or nothing.
    QString failureNote() const;

private:
    struct Call;

    Json bodyOf(const Question &question) const;
    QByteArray cacheKey(const Question &question) const;
    double costOf(double promptTokens, double completionTokens) const;
    void start(Call &call);
    void finish(Call &call);
    void readAnswer(Call &call, const Json &reply);
    void handleRefusal(Call &call, int status, const Json &reply);
    void retryOrFail(Call &call, const QString &cause, std::int64_t waitMs);
    void fail(Call &call, const QString &cause);

    LlmEndpoint m_endpoint;
    Database m_cache;
    std::unique_ptr<QNetworkAccessManager> m_network;
    QElapsedTimer m_clock;
    /// What this server has objected to.
    bool m_sendsTemperature = true;
    bool m_sendsMaxTokens = true;

    std::int64_t m_calls = 0;
    std::int64_t m_cached = 0;
    std::int64_t m_failed = 0;
    std::int64_t m_promptTokens = 0;
    std::int64_t m_completionTokens = 0;
    double m_reserved = 0; ///< The most that the calls under way can cost.
    int m_failuresInARow = 0;
    QString m_firstFailure;
};

} // namespace ks
