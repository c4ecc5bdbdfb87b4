#pragma once

#include <QHash>
#include <QStringList>
#include <span>

namespace ks {

/// The words that a captioner can say.
class Vocabulary
{
public:
    static constexpr std::int64_t padding = 0;
    static constexpr std::int64_t start = 1;
    static constexpr std::int64_t end = 2;
    static constexpr std::int64_t unknown = 3;
    static constexpr qsizetype mostWords = 1000;

    /// The most frequent words of people's captions that the template lacks, as many as there is room for.
    static QStringList furtherWords(const QStringList &templateWords, const QStringList &captions);

    /// An empty word keeps a place, and is never said.
    explicit Vocabulary(const QStringList &words);

    std::int64_t size() const { return m_words.size(); }
    bool canSay(std::int64_t token) const { return token == end || !m_words[token].isEmpty(); }
    /// Between start and end.
    std::vector<std::int64_t> encode(const QString &text) const;
    QString decode(std::span<const std::int64_t> tokens) const;

private:
    QStringList m_words;
    QHash<QString, std::int64_t> m_tokens;
};

} // namespace ks
