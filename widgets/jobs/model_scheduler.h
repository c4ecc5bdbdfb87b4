#pragma once

#include "widgets/common/document.h"

namespace ks {

/// Queues the built-in model after an import, and again after an edit of a recording's placement or orientation marks.
/// It leaves a new recording to a model of the study's own that reads it.
class ModelScheduler : public QObject
{
public:
    ModelScheduler(Document &document, QObject *parent);

private:
    void onJobEnded(std::size_t jobIndex);
    void onEdited(const QByteArray &changeset);
    bool needsBuiltinModel(const Recording &recording) const;
    /// Does nothing if an equal job is waiting.
    void enqueue(const JobDescription &job);

    Document &m_document;
    QStringList m_importedNames; ///< The recordings that wait for the end of a model file's import.
};

/// Returns the index of the last unfinished job that applies a model to a recording of `person`.
std::optional<std::size_t> findPendingApplyJob(Document &document, const QString &person);

} // namespace ks
