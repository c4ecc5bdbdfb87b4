#include "core/base/files.h"
#include "tests/samples/bundle.h"
#include "tests/support/fixtures.h"

#include <random>

namespace ks::test {
namespace {

class FuzzTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void changedFilesAreReadOrRefused()
    {
        const Scratch scratch;
        Study study = Study::create(scratch.study());
        std::mt19937 random(5);
        int read = 0;
        int refused = 0;
        for (const FileSet &files : samplesToFuzz()) {
            QVERIFY2(readBundle(study, bundleOf(files)), qPrintable(files.begin()->first));
            for (int round = 0; round < 30; ++round) {
                QByteArray bundle = bundleOf(files);
                for (int change = 0; change <= round % 6; ++change)
                    bundle.replace(qsizetype(random() % bundle.size()), round % 5 == 0 ? 9 : 1,
                                   QByteArray(1, char(random())));
                ++(readBundle(study, bundle) ? read : refused);
            }
        }
        QCOMPARE_GT(read, 100);
        QCOMPARE_GT(refused, 50);
    }

    void whatTheFuzzerFoundStaysMended()
    {
        const Scratch scratch;
        Study study = Study::create(scratch.study());
        const QFileInfoList findings = QDir(sourcePath("tests/core/formats/regressions")).entryInfoList(QDir::Files);
        if (findings.isEmpty())
            QSKIP("The fuzzer has found nothing.");
        for (const QFileInfo &finding : findings)
            QVERIFY_THROWS_NO_EXCEPTION(readBundle(study, readFile(finding.filePath())));
    }
};
KS_TEST(FuzzTest)

} // namespace
} // namespace ks::test

#include "fuzz_test.moc"
