#include "core/labels/pattern.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace ks {
namespace {

QRegularExpressionMatchIterator partsOf(const QString &pattern)
{
    static const QRegularExpression part(
        R"(\\(?<plain>.)|\{(?<present>[^{}/|]*)/(?<past>[^{}/|]*)\}|\{(?<slot>[^{}|]*)\}|[^\\{}\[\]|]+|.)",
        QRegularExpression::DotMatchesEverythingOption);
    return part.globalMatch(pattern);
}

/// Null for a name that is no slot.
const QString *valueOf(const QString &slot, const SlotValues &values)
{
    static const QHash<QString, QString SlotValues::*> fields{{"activity", &SlotValues::activity},
                                                              {"phrase", &SlotValues::phrase},
                                                              {"duration", &SlotValues::duration},
                                                              {"time", &SlotValues::time},
                                                              {"daytime", &SlotValues::daytime}};
    const auto field = fields.value(slot.trimmed().toLower());
    return field == nullptr ? nullptr : &(values.*field);
}

bool takesNoSpace(QChar character)
{
    const QChar::Script script = character.script();
    return script == QChar::Script_Han || script == QChar::Script_Hiragana || script == QChar::Script_Katakana ||
           QStringView(u"，。、；：").contains(character);
}

std::optional<PatternFault> faultInVariant(const QString &variant, bool isActionPattern)
{
    qsizetype opened = -1;
    bool hasPhrase = false;
    const SlotValues none;
    for (const QRegularExpressionMatch &part : partsOf(variant)) {
        const QString text = part.captured();
        const QString *slot = valueOf(part.captured(u"slot"), none);
        hasPhrase = hasPhrase || (slot == &none.phrase && opened < 0);
        if (part.hasCaptured(u"slot") && (slot == nullptr || (slot == &none.phrase && !isActionPattern)))
            return {{part.capturedStart(),
                     fill(Tr::tr("%1 is no slot. Use {activity}, {duration}, {time} or {daytime}."), text)}};
        if (text == "{" || text == "}" || text == (opened < 0 ? u"]" : u"["))
            return {{part.capturedStart(), fill(Tr::tr("This %1 has no partner."), text)}};
        if (text == "[" || text == "]")
            opened = opened < 0 ? part.capturedStart() : -1;
    }
    if (opened >= 0)
        return {{opened, fill(Tr::tr("This %1 has no partner."), QString("["))}};
    if (isActionPattern && !hasPhrase)
        return {{0, Tr::tr("Without {phrase} the action itself is not told.")}};
    return {};
}

/// The variants with their spaces, so that positions can be counted.
QStringList splitAtBars(const QString &pattern)
{
    QStringList variants{QString()};
    for (const QRegularExpressionMatch &part : partsOf(pattern)) {
        if (part.capturedView() == u"|")
            variants << QString();
        else
            variants.back() += part.capturedView();
    }
    return variants;
}

} // namespace

QStringList variantsOf(const QString &pattern)
{
    QStringList variants = splitAtBars(pattern);
    variants.removeIf([](const QString &variant) { return variant.trimmed().isEmpty(); });
    return variants.isEmpty() ? QStringList{QString()} : variants;
}

QString expandPattern(const QString &variant, const SlotValues &values)
{
    QString text;
    qsizetype opened = -1;
    bool lacksValue = false;
    for (const QRegularExpressionMatch &part : partsOf(variant)) {
        if (part.hasCaptured(u"present")) {
            text += part.capturedView(values.past ? u"past" : u"present");
        } else if (const QString *value = valueOf(part.captured(u"slot"), values)) {
            text += *value;
            lacksValue = lacksValue || value->isEmpty();
        } else if (part.capturedView() == u"[" && opened < 0) {
            opened = text.size();
            lacksValue = false;
        } else if (part.capturedView() == u"]" && opened >= 0) {
            text.truncate(lacksValue ? opened : text.size());
            opened = -1;
        } else {
            text += part.hasCaptured(u"plain") ? part.capturedView(u"plain") : part.capturedView();
        }
    }
    return (opened < 0 ? text : text.insert(opened, u'[')).simplified();
}

std::optional<PatternFault> faultIn(const QString &pattern, bool isActionPattern)
{
    for (qsizetype offset = 0; const QString &variant : splitAtBars(pattern)) {
        if (const auto fault = faultInVariant(variant, isActionPattern))
            return {{offset + fault->position, fault->message}};
        offset += variant.size() + 1;
    }
    return {};
}

bool hasTenses(const QString &pattern)
{
    return expandPattern(pattern, {}) != expandPattern(pattern, {.past = true});
}

QString joinWords(const QStringList &parts)
{
    QString text;
    for (const QString &part : parts) {
        if (!text.isEmpty() && !part.isEmpty() && !takesNoSpace(text.back()) && !takesNoSpace(part.front()) &&
            !QStringView(u",.;:").contains(part.front()))
            text += u' ';
        text += part;
    }
    return text;
}

QStringList wordsOf(const QString &text)
{
    static const QRegularExpression word(R"(\p{Han}(?<=\p{L})|(?:(?!\p{Han})[\p{L}\p{N}\p{M}]|(?<=\w)['-](?=\w))+)");
    QStringList words;
    for (const QRegularExpressionMatch &match : word.globalMatch(text.toLower()))
        words << match.captured();
    return words;
}

} // namespace ks
