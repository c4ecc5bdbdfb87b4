#pragma once

#include "core/base/error.h"
#include "core/base/json.h"

#include <QStringList>

#include <functional>
#include <map>

namespace ks::cli {

/// A wrong call, as opposed to a failure.
class UsageError : public Error
{
public:
    using Error::Error;
};

struct Option
{
    const char *name;
    const char *value; ///< Its placeholder in the help, or null for a switch.
    QString help;
};

/// A parsed command line. A getter throws UsageError for a value of the wrong form.
struct Arguments
{
    QStringList operands;
    std::map<std::string, QString> options;

    bool has(const char *name) const { return options.contains(name); }
    QString text(const char *name) const { return has(name) ? options.at(name) : QString(); }
    QString requiredText(const char *name) const;
    /// Separated by commas.
    QStringList list(const char *name) const;
    std::optional<double> number(const char *name, double least, double most) const;
    std::optional<std::int64_t> wholeNumber(const char *name, double least, double most) const;
};

/// What a verb prints: one or the other.
struct Output
{
    Json json;
    QString text;
    bool failed = false;
};

struct Verb
{
    const char *name;
    QStringList operands; ///< A last one that ends in "..." repeats.
    QString purpose;
    std::vector<Option> options;
    std::function<Output(const Arguments &)> run;

    /// Nothing if the call asks for help.
    std::optional<Arguments> parse(const QStringList &words) const;
    QString help() const;
};

std::vector<Verb> importVerbs();
std::vector<Verb> studyVerbs();
std::vector<Verb> annotationVerbs();
std::vector<Verb> diaryVerbs();
std::vector<Verb> createOrientationCommands();
std::vector<Verb> batchVerbs();
std::vector<Verb> modelVerbs();
std::vector<Verb> researchVerbs();
std::vector<Verb> captionVerbs();

} // namespace ks::cli
