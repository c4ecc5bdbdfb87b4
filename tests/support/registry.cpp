#include "tests/support/registry.h"

#include "core/base/text.h"

#include <QFileInfo>

#include <map>

namespace ks::test {
namespace {

std::map<QString, Factory> &enlisted()
{
    static std::map<QString, Factory> tests;
    return tests;
}

} // namespace

bool enlist(const char *sourceFile, Factory factory)
{
    return enlisted().emplace(QFileInfo(QString::fromUtf8(sourceFile)).baseName(), std::move(factory)).second;
}

int runEnlisted()
{
    setUpApplication();
    QLocale::setDefault(QLocale(QLocale::English));
    QStringList arguments = QCoreApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !enlisted().contains(wanted))
        qFatal("There is no test named %s.", qPrintable(wanted));
    int failures = 0;
    for (const auto &[name, make] : enlisted()) {
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(make().get(), arguments);
    }
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

} // namespace ks::test
