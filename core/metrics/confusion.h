#pragma once

#include "core/labels/outcome.h"

#include <set>

namespace ks {

enum class Normalisation : std::uint8_t { Row, Column, Total, Count };
NLOHMANN_JSON_SERIALIZE_ENUM(Normalisation, {{Normalisation::Row, "row"},
                                             {Normalisation::Column, "column"},
                                             {Normalisation::Total, "total"},
                                             {Normalisation::Count, "count"}})

/// "% of each true activity's windows".
QString unitText(Normalisation normalisation);

/// Truth in rows against prediction in columns, in the tree's order. A folded group stands for all below it.
class ConfusionMatrix
{
public:
    ConfusionMatrix() = default;
    ConfusionMatrix(const std::vector<Outcome> &outcomes, const Ontology &ontology, const std::set<Id> &folded = {});

    const std::vector<Id> &rows() const { return m_rows; }
    /// The rows' activities, then 0 if any prediction is "unsure".
    const std::vector<Id> &columns() const { return m_columns; }

    /// The positions of the cell's outcomes.
    const std::vector<std::size_t> &outcomesAt(Id truth, Id predicted) const;
    /// A share from 0 to 1, or the count.
    double valueAt(Id truth, Id predicted, Normalisation normalisation) const;

private:
    std::vector<Id> m_rows;
    std::vector<Id> m_columns;
    std::map<std::pair<Id, Id>, std::vector<std::size_t>> m_cells;
    std::map<Id, double> m_rowTotals;
    std::map<Id, double> m_columnTotals;
    double m_total = 0;
};

/// Groups the activities that are taken for each other, with subgroups where some are confused far more than the rest.
/// Each activity counts alike, however many windows it has. A group keeps its name if the ontology has it already.
Ontology proposeTree(const std::vector<Outcome> &outcomes, const Ontology &ontology);

} // namespace ks
