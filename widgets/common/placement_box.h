#pragma once

#include <QComboBox>

namespace ks {

/// An editable list of the placement catalogue. It accepts any other text too.
class PlacementBox : public QComboBox
{
public:
    explicit PlacementBox(const char *objectName);

    /// Returns the English name of a catalogue entry, or else the text as it was typed.
    QString placement() const;
    void setPlacement(const QString &placement);

private:
    QString m_initialPlacement;
};

} // namespace ks
