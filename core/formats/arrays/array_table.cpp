#include "core/formats/arrays/array_table.h"

#include "core/formats/arrays/arrays.h"
#include "core/formats/readers.h"
#include "core/formats/tables/headings.h"
#include "core/formats/tables/table_import.h"

#include <QRegularExpression>
#include <charconv>

namespace ks {
namespace {

struct ArrayColumn
{
    QString heading;
    const double *first = nullptr;
    std::size_t stride = 1;
};

std::size_t lengthOf(const Array &array)
{
    return array.values.empty() || array.shape.empty() ? 0 : std::max(array.shape.front(), array.shape.back());
}

void addColumns(const Array &array, std::vector<ArrayColumn> &columns)
{
    const std::size_t width = array.values.size() / lengthOf(array);
    const bool timeFirst = array.shape.front() == lengthOf(array);
    const bool isTriple = width == 3 && !meaningOf(parseHeading((array.name + "_x").toStdString())).role.isEmpty() &&
                          !array.name.isEmpty();
    for (std::size_t column = 0; column < width; ++column) {
        QString heading = array.name;
        if (width > 1 || heading.isEmpty())
            heading = fill("%1 %2", array.name, isTriple ? QString(QChar(u'x' + char16_t(column))) : toText(column + 1))
                          .trimmed();
        columns.push_back({array.unit.isEmpty() ? heading : fill("%1 (%2)", heading, array.unit),
                           &array.values[timeFirst ? column : column * lengthOf(array)], timeFirst ? width : 1});
    }
}

class ArrayReader : public FileReader
{
public:
    QString name() const override { return Tr::tr("arrays"); }
    /// Folders are full of arrays that are no recordings.
    bool recognises(const InputFile &file) const override { return file.chosen && isArrayFile(file); }

    std::optional<InputFile> asTable(const InputFile &file, const QDir &scratch, ImportOptions &options) const override
    {
        return tableOfArrays(file, scratch, options);
    }

protected:
    void readFile(const InputFile &file, const ImportOptions &given, Intake &intake,
                  const Progress &progress) const override
    {
        ImportOptions options = given;
        const InputFile table = tableOfArrays(file, intake.scratchFolder(), options);
        importTables({.name = file.baseName(), .person = options.person},
                     {{.file = table, .options = options, .isKnown = false}}, intake, progress);
    }
};

} // namespace

InputFile tableOfArrays(const InputFile &file, const QDir &folder, ImportOptions &options)
{
    static const QRegularExpression rateName("(^|/)(fs|s?rate|freq|frequency|sampl(e|ing)_?(rate|freq|frequency))$",
                                             QRegularExpression::CaseInsensitiveOption);
    const std::vector<Array> arrays = readArrays(file);
    std::size_t rows = 0;
    for (const Array &array : arrays) {
        rows = std::max(rows, lengthOf(array));
        if (options.rate == 0 && array.values.size() == 1 && array.name.contains(rateName))
            options.rate = array.values.front();
    }
    if (rows < 2)
        throw Error(Tr::tr("%1 holds no array of numbers."), file.shownAs);
    std::vector<ArrayColumn> columns;
    for (const Array &array : arrays) {
        if (lengthOf(array) == rows)
            addColumns(array, columns);
    }

    QFile out(folder.filePath("arrays.tsv"));
    bool written = out.open(QIODevice::WriteOnly);
    std::string line;
    // Columns that have only numbers for names need no header.
    for (const ArrayColumn &column :
         arrays.size() == 1 && arrays.front().name.isEmpty() ? std::vector<ArrayColumn>() : columns)
        line += QString(column.heading).remove(u'"').simplified().toStdString() + '\t';
    line += line.empty() ? "" : "\n";
    for (std::size_t row = 0; row < rows && written; ++row, line.clear()) {
        for (const ArrayColumn &column : columns) {
            std::array<char, 32> digits{};
            const double value = column.first[row * column.stride];
            line.append(
                digits.data(),
                std::to_chars(digits.data(), digits.data() + digits.size(), std::isfinite(value) ? value : NAN).ptr) +=
                '\t';
        }
        line.back() = '\n';
        written = out.write(line.data(), std::ssize(line)) == std::ssize(line);
    }
    if (!written || !out.flush())
        throw Error(Tr::tr("Cannot unpack %1: %2"), file.shownAs, out.errorString());
    return {out.fileName(), file.shownAs};
}

std::unique_ptr<Reader> makeArrayReader()
{
    return std::make_unique<ArrayReader>();
}

} // namespace ks
