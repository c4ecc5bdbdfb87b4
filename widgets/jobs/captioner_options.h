#pragma once

#include "core/jobs/job_description.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace ks {

/// The rows of a model's dialog that only a captioner has.
class CaptionerOptions : public QObject
{
public:
    CaptionerOptions(QFormLayout *form, Task task);

    /// `trains` says whether the job makes a new model.
    void show(bool visible, bool trains);
    void fillIn(JobDescription &job) const;

private:
    QFormLayout *m_form;
    Task m_task;
    QComboBox *m_recipe;
    QComboBox *m_decoding;
    QCheckBox *m_questions;
};

} // namespace ks
