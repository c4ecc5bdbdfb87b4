#include "core/metrics/porter.h"

#include <QHash>
#include <QStringList>

namespace ks {
namespace {

/// A "c" or a "v" for each letter. A y after a consonant is a vowel.
QString shapeOf(const QString &word)
{
    QString shape;
    for (const QChar letter : word)
        shape += QStringView(u"aeiou").contains(letter) || (letter == u'y' && shape.endsWith(u'c')) ? u'v' : u'c';
    return shape;
}

qsizetype measureOf(const QString &stem)
{
    return shapeOf(stem).count("vc");
}

bool endsInShortSyllable(const QString &stem)
{
    const QString shape = shapeOf(stem);
    return shape == "vc" || (shape.endsWith("cvc") && !QStringView(u"wxy").contains(stem.back()));
}

/// The first of the rules "suffix>replacement" that matches decides, and applies if the stem's measure is enough.
QString replaceSuffix(const QString &word, const QString &rules, qsizetype leastMeasure)
{
    for (const QString &rule : rules.split(u' ')) {
        if (const QString suffix = rule.section(u'>', 0, 0); word.endsWith(suffix)) {
            const QString stem = word.chopped(suffix.size());
            return measureOf(stem) >= leastMeasure ? stem + rule.section(u'>', 1) : word;
        }
    }
    return word;
}

QString withoutParticiple(const QString &word)
{
    if (word.endsWith("ied"))
        return word.chopped(word.size() == 4 ? 1 : 2);
    if (word.endsWith("eed"))
        return replaceSuffix(word, "eed>ee", 1);
    QString stem = replaceSuffix(word, "ed> ing>", 0);
    if (stem == word || !shapeOf(stem).contains(u'v'))
        return word;
    if (stem.endsWith("at") || stem.endsWith("bl") || stem.endsWith("iz"))
        return stem + u'e';
    if (stem.endsWith(QString(2, stem.back())) && shapeOf(stem).endsWith(u'c'))
        return QStringView(u"lsz").contains(stem.back()) ? stem : stem.chopped(1);
    return measureOf(stem) == 1 && endsInShortSyllable(stem) ? stem + u'e' : stem;
}

QString withoutDerivations(QString word)
{
    word = replaceSuffix(word, "alli>al", 1);
    if (word.endsWith("logi"))
        word.chop(measureOf(word.chopped(3)) > 0 ? 1 : 0);
    word = replaceSuffix(word,
                         "ational>ate tional>tion enci>ence anci>ance izer>ize bli>ble entli>ent eli>e ousli>ous "
                         "ization>ize ation>ate ator>ate alism>al iveness>ive fulness>ful ousness>ous aliti>al "
                         "iviti>ive biliti>ble fulli>ful",
                         1);
    word = replaceSuffix(word, "icate>ic ative> alize>al iciti>ic ical>ic ful> ness>", 1);
    if (word.endsWith("sion") || word.endsWith("tion"))
        return replaceSuffix(word, "ion>", 2);
    return replaceSuffix(
        word, "al> ance> ence> er> ic> able> ible> ant> ement> ment> ent> ou> ism> ate> iti> ous> ive> ize>", 2);
}

} // namespace

QString porterStem(const QString &word)
{
    static const QHash<QString, QString> exceptions{
        {"sky", "sky"},         {"skies", "sky"},      {"dying", "die"},       {"lying", "lie"},
        {"tying", "tie"},       {"news", "news"},      {"inning", "inning"},   {"innings", "inning"},
        {"outing", "outing"},   {"outings", "outing"}, {"canning", "canning"}, {"cannings", "canning"},
        {"proceed", "proceed"}, {"exceed", "exceed"},  {"succeed", "succeed"}, {"howe", "howe"}};
    if (word.size() <= 2 || exceptions.contains(word))
        return exceptions.value(word, word);
    QString stem =
        word.size() == 4 && word.endsWith("ies") ? word.chopped(1) : replaceSuffix(word, "sses>ss ies>i ss>ss s>", 0);
    stem = withoutParticiple(stem);
    if (stem.size() > 2 && stem.endsWith(u'y') && shapeOf(stem.chopped(1)).endsWith(u'c'))
        stem.back() = u'i';
    stem = withoutDerivations(stem);
    if (stem.endsWith(u'e') && measureOf(stem.chopped(1)) > (endsInShortSyllable(stem.chopped(1)) ? 1 : 0))
        stem.chop(1);
    return stem.endsWith("ll") && measureOf(stem.chopped(1)) > 1 ? stem.chopped(1) : stem;
}

} // namespace ks
