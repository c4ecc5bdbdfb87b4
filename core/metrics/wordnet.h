#pragma once

#include <QSet>
#include <QString>

namespace ks {

/// Whether WordNet's database lies in WNSEARCHDIR, or else where Debian puts it.
bool hasWordNet();
/// The word, and the single words that share a sense with any base form of it. Without WordNet, the word alone.
QSet<QString> synonymsOf(const QString &word);

} // namespace ks
