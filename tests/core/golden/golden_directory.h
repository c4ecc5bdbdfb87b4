#pragma once

#include "core/base/json.h"

#include <QTemporaryDir>

namespace ks::test {

/// Parses a file below tests/core/golden.
Json readGoldenJson(const QString &relativePath);

/// A temporary copy of tests/core/golden/fixtures, which release 0.1.0 wrote.
class GoldenDirectory
{
public:
    /// Sets the creation time of the study's episodes to now, since gated episodes expire. The study stays in format 4.
    GoldenDirectory();

    QString filePath(const QString &relativePath) const { return m_directory.filePath(relativePath); }

    /// Runs kinescribe-cli with --json in this directory, and returns its output with paths made relative. Throws Error
    /// if it fails.
    Json runCli(const QStringList &arguments) const;
    /// Runs an entry of cases.json, and returns the output of its last command.
    Json runCase(const Json &testCase) const;

private:
    QTemporaryDir m_directory;
};

} // namespace ks::test
