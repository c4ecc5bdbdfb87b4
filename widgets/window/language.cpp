#include "widgets/window/language.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"

#include <QComboBox>
#include <QLabel>
#include <QSettings>

namespace ks {

void applyLanguage()
{
    const QString chosen = QSettings().value("language").toString();
    const QLocale locale = chosen.isEmpty() ? QLocale::system() : QLocale(chosen);
    useLanguage(locale);
    qputenv("KINESCRIBE_WORKER_LANGUAGE", locale.name().toLatin1());
}

void askForLanguage(QWidget *parent)
{
    auto *dialog = new FormDialog(parent, Tr::tr("Language"), Tr::tr("Apply"));
    QComboBox *language = narrowChooser("language", Tr::tr("Language"));
    language->addItem(Tr::tr("The system's"), QString());
    language->addItem("English", "en_GB");
    language->addItem("Deutsch (maschinell übersetzt)", "de");
    language->addItem("简体中文（机器翻译）", "zh_CN");
    language->setCurrentIndex(std::max(0, language->findData(QSettings().value("language").toString())));
    dialog->form()->addRow(Tr::tr("&Language"), language);
    dialog->form()->addRow(
        quietLabel(Tr::tr("It applies from the next start. The diary's sentences follow the study's template.")));
    dialog->onAccept([language] { QSettings().setValue("language", language->currentData()); });
    dialog->open();
}

} // namespace ks
