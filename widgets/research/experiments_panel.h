#pragma once

#include "widgets/common/commands.h"
#include "widgets/research/table_model.h"

#include <QWidget>

namespace ks {

/// The scores of every stored evaluation of one kind of model, side by side.
class ExperimentsPanel : public QWidget
{
public:
    ExperimentsPanel(Document &document, Commands &commands);
};

} // namespace ks
