#pragma once

#include <QWidget>

namespace ks {

/// Uses the language that the user chose, or else the system's, here and in the workers.
void applyLanguage();
void askForLanguage(QWidget *parent);

} // namespace ks
