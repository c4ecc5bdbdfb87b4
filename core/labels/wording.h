#pragma once

#include "core/base/random.h"
#include "core/labels/pattern.h"
#include "core/labels/segment.h"
#include "core/signal/clock.h"

namespace ks {

/// The frame of a caption: "<subject> A <connective> B <last connective> C". The texts are patterns (pattern.h).
struct SentenceTemplate
{
    QString language = "en"; ///< In English, the past tense and missing phrases are worked out.
    bool past = false;
    QString subject = "the person";
    QString connective = "then";
    QString lastConnective = "and finally"; ///< Before the last of three or more actions.
    QString action = "{phrase}";            ///< Each of A, B and C.
    QString unsure = "the activity {is/was} unclear";
    QString notWorn = "the sensor {is/was} not worn";
    QString units = "s, min, h";
    QString dayParts = "in the morning, in the afternoon, in the evening, at night";

    bool operator==(const SentenceTemplate &) const = default;
    KS_JSON_FIELDS(SentenceTemplate, language, past, subject, connective, lastConnective, action, unsure, notWorn,
                   units, dayParts)
};

/// The entries of a template's units or parts of the day.
QStringList listEntries(const QString &list);

/// Puts actions into words, and finds them in words again.
class Wording
{
public:
    Wording() = default;
    /// An activity without a phrase inherits that of its nearest ancestor among `activities`.
    Wording(SentenceTemplate frame, const std::vector<Activity> &activities);

    const SentenceTemplate &frame() const { return m_frame; }
    /// Its own, an inherited one, or else one made from its name.
    const QString &patternOf(Id activity) const { return m_entries.at(activity).pattern; }
    /// The activity whose phrase it uses, or 0 for a made one.
    Id sourceOf(Id activity) const { return m_entries.at(activity).source; }
    /// The first variant, without durations and times.
    const QString &phrase(Id activity) const { return m_entries.at(activity).plain.front(); }
    /// Every word that a plain sentence can hold.
    QStringList words() const;

    /// Plain, as captioners learn it and are scored on: no durations or times. Takes first variants, or random ones.
    QString sentence(const std::vector<Id> &actions, Random *random = nullptr) const;
    /// As the diary tells it. The variants follow from the actions' times, so they stay put.
    QString sentence(const Caption &caption, const Clock &clock) const;

    /// The actions that a text names, in order, in any variant and tense; the longest phrase wins.
    std::vector<Id> actionsOf(const QString &text) const;
    std::vector<Id> actionsOf(const Caption &caption) const;
    /// The text's words, with each phrase replaced by its first variant.
    QStringList canonicalWords(const QString &text) const;

    bool operator==(const Wording &other) const { return m_frame == other.m_frame && m_entries == other.m_entries; }

private:
    struct Entry
    {
        QString name;
        QString pattern;
        Id source = 0;
        QStringList plain;

        bool operator==(const Entry &) const = default;
    };
    struct Action
    {
        Id activity = 0;
        std::uint32_t choice = 0; ///< Picks among variants.
        SlotValues values;
    };

    QString expandPhrase(const Entry &entry, const QString &variant, SlotValues values) const;
    QString tell(const std::vector<Action> &actions) const;
    SlotValues valuesFor(Interval span, const Clock &clock) const;
    /// The longest phrase at a position, and its number of words.
    std::pair<Id, qsizetype> phraseAt(const QStringList &words, qsizetype position) const;

    SentenceTemplate m_frame;
    std::map<Id, Entry> m_entries;
    std::map<QStringList, Id> m_byWords;
    qsizetype m_longestPhrase = 0;
};

} // namespace ks
