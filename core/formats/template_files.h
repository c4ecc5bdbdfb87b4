#pragma once

#include "core/study/ontology_store.h"

namespace ks {

/// A sentence template with phrases by the names of their activities.
struct TemplateFile
{
    SentenceTemplate sentence;
    std::map<QString, QString> phrases;
};

/// The codes of the languages that have a ready template.
QStringList templateLanguages();
TemplateFile readyTemplate(const QString &language);
TemplateFile readTemplateFile(const QString &path);
/// The study's template and phrases, as JSON in the tree's order.
void writeTemplateFile(const Study &study, const QString &path);

/// Phrases of activities that the study lacks are passed over. In a change of language, activities that the file does
/// not name lose their phrases. Returns how many phrases it set.
int adoptTemplate(Study &study, const TemplateFile &file);

} // namespace ks
