#include "core/diary/query.h"

#include "core/labels/english.h"
#include "core/llm/chat_client.h"
#include "core/llm/questions.h"
#include "core/metrics/porter.h"

#include <QRegularExpression>

namespace ks {
namespace {

using Asks = DiaryQuery::Asks;

/// Whether two lower-case words are forms of one.
bool sameWord(const QString &a, const QString &b)
{
    return porterStem(a) == porterStem(b) || a + u's' == b || b + u's' == a;
}

/// Something that a question can be about, in one of its wordings.
struct Subject
{
    QStringList words;
    Id activity = 0;
    std::optional<Measure> measure;
};

/// Activities come first, so that they win over a measure of the same words.
std::vector<Subject> subjectsOf(const VisitSummary &summary)
{
    std::vector<Subject> subjects;
    const std::vector<Activity> activities = summary.ontology.inTreeOrder();
    for (const Activity &activity : activities)
        subjects.push_back({wordsOf(readableName(activity.name)), activity.id});
    for (const Activity &activity : activities) {
        if (const Id source = summary.wording.sourceOf(activity.id); source != activity.id && source != 0)
            continue;
        const QString &phrase = summary.wording.phrase(activity.id);
        subjects.push_back({wordsOf(phrase), activity.id});
        subjects.push_back({wordsOf(englishPast(phrase)), activity.id});
    }
    for (const auto &[measure, names] : {std::pair(Measure::Wear, "worn,wear"),
                                         {Measure::NotWorn, "not worn,non wear,nonwear,taken off"},
                                         {Measure::Gap, "gap,missing"},
                                         {Measure::InBed, "bed,sleep,slept,asleep"},
                                         {Measure::Sedentary, "sedentary"},
                                         {Measure::Breaks, "break"},
                                         {Measure::SitToStand, "sit to stand,stand up,stood up,rise"},
                                         {Measure::Walking, "walk"},
                                         {Measure::Enmo, "enmo"},
                                         {Measure::Light, "light"},
                                         {Measure::Moderate, "moderate"},
                                         {Measure::Vigorous, "vigorous"},
                                         {Measure::Unsure, "unsure"}}) {
        for (const QString &name : QString::fromUtf8(names).split(u','))
            subjects.push_back({wordsOf(name), 0, measure});
    }
    for (const MeasureInfo &info : allMeasures())
        subjects.push_back({wordsOf(info.title), 0, info.measure});
    return subjects;
}

/// Takes the subject of the most words out of the question's. Its words may stand apart, as in "brush her teeth".
void takeSubject(const VisitSummary &summary, DiaryQuery &query)
{
    const QStringList all = query.words;
    for (const Subject &subject : subjectsOf(summary)) {
        QStringList rest = all;
        auto from = rest.begin();
        const bool found = std::ranges::all_of(subject.words, [&](const QString &word) {
            from = std::find_if(from, rest.end(), [&](const QString &own) { return sameWord(own, word); });
            const bool has = from != rest.end();
            from = has ? rest.erase(from) : from;
            return has;
        });
        if (found && rest.size() < query.words.size())
            query = {query.asks, subject.activity, subject.measure, query.times, rest};
    }
}

Asks takeForm(QString &text)
{
    static const std::vector<std::pair<Asks, const char *>> forms{
        {Asks::Before, "what .*before|what preceded"},
        {Asks::After, "what .*after|what followed"},
        {Asks::HowOften, "how (often|many times|frequently)"},
        {Asks::HowLong, "how (long|much|many (hours|minutes))"},
        {Asks::HowOften, "how many"},
        {Asks::First, "(when|what time) .*first"},
        {Asks::Last, "(when|what time) .*last"},
        {Asks::When, "when|what time|^(did|was|is|does)"},
        {Asks::Doing, "what"}};
    for (const auto &[asks, pattern] : forms) {
        if (text.contains(QRegularExpression(fill("\\b(%1)\\b", std::string_view(pattern)))))
            return asks;
    }
    return Asks::Search;
}

bool isFiller(const QString &word)
{
    static const QStringList fillers =
        QString("a about after altogether an and any are at be been before came come comes day days did do does doing "
                "during each "
                "ever first followed for frequently from go got had happen happened happens has have he her him his "
                "hours how i in is it "
                "last long many me minutes much my of often on or patient per person preceded s sensor she spend spent "
                "take taken that the "
                "their them there they this time times to took total usually was week went were what when")
            .split(u' ');
    return fillers.contains(word);
}

} // namespace

DiaryQuery parseQuery(const VisitSummary &summary, const QString &typed)
{
    constexpr qsizetype longestQuestion = 500;
    if (typed.size() > longestQuestion)
        throw Error(Tr::tr("A question can have at most %1 characters."), longestQuestion);
    QString text = typed.toLower().simplified();
    DiaryQuery query{.times = takeTimes(summary, text)};
    query.asks = takeForm(text);
    query.words = wordsOf(text.replace(u'-', u' '));
    if (query.asks != Asks::Search)
        takeSubject(summary, query);
    // A search keeps a word such as "hours" if it has no other.
    if (query.asks != Asks::Search || !query.times.empty() || !std::ranges::all_of(query.words, isFiller))
        query.words.removeIf(isFiller);

    if (query.activity != 0 || query.measure)
        query.asks = query.asks == Asks::Doing ? Asks::HowLong : query.asks;
    else
        query.asks = query.words.isEmpty() ? Asks::Doing : Asks::Search;
    return query;
}

DiaryQuery interpretQuery(ChatClient &client, const VisitSummary &summary, const QString &typed,
                          const Progress &progress)
{
    const QStringList forms{"search",    "what was done",    "when",           "when first", "when last", "how long",
                            "how often", "what came before", "what came after"};
    QStringList subjects;
    std::ranges::transform(summary.ontology.inTreeOrder(), std::back_inserter(subjects), &Activity::name);
    std::ranges::transform(allMeasures(), std::back_inserter(subjects), &MeasureInfo::key);
    const Json reply = client.ask(std::array{diaryQuestion(typed.left(500), forms, subjects)}, progress).front();
    if (reply.is_null())
        throw Error("%1", client.failureNote());

    const auto about = reply.at("about").get<QString>();
    QString when = reply.at("when").get<QString>().toLower();
    DiaryQuery query{Asks(forms.indexOf(reply.at("asks").get<QString>())),
                     summary.ontology.find(about),
                     {},
                     takeTimes(summary, when)};
    if (const auto info = std::ranges::find(allMeasures(), about, &MeasureInfo::key);
        query.activity == 0 && info != allMeasures().end())
        query.measure = info->measure;
    const bool hasSubject = query.activity != 0 || query.measure;
    if (query.asks == Asks::Search || query.asks == Asks::Doing || !hasSubject)
        query.asks = hasSubject ? Asks::When : std::min(query.asks, Asks::Doing);
    if (!hasSubject && reply.at("asks") != "what was done")
        query.asks = Asks::Search;
    query.words = wordsOf(query.asks == Asks::Search ? typed : when);
    query.words.removeIf(isFiller);
    return query;
}

} // namespace ks
