#pragma once

#include "widgets/common/document.h"

#include <QTreeWidget>

namespace ks {

/// Every run of a model in the study, newest first. Each unfolds to its settings and scores.
class RunsPanel : public QTreeWidget
{
public:
    explicit RunsPanel(const Document &document);

private:
    void load();

    const Document &m_document;
};

} // namespace ks
