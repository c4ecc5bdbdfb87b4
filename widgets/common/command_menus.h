#pragma once

#include "widgets/common/commands.h"

namespace ks {

struct CommandEntry
{
    Command command;
    QString id; ///< Names its key in the settings.
    QString text;
    QString key;
    QString icon;
    bool needsFocus = false;
    QString shortText; ///< On a button, where the menu's text is too long.
};

struct CommandMenu
{
    QString title;
    std::vector<std::vector<CommandEntry>> groups;
};

/// Every command with its text, default key and icon, in the order of the menus.
std::vector<CommandMenu> commandMenus();

} // namespace ks
