#include "core/formats/tables/headings.h"

#include "core/formats/time_parser.h"

#include <QRegularExpression>
#include <numbers>

namespace ks {
namespace {

/// "Accel_LN_X (g)" gives accel, ln, x; "gyroZ" gives gyro, z. Units that are spelt as part of a name come back apart.
std::pair<QStringList, QString> wordsAndUnit(const Heading &heading)
{
    static const QRegularExpression inBrackets(R"([(\[].*[)\]]\W*$)");
    static const QRegularExpression trailingUnit(
        R"([\s_,/]+(?:in[\s_])?(m?g|m/s\^?2|m/s²|m_?s_?2|mps2|dps|(?:deg|rad|°)(?:/|_|_per_)?s(?:ec)?|[mµμun]?s|sec|seconds)$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression boundary(
        R"([^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L}))");
    static const QRegularExpression fused(
        "^(a|g|w|acc|accel|acceleration|accelerometer|gyr|gyro|gyroscope)([xyz])$|^([xyz])(acc|accel|gyro|gyr)$");
    QString name = QString(heading.text).remove(inBrackets).trimmed();
    QString unit = heading.unit;
    if (const auto spelt = trailingUnit.match(name); unit.isEmpty() && spelt.hasMatch()) {
        unit = unitKey(spelt.captured(1));
        name.truncate(spelt.capturedStart());
    }
    QStringList words;
    for (const QString &word : name.split(boundary, Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch parts = fused.match(word.toLower());
        words << (parts.hasMatch() ? parts.capturedTexts().mid(1) : QStringList{word.toLower()});
    }
    words.removeAll(QString());
    return {words, unit};
}

/// Removes the words that match, and says whether any did.
bool takeWords(QStringList &words, const QString &alternatives)
{
    const QStringList wanted = alternatives.split(u' ');
    return words.removeIf([&](const QString &word) { return wanted.contains(word); }) > 0;
}

void findChannel(ColumnMeaning &meaning)
{
    QStringList &words = meaning.words;
    const auto axis =
        std::ranges::find_if(words, [](const QString &word) { return word == "x" || word == "y" || word == "z"; });
    if (axis == words.end())
        return;
    const QString suffix = u'_' + *axis;
    takeWords(words, "x y z axis cal calibrated total data value values");
    const bool mentionsAcceleration = takeWords(words, "acc accel accl acceleration accelerometer a");
    const bool turns = takeWords(words, "gyr gyro gyroscope rotation rate angular velocity omega w") ||
                       (!mentionsAcceleration && takeWords(words, "g"));
    if (QStringList rest = words;
        takeWords(rest, "mag magn magnetic magnetometer compass quat quaternion euler gravity grav orientation orient "
                        "angle position pos bias drift uncal dq dv"))
        return;
    meaning.withoutGravity = !turns && takeWords(words, "linear lin free user body");
    const bool isBare = words.isEmpty() && meaning.unit.isEmpty();
    if (rotationScale(meaning.unit) > 0 || (turns && !mentionsAcceleration))
        meaning.role = "gyro" + suffix;
    else if (mentionsAcceleration || isBare || accelerationScale(meaning.unit) > 0)
        meaning.role = "acc" + suffix;
}

} // namespace

double accelerationScale(const QString &unit)
{
    static const QHash<QString, double> scales{{"g", standardGravity},
                                               {"gs", standardGravity},
                                               {"mg", standardGravity / 1000},
                                               {"m/s2", 1},
                                               {"m/s/s", 1},
                                               {"m/sec2", 1},
                                               {"ms-2", 1},
                                               {"ms2", 1},
                                               {"mps2", 1}};
    return scales.value(unit);
}

double rotationScale(const QString &unit)
{
    static const QRegularExpression pattern("^(?:(rad|radians)|deg|degrees|°|d)(?:/|per|p)?s(?:ec|econd|-1)?$");
    const QRegularExpressionMatch match = pattern.match(unit);
    if (!match.hasMatch())
        return 0;
    return match.hasCaptured(1) ? 1 : std::numbers::pi / 180;
}

ColumnMeaning meaningOf(const Heading &heading)
{
    ColumnMeaning meaning;
    std::tie(meaning.words, meaning.unit) = wordsAndUnit(heading);
    const auto has = [&](const QString &alternatives) {
        QStringList words = meaning.words;
        return takeWords(words, alternatives);
    };
    const bool isSingle = meaning.words.size() == 1;
    if (has("time timestamp timestamps datetime epoch elapsed unix millis zeit") ||
        (isSingle && has("t ts seconds date"))) {
        meaning.role = "time";
        meaning.rank = 2 * int(has("epoch unix")) + int(isSingle) - 2 * int(has("elapsed date"));
    } else if (has("label labels activity class annotation action")) {
        meaning.role = "label";
        meaning.rank = int(has("name")) - int(has("id"));
    } else if (has("csi subcarrier sc amp amplitude") && !isSingle && meaning.words.back().front().isDigit() &&
               !has("phase")) {
        meaning.role = "csi";
    } else {
        findChannel(meaning);
    }
    return meaning;
}

bool isSignalHeader(const Header &header)
{
    return std::ranges::count_if(header, [](const Heading &heading) {
               const QString role = meaningOf(heading).role;
               return role.contains(u'_') || role == "csi";
           }) >= 2;
}

} // namespace ks
