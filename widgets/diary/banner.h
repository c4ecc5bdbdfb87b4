#pragma once

#include "widgets/common/placement_box.h"

#include <QFrame>
#include <QLabel>
#include <QPushButton>

namespace ks {

/// A line of text above the visit's charts, with an optional placement box and button. It is hidden without text.
class Banner : public QFrame
{
public:
    /// The children's object names are `name` followed by Text, Placement and Button.
    explicit Banner(const QString &name);

    /// Shows the placement box only if `placement` is given.
    void setContent(const QString &text, const QString &buttonText = {}, std::function<void()> action = {},
                    const std::optional<QString> &placement = {});
    QString placement() const { return m_placementBox->placement(); }

private:
    QLabel *m_text;
    PlacementBox *m_placementBox;
    QPushButton *m_button = new QPushButton;
    std::function<void()> m_action;
};

} // namespace ks
