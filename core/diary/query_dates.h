#pragma once

#include <QDate>
#include <QRegularExpression>
#include <optional>
#include <set>

namespace ks {

/// Removes the first match of a pattern, between word boundaries, from a text.
QRegularExpressionMatch takeWords(QString &text, const QString &pattern);

/// Takes the dates, and the ranges of dates, out of a lower-case question about the days from `first` to `last`.
/// Returns those of them that it names, and of the night before; nothing if it names no date at all.
std::optional<std::set<QDate>> takeDates(QString &text, QDate first, QDate last);

} // namespace ks
