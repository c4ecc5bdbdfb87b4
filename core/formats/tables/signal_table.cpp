// Any table of signal that no other reader knows.
#include "core/formats/readers.h"
#include "core/formats/tables/headings.h"
#include "core/formats/tables/table_import.h"

namespace ks {
namespace {

/// A read-me may name columns too, but has no numbers under them.
bool holdsSignal(const InputFile &file)
{
    Table table(file, {});
    int numbers = 0;
    if (table.findHeader(isSignalHeader))
        table.forEachRow(
            [&] {
                for (std::size_t column = 0; column < table.fieldCount(); ++column)
                    numbers += NumberParser().parse(table.text(column)) ? 1 : 0;
            },
            2);
    return numbers >= 2;
}

class SignalTableReader : public FileReader
{
public:
    QString name() const override { return "CSV"; }

    bool recognises(const InputFile &file) const override
    {
        // A file that the user chose is read in any case, so that the message says what is wrong with it.
        try {
            return file.chosen || holdsSignal(file);
        } catch (const Error &) {
            return false;
        }
    }

    std::optional<InputFile> asTable(const InputFile &file, const QDir & /*scratch*/,
                                     ImportOptions & /*options*/) const override
    {
        return file;
    }

protected:
    void readFile(const InputFile &file, const ImportOptions &options, Intake &intake,
                  const Progress &progress) const override
    {
        if (file.head().contains('\0') && !file.head().startsWith("\xFF\xFE") && !file.head().startsWith("\xFE\xFF"))
            throw Error(Tr::tr("%1 is no text, and in no format that Kinescribe knows."), file.shownAs);
        importTables({.name = file.baseName(), .person = options.person},
                     {{.file = file, .options = options, .isKnown = false}}, intake, progress);
    }
};

} // namespace

std::unique_ptr<Reader> makeSignalTableReader()
{
    return std::make_unique<SignalTableReader>();
}

} // namespace ks
