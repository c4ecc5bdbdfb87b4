#pragma once

#include "widgets/common/document.h"
#include "widgets/timeline/line_chart.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace ks {

/// The loss curves of a training, live while it runs, with Stop and Resume.
class TrainingPanel : public QWidget
{
public:
    explicit TrainingPanel(Document &document);

private:
    void listRuns();
    void refresh();
    const Run *chosenRun() const;
    /// The job of this window that the run stands for, while it lasts.
    std::optional<std::size_t> jobOf(const Run &run) const;
    void stopOrResume();

    Document &m_document;
    QComboBox *m_run;
    QLabel *m_state;
    QPushButton *m_button;
    LineChart *m_chart;
    std::size_t m_pointsShown = 0;
};

} // namespace ks
