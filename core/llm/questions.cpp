#include "core/llm/questions.h"

#include "core/base/files.h"

namespace ks {
namespace {

QString prompt(const char *name)
{
    return QString::fromUtf8(readFile(fill(":/prompts/%1.txt", std::string_view(name)))).simplified();
}

/// Two decimals are all that a judge can use, and they let the cache serve a repeated question.
double rounded(double value)
{
    return std::round(value * 100) / 100;
}

Json objectOf(const Json &properties)
{
    Json required = Json::array();
    for (const auto &[key, property] : properties.items())
        required.push_back(key);
    return {{"type", "object"}, {"properties", properties}, {"required", required}, {"additionalProperties", false}};
}

/// Bounded, since a small model would otherwise write on until it is cut off.
Json anyText()
{
    return {{"type", "string"}, {"maxLength", 200}};
}

Json oneOf(const QStringList &choices)
{
    return {{"type", "string"}, {"enum", choices}};
}

Json factsOf(const OptionBrief &option)
{
    Json facts{{"option", option.name},
               {"share_of_neighbours", rounded(option.vote)},
               {"similarity", rounded(option.similarity)}};
    if (option.activities.size() > 1)
        facts["includes"] = option.activities;
    if (option.rememberedSimilarity)
        facts["similarity_to_remembered"] = rounded(*option.rememberedSimilarity);
    if (option.confirmedSimilarity)
        facts["similarity_to_confirmed"] = rounded(*option.confirmedSimilarity);
    for (const FeatureReading &reading : option.report)
        facts["features"][reading.feature.toStdString()] =
            fill("%1, reference %2 sd %3, z %4", QString::number(reading.value, 'g', 3),
                 QString::number(reading.mean, 'g', 3), QString::number(reading.deviation, 'g', 2),
                 QString::number(reading.zScore(), 'f', 1));
    return facts;
}

} // namespace

Question judgeQuestion(const DecisionBrief &decision)
{
    Json facts{{"instruction", decision.instruction}};
    QStringList names;
    for (const OptionBrief &option : decision.options) {
        facts["options"].push_back(factsOf(option));
        names << option.name;
    }
    return {prompt("judge"), facts, objectOf({{"option", oneOf(names)}, {"reason", anyText()}})};
}

Question gateQuestion(const std::vector<OptionBrief> &path)
{
    Json facts;
    for (const OptionBrief &step : path)
        facts["path"].push_back(factsOf(step));
    return {prompt("gate"), facts, objectOf({{"keep", {{"type", "boolean"}}}})};
}

Question captionQuestion(const QString &caption, const std::vector<Quiz> &quizzes)
{
    Json facts{{"caption", caption}};
    Json answers;
    for (int number = 1; const Quiz &quiz : quizzes) {
        const std::string key = 'q' + std::to_string(number++);
        facts["questions"][key] = quiz.question;
        answers[key] = oneOf(quiz.choices);
    }
    return {prompt("caption"), facts, objectOf(answers)};
}

Question featureQuestion(const std::vector<QStringList> &groups, const QString &sensor, const QStringList &library,
                         const std::vector<FeatureRound> &earlier)
{
    QStringList series;
    QStringList measures;
    for (const QString &name : library) {
        series << name.section(u' ', 0, 0);
        measures << name.section(u' ', 1);
    }
    series.removeDuplicates();
    measures.removeDuplicates();
    const Json feature = objectOf({{"series", oneOf(series)}, {"measure", oneOf(measures)}, {"reason", anyText()}});
    return {prompt("features"),
            {{"groups", groups}, {"sensor", sensor}, {"series", series}, {"measures", measures}, {"earlier", earlier}},
            objectOf(
                {{"features", {{"type", "array"}, {"items", feature}, {"maxItems", 12}}}, {"instruction", anyText()}})};
}

Question diaryQuestion(const QString &typed, const QStringList &kinds, const QStringList &subjects)
{
    return {
        prompt("diary"),
        {{"question", typed}},
        objectOf({{"asks", oneOf(kinds)}, {"about", oneOf(subjects + QStringList{QString("")})}, {"when", anyText()}})};
}

} // namespace ks
