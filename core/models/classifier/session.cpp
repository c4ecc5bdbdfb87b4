#include "core/models/classifier/session.h"

#include "core/study/ontology_revision.h"

namespace ks {

ClassifierSession &ClassifierSession::stored(JobContext &context)
{
    static std::unique_ptr<ClassifierSession> kept;
    static QString keptKey;
    const QString key = context.modelKey();
    if (key != keptKey) {
        keptKey.clear();
        kept.reset();
        kept = std::make_unique<ClassifierSession>(
            Classifier(context.readModel(context.modelPath()), context.study(), context.device()));
        keptKey = key;
    }
    return *kept;
}

Reasoner &ClassifierSession::reasoner(JobContext &context, Sensors sensors, bool flat, const Progress &progress)
{
    constexpr std::size_t mostKept = 5;
    const ClassifierCard &card = m_classifier.card();
    ReasonerPlan plan = planFor(context, card, sensors, flat);
    const bool byLanguageModel =
        card.preset == Preset::Paper && deliberationFor(context, card).judge != JudgeKind::Offline;
    plan.proposer = byLanguageModel ? context.job().llm.url + u' ' + context.job().llm.model : QString();
    if (const auto known = std::ranges::find(m_reasoners, plan, &Reasoner::plan); known != m_reasoners.end())
        m_reasoners.splice(m_reasoners.begin(), m_reasoners, known);
    else
        m_reasoners.emplace_front(m_classifier, plan, byLanguageModel ? context.languageModel() : nullptr, progress);
    if (m_reasoners.size() > mostKept)
        m_reasoners.pop_back();
    return m_reasoners.front();
}

ReasonerPlan planFor(JobContext &context, const ClassifierCard &card, Sensors sensors, bool flat)
{
    ReasonerPlan plan{context.ontology(), card.classes,
                      flat ? std::map<Id, NodeSettings>() : loadNodeSettings(context.study()), sensors, flat};
    for (Activity &activity : plan.classes)
        activity.id = successorOf(context.study(), activity.id);
    return plan;
}

Deliberation deliberationFor(JobContext &context, const ClassifierCard &card)
{
    const JobDescription &job = context.job();
    const bool paper = card.preset == Preset::Paper || job.preset == Preset::Paper;
    if (paper && !job.judge && !job.llm.isSetUp())
        context.note(Tr::tr("The paper's judge is a language model. None is set up, so the offline judge decided."));
    const JudgeKind judge = job.judge.value_or(paper && job.llm.isSetUp() ? JudgeKind::Llm : JudgeKind::Offline);
    return {.judge = judge, .client = judge == JudgeKind::Offline ? nullptr : context.languageModel()};
}

} // namespace ks
