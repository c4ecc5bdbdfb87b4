// A folder of recordings to one table and a report each.
#include "app/cli/console.h"
#include "app/cli/import_options.h"
#include "app/cli/job_options.h"
#include "app/cli/rule_options.h"
#include "core/base/files.h"
#include "core/exports/export.h"
#include "core/formats/importer.h"
#include "core/report/visit_files.h"
#include "core/study/model_selection.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QRegularExpression>
#include <QScopeGuard>

namespace ks::cli {
namespace {

class Batch
{
public:
    explicit Batch(const Arguments &arguments)
        : m_source(QFileInfo(arguments.operands[0]).absoluteFilePath()),
          m_out(QFileInfo(arguments.requiredText("out")).absoluteFilePath()), m_options(importOptionsFrom(arguments)),
          m_rules(rulesFrom(arguments, {})),
          m_usesBuiltinModel(!arguments.has("model") || arguments.text("model") == builtinModelName),
          m_model(m_usesBuiltinModel || arguments.text("model") == "none"
                      ? QString()
                      : QFileInfo(arguments.text("model")).absoluteFilePath()),
          m_threads(int(arguments.wholeNumber("threads", 1, 256).value_or(0)))
    {
        if (!m_source.exists())
            throw Error(Tr::tr("There is no folder %1."), arguments.operands[0]);
        // What a result depends on besides its file. Parts may run on other machines, so it holds no path.
        m_settings = {KINESCRIBE_VERSION,
                      arguments.text("language"),
                      m_rules,
                      m_options.zone,
                      m_options.placement,
                      m_options.rate,
                      m_options.chip,
                      m_options.profile.columns,
                      m_options.profile.timeUnit,
                      m_options.profile.accelerationUnit,
                      m_options.profile.rotationUnit,
                      identifyModel()};
        findFiles();
        const bool isNew = !m_out.exists();
        if (!m_out.mkpath("reports") || !m_out.mkpath("results"))
            throw Error(Tr::tr("Cannot create the folder %1."), m_out.path());
        if (isNew)
            QFile::setPermissions(m_out.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    /// Takes every `parts`-th file, and returns their rows.
    Json run(int part, int parts)
    {
        Json rows = Json::array();
        for (auto index = std::size_t(part - 1); index < m_files.size(); index += std::size_t(parts)) {
            const auto &[file, name] = m_files[index];
            const QFileInfo info(m_source.filePath(file));
            const Json stamp{file, info.size(), info.lastModified().toSecsSinceEpoch(), m_settings};
            const QString resultPath = m_out.filePath(fill("results/%1.json", name));
            Json result = QFile::exists(resultPath) ? Json::parse(readFile(resultPath), nullptr, false) : Json();
            if (!result.is_object() || result["stamp"] != stamp || !m_out.exists(fill("reports/%1.pdf", name))) {
                print(stderr, fill("%1/%2 %3\n", index + 1, m_files.size(), file));
                m_hasModelFailed = false;
                const Json fileRows = rowsOrFailure(file, name);
                // Without a stamp, the next run retries the file.
                result = {{"stamp", m_hasModelFailed ? Json() : stamp}, {"rows", fileRows}};
                writeFile(resultPath, result.dump());
            }
            rows.insert(rows.end(), result["rows"].begin(), result["rows"].end());
        }
        return rows;
    }

    QString writeTable(const Json &rows) const
    {
        QStringList columns{"file",       "person", "status",     "status_reason", "error",
                            "first_date", "days",   "valid_days", "coverage",      "flags"};
        std::ranges::transform(allMeasures(), std::back_inserter(columns), &MeasureInfo::key);
        if (m_usesBuiltinModel)
            columns << "guessed_placement" << "guess_confidence" << "model_error";
        writeFile(m_out.filePath("cohort.csv"), csvOf(rows, columns));
        return m_out.filePath("cohort.csv");
    }

private:
    QString identifyModel() const
    {
        if (m_model.isEmpty())
            return m_usesBuiltinModel ? builtinModelName : QString();
        return QString::fromLatin1(QCryptographicHash::hash(readFile(m_model), QCryptographicHash::Sha1).toHex());
    }

    /// Returns, by recording id, why the built-in model gave no activities.
    std::map<Id, QString> applyBuiltinModel(const Study &study, const std::vector<Recording> &recordings)
    {
        std::map<Id, QString> errors;
        for (const Recording &recording : recordings) {
            QString error = selectBuiltinInput(recording).incompatibility;
            JobDescription job = createApplyJob(study, {recording.name});
            job.threads = m_threads;
            try {
                if (error.isEmpty())
                    runInForeground(job);
            } catch (const Error &failure) {
                if (wasInterrupted())
                    throw;
                m_hasModelFailed = true;
                error = messageOf(failure);
            }
            if (!error.isEmpty()) {
                print(stderr, error + u'\n');
                errors[recording.id] = error;
            }
        }
        return errors;
    }

    static void addBuiltinColumns(Json &row, const Visit &visit, const std::map<Id, QString> &errors)
    {
        for (const Visit::Part &part : visit.parts) {
            if (errors.contains(part.recording.id))
                row["model_error"] = errors.at(part.recording.id);
            if (part.mounting && part.mounting->guessConfidence)
                row.update({{"guessed_placement", part.mounting->region},
                            {"guess_confidence", part.mounting->guessConfidence}});
        }
    }

    void findFiles()
    {
        QStringList files;
        for (QDirIterator all(m_source.path(), QDir::Files, QDirIterator::Subdirectories); all.hasNext();) {
            if (const QString path = all.next(); !path.startsWith(m_out.path() + u'/') && path != m_model)
                files << m_source.relativeFilePath(path);
        }
        if (files.isEmpty())
            throw Error(Tr::tr("%1 holds no files outside the folder for the results."), m_source.path());
        files.sort();
        QSet<QString> taken;
        for (const QString &file : std::as_const(files))
            m_files.emplace_back(file, fileNameFor(file.chopped(QFileInfo(file).suffix().size())
                                                       .replace(u'/', u'-')
                                                       .remove(QRegularExpression("\\.$")),
                                                   taken));
    }

    Json rowsOrFailure(const QString &file, const QString &name)
    {
        m_out.remove(fill("reports/%1.pdf", name));
        // Its own name lets the next run clear away what a killed one left.
        QDir work(m_out.filePath(fill("results/%1.study", name)));
        work.removeRecursively();
        const auto tidy = qScopeGuard([&] { work.removeRecursively(); });
        try {
            return rowsOf(file, name, work.path());
        } catch (const std::exception &failure) {
            if (wasInterrupted())
                throw;
            print(stderr, messageOf(failure) + u'\n');
            return Json::array({{{"file", file},
                                 {"person", name},
                                 {"status", "failed"},
                                 {"error", messageOf(failure).remove(m_source.path() + u'/')}}});
        }
    }

    Json rowsOf(const QString &file, const QString &name, const QString &folder)
    {
        ImportOptions options = m_options;
        options.person = name;
        runInForeground([&](const Progress &progress) {
            return importPaths(folder, {m_source.filePath(file)}, options, progress).toResult();
        });
        Study study = Study::open(folder);
        setDiaryRules(study, m_rules);
        if (!m_model.isEmpty()) {
            const Json imported = runInForeground(JobDescription{
                .task = Task::Import, .study = folder, .modelFile = m_model, .device = DeviceChoice::Cpu});
            runInForeground(JobDescription{.task = Task::Apply,
                                           .kind = imported.at("card").at("kind").get<ModelKind>(),
                                           .study = folder,
                                           .model = imported.at("model").get<QString>(),
                                           .threads = m_threads});
        }
        const std::vector<Recording> recordings = loadRecordings(study);
        if (std::ranges::count(recordings, name, &Recording::person) != std::ssize(recordings))
            throw Error(Tr::tr("%1 is a data set with its own people. Import it into a study."), file);
        const auto modelErrors = m_usesBuiltinModel ? applyBuiltinModel(study, recordings) : std::map<Id, QString>();
        const std::vector<VisitSummary> visits = summarise(study, name);
        Json rows = Json::array();
        for (const VisitSummary &summary : visits) {
            const Json visit = summaryJson(summary, {name});
            Json &row = rows.emplace_back(visit["headline"]);
            for (const auto &[activity, hours] : visit["headline"]["activity_hours"].items())
                row["hours of " + activity] = hours;
            row.erase("activity_hours");
            row.update({{"file", file},
                        {"days", summary.days.size()},
                        {"flags", summary.flags.size()},
                        {"first_date", summary.days.empty() ? Json() : visit["days"][0]["date"]}});
            for (const char *key : {"person", "status", "status_reason", "valid_days", "coverage"})
                row[key] = visit[key];
            addBuiltinColumns(row, summary.visit, modelErrors);
            const QString number = &summary == &visits.back() ? QString() : fill(".visit-%1", rows.size());
            writeFile(m_out.filePath(fill("reports/%1%2.pdf", name, number)), pdfReport(summary, {name}));
        }
        return rows;
    }

    QDir m_source;
    QDir m_out;
    ImportOptions m_options;
    DiaryRules m_rules;
    bool m_usesBuiltinModel;
    QString m_model; ///< The path of an exported model, or empty.
    int m_threads;
    bool m_hasModelFailed = false; ///< The built-in model's job failed for the current file.
    Json m_settings;
    /// Each one's path within the folder, and the name of its person and report.
    std::vector<std::pair<QString, QString>> m_files;
};

Output runBatch(const Arguments &arguments)
{
    const int parts = int(arguments.wholeNumber("parts", 1, 100'000).value_or(1));
    const int part = int(arguments.wholeNumber("part", 1, parts).value_or(1));
    if (arguments.has("part") != arguments.has("parts"))
        throw UsageError(Tr::tr("--part and --parts go together."));
    takeLanguage(arguments);
    Batch batch(arguments);
    const Json rows = batch.run(part, parts);
    const auto failed = std::ranges::count_if(rows, [](const Json &row) { return row.contains("error"); });
    const QString table = arguments.has("part") ? QString() : batch.writeTable(rows);
    return {{{"rows", rows}, {"failed", failed}, {"table", table}},
            fill(Tr::tr("Done: %1. Failed: %2. %3\n"), std::ssize(rows) - failed, failed, table),
            failed > 0};
}

} // namespace

std::vector<Verb> batchVerbs()
{
    std::vector<Option> reading = readingOptions();
    std::erase_if(reading, [](const Option &option) { return std::string_view(option.name) == "person"; });
    return {
        {"batch",
         {"FOLDER"},
         Tr::tr("Turn a folder of recordings into one table and a report each. A stopped run resumes."),
         joined(
             joined({{"out", "FOLDER", Tr::tr("for cohort.csv and the reports")},
                     {"model", "FILE|none",
                      Tr::tr("an exported model, or none for only wear and intensity (default: the built-in model)")},
                     languageOption(),
                     {"parts", "N", Tr::tr("share the files among N runs")},
                     {"part", "I", Tr::tr("this run's number, from 1; a last run without it writes the table")},
                     {"threads", "N", Tr::tr("CPU threads (default: one a core, at most 8)")}},
                    ruleOptions()),
             reading),
         runBatch}};
}

} // namespace ks::cli
