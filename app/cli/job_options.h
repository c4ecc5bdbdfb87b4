#pragma once

#include "app/cli/verb.h"
#include "core/jobs/job_description.h"
#include "core/research/result_table.h"

namespace ks::cli {

/// An enumerator by its JSON name. No word means the first one allowed.
template <class Enum>
Enum choiceOf(const QString &word, const QStringList &allowed)
{
    if (!word.isEmpty() && !allowed.contains(word))
        throw UsageError(Tr::tr("Expected %1, not \"%2\"."), allowed.join(Tr::tr(" or ")), word);
    return Json(word.isEmpty() ? allowed.front() : word).get<Enum>();
}

std::vector<Option> joined(std::vector<Option> own, const std::vector<Option> &shared);
std::vector<Option> languageModelOptions();
LlmEndpoint endpointFrom(const Arguments &arguments);

/// Those of every verb that runs a model.
std::vector<Option> runningOptions();

/// Returns the value of --model, or the name of the built-in model without that option.
QString getModelName(const Arguments &arguments);

/// Those, with what shapes a new model, and then with whom to test it on.
std::vector<Option> trainingOptions();
std::vector<Option> testingOptions();
JobDescription evaluationFrom(const Arguments &arguments, const QString &kind, const QString &study);
JobDescription jobFrom(const Arguments &arguments, Task task, const QString &kind, const QString &study);
/// Also writes the table to the file that --out names.
Output tableOutput(const ResultTable &table, const Arguments &arguments, Json json);
QString scoreText(const Json &score);
/// The result's summary, device and time in a line.
QString headline(const Json &result);

} // namespace ks::cli
