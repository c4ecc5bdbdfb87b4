#pragma once

#include "widgets/common/document.h"

#include <QLabel>
#include <QPointer>

namespace ks {

/// Puts the research panels' questions about one classifier to a worker of their own, which keeps it loaded.
class Analyst : public QObject
{
    Q_OBJECT

public:
    /// Gets the result, or else null and the reason.
    using Answer = std::function<void(const Json &, const QString &)>;

    Analyst(Document &document, QObject *parent);

    Document &document() const { return m_document; }
    /// Returns the study's own classifiers, and then the built-in model if it has run.
    std::vector<ModelEntry> listModels() const;
    /// Null while the study has no classifier and the built-in model has not run.
    const ModelEntry *model() const;
    /// Returns the model that explains the open recording: the built-in one if it classified that recording and the
    /// user has chosen no other, or else model(). Its id is 0 if there is none.
    ModelEntry findModelForRecording() const;
    void chooseModel(const QString &name);

    /// Fills in the study, and the model unless `job` names one. An asker's newer question replaces its older one,
    /// whose answer is dropped.
    void ask(QObject *asker, JobDescription job, Answer answer);
    /// Drops the waiting questions of `asker`, and the answer to its running one.
    void cancelRequests(const QObject *asker);
    /// Has the classifier behind the open recording judge that person again, with the newest labels in their memory.
    void rescore();
    bool isIdle() const { return m_waiting.empty() && !m_worker.isBusy(); }

Q_SIGNALS:
    /// The model or the tree has changed, so earlier answers no longer hold.
    void outdated();

private:
    struct Request
    {
        QPointer<QObject> asker;
        JobDescription job;
        Answer answer;
    };

    void followModels();
    void startNext();

    Document &m_document;
    QString m_chosenName;
    ModelEntry m_model;
    std::deque<Request> m_waiting;
    QPointer<QObject> m_runningAsker; ///< Null if the running job's answer is to be dropped.
    WorkerClient m_worker;
};

/// A panel that works its content out only while it can be seen, and says in a line what it is doing.
class InsightPanel : public QWidget
{
public:
    explicit InsightPanel(Analyst &analyst);

    void invalidate();

protected:
    Analyst &analyst() const { return m_analyst; }
    Document &document() const { return m_analyst.document(); }
    QLabel *statusLine() const { return m_status; }

    virtual void refresh() = 0;
    /// Shows the wait, and a failure, in the status line. `show` gets null after a failure.
    void request(const JobDescription &job, const std::function<void(const Json &)> &show);
    void showEvent(QShowEvent *event) override;

private:
    Analyst &m_analyst;
    QLabel *m_status;
    bool m_stale = true;
};

} // namespace ks
