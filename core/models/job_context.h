#pragma once

#include "core/llm/chat_client.h"
#include "core/ml/runtime/model_file.h"
#include "core/models/data/corpus.h"
#include "core/study/run_store.h"

namespace ks {

/// What the jobs of both models share: whose recordings they read, which model they use, and their run in the study.
class JobContext
{
public:
    JobContext(Study &study, JobDescription job, torch::Device device);

    Study &study() { return m_study; }
    const JobDescription &job() const { return m_job; }
    /// The job's step between windows or clips, if it names one.
    Micros stepOr(Micros usual) const { return m_job.step ? fromSeconds(*m_job.step) : usual; }
    torch::Device device() const { return m_device; }
    const Ontology &ontology() const { return m_ontology; }

    /// Begun on first use, so that a job refused at once leaves no run.
    Id run();
    /// Adds the notes, whether simulated data had a part, and the use of the language model.
    void complete(Json &result);
    void note(const QString &text) { m_notes << text; }
    void addToResult(const char *key, const Json &value) { m_additions[key] = value; }
    /// Throws Error if the job names none.
    ChatClient *languageModel();

    /// The labelled signal of everyone else.
    Corpus trainingCorpus(const QStringList &leftOut, const Progress &progress);
    /// Throws Error if they have none.
    std::vector<Recording> labelledRecordingsOf(const QStringList &people);
    const std::vector<Recording> &recordings() const { return m_recordings; }
    /// Returns the recordings that the job names by person or by name, or all if it names none.
    std::vector<Recording> listRequestedRecordings() const;
    /// Returns the `recordings` for which `findIncompatibility` returns an empty string. The others are noted; none at
    /// all is an Error.
    std::vector<Recording> selectCompatible(const std::vector<Recording> &recordings,
                                            const std::function<QString(const Recording &)> &findIncompatibility);
    /// Calls selectCompatible() with the requirements of `inputs`.
    std::vector<Recording> fitting(const std::vector<Recording> &recordings, const ModelInputs &inputs);
    /// The fitting ones of those that the job names.
    std::vector<Recording> recordingsToRunOn(const ModelInputs &inputs);
    /// The labels that the job's activities allow.
    LabelFilter labelFilter() const;

    /// The job's stored model. For an evaluation, one that learnt from a test person is refused.
    QString modelPath();
    /// The same for as long as a worker can go on using the model that it has loaded.
    QString modelKey();
    ModelFile readModel(const QString &path) const;
    Id modelId() const { return m_modelId; }
    /// Returns the result of a training.
    Json saveModel(ModelFile file, const Corpus &corpus, const std::vector<Activity> &activities);
    void storeModel(const ModelFile &file, ModelEntry entry);

    /// Opens each recording for `work`, and returns the result of applying a model.
    Json applyTo(const std::vector<Recording> &recordings, const ModelInputs &inputs, const Progress &progress,
                 const std::function<void(ViewReader &, const Progress &)> &work);
    /// Adds the recording's non-wear to a model's segments. A merged activity becomes its successor, and a removed one
    /// "unsure".
    Segments completed(Segments segments, const ViewReader &reader, Interval range = {0, INT64_MAX}) const;
    /// Commits one recording's results, unless the recording was removed meanwhile.
    void store(const Recording &recording, const std::function<void()> &write);

private:
    void resolvePeople();
    void resolvePlacements();
    /// On one public data set, its split or the paper's preset bring the paper's windows.
    void takePublishedWindows();
    std::vector<Recording> labelledRecordings(const QStringList &people, bool theirs);

    Study &m_study;
    JobDescription m_job;
    torch::Device m_device;
    Ontology m_ontology;
    std::vector<Recording> m_recordings;
    Id m_run = 0;
    Id m_modelId = 0;
    bool m_simulated = false;
    bool m_splitsRecordings = false;
    QStringList m_notes;
    Json m_additions = Json::object();
    std::unique_ptr<ChatClient> m_languageModel;
};

} // namespace ks
