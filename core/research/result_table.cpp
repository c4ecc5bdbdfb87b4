#include "core/research/result_table.h"

#include "core/metrics/classification.h"

#include <QLocale>

namespace ks {
namespace {

ResultTable::Cell scoreCell(const Json &scores, const ScoreField &field)
{
    if (!scores.contains(field.key))
        return {};
    const bool isShare = field.value != &ClassificationScores::treeDistance;
    const auto text = [isShare](double value) {
        return QLocale().toString(isShare ? 100 * value : value, 'f', isShare ? 1 : 2);
    };
    ResultTable::Cell cell{text(scores[field.key].get<double>()), scores[field.key].get<double>()};
    if (scores.contains("intervals")) {
        const auto [low, high] = cell.interval.emplace(scores["intervals"].at(field.key).get<std::array<double, 2>>());
        cell.text += fill(" (%1–%2)", text(low), text(high));
    }
    return cell;
}

} // namespace

QString variantTitle(Variant variant)
{
    const std::array titles{Tr::tr("Flat, retrieval alone"),       Tr::tr("Flat, judged"),
                            Tr::tr("Tree, retrieval alone"),       Tr::tr("Tree, judged"),
                            Tr::tr("Tree, judged, with memory"),   Tr::tr("With memory, accelerometer alone"),
                            Tr::tr("With three confirmed windows")};
    return titles.at(std::size_t(variant));
}

QString splitText(const Run &run)
{
    QStringList parts{run.job.publishedSplit && run.job.people.size() > 12
                          ? Tr::tr("the published split")
                          : fill(Tr::tr("test people %1"), run.job.people.join(", "))};
    if (run.job.eachPerson)
        parts = QStringList{Tr::tr("each person held out in turn")};
    if (run.job.sample > 0)
        parts << fill(Tr::tr("ten balanced samples of %1"), run.job.sample);
    if (run.job.mixed)
        parts << Tr::tr("mixed data sets");
    if (run.result.value("simulated", false))
        parts << Tr::tr("simulated");
    return parts.join("; ");
}

QString sourceSplitText(bool simulated)
{
    return simulated ? Tr::tr("simulated source people, each as a stranger")
                     : Tr::tr("source people, each as a stranger");
}

std::vector<Run> experimentsAmong(const std::vector<Run> &runs)
{
    std::vector<Run> experiments;
    std::ranges::copy_if(runs, std::back_inserter(experiments),
                         [](const Run &run) { return run.finished && run.result.contains("variants"); });
    std::ranges::sort(experiments, {}, &Run::id);
    return experiments;
}

ResultTable scoreTable(const std::vector<Run> &experiments)
{
    ResultTable table{Tr::tr("Scores of windows in %, tree distance in steps, with 95% intervals"),
                      {Tr::tr("Run"), Tr::tr("Variant")}};
    for (const ScoreField &field : scoreFields())
        table.header << field.title;
    table.header << Tr::tr("Windows") << Tr::tr("Encoder") << Tr::tr("Judge") << Tr::tr("Split");
    for (const Run &run : experiments) {
        for (const Variant variant : allVariants) {
            const Json scores = run.result["variants"].value(Json(variant).get<std::string>(), Json());
            if (scores.is_null())
                continue;
            auto &row =
                table.rows.emplace_back(std::vector<ResultTable::Cell>{{toText(run.id)}, {variantTitle(variant)}});
            for (const ScoreField &field : scoreFields())
                row.push_back(scoreCell(scores, field));
            const JudgeKind judge =
                variant == run.job.variant ? run.result.value("judge", JudgeKind::Offline) : JudgeKind::Offline;
            row.insert(row.end(), {{toText(scores["windows"].get<std::int64_t>())},
                                   {run.result.value("encoder", QString())},
                                   {Json(judge).get<QString>()},
                                   {splitText(run)}});
        }
    }
    return table;
}

ResultTable matrixTable(const ConfusionMatrix &matrix, const Ontology &ontology, Normalisation normalisation,
                        const QString &split)
{
    ResultTable table{fill("%1; %2", split, unitText(normalisation)), {Tr::tr("True (rows), predicted (columns)")}};
    double most = 0;
    for (const Id predicted : matrix.columns()) {
        table.header << segmentName({.activity = predicted}, ontology);
        for (const Id truth : matrix.rows())
            most = std::max(most, matrix.valueAt(truth, predicted, normalisation));
    }
    for (const Id truth : matrix.rows()) {
        auto &row = table.rows.emplace_back(1, ResultTable::Cell{ontology.at(truth).name});
        for (const Id predicted : matrix.columns()) {
            const double value =
                matrix.valueAt(truth, predicted, normalisation) * (normalisation == Normalisation::Count ? 1 : 100);
            const int decimals = normalisation != Normalisation::Count && value < 9.95 ? 1 : 0;
            // The root keeps small confusions visible beside the diagonal.
            row.push_back({value == 0 ? QString() : QLocale().toString(value, 'f', decimals),
                           value,
                           {},
                           std::sqrt(matrix.valueAt(truth, predicted, normalisation) / most)});
        }
    }
    return table;
}

} // namespace ks
