#include "widgets/diary/ask_panel.h"

#include "core/llm/chat_client.h"
#include "widgets/jobs/llm_settings.h"

#include <QVBoxLayout>
#include <ranges>

namespace ks {

AskPanel::AskPanel(Clinic &clinic)
    : m_clinic(clinic),
      m_links(new StatementList(
          clinic, "answerLinks", Tr::tr("What the answer rests on"),
          Tr::tr("Type words to search for, or ask in English:\n\nWhen did she first walk on Tuesday?\nHow long did he "
                 "sit in the afternoon?\nHow often did he stand up?\nWhat came before eating?\nHow many steps?")))
{
    m_question->setObjectName("question");
    m_question->setPlaceholderText(Tr::tr("Ask the diary"));
    m_question->setAccessibleName(m_question->placeholderText());
    m_answer->setObjectName("answer");
    m_answer->setAccessibleName(Tr::tr("Answer"));
    m_answer->setReadOnly(true);
    m_answer->setTabChangesFocus(true);
    m_interpret->setObjectName("interpret");
    m_answer->hide();
    m_interpret->hide();
    setFocusProxy(m_question);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(4);
    column->addWidget(m_question);
    column->addWidget(m_answer, 1);
    column->addWidget(m_interpret);
    column->addWidget(m_links, 2);

    connect(m_question, &QLineEdit::returnPressed, this, [this] { ask({}); });
    connect(m_interpret, &QPushButton::clicked, this,
            [this] { withSavedEndpoint(this, [this](const LlmEndpoint &endpoint) { ask(endpoint); }); });
    // An answer never outlasts the figures that it came from.
    connect(&clinic, &Clinic::summaryChanged, this, [this] { ask({}); });
}

AskPanel::~AskPanel()
{
    m_stop.request_stop();
    m_threads.waitForDone();
}

void AskPanel::ask(const LlmEndpoint &interpreter)
{
    std::exchange(m_stop, {}).request_stop();
    const auto summary = m_clinic.summary();
    const QString typed = m_question->text().trimmed();
    const bool asks = summary && !typed.isEmpty();
    m_answer->setVisible(asks);
    m_interpret->setVisible(asks && savedEndpoint().isSetUp());
    if (!asks) {
        m_links->present({});
        return;
    }
    m_answer->setPlainText(Tr::tr("Working it out…"));
    m_threads.start(
        [this, summary, typed, interpreter, folder = m_clinic.document().study().folder(), stop = m_stop.get_token()] {
            DiaryAnswer answer;
            const Work work = [&](const Progress &progress) {
                std::optional<ChatClient> client;
                if (interpreter.isSetUp())
                    client.emplace(interpreter, Study::open(folder));
                answer = answerQuery(*summary, client ? interpretQuery(*client, *summary, typed, progress)
                                                      : parseQuery(*summary, typed));
                return Json();
            };
            runReporting(work, stop, [&](const JobEvent &event) { answer.text += event.text; });
            QMetaObject::invokeMethod(
                this,
                [this, summary, answer, stop] {
                    if (!stop.stop_requested())
                        present(*summary, answer);
                },
                Qt::QueuedConnection);
        });
}

void AskPanel::present(const VisitSummary &summary, const DiaryAnswer &answer)
{
    constexpr std::size_t mostListed = 300;
    m_answer->setPlainText(answer.text);
    if (answer.links.size() > mostListed)
        m_answer->appendPlainText(fill(Tr::tr("The first %1 are listed. Name a day to see others."), mostListed));
    m_answer->moveCursor(QTextCursor::Start);
    std::vector<Statement> statements;
    for (const DiaryEntry &link : answer.links | std::views::take(mostListed))
        statements.push_back(m_links->statementOf(summary, link));
    m_links->present(std::move(statements));
}

} // namespace ks
