#pragma once

#include "core/diary/query.h"
#include "widgets/diary/statement_list.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace ks {

/// Searches the visit on show and answers questions from it. A language model is asked only by its own button.
class AskPanel : public QWidget
{
public:
    explicit AskPanel(Clinic &clinic);
    ~AskPanel() override;
    Q_DISABLE_COPY_MOVE(AskPanel)

private:
    void ask(const LlmEndpoint &interpreter);
    void present(const VisitSummary &summary, const DiaryAnswer &answer);

    Clinic &m_clinic;
    QLineEdit *m_question = new QLineEdit;
    QPlainTextEdit *m_answer = new QPlainTextEdit;
    QPushButton *m_interpret = new QPushButton(Tr::tr("Send the question to the language model"));
    StatementList *m_links;
    std::stop_source m_stop;
    QThreadPool m_threads;
};

} // namespace ks
