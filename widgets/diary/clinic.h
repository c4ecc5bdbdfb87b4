#pragma once

#include "core/diary/summary.h"
#include "widgets/common/document.h"

namespace ks {

/// A line of the list of people, about their last visit.
struct PersonBrief
{
    QString detail;
    QString alert;
    std::optional<ReviewStatus> status;
    bool operator==(const PersonBrief &) const = default;
};

/// Keeps the figures of the open recording's person, and everyone's status, up to date on a thread of its own. It works
/// only while one of its panels can be seen.
class Clinic : public QObject
{
    Q_OBJECT

public:
    Clinic(Document &document, QObject *parent);
    ~Clinic() override;
    Q_DISABLE_COPY_MOVE(Clinic)

    void workWhileVisible(QWidget *panel);

    Document &document() const { return m_document; }
    /// Of the person on show, oldest first.
    const std::vector<VisitSummary> &visits() const { return *m_visits; }
    /// That of the open recording. Null until it is worked out.
    std::shared_ptr<const VisitSummary> summary() const;
    /// What it is doing for the person on show, or why that failed. Nothing once the figures are up to date.
    QString state() const { return m_state; }
    const std::map<QString, PersonBrief> &people() const { return m_people; }

    /// Shows the longest of the stretches behind a statement in the timeline.
    void openEvidence(const QString &statement, const Intervals &spans);
    void stepEvidence(int by);
    /// The statement, and which of its stretches is on show.
    QString evidenceText() const;
    std::size_t evidenceCount() const { return m_evidence.size(); }

Q_SIGNALS:
    void summaryChanged();
    void stateChanged();
    void peopleChanged();
    void evidenceChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    using Visits = std::shared_ptr<const std::vector<VisitSummary>>;

    QString person() const { return m_document.current().recording.person; }
    void invalidate(bool everyone);
    void followRecording();
    void startNext();
    void take(const QString &whose, const Visits &visits, const JobEvent &event);
    void setState(const QString &state);

    Document &m_document;
    std::vector<QWidget *> m_panels;
    Visits m_visits = std::make_shared<std::vector<VisitSummary>>();
    const VisitSummary *m_announced = nullptr;
    QString m_state;
    std::map<QString, PersonBrief> m_people;
    std::set<QString> m_stale;
    /// What everyone's figures depend on.
    std::tuple<std::vector<Recording>, DiaryRules, std::vector<Run>> m_basis;

    QString m_statement;
    Intervals m_evidence;
    std::ptrdiff_t m_shown = 0;

    QTimer m_pause;
    QString m_busyWith;
    std::stop_source m_stop;
    QThreadPool m_thread;
};

} // namespace ks
