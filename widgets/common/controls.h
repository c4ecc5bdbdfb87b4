#pragma once

#include <QAbstractItemView>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

#include <functional>

namespace ks {

/// A label that wraps, and never takes its text for markup.
QLabel *plainLabel(const QString &text = {});
QLabel *quietLabel(const QString &text = {});
/// A quiet one of one line, which takes the room that is left and ends in "…" where that is too little.
QLabel *lineLabel();
/// Users' text as a tool tip, and as the text of a menu entry or button.
QString plainTip(const QString &text);
QString plainEntry(QString text);

/// Adds a labelled line to a form.
QLineEdit *addLine(QFormLayout *form, const QString &label, const char *objectName, const QString &placeholder = {});
/// A line that completes the names of time zones.
QLineEdit *addZoneLine(QFormLayout *form, const QString &placeholder);

/// A combo box that long entries do not widen.
QComboBox *narrowChooser(const char *objectName, const QString &accessibleName);

/// Shows `text` in the view for as long as its model has no rows.
QLabel *showWhileEmpty(QAbstractItemView *view, const QString &text);

/// Makes its tab and its dock the front ones.
void bringForward(QWidget *panel);

/// A dialog that holds a form, and stays open with the reason when its answer is refused.
class FormDialog : public QDialog
{
public:
    /// Deletes itself when closed. Fill form(), then open() it.
    FormDialog(QWidget *parent, const QString &title, const QString &acceptText);

    QFormLayout *form() const { return m_form; }
    /// Runs when the user accepts; throws Error to refuse.
    void onAccept(std::function<void()> apply) { m_apply = std::move(apply); }
    void accept() override;

private:
    QFormLayout *m_form;
    QLabel *m_refusal;
    std::function<void()> m_apply;
};

/// AnyFile asks for a new name. None of these blocks.
void askPaths(QWidget *parent, const QString &title, QFileDialog::FileMode mode, const QString &suggestion,
              const std::function<void(const QStringList &)> &chosen);

/// Asks for a file to write. Each filter ends in a pattern such as "(*.csv)", whose suffix a bare name gets.
void askFileToWrite(QWidget *parent, const QString &name, const QStringList &filters,
                    const std::function<void(const QString &)> &chosen);

} // namespace ks
