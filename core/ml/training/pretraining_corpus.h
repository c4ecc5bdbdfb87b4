#pragma once

#include "core/labels/builtin_activity.h"
#include "core/signal/placement.h"

#include <torch/types.h>

namespace ks {

/// A label of the pretraining corpus. A coarse one allows several classes, and trains the sum of their probabilities.
struct CorpusLabel
{
    QString name;
    std::vector<BuiltinActivity> allowed; ///< Leaves or groups.
};

/// Returns every label. The first one is that of unlabelled samples.
const std::vector<CorpusLabel> &listCorpusLabels();
/// Returns the index of `name` in listCorpusLabels(). Throws Error for an unknown name.
std::uint8_t findCorpusLabel(const QString &name);
/// Returns [bodyRegionCount, labels, builtinClassCount]: whether a label allows a class. Lying and sitting allow each
/// other at the thigh and the wrist, which cannot tell them apart.
torch::Tensor createAllowedClassMask();

struct PretrainingRecording
{
    QString dataSet;
    BodyRegion region = BodyRegion::Trunk;
    bool isContinuous = false;  ///< It has real changes of activity, and is not a series of separate trials.
    bool isNight = false;       ///< It is a night in bed, which has no walking to give the upright axis.
    torch::Tensor acceleration; ///< [samples, 3], in g, at `encoderRate`.
    torch::Tensor labels;       ///< [samples], uint8 indexes into listCorpusLabels().
    std::vector<std::int64_t> trialStarts{0};
};

} // namespace ks
