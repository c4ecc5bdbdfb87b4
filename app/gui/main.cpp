// kinescribe: the window.

#include "widgets/window/language.h"
#include "widgets/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    ks::setUpApplication();
    ks::applyLanguage();

    QCommandLineParser parser;
    parser.setApplicationDescription(ks::Tr::tr("From motion and Wi-Fi signals to a diary in plain words."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"sample", ks::Tr::tr("Open the simulated sample study.")});
    parser.addPositionalArgument("PATH", ks::Tr::tr("A study to open, or files to import into a new one."),
                                 "[PATH...]");
    parser.process(application);

    ks::MainWindow window;
    window.show();
    if (parser.isSet("sample"))
        window.openSample();
    window.openPaths(parser.positionalArguments());
    return QApplication::exec();
}
