#include "widgets/jobs/training_panel.h"

#include "widgets/common/controls.h"

namespace ks {
namespace {

bool trains(const JobDescription &job)
{
    return job.task == Task::Train || (job.task == Task::Evaluate && job.model.isEmpty());
}

std::vector<LineChart::Line> linesOf(const Curve &curve)
{
    std::vector<LineChart::Line> lines{{Tr::tr("Training")}, {Tr::tr("Validation")}};
    // An evaluation of each person in turn starts its steps anew for each.
    int offset = 0;
    for (CurvePoint before; const CurvePoint &point : curve) {
        offset += point.step <= before.step ? before.step : 0;
        for (LineChart::Line &line : lines) {
            if (point.part != before.part || point.step <= before.step)
                line.points << QPointF(offset + point.step - 0.5, qQNaN());
        }
        lines[0].points << QPointF(offset + point.step, point.loss);
        lines[1].points << QPointF(offset + point.step, point.validation.value_or(qQNaN()));
        before = point;
    }
    lines.resize(curve.empty() ? 0 : 1 + std::size_t(curve.front().validation.has_value()));
    return lines;
}

} // namespace

TrainingPanel::TrainingPanel(Document &document)
    : m_document(document), m_run(narrowChooser("trainingRun", Tr::tr("Training"))), m_state(lineLabel()),
      m_button(new QPushButton), m_chart(new LineChart(Tr::tr("Step"), Tr::tr("Loss")))
{
    m_run->setPlaceholderText(Tr::tr("No training yet"));
    m_state->setObjectName("trainingState");
    m_button->setObjectName("stopOrResume");
    m_chart->setObjectName("curves");
    m_chart->setAccessibleName(Tr::tr("Loss curves"));
    auto *bar = new QHBoxLayout;
    bar->addWidget(m_run, 2);
    bar->addWidget(m_state, 3);
    bar->addWidget(m_button);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    layout->addLayout(bar);
    layout->addWidget(m_chart, 1);

    connect(&document, &Document::runsChanged, this, &TrainingPanel::listRuns);
    connect(&document.jobs(), &JobQueue::changed, this, &TrainingPanel::refresh);
    connect(m_run, &QComboBox::activated, this, [this] {
        m_pointsShown = -1;
        refresh();
    });
    connect(m_button, &QPushButton::clicked, this, &TrainingPanel::stopOrResume);
    listRuns();
}

void TrainingPanel::listRuns()
{
    if (std::ranges::count_if(m_document.runs(), trains, &Run::job) != m_run->count()) {
        m_run->clear();
        for (const Run &run : m_document.runs()) {
            if (trains(run.job))
                m_run->addItem(fill(Tr::tr("Run %1: %2"), run.id, jobTitle(run.job)), qlonglong(run.id));
        }
        m_run->setCurrentIndex(0);
        m_pointsShown = -1;
    }
    refresh();
}

const Run *TrainingPanel::chosenRun() const
{
    const auto run = std::ranges::find(m_document.runs(), m_run->currentData().toLongLong(), &Run::id);
    return run == m_document.runs().end() ? nullptr : &*run;
}

std::optional<std::size_t> TrainingPanel::jobOf(const Run &run) const
{
    const auto &jobs = m_document.jobs().jobs();
    for (std::size_t index = 0; index < jobs.size(); ++index) {
        const auto *job = std::get_if<JobDescription>(&jobs[index].task);
        if (!jobs[index].isOver() && job != nullptr && job->task == run.job.task && job->kind == run.job.kind &&
            job->model == run.job.model)
            return index;
    }
    return {};
}

void TrainingPanel::refresh()
{
    const Run *run = chosenRun();
    Curve curve;
    m_document.reporting([&] { curve = loadCurve(m_document.study(), m_run->currentData().toLongLong()); });
    if (std::exchange(m_pointsShown, curve.size()) != curve.size())
        m_chart->setLines(linesOf(curve));
    const bool isOpen = run != nullptr && !run->finished;
    const bool running = isOpen && jobOf(*run);
    const bool resumable = isOpen && !running && QFileInfo::exists(checkpointPath(m_document.study(), run->job.model));
    m_button->setVisible(running || resumable);
    m_button->setText(running ? Tr::tr("Stop") : Tr::tr("Resume"));
    if (run == nullptr)
        m_state->setText(Tr::tr("Begin with Models › Train."));
    else if (run->finished && curve.empty())
        m_state->setText(Tr::tr("This run trained no network, so it has no curve."));
    else if (run->finished)
        m_state->setText(run->result.value("summary", QString()));
    else
        m_state->setText(running ? fill(Tr::tr("Step %1"), curve.empty() ? 0 : curve.back().step)
                                 : Tr::tr("Not finished."));
}

void TrainingPanel::stopOrResume()
{
    const Run &run = *chosenRun();
    if (const auto running = jobOf(run)) {
        m_document.jobs().cancel(*running);
        return;
    }
    JobDescription job = run.job;
    job.study = m_document.study().folder();
    m_document.jobs().add(job);
}

} // namespace ks
