#pragma once

#include <QString>

namespace ks {

/// "sat down" for "sits down". A phrase that does not begin with a verb in the third person stays as it is.
QString englishPast(const QString &phrase);

} // namespace ks
