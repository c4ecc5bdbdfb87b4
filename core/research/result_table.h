#pragma once

#include "core/metrics/confusion.h"
#include "core/study/run_store.h"

namespace ks {

/// A table of results, as the window shows it and as it is exported.
struct ResultTable
{
    struct Cell
    {
        QString text;
        std::optional<double> value; ///< The number behind the text, unrounded.
        std::optional<std::array<double, 2>> interval;
        double shade = 0; ///< From 0 to 1.
    };

    QString caption;
    QStringList header;
    std::vector<std::vector<Cell>> rows;
};

/// "Tree, judge and memory".
QString variantTitle(Variant variant);
/// Who was scored and how, such as "test people 2, 4".
QString splitText(const Run &run);
QString sourceSplitText(bool simulated);
/// Finished evaluations of classifiers, oldest first.
std::vector<Run> experimentsAmong(const std::vector<Run> &runs);

/// A row for each variant of each experiment.
ResultTable scoreTable(const std::vector<Run> &experiments);
ResultTable matrixTable(const ConfusionMatrix &matrix, const Ontology &ontology, Normalisation normalisation,
                        const QString &split);

/// As CSV, SVG or LaTeX, by the path's suffix.
void writeResultTable(const ResultTable &table, const QString &path);

} // namespace ks
