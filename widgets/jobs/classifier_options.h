#pragma once

#include "core/jobs/job_description.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace ks {

/// The rows of a model's dialog that only a classifier has.
class ClassifierOptions : public QObject
{
public:
    ClassifierOptions(QFormLayout *form, Task task);

    void setVisible(bool visible);
    /// Whether the job trains a model, and so chooses an encoder.
    void setTraining(bool trains);
    void fillIn(JobDescription &job) const;

private:
    void showRows();

    QFormLayout *m_form;
    Task m_task;
    bool m_visible = true;
    bool m_trains = true;
    QComboBox *m_encoder;
    QLineEdit *m_weights;
    QComboBox *m_judge;

    QSpinBox *m_sample;
    QCheckBox *m_mixed;
};

} // namespace ks
