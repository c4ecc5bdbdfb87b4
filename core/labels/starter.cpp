#include "core/labels/starter.h"

#include "core/base/files.h"

namespace ks {

std::vector<StarterActivity> starterOntology(const QString &name)
{
    return Json::parse(readFile(fill(":/starters/%1.json", name))).get<std::vector<StarterActivity>>();
}

} // namespace ks
