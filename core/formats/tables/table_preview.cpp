#include "core/formats/tables/table_preview.h"

#include "core/formats/tables/headings.h"
#include "core/formats/time_parser.h"

namespace ks {
namespace {

/// The line above the first row of numbers, if it has as many fields.
std::unique_ptr<Table> openAtNumbers(const InputFile &file, const Progress &progress)
{
    auto numbers = std::make_unique<Table>(file, progress);
    if (!numbers->findAnyNumbers())
        throw Error(Tr::tr("%1, line 1: No header names signal columns, and there are no rows of numbers. A table of "
                           "labels is imported for a recording (--labels-for)."),
                    file.shownAs);
    auto headed = std::make_unique<Table>(file, progress);
    const bool hasHeader = headed->findHeader([&](const Header &header) {
        return header.size() == numbers->header().size() && headed->lineNumber() == numbers->lineNumber() - 1;
    });
    return hasHeader ? std::move(headed) : std::move(numbers);
}

} // namespace

std::unique_ptr<Table> openTable(const InputFile &file, const TableProfile &profile, const Progress &progress)
{
    auto table = std::make_unique<Table>(file, progress);
    const auto isNamed = [&](const Heading &heading) {
        return !heading.key.isEmpty() && !heading.key.front().isDigit() && profile.columns.contains(heading.text);
    };
    if (!table->findHeader([&](const Header &header) {
            return isSignalHeader(header) || std::ranges::count_if(header, isNamed) >= 2;
        }))
        table = openAtNumbers(file, progress);
    table->takeUnitsRow(
        [](const QString &unit) { return accelerationScale(unit) + rotationScale(unit) + microsPer(unit) > 0; });
    return table;
}

TablePreview TablePreview::of(const InputFile &file, const TableProfile &profile)
{
    constexpr std::size_t mostCells = 60'000;
    const std::unique_ptr<Table> table = openTable(file, profile, {});
    TablePreview preview{
        table->header(), table->preamble(), {}, std::vector<std::vector<double>>(table->header().size())};
    if (preview.header.size() > 2 * std::size_t(SignalWriter::mostChannels))
        throw Error(Tr::tr("%1 has more than %2 columns."), file.shownAs, 2 * SignalWriter::mostChannels);
    table->forEachRow(
        [&] {
            for (std::size_t column = 0; column < preview.columns.size(); ++column) {
                const std::string_view text = column < table->fieldCount() ? table->text(column) : std::string_view();
                preview.columns[column].push_back(
                    table->isPlainNumber(column) ? table->number(column) : NumberParser().parse(text).value_or(NAN));
                if (preview.columns[column].size() == 1)
                    preview.firstRow << toText(text);
            }
        },
        std::int64_t(std::max<std::size_t>(mostCells / preview.header.size(), 50)));
    return preview;
}

} // namespace ks
