#pragma once

#include "core/formats/reader.h"
#include "widgets/common/document.h"
#include "widgets/study/import_dialog.h"

#include <QWidget>

namespace ks {

/// Starts imports as jobs, from a dialog or a drop, and opens what they bring.
class Importing : public QObject
{
public:
    Importing(Document &document, QWidget *owner);

    /// Tables of labels, if no recording is named for them, go to the open recording.
    void start(ImportRequest request);
    /// Opens the dialog, filled in with the request.
    void ask(const ImportRequest &request);
    /// Offers the public data sets, each with its credit and licence, and downloads and imports the chosen one.
    void askForPublicSet();

    /// What a job imports, or null for another kind of job.
    const ImportRequest *requestOf(std::size_t job) const
    {
        return m_requests.contains(job) ? &m_requests.at(job) : nullptr;
    }

private:
    void openResult(std::size_t job);

    Document &m_document;
    QWidget *m_owner;
    std::map<std::size_t, ImportRequest> m_requests;
    std::optional<std::size_t> m_download;
};

} // namespace ks
