#pragma once

#include "widgets/common/controls.h"
#include "widgets/common/document.h"
#include "widgets/jobs/captioner_options.h"
#include "widgets/jobs/classifier_options.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QListWidget>

namespace ks {

/// Asks for a job that trains, evaluates or applies a model, and queues it.
class ModelDialog : public FormDialog
{
public:
    ModelDialog(Document &document, Task task, ModelKind kind, QWidget *parent);

private:
    void addModelRows();
    void addPeopleRow();
    void addStreamsRow();
    void addTrainingRows();
    void followKind();
    void followModel();

    ModelKind kind() const { return ModelKind(m_kind->currentIndex()); }

    void queue();
    /// Adds the language model if the job uses it, then queues the job, and after it the one that follows.
    void submit(const JobDescription &job, const std::optional<JobDescription> &follower = {});

    Document &m_document;
    Task m_task;
    QComboBox *m_kind;
    QLineEdit *m_name;
    QComboBox *m_model;
    QComboBox *m_scope;
    QListWidget *m_people;
    QListWidget *m_streams;
    QComboBox *m_split;
    QDoubleSpinBox *m_window;
    QSpinBox *m_steps;
    QComboBox *m_device;
    QCheckBox *m_thenApply;
    QLabel *m_replaces;
    ClassifierOptions *m_classifier = nullptr;
    CaptionerOptions *m_captioner = nullptr;
};

} // namespace ks
