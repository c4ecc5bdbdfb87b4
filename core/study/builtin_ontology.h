#pragma once

#include "core/labels/builtin_activity.h"
#include "core/labels/ontology.h"
#include "core/study/study.h"

#include <set>

namespace ks {

/// The study's activity for each node of the built-in model's tree. A node is matched by name or synonym, and the match
/// is stored at its first use, so that it survives a rename or a merge.
class BuiltinActivityMap
{
public:
    explicit BuiltinActivityMap(const Study &study);

    /// Returns 0 for the root, and for a node that the study lacks.
    Id findActivity(BuiltinActivity node) const;
    /// Returns the node that `activity` or its nearest ancestor is matched to, or else the node of its posture.
    std::optional<BuiltinActivity> findNode(Id activity) const;

    /// Adds each of `nodes` that the study lacks, and stores the matches. New activities come last at the top level,
    /// with as much of their built-in tree as has no match. No existing activity is moved, renamed or given a child.
    /// Call it inside a transaction.
    void ensureActivities(Study &study, const std::set<BuiltinActivity> &nodes);

private:
    bool hasMatchWithin(BuiltinActivity node) const;
    void addSubtree(Study &study, BuiltinActivity node, Id parent);

    Ontology m_ontology;
    std::map<Id, Posture> m_postures;
    std::map<BuiltinActivity, Id> m_activities;
};

} // namespace ks
