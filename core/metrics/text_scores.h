#pragma once

#include <QStringList>

#include <vector>

namespace ks {

/// A caption and its one reference, as words.
struct TextPair
{
    QStringList candidate;
    QStringList reference;
};

/// Over the whole corpus, with its brevity penalty.
double bleu4(const std::vector<TextPair> &pairs);

/// The rest are means over the pairs.
double rougeL(const std::vector<TextPair> &pairs);
/// Matches exact words, then Porter stems, then WordNet's synonyms of the stems, as NLTK does.
double meteor(const std::vector<TextPair> &pairs);
/// From 0 to 10, with document frequencies from the references.
double ciderD(const std::vector<TextPair> &pairs);

/// A longest common subsequence, as pairs of positions.
template <class Sequence>
std::vector<std::pair<int, int>> commonPositions(const Sequence &a, const Sequence &b)
{
    // The length in common of what follows each two positions.
    std::vector rest(a.size() + 1, std::vector<int>(b.size() + 1));
    for (int row = int(a.size()) - 1; row >= 0; --row) {
        for (int column = int(b.size()) - 1; column >= 0; --column)
            rest[row][column] = a[row] == b[column] ? rest[row + 1][column + 1] + 1
                                                    : std::max(rest[row + 1][column], rest[row][column + 1]);
    }
    std::vector<std::pair<int, int>> pairs;
    for (int row = 0, column = 0; rest[row][column] > 0;) {
        if (a[row] == b[column])
            pairs.emplace_back(row++, column++);
        else
            ++(rest[row + 1][column] >= rest[row][column + 1] ? row : column);
    }
    return pairs;
}

} // namespace ks
