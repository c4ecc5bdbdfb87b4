#pragma once

#include "core/base/progress.h"
#include "core/labels/tier.h"
#include "core/study/catalog.h"
#include "core/study/study.h"

namespace ks {

struct ExportRequest
{
    QString format;
    QString path;
    QStringList recordings; ///< None means all.
    QString tier;           ///< By its title; empty for the labels.
    Micros window = 2'560'000;
    Micros step = 0; ///< 0 for no overlap.
};

/// What is exported, from one state of the study.
struct Exported
{
    struct Part
    {
        Recording recording;
        std::vector<Tier> tiers;
        Tier chosen;
    };

    const Study &study;
    const ExportRequest &request;
    Ontology ontology;
    std::vector<Part> parts;
    Progress progress;
};

struct ExportFormat
{
    QString name;
    QString title;
    QString suffix; ///< Empty for a folder.
    /// A file holds one recording, so that several need a folder.
    bool oneEach = false;
    void (*write)(const Exported &, const QString &path) = nullptr;
};

const std::vector<ExportFormat> &exportFormats();

/// Returns the paths that it wrote.
QStringList exportStudy(Study &study, const ExportRequest &request, const Progress &progress = {});

/// A name that is safe in a path, and that no earlier one in `taken` has in any letter case.
QString fileNameFor(const QString &name, QSet<QString> &taken);

} // namespace ks
