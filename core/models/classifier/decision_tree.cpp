#include "core/models/classifier/decision_tree.h"

namespace ks {
namespace {

/// Without classes if the model has none at or below the activity.
DecisionNode buildNode(Id id, const Ontology &ontology, const std::vector<Activity> &classes)
{
    DecisionNode node{id, id == 0 ? QString() : ontology.at(id).name};
    DecisionNode itself = node;
    for (int index = 0; index < std::ssize(classes); ++index) {
        if (classes[index].id == id)
            itself.classes.push_back(index);
        else if (id == 0 && !ontology.contains(classes[index].id))
            node.children.push_back({0, fill(Tr::tr("%1 (removed)"), classes[index].name), {index}});
    }
    if (!itself.classes.empty())
        node.children.push_back(itself);
    for (const Id child : ontology.children(id)) {
        if (DecisionNode built = buildNode(child, ontology, classes); !built.classes.empty())
            node.children.push_back(std::move(built));
    }
    if (node.children.size() == 1)
        return node.children.front();
    for (const DecisionNode &child : node.children)
        node.classes.insert(node.classes.end(), child.classes.begin(), child.classes.end());
    return node;
}

} // namespace

int DecisionNode::childOf(int classIndex) const
{
    const auto found = std::ranges::find_if(
        children, [&](const DecisionNode &child) { return std::ranges::count(child.classes, classIndex) > 0; });
    return found == children.end() ? -1 : int(found - children.begin());
}

const DecisionNode &DecisionNode::leafOf(int classIndex) const
{
    return children.empty() ? *this : children.at(childOf(classIndex)).leafOf(classIndex);
}

QStringList DecisionNode::leafNames() const
{
    QStringList names = children.empty() ? QStringList{name} : QStringList();
    for (const DecisionNode &child : children)
        names << child.leafNames();
    return names;
}

std::vector<DecisionNode *> DecisionNode::decisions()
{
    std::vector<DecisionNode *> nodes(children.empty() ? 0 : 1, this);
    for (DecisionNode &child : children)
        std::ranges::copy(child.decisions(), std::back_inserter(nodes));
    return nodes;
}

DecisionNode buildDecisionTree(const Ontology &ontology, const std::vector<Activity> &classes, bool flat)
{
    std::vector<Activity> activities = ontology.inTreeOrder();
    for (Activity &activity : activities)
        activity.parent = flat ? 0 : activity.parent;
    return buildNode(0, Ontology(activities), classes);
}

} // namespace ks
