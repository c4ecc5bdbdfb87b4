#include "tests/samples/bundle.h"

#include "core/formats/archives.h"
#include "core/formats/importer.h"
#include "core/formats/labels/label_files.h"

#include <QRegularExpression>

namespace ks::test {
namespace {

constexpr std::string_view fileMark = "\n@file ";

} // namespace

QByteArray bundleOf(const FileSet &files)
{
    QByteArray bundle;
    for (const auto &[name, content] : files)
        bundle += QByteArrayView(fileMark).toByteArray() + name.toUtf8() + '\n' + content;
    return bundle;
}

bool readBundle(Study &study, const QByteArray &bundle)
{
    static const QRegularExpression plainName(R"(^(\w{1,9}/){0,2}\w[\w .]{0,60}\.\w{3,4}$)");
    Intake intake(study);
    const QDir folder(intake.scratchFolder() + "/in");
    try {
        FileFinder finder(intake.scratchFolder());
        for (qsizetype start = bundle.indexOf(fileMark), end = 0; start >= 0; start = end) {
            start += std::ssize(fileMark);
            end = bundle.indexOf(fileMark, start);
            const QByteArray part = bundle.mid(start, end < 0 ? -1 : end - start);
            const QString name = QString::fromLatin1(part.left(part.indexOf('\n')));
            QFile file(folder.filePath(name));
            if (!name.contains(plainName) || !QFileInfo(file).dir().mkpath(".") || !file.open(QIODevice::WriteOnly))
                return false;
            file.write(part.mid(name.size() + 1));
            file.close();
            finder.add(file.fileName(), {});
        }
        if (std::ranges::any_of(finder.files(), isLabelFile)) {
            readLabelFile(finder.files().front(), {.id = 1, .name = "a", .duration = minute}, {}, intake, {});
            return true;
        }
        readRecordings(finder.files(), {}, intake, {});
        return !intake.account().formats.isEmpty();
    } catch (const Error &) {
        return false;
    }
}

} // namespace ks::test
