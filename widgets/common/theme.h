#pragma once

#include "core/report/colours.h"
#include <QFont>
#include <QIcon>
#include <QPalette>

namespace ks {

/// Sets the application's style, palette and font.
void applyTheme(bool dark);
bool isDark(const QPalette &palette);

/// For text of second rank.
QColor quietInk(const QPalette &palette);
/// For borders and grids.
QColor hairline(const QPalette &palette);
QColor alertInk(const QPalette &palette);
/// The colour of a sensor's x, y or z axis, from 0.
QColor axisColour(int axis, const QPalette &palette);
/// Black or white, whichever reads better.
QColor inkOn(const QColor &background);

QFont scaledFont(QFont font, double scale, QFont::Weight weight = QFont::Normal);

/// One of resources/icons/, drawn in the present theme's ink.
QIcon themedIcon(const QString &name);

} // namespace ks
