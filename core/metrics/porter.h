#pragma once

#include <QString>

namespace ks {

/// The stem of a lower-case English word by Porter's algorithm (1980), with the departures that NLTK makes by default.
/// Snowball's stemmers differ from those on words as common here as "lies" and "stays".
QString porterStem(const QString &word);

} // namespace ks
