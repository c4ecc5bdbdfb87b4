#include "widgets/jobs/job_panel.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QProgressBar>
#include <QPushButton>

namespace ks {
namespace {

QString statusText(const Job &job)
{
    QStringList parts;
    if (job.state == Job::State::Waiting)
        parts << Tr::tr("Waiting");
    else if (job.state == Job::State::Cancelled)
        parts << Tr::tr("Cancelled");
    else if (job.state == Job::State::Running)
        parts << (job.stop.stop_requested() ? Tr::tr("Stopping") : fill(Tr::tr("%1%"), int(100 * job.share)))
              << job.device;
    parts << job.status;
    parts.removeAll(QString());
    return parts.join(" · ");
}

/// Running jobs, those that wait in their order, then the rest from the newest.
std::pair<int, std::ptrdiff_t> rankOf(const Job &job, std::ptrdiff_t position)
{
    if (job.isOver())
        return {job.state == Job::State::Failed ? 0 : 3, -position};
    return {job.state == Job::State::Running ? 1 : 2, position};
}

} // namespace

class JobRow : public QWidget
{
public:
    JobRow(JobQueue &queue, std::size_t job)
        : m_job(queue.jobs()[job]), m_status(quietLabel()), m_bar(new QProgressBar), m_button(new QPushButton)
    {
        setObjectName(fill("job%1", job));
        m_status->setObjectName("status");
        m_status->setFont(scaledFont(font(), 0.92));
        m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_bar->setTextVisible(false);
        m_bar->setAccessibleName(m_job.title);
        m_button->setStyleSheet("padding: 2px 8px");
        QLabel *title = plainLabel(m_job.title);
        for (QLabel *label : {title, m_status})
            label->setMinimumWidth(1);
        auto *grid = new QGridLayout(this);
        grid->setContentsMargins(10, 6, 8, 6);
        grid->setVerticalSpacing(2);
        grid->setColumnStretch(0, 1);
        grid->addWidget(title, 0, 0);
        grid->addWidget(m_button, 0, 1, Qt::AlignTop);
        grid->addWidget(m_status, 1, 0, 1, 2);
        grid->addWidget(m_bar, 2, 0, 1, 2);
        connect(m_button, &QPushButton::clicked, this, [this, &queue, job] {
            m_job.isOver() ? queue.retry(job) : queue.cancel(job);
            refresh();
        });
    }

    void refresh()
    {
        m_status->setText(statusText(m_job));
        const QString style =
            m_job.state == Job::State::Failed ? fill("color: %1", alertInk(palette()).name()) : QString();
        if (style != m_status->styleSheet())
            m_status->setStyleSheet(style);
        m_bar->setVisible(m_job.state == Job::State::Running);
        m_bar->setValue(int(100 * m_job.share));
        m_button->setVisible(m_job.state != Job::State::Done);
        m_button->setText(m_job.isOver() ? Tr::tr("Retry") : Tr::tr("Cancel"));
    }

private:
    const Job &m_job;
    QLabel *m_status;
    QProgressBar *m_bar;
    QPushButton *m_button;
};

JobPanel::JobPanel(JobQueue &queue)
    : m_queue(queue), m_column(new QVBoxLayout),
      m_emptyHint(quietLabel(Tr::tr("Imports and models run here, while you work on.")))
{
    auto *content = new QWidget;
    content->setObjectName("jobList");
    content->setLayout(m_column);
    m_column->setContentsMargins(0, 0, 0, 0);
    m_column->setSpacing(0);
    m_emptyHint->setAlignment(Qt::AlignCenter);
    m_emptyHint->setContentsMargins(10, 20, 10, 10);
    m_column->addWidget(m_emptyHint);
    m_column->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(Tr::tr("Jobs"));
    connect(&queue, &JobQueue::changed, this, &JobPanel::showJob);
}

void JobPanel::showJob(std::size_t job)
{
    m_emptyHint->hide();
    if (job == m_rows.size())
        m_rows.push_back(new JobRow(m_queue, job));

    const auto &jobs = m_queue.jobs();
    int place = 0;
    for (std::ptrdiff_t other = 0; other < std::ssize(m_rows); ++other)
        place += rankOf(jobs[other], other) < rankOf(jobs[job], std::ptrdiff_t(job)) ? 1 : 0;
    if (m_column->indexOf(m_rows[job]) != place) {
        m_column->removeWidget(m_rows[job]);
        m_column->insertWidget(place, m_rows[job]);
    }
    m_rows[job]->refresh();
}

} // namespace ks
