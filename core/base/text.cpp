#include "core/base/text.h"

#include <QLibraryInfo>
#include <QTranslator>

namespace ks {

void setUpApplication()
{
    QCoreApplication::setOrganizationName("Kinescribe");
    QCoreApplication::setApplicationName("Kinescribe");
    QCoreApplication::setApplicationVersion(KINESCRIBE_VERSION);

    // The source text is English, but its plural forms come from a translation file.
    auto *plurals = new QTranslator(QCoreApplication::instance());
    if (plurals->load(":/i18n/kinescribe_en.qm"))
        QCoreApplication::installTranslator(plurals);
}

void useLanguage(const QLocale &locale)
{
    QLocale::setDefault(locale);
    for (const auto &[name, folder] :
         {std::pair(QString("qtbase"), QLibraryInfo::path(QLibraryInfo::TranslationsPath)), {"kinescribe", ":/i18n"}}) {
        auto *translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, name, "_", folder))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace ks
