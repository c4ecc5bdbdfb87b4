#pragma once

#include "core/study/signal_view.h"

#include <QWidget>

namespace ks {

/// Asks which views of a recording's signals to show, of which devices and links, and through which filters.
void askForViews(QWidget *parent, const Recording &recording, const ViewSettings &present,
                 const std::function<void(const ViewSettings &)> &chosen);

} // namespace ks
