#include "core/jobs/download.h"

#include "core/base/error.h"
#include "core/base/output.h"

#include <QDir>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

namespace ks {

void download(const QUrl &url, const QString &path, qint64 largest, const Progress &progress)
{
    QFileInfo(path).dir().mkpath(".");
    OutputFile file(path);
    QNetworkAccessManager network;
    network.setTransferTimeout(60'000);
    QNetworkReply &reply = *network.get(QNetworkRequest(url));
    for (bool over = false; !over;) {
        QEventLoop pause;
        QTimer::singleShot(50, &pause, &QEventLoop::quit);
        pause.exec();
        over = reply.isFinished();
        file.write(reply.readAll());
        if (file.size() > largest)
            throw Error(Tr::tr("%1 is far larger than it should be."), url.toString());
        const auto total = reply.header(QNetworkRequest::ContentLengthHeader).toDouble();
        progress.report(total > 0 ? double(file.size()) / total : 0, fill(Tr::tr("Downloading from %1"), url.host()));
    }
    if (reply.error() != QNetworkReply::NoError)
        throw Error(Tr::tr("Cannot download %1: %2"), url.toString(), reply.errorString());
    file.commit();
}

} // namespace ks
