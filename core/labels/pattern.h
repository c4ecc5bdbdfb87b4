// The small language of phrases and templates:
//   walks | strolls       variants
//   {sits/sat} down       the present and the past
//   {duration}            a slot
//   [for {duration}]      words that go when a slot in them has no value
// A backslash makes the next character plain.
#pragma once

#include <QStringList>
#include <optional>

namespace ks {

struct SlotValues
{
    QString activity;
    QString phrase;
    QString duration;
    QString time;
    QString daytime;
    bool past = false;
};

struct PatternFault
{
    qsizetype position = 0;
    QString message;
};

/// At least one.
QStringList variantsOf(const QString &pattern);
/// One variant with its slots filled. A faulty part stays as it was typed.
QString expandPattern(const QString &variant, const SlotValues &values);
/// The first mistake. Only the pattern for a whole action has the slot {phrase}, and that one needs it.
std::optional<PatternFault> faultIn(const QString &pattern, bool isActionPattern = false);
/// Whether it spells out a past tense.
bool hasTenses(const QString &pattern);

/// With spaces, except before punctuation and beside Chinese or Japanese characters.
QString joinWords(const QStringList &parts);
/// Lower-case words without punctuation. Each Han character is a word.
QStringList wordsOf(const QString &text);

} // namespace ks
