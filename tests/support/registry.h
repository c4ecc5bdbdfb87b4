#pragma once

#include <QTest>

#include <functional>
#include <memory>

namespace ks::test {

using Factory = std::function<std::unique_ptr<QObject>()>;

/// Files a test class under the base name of its source file.
bool enlist(const char *sourceFile, Factory factory);

/// Runs the test that the first argument names, or else all. The other arguments go to Qt Test.
int runEnlisted();

} // namespace ks::test

#define KS_TEST(Class)                                                                                                 \
    const bool enlisted##Class = ks::test::enlist(__FILE__, [] { return std::make_unique<Class>(); });
