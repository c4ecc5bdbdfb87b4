#include "widgets/diary/clinic.h"

#include <QWidget>

namespace ks {
namespace {

PersonBrief briefOf(const VisitSummary &summary)
{
    QStringList parts{fill(Tr::tr("%1% worn"), std::lround(100 * summary.coverage()))};
    parts << (summary.days.empty() ? Tr::tr("no daily figures")
                                   : fill(Tr::tr("%1 of %2 days valid"), summary.validDays(), summary.days.size()));
    if (summary.isSigned())
        parts << Tr::tr("signed");
    return {parts.join(" · "),
            summary.status() == ReviewStatus::Ok || (summary.days.empty() && !summary.review.status)
                ? QString()
                : summary.statusReason(),
            summary.status()};
}

} // namespace

Clinic::Clinic(Document &document, QObject *parent) : QObject(parent), m_document(document)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &Clinic::startNext);
    connect(&document, &Document::recordingOpened, this, &Clinic::followRecording);
    for (const auto change : {&Document::studyChanged, &Document::tiersChanged})
        connect(&document, change, this, [this] { invalidate(false); });
    invalidate(true);
}

Clinic::~Clinic()
{
    m_stop.request_stop();
    m_thread.waitForDone();
}

void Clinic::workWhileVisible(QWidget *panel)
{
    m_panels.push_back(panel);
    panel->installEventFilter(this);
    connect(panel, &QObject::destroyed, this, [this, panel] { std::erase(m_panels, panel); });
}

bool Clinic::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Show)
        m_pause.start(0);
    return false;
}

std::shared_ptr<const VisitSummary> Clinic::summary() const
{
    for (const VisitSummary &one : *m_visits) {
        if (one.visit.partOf(m_document.current().recording.id) != nullptr)
            return {m_visits, &one};
    }
    return {};
}

void Clinic::invalidate(bool everyone)
{
    for (const Recording &recording : m_document.recordings()) {
        if (everyone || recording.person == person())
            m_stale.insert(recording.person);
    }
    if (m_busyWith != person())
        m_stop.request_stop();
    if (m_state.isEmpty() || m_busyWith != person())
        setState(Tr::tr("Working it out…"));
    m_pause.start(0);
}

void Clinic::followRecording()
{
    if (summary().get() == m_announced)
        return;
    m_announced = summary().get();
    openEvidence({}, {});
    Q_EMIT summaryChanged();
}

void Clinic::setState(const QString &state)
{
    if (std::exchange(m_state, state) != state)
        Q_EMIT stateChanged();
}

void Clinic::startNext()
{
    if (!m_busyWith.isEmpty() || std::ranges::none_of(m_panels, &QWidget::isVisible))
        return;
    m_document.reporting([this] {
        // A re-scoring touches only the person on show.
        std::vector<Run> runs = m_document.runs();
        std::erase_if(runs, [](const Run &run) { return run.job.rescore; });
        const std::tuple basis(m_document.recordings(), loadDiaryRules(m_document.study()), runs);
        if (std::exchange(m_basis, basis) != basis)
            std::ranges::transform(m_document.recordings(), std::inserter(m_stale, m_stale.end()), &Recording::person);
    });
    std::erase_if(m_stale, [this](const QString &one) {
        return std::ranges::count(m_document.recordings(), one, &Recording::person) == 0;
    });
    if (m_stale.empty()) {
        if (person().isEmpty())
            setState({});
        return;
    }
    m_busyWith = m_stale.contains(person()) ? person() : *m_stale.begin();
    m_stale.erase(m_busyWith);
    m_stop = {};
    m_thread.start([this, whose = m_busyWith, folder = m_document.study().folder(), stop = m_stop.get_token()] {
        Visits visits;
        const Work work = [&](const Progress &progress) {
            Study study = Study::open(folder);
            visits = std::make_shared<std::vector<VisitSummary>>(summarise(study, whose, progress));
            return Json();
        };
        runReporting(work, stop, [&](const JobEvent &event) {
            QMetaObject::invokeMethod(
                this, [this, whose, visits, event] { take(whose, visits, event); }, Qt::QueuedConnection);
        });
    });
}

void Clinic::take(const QString &whose, const Visits &visits, const JobEvent &event)
{
    if (!event.isFinal()) {
        if (whose == person() && event.share > 0)
            setState(fill(Tr::tr("Measuring wear and intensity… %1%"), int(100 * event.share)));
        return;
    }
    m_busyWith.clear();
    m_pause.start(0);
    if (event.type == JobEvent::Type::Cancelled) {
        m_stale.insert(whose);
        return;
    }
    const PersonBrief brief =
        visits ? briefOf(visits->back()) : PersonBrief{Tr::tr("no figures"), event.text, ReviewStatus::NotOk};
    if (std::exchange(m_people[whose], brief) != brief)
        Q_EMIT peopleChanged();
    if (whose != person())
        return;
    m_visits = visits ? visits : std::make_shared<std::vector<VisitSummary>>();
    m_announced = summary().get();
    Q_EMIT summaryChanged();
    if (!m_stale.contains(whose))
        setState(event.text);
}

void Clinic::openEvidence(const QString &statement, const Intervals &spans)
{
    const auto shown = summary();
    m_statement = statement;
    m_evidence.clear();
    if (shown)
        std::ranges::copy_if(spans, std::back_inserter(m_evidence),
                             [&](Interval span) { return shown->visit.placeOf(span).recording != 0; });
    m_shown = std::ranges::max_element(m_evidence, {}, &Interval::length) - m_evidence.begin();
    stepEvidence(0);
}

void Clinic::stepEvidence(int by)
{
    if (const auto shown = summary(); shown && !m_evidence.empty()) {
        m_shown = (m_shown + by + std::ssize(m_evidence)) % std::ssize(m_evidence);
        m_document.show(shown->visit.placeOf(m_evidence[m_shown]));
    }
    Q_EMIT evidenceChanged();
}

QString Clinic::evidenceText() const
{
    if (m_evidence.size() == 1 || m_statement.isEmpty())
        return m_statement;
    return m_evidence.empty() ? fill(Tr::tr("%1: there is no signal behind it"), m_statement)
                              : fill(Tr::tr("%1: stretch %2 of %3"), m_statement, m_shown + 1, m_evidence.size());
}

} // namespace ks
