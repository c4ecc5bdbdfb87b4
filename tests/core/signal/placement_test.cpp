#include "core/diary/rules.h"
#include "core/signal/placement.h"
#include "core/study/model_selection.h"
#include "tests/samples/device_files.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"

namespace ks::test {
namespace {

class PlacementTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void recognizesSynonyms()
    {
        using enum BodySite;
        const std::map<BodySite, QStringList> synonyms{
            {Wrist,
             {"Left_Wrist", "wrist (non-dominant)", "LWrist", "right arm", "left lower arm", "Handgelenk links",
              "左手腕"}},
            {Waist, {"WAIST", "belt", "Gürtel", "腰部"}},
            {Hip, {"right hip", "hip (right-hand side)", "leftHip", "rechte Hüfte", "右髋"}},
            {LowerBack, {"lumbar", "L5", "sacrum", "Pelvis", "lower_back", "back", "unterer Rücken", "腰椎"}},
            {Chest, {"sternum", "torso", "shirt pocket", "breast-pocket", "Brusttasche", "胸部"}},
            {Thigh, {"right leg", "RThigh", "upper leg", "Oberschenkel", "大腿"}},
            {Pocket, {"trouser pocket", "back pocket", "hip pocket", "Hosentasche", "裤袋"}}};
        for (const auto &[site, names] : synonyms) {
            for (const QString &name : names)
                QVERIFY2(findBodySite(name) == site && !isUnsupportedBodySite(name), qPrintable(name));
        }
        QCOMPARE(findBodyRegion("lumbar"), BodyRegion::Trunk);
        QCOMPARE(findBodyRegion("left pocket"), BodyRegion::Thigh);
        QCOMPARE(findBodyRegion("forearm"), BodyRegion::Wrist);
    }

    void separatesUnsupportedSitesFromUnknownText()
    {
        for (const QString &name :
             QStringList{"upper arm", "Right_Upper_Arm", "left ankle", "shank", "RTibia", "lower leg", "foot", "head",
                         "glasses", "earbuds", "backpack", "Oberarm", "Fußgelenk", "脚腕", "小腿"})
            QVERIFY2(isUnsupportedBodySite(name) && !findBodyRegion(name), qPrintable(name));
        for (const QString &name : QStringList{"", "sensor 2", "chip", "alarm", "rx1 tx1", "wearable"})
            QVERIFY2(!isUnsupportedBodySite(name) && !findBodyRegion(name), qPrintable(name));
    }

    void recognizesTheCatalogueInEveryLanguage()
    {
        const auto restoreLanguage = qScopeGuard([] { useLanguage(QLocale(QLocale::English)); });
        for (const QLocale::Language language : {QLocale::English, QLocale::German, QLocale::Chinese}) {
            useLanguage(QLocale(language));
            for (const PlacementEntry &entry : listPlacements())
                QVERIFY2(findBodySite(entry.name) && findBodySite(entry.title) == findBodySite(entry.name),
                         qPrintable(entry.title));
        }
    }

    void selectsTheIntensityPresetBySite()
    {
        for (const auto &[placement, expected] : {std::pair("belt", "adult-hip"),
                                                  {"Hüfte", "adult-hip"},
                                                  {"right arm", "adult-wrist"},
                                                  {"hip pocket", "general"},
                                                  {"lumbar", "general"}})
            QCOMPARE(DiaryRules().presetFor(QString::fromUtf8(placement)).name, QString::fromUtf8(expected));
    }

    void readsThePlacementFromDeviceFiles()
    {
        const Scratch scratch;
        const QByteArray annotation = "_c=Lab&_p=left+wrist%20(dominant)&_sc=7";
        QByteArray cwa = cwaFile(5);
        cwa.replace(64, 448, annotation.leftJustified(448, '\xff'));
        scratch.import("named.cwa", cwa);
        scratch.import("overridden.cwa", cwa.chopped(512), {.placement = "hip"});
        scratch.import("unnamed.cwa", cwaFile(3));
        scratch.import("geneactiv.bin", geneActivFile().replace("Time Zone", "Device Location Code:back\r\nTime Zone"));
        for (const auto &[name, content] : gt3xFiles())
            scratch.write(name, name.endsWith("info.txt") ? content + "Limb: Wrist\r\nSide: Right\r\n" : content);
        importPaths(scratch.study(), {scratch.path("wrist")}, {});
        for (const auto &[name, expected] : {std::pair("named", "left wrist (dominant)"),
                                             {"overridden", "hip"},
                                             {"unnamed", ""},
                                             {"geneactiv", "back"},
                                             {"wrist", "right wrist"}})
            QCOMPARE(Stored(scratch.study(), QString::fromUtf8(name)).placements(),
                     QStringList{QString::fromUtf8(expected)});
    }

    void appliesAModelWithoutASideToEitherSide()
    {
        const Scratch scratch;
        addSessions(scratch.study(), 2, 2 * minute);
        ask({"train", "classifier", scratch.study(), "--name", "m", "--encoder", "features"});
        ask({"recording", scratch.study(), "s1", "--placement", "Left_Waist"});
        ask({"recording", scratch.study(), "s2", "--placement", "belt"});
        const Study study = Study::open(scratch.study());
        QVERIFY(findFittingModel(study, findRecording(study, "s1")));
        QVERIFY(!findFittingModel(study, findRecording(study, "s2")));
        QVERIFY(!ask({"classify", scratch.study(), "--model", "m", "--recording", "s1"}).at("segments").empty());
    }
};
KS_TEST(PlacementTest)

} // namespace
} // namespace ks::test

#include "placement_test.moc"
