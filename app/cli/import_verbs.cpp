// The verbs that bring recordings into a study.
#include "app/cli/console.h"
#include "app/cli/import_options.h"
#include "app/cli/verb.h"
#include "core/formats/importer.h"
#include "core/formats/tables/profile_file.h"
#include "core/formats/tables/table_layout.h"
#include "core/simulation/sample_study.h"

namespace ks::cli {
namespace {

Output runIntake(const std::function<ImportAccount(const Progress &)> &work)
{
    constexpr qsizetype mostListed = 10;
    const Json result = runInForeground([&](const Progress &progress) { return work(progress).toResult(); });
    const auto kept = result.at("kept").get<QStringList>();
    return {result,
            (QStringList{result.at("summary").get<QString>()} + (kept.size() > mostListed ? QStringList() : kept))
                    .join("\n  ") +
                u'\n'};
}

Output importFiles(const Arguments &arguments)
{
    const ImportOptions options = importOptionsFrom(arguments);
    Output output = runIntake([&](const Progress &progress) {
        return importPaths(arguments.operands[0], arguments.operands.mid(1), options, progress);
    });
    if (arguments.has("save-profile"))
        writeProfile(arguments.text("save-profile"), options);
    return output;
}

Output inspectFiles(const Arguments &arguments)
{
    const ImportOptions options = importOptionsFrom(arguments);
    Json result = runInForeground(
        [&](const Progress &progress) { return inspectPaths(arguments.operands, options, progress).toResult(); });
    result.erase("summary");
    return {result, result.at("formats").get<QStringList>().join(", ") + "\n  " +
                        result.at("kept").get<QStringList>().join("\n  ") + u'\n'};
}

Output listPublicSets(const Arguments & /*arguments*/)
{
    QStringList texts;
    std::ranges::transform(publicSets(), std::back_inserter(texts), &PublicSet::text);
    return {{{"data_sets", publicSets()}}, texts.join("\n\n") + u'\n'};
}

Output getPublicSet(const Arguments &arguments)
{
    const PublicSet *set = findPublicSet(arguments.operands[1]);
    if (set == nullptr)
        throw UsageError(Tr::tr("There is no data set \"%1\". kinescribe-cli data-sets lists them."),
                         arguments.operands[1]);
    print(stderr, set->text() + u'\n');
    return runIntake([&](const Progress &progress) { return importPublicSet(arguments.operands[0], *set, progress); });
}

Output makeSample(const Arguments &arguments)
{
    std::vector<Simulation> simulations = sampleSessions();
    simulations.push_back(sampleDays());
    if (const auto days = arguments.number("days", 0.01, 60))
        simulations = {benchmarkDays(Micros(*days * day), arguments.number("rate", 10, 1000).value_or(100))};
    else if (arguments.has("rate"))
        throw UsageError(Tr::tr("--rate goes with --days."));
    return runIntake(
        [&](const Progress &progress) { return addSimulations(arguments.operands[0], simulations, progress); });
}

} // namespace

std::vector<Verb> importVerbs()
{
    const std::vector<Option> reading = readingOptions();
    std::vector<Option> importing = reading;
    importing.insert(
        importing.end(),
        {{"labels-for", "RECORDING",
          Tr::tr("the file holds this recording's labels: CSV, ELAN, Label Studio, Audacity, BIDS or ActivityNet")},
         {"save-profile", "FILE", Tr::tr("save the options as a profile")}});
    return {{"import",
             {"STUDY", "PATH..."},
             Tr::tr("Add files, archives or data set folders to a study, which is created if need be."),
             importing,
             importFiles},
            {"inspect",
             {"PATH..."},
             Tr::tr("Say what an import would find in files, and store nothing."),
             reading,
             inspectFiles},
            {"data-sets",
             {},
             Tr::tr("List the public data sets that can be downloaded, with their credits and licences."),
             {},
             listPublicSets},
            {"get",
             {"STUDY", "DATA-SET"},
             Tr::tr("Download a public data set from its publisher, and import it."),
             {},
             getPublicSet},
            {"sample",
             {"STUDY"},
             Tr::tr("Add the simulated sample recordings to a study."),
             {{"days", "N", Tr::tr("instead, one waist recording of this length, for benchmarks")},
              {"rate", "HZ", Tr::tr("that recording's sampling rate (default: 100)")}},
             makeSample}};
}

} // namespace ks::cli
