#pragma once

#include "core/labels/posture.h"

#include <QStringList>

namespace ks {

/// A node of the built-in model's activity tree. The first `builtinClassCount` are the leaves, in the order of the
/// network's outputs; the others are groups.
enum class BuiltinActivity : std::uint8_t {
    Lying,
    Sitting,
    Standing,
    Walking,
    Upstairs,
    Downstairs,
    Running,
    Cycling,
    Other,
    Stairs,
    Locomotion,
    Sedentary,
    Upright,
    Root, ///< As an answer, it means "unsure".
};
constexpr int builtinClassCount = int(BuiltinActivity::Other) + 1;
constexpr int builtinNodeCount = int(BuiltinActivity::Root) + 1;

struct BuiltinActivityInfo
{
    BuiltinActivity activity;
    BuiltinActivity parent;
    QStringList names; ///< Its own name, then the synonyms by which a study's activity is matched to it.
    Posture posture;
};

/// Returns every node but the root, parents before their children.
const std::vector<BuiltinActivityInfo> &listBuiltinActivities();
/// `activity` must not be the root.
const BuiltinActivityInfo &getBuiltinActivityInfo(BuiltinActivity activity);
std::vector<BuiltinActivity> listBuiltinChildren(BuiltinActivity parent);
/// Returns whether `activity` is `ancestor` or lies below it.
bool isDescendantOrSelf(BuiltinActivity activity, BuiltinActivity ancestor);

} // namespace ks
