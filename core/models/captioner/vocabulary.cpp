#include "core/models/captioner/vocabulary.h"

#include "core/base/error.h"
#include "core/labels/pattern.h"

#include <QMap>

namespace ks {

QStringList Vocabulary::furtherWords(const QStringList &templateWords, const QStringList &captions)
{
    if (templateWords.size() > mostWords)
        throw Error(Tr::tr("The template and the phrases use %1 different words; a captioner knows at most %2."),
                    templateWords.size(), mostWords);
    QMap<QString, int> counts;
    for (const QString &word : wordsOf(captions.join(u' ')))
        ++counts[word];
    for (const QString &word : templateWords)
        counts.remove(word);
    QStringList words = counts.keys();
    std::ranges::stable_sort(words, std::greater(), [&](const QString &word) { return counts[word]; });
    return words.mid(0, mostWords - templateWords.size());
}

Vocabulary::Vocabulary(const QStringList &words) : m_words(QStringList(unknown + 1) + words)
{
    for (std::int64_t token = 0; token < size(); ++token)
        m_tokens.insert(m_words[token], token);
}

std::vector<std::int64_t> Vocabulary::encode(const QString &text) const
{
    std::vector tokens{start};
    for (const QString &word : wordsOf(text))
        tokens.push_back(m_tokens.value(word, unknown));
    tokens.push_back(end);
    return tokens;
}

QString Vocabulary::decode(std::span<const std::int64_t> tokens) const
{
    QStringList words;
    for (const std::int64_t token : tokens)
        words << m_words[token];
    return joinWords(words);
}

} // namespace ks
