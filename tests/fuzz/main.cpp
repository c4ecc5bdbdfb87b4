// kinescribe-fuzz CORPUS [libFuzzer's options]: gives the readers changed files. `./dev fuzz` builds and runs it.

#include "core/base/files.h"
#include "tests/samples/bundle.h"

#include <QCoreApplication>
#include <QTemporaryDir>

using namespace ks;

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.
extern "C" int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    static const QCoreApplication application(*count, *arguments);
    const QDir corpus(QCoreApplication::arguments().value(1));
    for (int number = 0;
         const test::FileSet &files : corpus.exists() ? test::samplesToFuzz() : std::vector<test::FileSet>())
        writeFile(corpus.filePath(fill("seed-%1", ++number)), test::bundleOf(files));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    static const QTemporaryDir folder;
    static Study study = Study::create(folder.filePath("study"));
    test::readBundle(study, QByteArray(data, qsizetype(size)));
    return 0;
}
// NOLINTEND(readability-identifier-naming)
