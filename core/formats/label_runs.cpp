#include "core/formats/label_runs.h"

#include "core/base/error.h"

namespace ks {

void LabelRuns::add(Micros time, const QString &activity)
{
    const Micros step = time - std::exchange(m_last, time);
    const bool afterGap = m_step > 1 && step > std::max(4 * m_step, second);
    if (!m_runs.empty() && !afterGap) {
        m_step = step;
        m_runs.back().span.end = time;
    }
    if (m_runs.empty() || afterGap || m_runs.back().activity != activity) {
        if (m_runs.size() == mostLabels)
            throw Error(Tr::tr("A file can hold at most %1 labels."), mostLabels);
        m_runs.push_back({{time, time}, activity});
    }
    m_runs.back().span.end = time + m_step;
}

std::vector<NamedSegment> LabelRuns::finish()
{
    std::erase_if(m_runs, [](const NamedSegment &run) { return run.activity.isEmpty(); });
    return std::move(m_runs);
}

} // namespace ks
