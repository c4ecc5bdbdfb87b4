#include "widgets/window/message_bar.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"

#include <QStyle>

namespace ks {

MessageBar::MessageBar() : m_text(plainLabel()), m_remedyButton(new QPushButton)
{
    setObjectName("messageBar");
    m_text->setObjectName("message");
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setMinimumWidth(1);
    m_remedyButton->setObjectName("remedy");
    m_remedyButton->hide();
    auto *dismiss = new QPushButton(Tr::tr("Close"));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 6, 8, 6);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_remedyButton);
    layout->addWidget(dismiss);
    hide();

    m_timeout.setSingleShot(true);
    connect(&m_timeout, &QTimer::timeout, this, &QWidget::hide);
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    connect(m_remedyButton, &QPushButton::clicked, this, [this] {
        hide();
        std::exchange(m_remedy, {})();
    });
}

void MessageBar::inform(const QString &text)
{
    if (!isHidden() && property("problem").toBool())
        return;
    m_remedy = {};
    present(text, false);
    m_timeout.start(20'000);
}

void MessageBar::warn(const QString &text, const QString &remedyText, std::function<void()> remedy)
{
    m_remedy = std::move(remedy);
    m_remedyButton->setText(remedyText);
    present(text, true);
    m_timeout.stop();
}

void MessageBar::present(const QString &text, bool problem)
{
    m_text->setText(text);
    m_remedyButton->setVisible(bool(m_remedy));
    setProperty("problem", problem);
    style()->unpolish(this);
    style()->polish(this);
    show();
}

} // namespace ks
