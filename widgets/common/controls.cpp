#include "widgets/common/controls.h"

#include "core/base/error.h"
#include "widgets/common/theme.h"

#include <QCompleter>
#include <QDialogButtonBox>
#include <QDockWidget>
#include <QPushButton>
#include <QRegularExpression>
#include <QStylePainter>
#include <QTabWidget>
#include <QTextDocument>
#include <QTimeZone>
#include <QTimer>

namespace ks {
namespace {

class LineLabel : public QLabel
{
protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        const QRect room = contentsRect();
        QStylePainter(this).drawItemText(room, int(alignment()), palette(), isEnabled(),
                                         fontMetrics().elidedText(text(), Qt::ElideRight, room.width()),
                                         foregroundRole());
    }
};

} // namespace

QLabel *plainLabel(const QString &text)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel *quietLabel(const QString &text)
{
    QLabel *label = plainLabel(text);
    label->setProperty("quiet", true);
    return label;
}

QLabel *lineLabel()
{
    auto *label = new LineLabel;
    label->setTextFormat(Qt::PlainText);
    label->setProperty("quiet", true);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QString plainTip(const QString &text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString plainEntry(QString text)
{
    return text.replace(u'&', "&&").replace(u'\t', u' ');
}

QLineEdit *addLine(QFormLayout *form, const QString &label, const char *objectName, const QString &placeholder)
{
    auto *line = new QLineEdit;
    line->setObjectName(objectName);
    line->setPlaceholderText(placeholder);
    form->addRow(label, line);
    return line;
}

QLineEdit *addZoneLine(QFormLayout *form, const QString &placeholder)
{
    QLineEdit *line = addLine(form, Tr::tr("Time &zone"), "zone", placeholder);
    QStringList names;
    for (const QByteArray &id : QTimeZone::availableTimeZoneIds())
        names << QString::fromUtf8(id);
    auto *completer = new QCompleter(names, line);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    line->setCompleter(completer);
    return line;
}

QLabel *showWhileEmpty(QAbstractItemView *view, const QString &text)
{
    QLabel *hint = quietLabel(text);
    hint->setAlignment(Qt::AlignCenter);
    hint->setAttribute(Qt::WA_TransparentForMouseEvents);
    (new QVBoxLayout(view->viewport()))->addWidget(hint);
    const QAbstractItemModel *model = view->model();
    const auto refresh = [hint, model] { hint->setVisible(model->rowCount() == 0); };
    QObject::connect(model, &QAbstractItemModel::modelReset, hint, refresh);
    QObject::connect(model, &QAbstractItemModel::rowsInserted, hint, refresh);
    QObject::connect(model, &QAbstractItemModel::rowsRemoved, hint, refresh);
    refresh();
    return hint;
}

FormDialog::FormDialog(QWidget *parent, const QString &title, const QString &acceptText)
    : QDialog(parent), m_form(new QFormLayout), m_refusal(plainLabel())
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_refusal->setObjectName("refusal");
    m_refusal->setStyleSheet(fill("color: %1", alertInk(palette()).name()));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(acceptText);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    m_form->setVerticalSpacing(8);
    // A least width of the dialog's own would override that of its contents.
    layout->addStrut(448);
    layout->addLayout(m_form);
    layout->addWidget(m_refusal);
    layout->addWidget(buttons);
    // Once the form is filled. Qt tells a screen reader the label of some kinds of field, but not of all.
    QTimer::singleShot(0, this, [this] {
        for (const QLabel *label : findChildren<QLabel *>()) {
            if (QWidget *field = label->buddy(); field != nullptr && field->accessibleName().isEmpty())
                field->setAccessibleName(label->text().remove(QRegularExpression(R"(\(&.\)|&)")));
        }
    });
}

void FormDialog::accept()
{
    try {
        m_apply();
        QDialog::accept();
    } catch (const std::exception &refusal) {
        m_refusal->setText(messageOf(refusal));
    }
}

void askPaths(QWidget *parent, const QString &title, QFileDialog::FileMode mode, const QString &suggestion,
              const std::function<void(const QStringList &)> &chosen)
{
    auto *dialog = new QFileDialog(parent, title, suggestion);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    if (mode == QFileDialog::AnyFile) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        dialog->setLabelText(QFileDialog::Accept, Tr::tr("Create"));
    }
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, chosen, Qt::QueuedConnection);
    dialog->open();
}

QComboBox *narrowChooser(const char *objectName, const QString &accessibleName)
{
    auto *chooser = new QComboBox;
    chooser->setObjectName(objectName);
    chooser->setAccessibleName(accessibleName);
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chooser->setMinimumContentsLength(8);
    chooser->setMaxVisibleItems(30);
    return chooser;
}

void askFileToWrite(QWidget *parent, const QString &name, const QStringList &filters,
                    const std::function<void(const QString &)> &chosen)
{
    auto *dialog = new QFileDialog(parent, Tr::tr("Export"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->selectFile(name);
    const auto takeSuffix = [dialog](const QString &filter) {
        dialog->setDefaultSuffix(filter.section(u'.', -1).chopped(1));
    };
    takeSuffix(filters.front());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, takeSuffix);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen, Qt::QueuedConnection);
    dialog->open();
}

void bringForward(QWidget *panel)
{
    for (QWidget *holder = panel->parentWidget(); holder != nullptr; holder = holder->parentWidget()) {
        if (auto *tabs = qobject_cast<QTabWidget *>(holder))
            tabs->setCurrentWidget(panel);
        if (auto *dock = qobject_cast<QDockWidget *>(holder)) {
            dock->show();
            dock->raise();
        }
    }
}

} // namespace ks
