#include "core/base/files.h"

#include "core/base/error.h"
#include "core/base/output.h"

#include <QFile>
#include <QRegularExpression>

namespace ks {

QByteArray readFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("Cannot read %1: %2"), path, file.errorString());
    return file.readAll();
}

void writeFile(const QString &path, QByteArrayView content)
{
    OutputFile file(path);
    file.write(content);
    file.commit();
}

QString csvField(const QString &text)
{
    static const QRegularExpression formula(R"(^(\s*[=+\-@]|[\t\r]))");
    static const QRegularExpression needsQuotes(R"([",;\t\r\n])");
    QString field = text.contains(formula) ? u'\'' + text : text;
    return field.contains(needsQuotes) ? u'"' + field.replace(u'"', "\"\"") + u'"' : field;
}

QString csvField(double number)
{
    return QString::number(number, 'g', 15);
}

QString withoutFormulaGuard(const QString &field)
{
    static const QRegularExpression guard(R"(^'(?=\s*[=+\-@]))");
    return QString(field).remove(guard);
}

} // namespace ks
