#include "core/labels/english.h"

#include <QHash>
#include <QRegularExpression>

namespace ks {
namespace {

QHash<QString, QString> irregularPasts()
{
    const QString pairs =
        "is:was are:were has:had does:did goes:went sits:sat stands:stood lies:lay lays:laid gets:got takes:took "
        "runs:ran falls:fell bends:bent eats:ate drinks:drank sleeps:slept keeps:kept sweeps:swept rises:rose "
        "rides:rode drives:drove writes:wrote reads:read puts:put cuts:cut throws:threw catches:caught swims:swam "
        "makes:made holds:held leaves:left kneels:knelt wakes:woke speaks:spoke comes:came brings:brought "
        "begins:began shuts:shut sets:set hangs:hung feeds:fed sings:sang swings:swung shakes:shook draws:drew "
        "gives:gave sees:saw says:said thinks:thought meets:met hits:hit digs:dug wears:wore spends:spent ties:tied";
    QHash<QString, QString> pasts;
    for (const QString &pair : pairs.split(u' '))
        pasts.insert(pair.section(u':', 0, 0), pair.section(u':', 1));
    return pasts;
}

} // namespace

QString englishPast(const QString &phrase)
{
    static const QHash<QString, QString> irregular = irregularPasts();
    static const QRegularExpression doubling("^(?:[^aeiou]|qu)*[aeiou][^aeiouwxy]s$");
    const QString verb = phrase.section(u' ', 0, 0);
    QString past = irregular.value(verb);
    if (past.isEmpty() && (!verb.endsWith(u's') || verb.endsWith("ss") || verb.endsWith("stairs")))
        return phrase;
    if (past.isEmpty()) {
        const QString stem = verb.chopped(verb.endsWith("es") ? 2 : 1);
        past = stem + (verb.contains(doubling) ? stem.right(1) : QString()) + "ed";
    }
    return past + phrase.mid(verb.size());
}

} // namespace ks
