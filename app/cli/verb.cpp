#include "app/cli/verb.h"

#include <boost/program_options.hpp>

#include <cmath>
#include <sstream>

namespace ks::cli {
namespace {

namespace po = boost::program_options;

po::options_description describeOptions(const Verb &verb)
{
    constexpr unsigned lineLength = 110;
    po::options_description described(ks::Tr::tr("Options").toStdString(), lineLength);
    std::vector<Option> options = verb.options;
    options.push_back({"json", nullptr, ks::Tr::tr("print the result as JSON")});
    options.push_back({"help,h", nullptr, ks::Tr::tr("print this help")});
    for (const Option &option : options) {
        if (option.value != nullptr)
            described.add_options()(option.name, po::value<std::string>()->value_name(option.value),
                                    qUtf8Printable(option.help));
        else
            described.add_options()(option.name, qUtf8Printable(option.help));
    }
    return described;
}

} // namespace

QString Arguments::requiredText(const char *name) const
{
    if (text(name).isEmpty())
        throw UsageError(Tr::tr("--%1 is required."), std::string_view(name));
    return text(name);
}

QStringList Arguments::list(const char *name) const
{
    QStringList items;
    for (const QString &item : text(name).split(u',')) {
        if (!item.trimmed().isEmpty())
            items << item.trimmed();
    }
    if (has(name) && items.isEmpty())
        throw UsageError(Tr::tr("--%1 names nothing."), std::string_view(name));
    return items;
}

std::optional<double> Arguments::number(const char *name, double least, double most) const
{
    if (!has(name))
        return {};
    bool valid = false;
    const double value = text(name).toDouble(&valid);
    if (!valid || std::isnan(value) || value < least || value > most)
        throw UsageError(Tr::tr("--%1 takes a number from %2 to %3, not \"%4\"."), std::string_view(name), least,
                         QString::number(most, 'g', 12), text(name));
    return value;
}

std::optional<std::int64_t> Arguments::wholeNumber(const char *name, double least, double most) const
{
    const std::optional<double> value = number(name, least, most);
    if (value && *value != std::floor(*value))
        throw UsageError(Tr::tr("--%1 takes a whole number."), std::string_view(name));
    return value ? std::optional(std::llround(*value)) : std::nullopt;
}

std::optional<Arguments> Verb::parse(const QStringList &words) const
{
    std::vector<std::string> utf8;
    for (const QString &word : words)
        utf8.push_back(word.toStdString());
    Arguments arguments;
    try {
        const po::options_description described = describeOptions(*this);
        const int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
        for (const po::option &given : po::command_line_parser(utf8).options(described).style(style).run().options) {
            const QString value = given.value.empty() ? QString() : toText(given.value.front());
            if (given.string_key.empty())
                arguments.operands << value;
            else if (!arguments.options.emplace(given.string_key, value).second)
                throw UsageError(Tr::tr("--%1 is given twice."), given.string_key);
        }
    } catch (const po::error &error) {
        throw UsageError("%1.", messageOf(error));
    }
    if (arguments.has("help"))
        return {};
    const qsizetype given = arguments.operands.size();
    if (given < operands.size())
        throw UsageError(Tr::tr("%1 is missing."), operands[given]);
    if (given > operands.size() && (operands.isEmpty() || !operands.back().endsWith("...")))
        throw UsageError(Tr::tr("\"%1\" is one argument too many."), arguments.operands[operands.size()]);
    if (arguments.operands.contains(QString()))
        throw UsageError(Tr::tr("An argument is empty."));
    return arguments;
}

QString Verb::help() const
{
    std::ostringstream described;
    described << describeOptions(*this);
    return fill(Tr::tr("Usage: kinescribe-cli %1 %2 [options]\n\n%3\n\n%4"), std::string_view(name),
                operands.join(u' '), purpose, described.str());
}

} // namespace ks::cli
