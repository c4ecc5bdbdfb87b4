#include "core/base/files.h"
#include "core/base/random.h"
#include "core/formats/ontology_files.h"
#include "tests/support/fixtures.h"

namespace ks::test {
namespace {

class OntologyFilesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anyTreeComesBackWithTheSameBytes()
    {
        const QStringList oddities{"a = b", "- x", "#1",   "\"q\"", "back\\slash", "坐下",
                                   "<b>",   "%1",  "it's", "(",     "* y"};
        Random random(12);
        const Scratch scratch;
        for (int trial = 0; trial < 30; ++trial) {
            std::vector<Activity> activities;
            for (Id id = 1; id <= 12; ++id)
                activities.push_back({id, random.between(0, id - 1), random.pick(oddities) + toText(id),
                                      random.chance(0.5) ? random.pick(oddities) : QString()});
            const Ontology ontology(activities);
            for (const QString &name : QStringList{"tree.ttl", "tree.json", "tree.txt"}) {
                writeOntologyFile(ontology, scratch.path(name));
                const Ontology back = readOntologyFile(scratch.path(name));
                QCOMPARE(ontologyText(back), ontologyText(ontology));
                writeOntologyFile(back, scratch.path("again-" + name));
                QCOMPARE(readFile(scratch.path("again-" + name)), readFile(scratch.path(name)));
            }
        }
    }

    void otherPeoplesFilesAreRead_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("content");
        QTest::newRow("tabs and bullets")
            << "a.TXT" << QChar(0xfeff) + QString("# mine\r\n\r\n- moving\r\n\t- walking \r\n- still\r\n");
        QTest::newRow("OWL") << "a.ttl"
                             << R"(@prefix : <http://example.org/a#> . @prefix o: <http://www.w3.org/2002/07/owl#> .
            @prefix r: <http://www.w3.org/2000/01/rdf-schema#> . :moving a o:Class ; r:subClassOf o:Thing .
            :C7 r:subClassOf :moving, [ a o:Restriction ] ; r:label "gehen"@de, "walking"@en . :still a o:Class . :p a o:ObjectProperty ; r:label "p" .)";
        QTest::newRow("SKOS") << "a.ttl" << R"(@prefix s: <http://www.w3.org/2004/02/skos/core#> .
            <moving> a s:Concept ; s:narrower <w> . <w> s:prefLabel "walking" . <still> a s:Concept .)";
    }

    void otherPeoplesFilesAreRead()
    {
        QFETCH(QString, name);
        QFETCH(QString, content);
        const Scratch scratch;
        QCOMPARE(ontologyText(readOntologyFile(scratch.write(name, content.toUtf8()))), "moving\n  walking\nstill\n");
    }

    void whatIsNoTreeIsRefused()
    {
        const Scratch scratch;
        const auto refusal = [&](const QString &name, const QByteArray &content) {
            return refusalOf([&] { readOntologyFile(scratch.write(name, content)); });
        };
        const QByteArray skos = "@prefix s: <http://www.w3.org/2004/02/skos/core#> .\n";
        VERIFY_CONTAINS(refusal("a.txt", "a\n    b\n  c\n"), "Line 3");
        VERIFY_CONTAINS(refusal("a.txt", "a\n  A\n"), "appears twice");
        VERIFY_CONTAINS(refusal("a.json", "{\"activities\": [{}]}"), "Expected");
        VERIFY_CONTAINS(refusal("a.ttl", skos + "<a> s:broader <b> . <b> s:broader <a> ."), "loop");
        VERIFY_CONTAINS(refusal("a.ttl", skos + "<a> s:broader <b>, <c> ."), "more than one parent");
        VERIFY_CONTAINS(refusal("a.ttl", skos + "<a> s:broader"), "Line 2");
        VERIFY_CONTAINS(refusal("a.ttl", skos + "<a> s:x " + QByteArray("[ s:x ").repeated(100'000)), "nest");
    }
};
KS_TEST(OntologyFilesTest)

} // namespace
} // namespace ks::test

#include "ontology_files_test.moc"
