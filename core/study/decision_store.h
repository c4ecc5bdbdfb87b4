#pragma once

#include "core/labels/ontology.h"
#include "core/study/study.h"

namespace ks {

/// What a user has set for the decision among an activity's children. Whatever is empty is chosen by the classifier.
struct NodeSettings
{
    static constexpr qsizetype mostFeatures = 64;

    QString instruction;
    std::map<QString, QStringList> features; ///< By placement or link.
    bool operator==(const NodeSettings &) const = default;
};

/// By activity; 0 is the decision at the top.
std::map<Id, NodeSettings> loadNodeSettings(const Study &study);
void setNodeSettings(Study &study, Id activity, const NodeSettings &settings);

} // namespace ks
