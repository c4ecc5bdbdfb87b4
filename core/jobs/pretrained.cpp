#include "core/jobs/pretrained.h"
#include "core/jobs/download.h"

#include <QDir>
#include <QStandardPaths>

namespace ks {

QString hubName(EncoderKind kind)
{
    return kind == EncoderKind::MantisV2 ? QString("paris-noah/MantisV2") : QString("paris-noah/Mantis-8M");
}

QString downloadedWeightsPath(EncoderKind kind)
{
    return fill("%1/Kinescribe/weights/%2/model.safetensors",
                QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation), Json(kind).get<QString>());
}

Json downloadWeights(EncoderKind kind, const Progress &progress)
{
    constexpr qint64 largest = qint64(200) << 20;
    const QUrl url(fill("%1/%2/resolve/main/model.safetensors",
                        qEnvironmentVariable("HF_ENDPOINT", "https://huggingface.co"), hubName(kind)));
    const QString path = downloadedWeightsPath(kind);
    download(url, path, largest, progress);
    return {{"summary", fill(Tr::tr("Downloaded %1. Its licence is on its page at the hub."), hubName(kind))},
            {"path", path}};
}

} // namespace ks
