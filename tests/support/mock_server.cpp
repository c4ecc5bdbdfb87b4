#include "tests/support/mock_server.h"

#include <QTcpSocket>

namespace ks::test {

MockServer::MockServer(std::function<Response(const Request &)> respond) : m_respond(std::move(respond))
{
    m_server.listen(QHostAddress::LocalHost);
    QObject::connect(&m_server, &QTcpServer::pendingConnectionAvailable, [this] {
        QTcpSocket *socket = m_server.nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket, received = QByteArray()]() mutable {
            received += socket->readAll();
            const qsizetype split = received.indexOf("\r\n\r\n");
            const Request request{received.left(split), received.mid(split + 4)};
            if (split < 0 || request.body.size() < QString::fromLatin1(request.head.toLower())
                                                       .section("content-length:", 1)
                                                       .section(u'\r', 0, 0)
                                                       .toInt())
                return;
            const Response response = m_respond(m_requests.emplace_back(request));
            if (response.status == 0)
                return;
            socket->write(fill("HTTP/1.1 %1 Status\r\nConnection: close\r\nContent-Length: %2\r\n", response.status,
                               response.body.size())
                              .toLatin1() +
                          response.headers + "\r\n" + response.body);
            socket->disconnectFromHost();
        });
    });
}

MockServer::Response MockServer::completion(const Json &answer, const char *finishReason)
{
    const Json reply{
        {"choices", Json::array({{{"message", {{"content", answer.dump()}}}, {"finish_reason", finishReason}}})},
        {"usage", {{"prompt_tokens", 100}, {"completion_tokens", 10}}}};
    return {200, QByteArray::fromStdString(reply.dump())};
}

} // namespace ks::test
