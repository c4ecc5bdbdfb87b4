#include "tests/core/golden/golden_directory.h"

#include "core/base/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"

#include <QProcess>

#include <filesystem>

namespace ks::test {

Json readGoldenJson(const QString &relativePath)
{
    return Json::parse(readFile(sourcePath("tests/core/golden/" + relativePath)));
}

GoldenDirectory::GoldenDirectory()
{
    std::filesystem::copy(sourcePath("tests/core/golden/fixtures").toStdString(), m_directory.path().toStdString(),
                          std::filesystem::copy_options::recursive);
    Database(filePath("study/study.db"), Database::Access::ReadWrite)
        .run("UPDATE episodes SET since = strftime('%Y-%m-%dT%H:%M:%SZ')");
}

Json GoldenDirectory::runCli(const QStringList &arguments) const
{
    constexpr int timeoutMs = 300'000;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("XDG_CONFIG_HOME", m_directory.path());
    environment.remove("LANGUAGE");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(m_directory.path());
    process.start(cliPath(), arguments + QStringList{"--json"});
    if (!process.waitForFinished(timeoutMs) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw Error("kinescribe-cli %1 failed: %2", arguments.join(u' '),
                    QString::fromUtf8(process.readAllStandardError()));
    const QByteArray pathPrefix = QDir(m_directory.path()).canonicalPath().toUtf8() + '/';
    return Json::parse(process.readAllStandardOutput().replace(pathPrefix, QByteArray()));
}

Json GoldenDirectory::runCase(const Json &testCase) const
{
    auto commands = testCase.at("commands").get<std::vector<QStringList>>();
    const QStringList lastCommand = commands.back();
    commands.pop_back();
    for (const QStringList &command : commands)
        runCli(command);
    for (const auto &[destination, source] : testCase.value("copies", std::map<std::string, QString>())) {
        QFileInfo(filePath(toText(destination))).dir().mkpath(".");
        writeFile(filePath(toText(destination)), readFile(filePath(source)));
    }
    for (const auto &[path, content] : testCase.value("files", std::map<std::string, QString>()))
        writeFile(filePath(toText(path)), content.toUtf8());
    return runCli(lastCommand);
}

} // namespace ks::test
