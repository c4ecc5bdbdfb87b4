#include "core/labels/posture.h"

#include "core/base/files.h"
#include "core/labels/ontology.h"

#include <QHash>

namespace ks {

Posture usualPosture(const QString &activity)
{
    static const auto byName = [] {
        QHash<QString, Posture> known;
        for (const Json lists = Json::parse(readFile(":/postures.json"));
             const auto &[posture, names] : lists.items()) {
            for (const Json &name : names)
                known[nameKey(name.get<QString>())] = Json(posture).get<Posture>();
        }
        return known;
    }();
    return byName.value(nameKey(activity), Posture::Unknown);
}

QString postureName(Posture posture)
{
    return QStringList{Tr::tr("not known"),        Tr::tr("lying"),
                       Tr::tr("sitting"),          Tr::tr("standing"),
                       Tr::tr("walking"),          Tr::tr("changing posture"),
                       Tr::tr("sitting or lying"), Tr::tr("standing or walking")}[int(posture)];
}

} // namespace ks
