#pragma once

#include "core/jobs/job_queue.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

namespace ks {

class JobRow;

/// The background jobs, with progress, cancel and retry. Running ones come first.
class JobPanel : public QScrollArea
{
public:
    explicit JobPanel(JobQueue &queue);

private:
    void showJob(std::size_t job);

    JobQueue &m_queue;
    QVBoxLayout *m_column;
    QLabel *m_emptyHint;
    std::vector<JobRow *> m_rows;
};

} // namespace ks
