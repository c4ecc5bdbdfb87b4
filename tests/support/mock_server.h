#pragma once

#include "core/base/json.h"

#include <QTcpServer>

#include <functional>

namespace ks::test {

/// An HTTP server on loopback, which answers on the test's own thread.
class MockServer
{
public:
    struct Request
    {
        QByteArray head;
        QByteArray body;

        Json json() const { return Json::parse(body); }
    };

    struct Response
    {
        int status = 200; ///< 0 never answers.
        QByteArray body;
        QByteArray headers;
    };

    explicit MockServer(std::function<Response(const Request &)> respond);

    QString url() const { return fill("http://127.0.0.1:%1", m_server.serverPort()); }
    const std::vector<Request> &requests() const { return m_requests; }

    /// A chat completion of 100 prompt and 10 completion tokens.
    static Response completion(const Json &answer, const char *finishReason = "stop");

private:
    std::function<Response(const Request &)> m_respond;
    std::vector<Request> m_requests;
    QTcpServer m_server;
};

} // namespace ks::test
