#pragma once

#include "core/study/intake.h"

namespace ks {

/// Turns a label for each sample into segments.
class LabelRuns
{
public:
    /// Samples come in time order. An empty name is no label.
    void add(Micros time, const QString &activity);
    std::vector<NamedSegment> finish();

private:
    static constexpr std::size_t mostLabels = 1'000'000;

    std::vector<NamedSegment> m_runs;
    Micros m_last = 0;
    Micros m_step = 1;
};

} // namespace ks
