#pragma once

#include <QByteArray>
#include <QStringList>

namespace ks {

QByteArray readFile(const QString &path);

/// Replaces the file whole or not at all.
void writeFile(const QString &path, QByteArrayView content);

/// A value as one CSV field. Text that a spreadsheet would run as a formula gets a leading apostrophe.
QString csvField(const QString &text);
QString csvField(double number);
/// Takes that apostrophe off again.
QString withoutFormulaGuard(const QString &field);

template <class... Values>
QString csvRow(const Values &...values)
{
    return QStringList{csvField(values)...}.join(u',') + u'\n';
}

} // namespace ks
