#include "core/report/identity.h"

#include <QMessageAuthenticationCode>

namespace ks {

Identity Identity::pseudonymOf(const Study &study, const QString &person)
{
    const auto secret = study.db().value<QString>("SELECT value FROM settings WHERE name = 'secret'");
    const QByteArray hash =
        QMessageAuthenticationCode::hash(person.toUtf8(), secret.toUtf8(), QCryptographicHash::Sha256);
    return {"P-" + QString::fromLatin1(hash.left(5).toHex().toUpper()), true, -7 * (1 + quint8(hash.back()) % 104)};
}

QString Identity::dateText(QDate real) const
{
    return QLocale().toString(date(real), Tr::tr("ddd d MMM yyyy"));
}

QString Identity::instant(const Clock &clock, Micros time) const
{
    if (!clock.startUtc)
        return QString::number(toSeconds(time), 'f', 3);
    const QDateTime real = clock.wallTime(time);
    const QString text =
        QDateTime(date(real.date()), real.time(), Qt::OffsetFromUTC, real.offsetFromUtc()).toString(Qt::ISODate);
    return clock.zone.isEmpty() ? text.chopped(1) : text;
}

QString Identity::nameOf(const Visit &visit, const Visit::Part &part) const
{
    return isPseudonym ? fill(Tr::tr("Recording %1"), &part - visit.parts.data() + 1) : part.recording.name;
}

} // namespace ks
