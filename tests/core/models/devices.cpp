#include "tests/core/models/devices.h"

namespace ks::test {

bool hasGpu()
{
    return QProcess::execute("nvidia-smi", {"--list-gpus"}) == 0;
}

void addDeviceRows()
{
    QTest::addColumn<QString>("device");
    QTest::newRow("cpu") << "cpu";
    if (hasGpu())
        QTest::newRow("cuda") << "cuda";
}

QString expectedDeviceName()
{
    QFETCH_GLOBAL(QString, device);
    return device.toUpper();
}

JobDescription deviceJob(const QString &study, Task task, ModelKind kind, int steps)
{
    QFETCH_GLOBAL(QString, device);
    return {.task = task,
            .kind = kind,
            .study = study,
            .model = device,
            .people = {"P4"},
            .trainingSteps = steps,
            .device = Json(device).get<DeviceChoice>()};
}

double agreement(const Segments &truth, const Segments &found)
{
    Micros total = 0;
    Micros agreed = 0;
    for (const Segment &label : truth) {
        total += label.span.length();
        for (const Segment &segment : overlapping(found, label.span))
            agreed += segment.activity == label.activity ? segment.span.clippedTo(label.span).length() : 0;
    }
    return double(agreed) / double(total);
}

} // namespace ks::test
