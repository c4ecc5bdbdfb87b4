#pragma once

#include "core/labels/segment.h"

#include <numeric>
#include <span>

namespace ks {

/// A labelled window of a source person. A class is a position in the model's activities.
struct Example
{
    int classIndex = 0;
    int person = 0;
    Id recording = 0;
    Interval span;
};

/// One view of the examples. Rows are sorted by class, so a mask is a few ranges.
struct ViewExamples
{
    QString name;
    QStringList featureNames;
    std::vector<float> knees; ///< As WindowFeatures::knees().
    std::vector<float> features;
    std::vector<int> examples;   ///< Each row's position in Population::examples.
    std::vector<int> classStart; ///< The first row of each class, then the number of rows.

    std::span<const float> featuresOf(int row) const
    {
        return std::span(features).subspan(std::size_t(row) * featureNames.size(), featureNames.size());
    }
};

/// The population store without its embeddings.
struct Population
{
    std::vector<Example> examples;
    std::vector<ViewExamples> views;
    int folds = 1;

    int foldOf(int person) const { return person % folds; }

    /// A view's rows of a class, without a fold's people (if that is not negative) unless nobody else has shown it.
    std::vector<int> rowsOf(std::size_t view, int classIndex, int withoutFold) const
    {
        const ViewExamples &own = views[view];
        std::vector<int> rows(own.classStart[classIndex + 1] - own.classStart[classIndex]);
        std::iota(rows.begin(), rows.end(), own.classStart[classIndex]);
        const auto leftOut = [&](int row) { return foldOf(examples[own.examples[row]].person) == withoutFold; };
        if (!std::ranges::all_of(rows, leftOut))
            std::erase_if(rows, leftOut);
        return rows;
    }
};

/// One view of a window to classify. Both are empty where the window lacks the view.
struct ViewQuery
{
    std::vector<float> embedding;
    std::vector<float> features;
};

struct Query
{
    Id recording = 0;
    Interval span;
    std::vector<ViewQuery> views;
};

/// By view: a query's cosine with each row of the population, or nothing.
using Similarities = std::vector<std::span<float>>;

} // namespace ks
