#include "core/base/files.h"
#include "core/study/integrity.h"
#include "core/study/run_store.h"
#include "core/study/signal_reader.h"
#include "core/study/tier_store.h"
#include "tests/support/fixtures.h"

namespace ks::test {
namespace {

std::vector<const char *> migrationsWith(const char *step)
{
    std::vector<const char *> steps(studyMigrations().begin(), studyMigrations().end());
    steps.push_back(step);
    return steps;
}

class StudyTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void onlyItsOwnerCanReadANewStudy()
    {
        const Scratch scratch;
        const Study study = Study::create(scratch.study());
        QVERIFY(!QFileInfo(scratch.study())
                     .permissions()
                     .testAnyFlags(QFile::ReadGroup | QFile::ExeGroup | QFile::ReadOther | QFile::ExeOther));
        QCOMPARE(study.db().value<QString>("PRAGMA journal_mode"), "wal");
        QCOMPARE(study.db().value<int>("PRAGMA synchronous"), 2);
    }

    void otherFoldersAreLeftAlone()
    {
        const Scratch scratch;
        scratch.write("study/notes.txt", "mine");
        VERIFY_CONTAINS(refusalOf([&] { Study::create(scratch.study()); }), "already holds other files");
        VERIFY_CONTAINS(refusalOf([&] { Study::open(scratch.study()); }), "is not a study");
        const QString foreign = scratch.write("study/study.db", QByteArray(4096, 'x'));
        VERIFY_CONTAINS(refusalOf([&] { Study::open(scratch.study()); }), "Cannot open the study");
        QCOMPARE(readFile(foreign), QByteArray(4096, 'x'));
    }

    void aNewerFormatIsRefusedUntouched()
    {
        const Scratch scratch;
        Study::create(scratch.study(), migrationsWith("CREATE TABLE later (id INTEGER PRIMARY KEY)"));
        const QByteArray before = readFile(scratch.path("study/study.db"));
        VERIFY_CONTAINS(refusalOf([&] { Study::open(scratch.study()); }), "saved by a newer Kinescribe");
        QCOMPARE(readFile(scratch.path("study/study.db")), before);
    }

    void anOlderFormatIsBackedUpAndMigrated()
    {
        const Scratch scratch;
        scratch.import("walk.csv", rampCsv(second));
        const Study study =
            Study::open(scratch.study(), migrationsWith("ALTER TABLE people ADD COLUMN note TEXT DEFAULT 'new'"));
        QCOMPARE(study.db().value<QString>("SELECT code || note FROM people"), "walknew");
        QVERIFY(study.backupsFolder().exists(fill("format-%1.db", studyMigrations().size())));
    }

    void aFailedMigrationChangesNothing()
    {
        const Scratch scratch;
        scratch.import("walk.csv", rampCsv(second));
        const QString before = dump(Study::open(scratch.study()));
        for (const char *step : {"DELETE FROM streams; SELECT nonsense", "DELETE FROM people"}) {
            QCOMPARE_NE(refusalOf([&] { Study::open(scratch.study(), migrationsWith(step)); }), "no error");
            QCOMPARE(dump(Study::open(scratch.study())), before);
        }
    }

    void aStudyOfFormatOneOpensWhole()
    {
        const Scratch scratch;
        std::filesystem::copy(sourcePath("tests/core/study/format-1").toStdString(), scratch.study().toStdString(),
                              std::filesystem::copy_options::recursive);
        const Study study = Study::open(scratch.study());
        QCOMPARE(checkStudy(study), QStringList());
        const Recording imu = findRecording(study, "imu");
        QCOMPARE(imu.clock.timeText(0), "14:00:00");
        QCOMPARE(SignalReader(study, imu).coverage(0), (Intervals{{0, 4 * second}, {5 * second, 10 * second}}));
        QCOMPARE(SignalReader(study, imu).sampleAt(0, 7 * second), (std::vector<float>{7, 0, 9.75}));
        QCOMPARE(SignalReader(study, findRecording(study, "csi")).summarise(0, {0, 10 * second}, 1).values(),
                 (std::vector<float>{1, 2, 3}));
        const Segments labels = loadSegments(study, imu.id, TierKind::Labels);
        QCOMPARE(labels.size(), 2U);
        QCOMPARE(labels[1].span, (Interval{5 * second, 9 * second}));
        QCOMPARE(segmentName(labels[1], loadOntology(study)), "sitting");
    }

    void aStudyOfFormatTwoKeepsItsTemplateAndDiary()
    {
        const Scratch scratch;
        std::filesystem::copy(sourcePath("tests/core/study/format-2").toStdString(), scratch.study().toStdString(),
                              std::filesystem::copy_options::recursive);
        const Study study = Study::open(scratch.study());
        QCOMPARE(checkStudy(study), QStringList());
        QCOMPARE(loadRuns(study).size(), 2U);
        QCOMPARE(loadWording(study).frame().lastConnective, "and at last");
        QCOMPARE(loadWording(study).sentence(loadCaptions(study, findRecording(study, "imu").id).at(1), {}),
                 "the resident is sitting");
    }

    void aStudyOfFormatThreeKeepsItsTiersAndVideo()
    {
        const Scratch scratch;
        std::filesystem::copy(sourcePath("tests/core/study/format-3").toStdString(), scratch.study().toStdString(),
                              std::filesystem::copy_options::recursive);
        const Study study = Study::open(scratch.study());
        const Id imu = findRecording(study, "imu").id;
        QCOMPARE(checkStudy(study), QStringList());
        QCOMPARE(loadSegments(study, imu, TierKind::Labels).size(), 4U);
        QCOMPARE(loadTiers(study, imu).at(0).marks.at(0).text, "stumbles");
        QCOMPARE(loadVideo(study, imu).alignment.offset, 250'000);
        QCOMPARE(dismissedSpans(study, imu, Dismissal::Suggestion), (Intervals{{9 * second, 10 * second}}));
    }

    void backupsRotate()
    {
        const Scratch scratch;
        Study study = Study::create(scratch.study());
        for (int copy = 0; copy < Study::backupsKept + 2; ++copy) {
            addActivity(study, toText(copy));
            study.backUp();
        }
        const QStringList copies = study.backupsFolder().entryList(QDir::Files);
        QCOMPARE(copies.size(), Study::backupsKept);
        const Database newest(study.backupsFolder().filePath(copies.back()), Database::Access::ReadOnly);
        QCOMPARE(newest.value<int>("SELECT count(*) FROM activities"), Study::backupsKept + 2);
    }
};
KS_TEST(StudyTest)

} // namespace
} // namespace ks::test

#include "study_test.moc"
