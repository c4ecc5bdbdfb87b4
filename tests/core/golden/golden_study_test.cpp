#include "core/study/integrity.h"
#include "tests/core/golden/golden_directory.h"
#include "tests/support/fixtures.h"

namespace ks::test {
namespace {

/// Each row of the query's one text column.
QStringList selectStrings(const Database &database, const QString &sql)
{
    QStringList strings;
    for (const auto &[text] : database.rows<QString>(sql.toUtf8().constData()))
        strings << text;
    return strings;
}

class GoldenStudyTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void migrationKeepsEveryRow()
    {
        const GoldenDirectory directory;
        QVERIFY(QFile::copy(directory.filePath("study/study.db"), directory.filePath("original.db")));
        const Database original(directory.filePath("original.db"), Database::Access::ReadWrite);
        QCOMPARE(original.value<int>("PRAGMA user_version"), 4);

        const Study study = Study::open(directory.filePath("study"));
        QCOMPARE(study.db().value<qsizetype>("PRAGMA user_version"), std::ssize(studyMigrations()));
        QCOMPARE(checkStudy(study), QStringList());

        QStringList emptyTables;
        for (const QString &table : selectStrings(original, "SELECT name FROM sqlite_schema WHERE type = 'table' AND "
                                                            "name NOT LIKE 'sqlite%' ORDER BY name")) {
            const auto rowExpression = original.value<QString>(
                "SELECT group_concat('quote(' || name || ')', ' || '','' || ') FROM pragma_table_info(?)", table);
            const QString query = fill("SELECT %1 FROM %2", rowExpression, table);
            const QStringList expectedRows = selectStrings(original, query);
            const QStringList actualRows = selectStrings(study.db(), query);
            for (const QString &row : expectedRows)
                QVERIFY2(actualRows.contains(row), qPrintable(fill("The table %1 lost the row %2", table, row)));
            if (expectedRows.isEmpty())
                emptyTables << table;
        }
        // The fixture has rows in every other table.
        QCOMPARE(emptyTables, (QStringList{"dismissals", "merges", "videos"}));
    }

    void signatureStaysValid_data()
    {
        QTest::addColumn<bool>("keepCache");
        QTest::newRow("cached accelerometry") << true;
        QTest::newRow("recomputed accelerometry") << false;
    }

    void signatureStaysValid()
    {
        QFETCH(bool, keepCache);
        const GoldenDirectory directory;
        QVERIFY(keepCache || QFile::remove(directory.filePath("study/cache.db")));
        const auto isSigned = [&] {
            return directory.runCli({"summary", "study", "--person", "P5"}).at("visits").at(0).at("signed").get<bool>();
        };
        QVERIFY(isSigned());
        directory.runCli({"label", "study", "day", "walking", "--from", "0", "--to", "600"});
        QVERIFY(!isSigned());
    }
};
KS_TEST(GoldenStudyTest)

} // namespace
} // namespace ks::test

#include "golden_study_test.moc"
