#pragma once

#include "core/models/classifier/classifier.h"
#include "core/models/classifier/judge.h"
#include "core/models/classifier/verdict.h"
#include "core/study/decision_store.h"

#include <set>

namespace ks {

/// All that shapes a reasoner besides its classifier.
struct ReasonerPlan
{
    Ontology ontology;
    std::vector<Activity> classes; ///< The model's, with their present ids.
    std::map<Id, NodeSettings> settings;
    Sensors sensors = Sensors::All;
    bool flat = false;
    QString proposer; ///< Names the language model that proposes features, if one does.
    bool operator==(const ReasonerPlan &) const = default;
};

/// How to decide.
struct Deliberation
{
    bool judged = true; ///< Otherwise the votes alone decide.
    /// Windows that pass the gate enter it, unless it is frozen.
    PersonalMemory *memory = nullptr;
    bool memoryFrozen = false;
    JudgeKind judge = JudgeKind::Offline;
    ChatClient *client = nullptr; ///< Needed by the other judges.
    bool explained = false;       ///< Keeps each step's brief and neighbours.
};

/// A classifier fitted to one tree: the features and the judge of each node, learnt from the source people as strangers
/// to each other.
class Reasoner
{
public:
    /// With a client, a language model proposes the features of nodes that the plan's settings leave open.
    Reasoner(Classifier &classifier, ReasonerPlan plan, ChatClient *proposer, const Progress &progress);
    Q_DISABLE_COPY_MOVE(Reasoner)
    ~Reasoner() = default;

    const ReasonerPlan &plan() const { return m_plan; }
    const DecisionNode &tree() const { return m_tree; }
    const std::vector<DecisionNode *> &decisions() const { return m_decisions; }
    const ClassifierCard &card() const { return m_classifier.card(); }
    const Population &population() const { return m_classifier.population(); }
    /// The features that the plan's sensors can give in a view, ascending.
    std::vector<int> usableFeatures(std::size_t view) const;

    std::vector<Query> embed(std::span<const WindowRequest> windows);
    std::vector<Verdict> classify(std::span<const Query> queries, const Deliberation &how,
                                  const Progress &progress = {});
    /// Examples of the population, each judged without its person's examples.
    std::vector<Verdict> classifyStrangers(std::span<const int> examples, const Deliberation &how,
                                           const Progress &progress = {});

private:
    using Cases = std::map<const DecisionNode *, std::vector<JudgedCase>>;

    void hideOwnPerson(int example, const Similarities &similarities) const;
    int foldOf(int example) const;
    Cases gatherCases(std::span<const int> examples, std::span<const Query> queries, const Progress &progress);
    void fitView(DecisionNode &node, std::size_t view, const std::vector<JudgedCase> &cases, ChatClient *proposer,
                 const Progress &progress) const;
    void findUsualRanges();
    bool isUnfamiliar(const Query &query, const Evidence &atRoot) const;

    std::vector<Verdict> decideAll(std::span<const Query> queries, std::span<const int> strangers,
                                   const Deliberation &how, const Progress &progress);
    std::vector<Verdict> decide(std::span<const Query> queries, std::span<const Similarities> similarities,
                                std::span<const int> strangers, const Deliberation &how,
                                const Progress &progress) const;

    Classifier &m_classifier;
    ReasonerPlan m_plan;
    DecisionNode m_tree;
    std::vector<DecisionNode *> m_decisions;
    /// By view and person.
    std::vector<std::map<int, std::vector<int>>> m_rowsOfPerson;
    std::vector<std::set<int>> m_peopleOfClass;
    float m_farthestFamiliar = 0;
    /// By view: a physical feature, and the bounds beyond which a window is unfamiliar.
    std::vector<std::vector<std::tuple<int, float, float>>> m_usualRanges;
};

/// Up to `count` examples, as evenly over the classes as they allow, in the population's order.
std::vector<int> balancedExamples(const Population &population, std::size_t count);

} // namespace ks
