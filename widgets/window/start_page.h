#pragma once

#include "widgets/common/commands.h"

#include <QFrame>

namespace ks {

/// The newest first, and only those that still exist.
QStringList recentStudies();
void rememberStudy(const QString &folder);

/// What the window shows while no study is open.
class StartPage : public QFrame
{
public:
    StartPage(const Commands &commands, const std::function<void(const QString &)> &openStudy);
};

} // namespace ks
