#include "tests/support/registry.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char **argv)
{
    // The user's own settings, documents and sample study stay out of reach.
    const QTemporaryDir home;
    for (const char *variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    return ks::test::runEnlisted();
}
