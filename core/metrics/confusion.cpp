#include "core/metrics/confusion.h"

#include <algorithm>

namespace ks {
namespace {

struct Cluster
{
    std::vector<Id> members;
    std::vector<Cluster> parts;
    double confusion = 0; ///< Between its parts.
};

/// Average linkage, for as long as two clusters are confused in one window of a hundred.
std::vector<Cluster> clusterByConfusion(const ConfusionMatrix &matrix)
{
    const auto link = [&](const Cluster &a, const Cluster &b) {
        double sum = 0;
        for (const Id one : a.members) {
            for (const Id other : b.members)
                sum += matrix.valueAt(one, other, Normalisation::Row) + matrix.valueAt(other, one, Normalisation::Row);
        }
        return sum / double(a.members.size() * b.members.size());
    };
    std::vector<Cluster> clusters;
    for (const Id activity : matrix.rows())
        clusters.push_back({{activity}});
    for (;;) {
        std::tuple<double, std::size_t, std::size_t> closest{0, 0, 0};
        for (std::size_t later = 1; later < clusters.size(); ++later) {
            for (std::size_t earlier = 0; earlier < later; ++earlier)
                closest = std::max(closest, {link(clusters[earlier], clusters[later]), earlier, later});
        }
        const auto [confusion, earlier, later] = closest;
        if (confusion < 0.01)
            return clusters;
        Cluster joined{clusters[earlier].members, {clusters[earlier], clusters[later]}, confusion};
        std::ranges::copy(clusters[later].members, std::back_inserter(joined.members));
        clusters[earlier] = std::move(joined);
        clusters.erase(clusters.begin() + std::ptrdiff_t(later));
    }
}

class TreeWriter
{
public:
    TreeWriter(const Ontology &ontology, const ConfusionMatrix &matrix) : m_ontology(ontology), m_matrix(matrix) {}

    /// A cluster becomes a group only if its parts are confused at least three times as often as those around it.
    void write(const Cluster &cluster, Id parent, double confusionAround)
    {
        if (cluster.parts.empty()) {
            add(m_ontology.at(cluster.members.front()).name, parent);
            return;
        }
        const bool isGroup =
            cluster.confusion >= 3 * confusionAround && cluster.members.size() < m_matrix.rows().size();
        const Id inside = isGroup ? add(nameFor(cluster), parent) : parent;
        for (const Cluster &part : cluster.parts)
            write(part, inside, isGroup || confusionAround == 0 ? cluster.confusion : confusionAround);
    }

    Ontology result() const { return Ontology(m_activities); }

private:
    Id add(const QString &name, Id parent)
    {
        return m_activities.emplace_back(Activity{std::ssize(m_activities) + 1, parent, name}).id;
    }

    QString nameFor(const Cluster &cluster) const
    {
        const std::set<Id> members(cluster.members.begin(), cluster.members.end());
        for (const Activity &group : m_ontology.inTreeOrder()) {
            if (std::ranges::count(m_matrix.rows(), group.id) == 0 &&
                std::ranges::all_of(m_matrix.rows(), [&](Id activity) {
                    return m_ontology.isWithin(activity, group.id) == members.contains(activity);
                }))
                return group.name;
        }
        const auto nameAt = [&](std::size_t index) { return m_ontology.at(cluster.members[index]).name.left(80); };
        return members.size() == 2 ? fill(Tr::tr("%1 or %2"), nameAt(0), nameAt(1))
                                   : fill(Tr::tr("%1 and %2 like it"), nameAt(0), members.size() - 1);
    }

    const Ontology &m_ontology;
    const ConfusionMatrix &m_matrix;
    std::vector<Activity> m_activities;
};

} // namespace

QString unitText(Normalisation normalisation)
{
    const std::array texts{Tr::tr("% of each true activity's windows"),
                           Tr::tr("% of each predicted activity's windows"), Tr::tr("% of all windows"),
                           Tr::tr("number of windows")};
    return texts.at(std::size_t(normalisation));
}

ConfusionMatrix::ConfusionMatrix(const std::vector<Outcome> &outcomes, const Ontology &ontology,
                                 const std::set<Id> &folded)
{
    std::map<Id, Id> shownAs;
    for (const Activity &activity : ontology.inTreeOrder()) {
        const Id above = activity.parent == 0 ? 0 : shownAs[activity.parent];
        shownAs[activity.id] = folded.contains(above) ? above : activity.id;
    }
    for (std::size_t position = 0; position < outcomes.size(); ++position) {
        const Id truth = shownAs[outcomes[position].truth];
        const Id predicted = shownAs[outcomes[position].predicted];
        if (truth == 0)
            continue;
        m_cells[{truth, predicted}].push_back(position);
        m_rowTotals[truth] += 1;
        m_columnTotals[predicted] += 1;
        m_total += 1;
    }
    for (const Activity &activity : ontology.inTreeOrder()) {
        if (m_rowTotals.contains(activity.id) || m_columnTotals.contains(activity.id))
            m_rows.push_back(activity.id);
    }
    m_columns = m_rows;
    if (m_columnTotals.contains(0))
        m_columns.push_back(0);
}

const std::vector<std::size_t> &ConfusionMatrix::outcomesAt(Id truth, Id predicted) const
{
    static const std::vector<std::size_t> none;
    const auto found = m_cells.find({truth, predicted});
    return found == m_cells.end() ? none : found->second;
}

double ConfusionMatrix::valueAt(Id truth, Id predicted, Normalisation normalisation) const
{
    const auto count = double(outcomesAt(truth, predicted).size());
    if (count == 0 || normalisation == Normalisation::Count)
        return count;
    if (normalisation == Normalisation::Total)
        return count / m_total;
    return count / (normalisation == Normalisation::Row ? m_rowTotals.at(truth) : m_columnTotals.at(predicted));
}

Ontology proposeTree(const std::vector<Outcome> &outcomes, const Ontology &ontology)
{
    const ConfusionMatrix matrix(outcomes, ontology);
    TreeWriter writer(ontology, matrix);
    for (const Cluster &cluster : clusterByConfusion(matrix))
        writer.write(cluster, 0, 0);
    return writer.result();
}

} // namespace ks
