#include "core/metrics/text_scores.h"
#include "core/metrics/porter.h"
#include "core/metrics/wordnet.h"

#include <array>
#include <cmath>
#include <map>
#include <memory>

namespace ks {
namespace {

constexpr int longestGram = 4;
using GramCounts = std::map<QStringList, double>;

GramCounts gramsOf(const QStringList &words, int length)
{
    GramCounts counts;
    for (qsizetype start = 0; start + length <= words.size(); ++start)
        counts[words.mid(start, length)] += 1;
    return counts;
}

double countIn(const GramCounts &counts, const QStringList &gram)
{
    const auto found = counts.find(gram);
    return found == counts.end() ? 0 : found->second;
}

template <class Score>
double meanOver(const std::vector<TextPair> &pairs, Score score)
{
    double sum = 0;
    for (const TextPair &pair : pairs)
        sum += score(pair);
    return pairs.empty() ? 0 : sum / double(pairs.size());
}

QStringList stemsOf(const QStringList &words)
{
    thread_local QHash<QString, QString> known;
    QStringList stems;
    for (const QString &word : words)
        stems << (known.contains(word) ? known[word] : known[word] = porterStem(word));
    return stems;
}

/// Pairs words that are still free, greedily from the ends of both sentences.
template <class Alike>
void align(const QStringList &candidate, const QStringList &reference, std::map<qsizetype, qsizetype> &matches,
           Alike alike)
{
    std::vector<bool> taken(reference.size());
    for (const auto &[word, partner] : matches)
        taken[partner] = true;
    for (qsizetype word = candidate.size() - 1; word >= 0; --word) {
        for (qsizetype partner = reference.size() - 1; partner >= 0 && !matches.contains(word); --partner) {
            if (!taken[partner] && alike(candidate[word], reference[partner])) {
                matches.emplace(word, partner);
                taken[partner] = true;
            }
        }
    }
}

} // namespace

double bleu4(const std::vector<TextPair> &pairs)
{
    constexpr double tiny = 1e-15;
    constexpr double small = 1e-9;
    double product = 1;
    for (int length = 1; length <= longestGram; ++length) {
        double matches = 0;
        double total = 0;
        for (const TextPair &pair : pairs) {
            const GramCounts reference = gramsOf(pair.reference, length);
            for (const auto &[gram, count] : gramsOf(pair.candidate, length)) {
                matches += std::min(count, countIn(reference, gram));
                total += count;
            }
        }
        product *= (matches + tiny) / (total + small);
    }
    const double candidateLength = meanOver(pairs, [](const TextPair &pair) { return double(pair.candidate.size()); });
    const double referenceLength = meanOver(pairs, [](const TextPair &pair) { return double(pair.reference.size()); });
    if (candidateLength == 0)
        return 0;
    return std::pow(product, 1.0 / longestGram) * std::min(1.0, std::exp(1 - referenceLength / candidateLength));
}

double rougeL(const std::vector<TextPair> &pairs)
{
    return meanOver(pairs, [](const TextPair &pair) {
        constexpr double betaSquared = 1.2 * 1.2;
        const auto common = double(commonPositions(pair.candidate, pair.reference).size());
        if (common == 0)
            return 0.0;
        const double precision = common / double(pair.candidate.size());
        const double recall = common / double(pair.reference.size());
        return (1 + betaSquared) * precision * recall / (recall + betaSquared * precision);
    });
}

double meteor(const std::vector<TextPair> &pairs)
{
    return meanOver(pairs, [](const TextPair &pair) {
        std::map<qsizetype, qsizetype> matches;
        const QStringList candidate = stemsOf(pair.candidate);
        const QStringList reference = stemsOf(pair.reference);
        align(pair.candidate, pair.reference, matches, std::equal_to());
        align(candidate, reference, matches, std::equal_to());
        align(candidate, reference, matches,
              [](const QString &word, const QString &partner) { return synonymsOf(word).contains(partner); });
        if (matches.empty())
            return 0.0;
        double chunks = 0;
        for (const auto &[word, partner] : matches) {
            const auto previous = matches.find(word - 1);
            chunks += previous != matches.end() && previous->second == partner - 1 ? 0 : 1;
        }
        const auto matched = double(matches.size());
        const double precision = matched / double(pair.candidate.size());
        const double recall = matched / double(pair.reference.size());
        return precision * recall / (0.9 * precision + 0.1 * recall) * (1 - 0.5 * std::pow(chunks / matched, 3));
    });
}

double ciderD(const std::vector<TextPair> &pairs)
{
    GramCounts documents;
    for (const TextPair &pair : pairs) {
        for (int length = 1; length <= longestGram; ++length) {
            for (const auto &[gram, count] : gramsOf(pair.reference, length))
                documents[gram] += 1;
        }
    }
    const auto weighted = [&](const QStringList &words, int length) {
        GramCounts weights = gramsOf(words, length);
        double squares = 0;
        for (auto &[gram, weight] : weights) {
            weight *= std::log(double(pairs.size()) / std::max(1.0, countIn(documents, gram)));
            squares += weight * weight;
        }
        return std::pair(weights, std::sqrt(squares));
    };
    return meanOver(pairs, [&](const TextPair &pair) {
        double similarity = 0;
        for (int length = 1; length <= longestGram; ++length) {
            const auto [candidate, candidateNorm] = weighted(pair.candidate, length);
            const auto [reference, referenceNorm] = weighted(pair.reference, length);
            for (const auto &[gram, weight] : candidate) {
                if (const double expected = countIn(reference, gram); expected > 0)
                    similarity += std::min(weight, expected) * expected / (candidateNorm * referenceNorm);
            }
        }
        const auto bigrams = [](const QStringList &words) { return double(std::max<qsizetype>(words.size() - 1, 0)); };
        const double difference = bigrams(pair.candidate) - bigrams(pair.reference);
        return 10 * similarity / longestGram * std::exp(-difference * difference / 72);
    });
}

} // namespace ks
