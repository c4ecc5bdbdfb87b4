#include "core/labels/wording.h"

#include "core/labels/english.h"

#include <QRegularExpression>

namespace ks {
namespace {

QString pickVariant(const QString &pattern, std::uint32_t choice)
{
    const QStringList variants = variantsOf(pattern);
    return variants[choice % variants.size()];
}

QString madePattern(const QString &name, const QString &language)
{
    if (language != "en")
        return "{activity}";
    return name.section(u' ', 0, 0).endsWith("ing", Qt::CaseInsensitive) ? QString("is {activity}") : "does {activity}";
}

QString lengthInWords(Micros length, const QStringList &units)
{
    const Micros minutes = (length + minute / 2) / minute;
    if (length < 90 * second)
        return joinWords({toText(std::max<Micros>((length + second / 2) / second, 1)), units.value(0)});
    const QString rest = minutes % 60 == 0 ? QString() : joinWords({toText(minutes % 60), units.value(1)});
    return minutes < 60 ? rest : joinWords({toText(minutes / 60), units.value(2), rest});
}

} // namespace

QStringList listEntries(const QString &list)
{
    static const QRegularExpression separator(R"(\s*[,，、]\s*)");
    return list.trimmed().split(separator, Qt::SkipEmptyParts);
}

Wording::Wording(SentenceTemplate frame, const std::vector<Activity> &activities) : m_frame(std::move(frame))
{
    const Ontology tree(activities);
    // Where several say the same, the words stand for the one that owns the phrase.
    std::vector<Activity> ownersFirst = activities;
    std::ranges::stable_partition(ownersFirst, [](const Activity &activity) { return !activity.phrase.isEmpty(); });
    for (const Activity &activity : ownersFirst) {
        Entry entry{readableName(activity.name), madePattern(readableName(activity.name), m_frame.language)};
        for (const Id above : tree.path(activity.id)) {
            if (!tree.at(above).phrase.isEmpty())
                std::tie(entry.pattern, entry.source) = std::pair(tree.at(above).phrase, above);
        }
        for (const QString &variant : variantsOf(entry.pattern)) {
            entry.plain << expandPhrase(entry, variant, {.past = m_frame.past});
            for (const bool past : {false, true}) {
                const QStringList words = wordsOf(expandPhrase(entry, variant, {.past = past}));
                m_byWords.emplace(words, activity.id);
                m_longestPhrase = std::max(m_longestPhrase, words.size());
            }
        }
        m_entries.emplace(activity.id, std::move(entry));
    }
}

QString Wording::expandPhrase(const Entry &entry, const QString &variant, SlotValues values) const
{
    values.activity = entry.name;
    const bool inflect = values.past && m_frame.language == "en" && !hasTenses(variant);
    return expandPattern(inflect ? englishPast(variant.trimmed()) : variant, values);
}

QStringList Wording::words() const
{
    QStringList texts;
    for (const auto &[id, entry] : m_entries) {
        texts << entry.plain;
        for (const QString &pattern : {m_frame.subject, m_frame.connective, m_frame.lastConnective, m_frame.action}) {
            for (const QString &variant : variantsOf(pattern))
                texts << expandPattern(variant, {entry.name, entry.plain.front(), {}, {}, {}, m_frame.past});
        }
    }
    QStringList words = wordsOf(texts.join(u' '));
    words.removeDuplicates();
    return words;
}

QString Wording::tell(const std::vector<Action> &actions) const
{
    QStringList parts;
    for (std::size_t index = 0; index < actions.size(); ++index) {
        auto [activity, choice, values] = actions[index];
        const Entry &entry = m_entries.at(activity);
        const QString &link = index > 1 && index + 1 == actions.size() ? m_frame.lastConnective : m_frame.connective;
        values.activity = entry.name;
        parts << expandPattern(pickVariant(index == 0 ? m_frame.subject : link, choice >> 8), values);
        values.phrase = expandPhrase(entry, pickVariant(entry.pattern, choice), values);
        // An action is never left out, whatever the pattern lacks.
        parts << (faultIn(m_frame.action, true) ? values.phrase
                                                : expandPattern(pickVariant(m_frame.action, choice >> 16), values));
    }
    return joinWords(parts);
}

QString Wording::sentence(const std::vector<Id> &actions, Random *random) const
{
    std::vector<Action> plain;
    for (const Id activity : actions)
        plain.push_back({activity, random != nullptr ? random->bits() : 0, {.past = m_frame.past}});
    return tell(plain);
}

SlotValues Wording::valuesFor(Interval span, const Clock &clock) const
{
    SlotValues values{.duration = lengthInWords(span.length(), listEntries(m_frame.units)), .past = m_frame.past};
    if (clock.startUtc) {
        values.time = clock.timeText(span.start, minute);
        const int hours = clock.wallTime(span.start).time().hour();
        values.daytime =
            listEntries(m_frame.dayParts).value(hours < 5 ? 3 : int(hours >= 12) + int(hours >= 18) + int(hours >= 22));
    }
    return values;
}

QString Wording::sentence(const Caption &caption, const Clock &clock) const
{
    if (!caption.text.isEmpty())
        return caption.text;
    std::vector<Action> actions;
    for (const Segment &action : caption.actions) {
        if (m_entries.contains(action.activity))
            actions.push_back({action.activity, Random(std::uint32_t(action.span.start / 1000)).bits(),
                               valuesFor(action.span, clock)});
    }
    if (!actions.empty())
        return tell(actions);
    const bool notWorn = std::ranges::count(caption.actions, Finding::NotWorn, &Segment::finding) > 0;
    return expandPattern(pickVariant(notWorn ? m_frame.notWorn : m_frame.unsure, 0), valuesFor(caption.span, clock));
}

std::vector<Id> Wording::actionsOf(const Caption &caption) const
{
    std::vector<Id> actions = actionsOf(caption.text);
    for (const Segment &action : caption.actions) {
        if (m_entries.contains(action.activity))
            actions.push_back(action.activity);
    }
    return actions;
}

std::pair<Id, qsizetype> Wording::phraseAt(const QStringList &words, qsizetype position) const
{
    for (qsizetype length = std::min(m_longestPhrase, words.size() - position); length > 0; --length) {
        if (const auto found = m_byWords.find(words.mid(position, length)); found != m_byWords.end())
            return {found->second, length};
    }
    return {0, 1};
}

std::vector<Id> Wording::actionsOf(const QString &text) const
{
    const QStringList words = wordsOf(text);
    std::vector<Id> actions;
    for (qsizetype position = 0; position < words.size();) {
        const auto [activity, length] = phraseAt(words, position);
        if (activity != 0)
            actions.push_back(activity);
        position += length;
    }
    return actions;
}

QStringList Wording::canonicalWords(const QString &text) const
{
    const QStringList words = wordsOf(text);
    QStringList canonical;
    for (qsizetype position = 0; position < words.size();) {
        const auto [activity, length] = phraseAt(words, position);
        canonical << (activity != 0 ? wordsOf(phrase(activity)) : words.mid(position, 1));
        position += length;
    }
    return canonical;
}

} // namespace ks
