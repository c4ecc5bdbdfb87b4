#include "widgets/diary/banner.h"

#include "widgets/common/controls.h"

#include <QHBoxLayout>

namespace ks {

Banner::Banner(const QString &name)
    : m_text(plainLabel()), m_placementBox(new PlacementBox(qPrintable(name + "Placement")))
{
    setProperty("banner", true);
    m_text->setObjectName(name + "Text");
    m_button->setObjectName(name + "Button");
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(10, 4, 4, 4);
    row->addWidget(m_text, 1);
    row->addWidget(m_placementBox);
    row->addWidget(m_button);
    hide();
    connect(m_button, &QPushButton::clicked, this, [this] {
        // The action may replace itself.
        const std::function<void()> action = m_action;
        action();
    });
}

void Banner::setContent(const QString &text, const QString &buttonText, std::function<void()> action,
                        const std::optional<QString> &placement)
{
    // A refresh with the same text keeps the user's input.
    if (placement && text != m_text->text())
        m_placementBox->setPlacement(*placement);
    m_placementBox->setVisible(placement.has_value());
    m_text->setText(text);
    m_button->setText(plainEntry(buttonText));
    m_button->setVisible(bool(action));
    m_action = std::move(action);
    setVisible(!text.isEmpty());
}

} // namespace ks
