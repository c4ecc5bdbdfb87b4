#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

#include <functional>

namespace ks {

/// Tells of results and problems at the foot of the window, without interrupting.
class MessageBar : public QFrame
{
public:
    MessageBar();

    /// Goes away by itself, and does not displace a problem.
    void inform(const QString &text);
    /// Stays until it is closed or acted on.
    void warn(const QString &text, const QString &remedyText = {}, std::function<void()> remedy = {});

private:
    void present(const QString &text, bool problem);

    QLabel *m_text;
    QPushButton *m_remedyButton;
    std::function<void()> m_remedy;
    QTimer m_timeout;
};

} // namespace ks
