#pragma once

#include "core/llm/chat_client.h"

namespace ks {

// All that is ever sent to a language model is built here, from these types: names of activities, placements and
// features, summary numbers, a node's instruction, and a captioner's plain sentences, and a question that a user sends.
// They have no room for a sample, a person, a recording or a time.

/// One line of a feature report: the window's value beside that of an option's retrieved examples.
struct FeatureReading
{
    QString feature;
    double value = 0;
    double mean = 0;
    double deviation = 1;

    double zScore() const { return (value - mean) / deviation; }
    KS_JSON_FIELDS(FeatureReading, feature, value, mean, deviation)
};

struct OptionBrief
{
    QString name;
    QStringList activities;
    double vote = 0;
    double similarity = 0;
    std::optional<double> rememberedSimilarity;
    std::optional<double> confirmedSimilarity;
    std::vector<FeatureReading> report;
    KS_JSON_FIELDS(OptionBrief, name, activities, vote, similarity, rememberedSimilarity, confirmedSimilarity, report)
};

/// The evidence at one node of the tree.
struct DecisionBrief
{
    QString instruction;
    std::vector<OptionBrief> options;
    KS_JSON_FIELDS(DecisionBrief, instruction, options)
};

/// Answered by {"option": one of the names, "reason": text}.
Question judgeQuestion(const DecisionBrief &decision);
/// From the option chosen at each node. Answered by {"keep": true or false}.
Question gateQuestion(const std::vector<OptionBrief> &path);

/// A question with its possible answers.
struct Quiz
{
    QString question;
    QStringList choices;
};

/// Answered by {"q1": one of the first question's choices, "q2": ...}.
Question captionQuestion(const QString &caption, const std::vector<Quiz> &quizzes);

/// One round of choosing a node's features.
struct FeatureRound
{
    QStringList features;
    QString instruction;
    QStringList errors;
    std::optional<double> accuracy; ///< On windows that retrieval gets wrong; none if there are none.
    QStringList misses;
    KS_JSON_FIELDS(FeatureRound, features, instruction, errors, accuracy, misses)
};

/// Answered by {"features": [{"series", "measure", "reason"}], "instruction": text}.
Question featureQuestion(const std::vector<QStringList> &groups, const QString &sensor, const QStringList &library,
                         const std::vector<FeatureRound> &earlier);

/// Turns free wording into a query of the diary. Answered by {"asks", "about": one of the subjects or "", "when":
/// text}.
Question diaryQuestion(const QString &typed, const QStringList &kinds, const QStringList &subjects);

} // namespace ks
