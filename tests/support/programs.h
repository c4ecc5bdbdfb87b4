#pragma once

#include "core/base/json.h"

namespace ks::test {

struct Reply
{
    int status = 0;
    QString out;
    QString errors;
};

QString cliPath();
Reply run(const QString &program, const QStringList &arguments);
/// Runs kinescribe-cli.
Reply call(const QStringList &arguments);
/// The same with --json. Throws Error unless it prints some.
Json ask(const QStringList &arguments);
/// With single spaces for all white space.
QString textOfPdf(const QString &path);
/// How often a randomised test repeats: KINESCRIBE_ROUNDS, or else the quick number.
int rounds(int quick);

} // namespace ks::test
