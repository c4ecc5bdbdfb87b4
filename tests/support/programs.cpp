#include "tests/support/programs.h"

#include "tests/support/fixtures.h"

#include <QProcess>

namespace ks::test {

QString cliPath()
{
    return QCoreApplication::applicationDirPath() + "/kinescribe-cli";
}

Reply run(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.start(program, arguments);
    const bool exited = process.waitForFinished(patience) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

Reply call(const QStringList &arguments)
{
    return run(cliPath(), arguments);
}

Json ask(const QStringList &arguments)
{
    const Reply reply = call(arguments + QStringList{"--json"});
    if (reply.out.isEmpty())
        throw Error("%1", reply.errors);
    return Json::parse(reply.out.toStdString());
}

QString textOfPdf(const QString &path)
{
    return run("pdftotext", {"-layout", path, "-"}).out.simplified();
}

int rounds(int quick)
{
    return qEnvironmentVariableIsSet("KINESCRIBE_ROUNDS") ? qEnvironmentVariableIntValue("KINESCRIBE_ROUNDS") : quick;
}

} // namespace ks::test
