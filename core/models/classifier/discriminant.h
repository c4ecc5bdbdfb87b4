#pragma once

#include "core/models/classifier/memory.h"

#include <Eigen/Core>

namespace ks {

/// How well a window's features fit each of a node's classes, in one view. It knows how much of each feature's spread
/// lies between people, and so how far a person's own windows should move a class's reference.
class Discriminant
{
public:
    /// Leaves out the people of a fold, if that is not negative, wherever others show the same class.
    Discriminant(const Population &population, std::size_t view, std::vector<int> features,
                 const std::vector<int> &classes, int withoutFold);

    /// Log-likelihoods by class, on the scale of their differences; very low for a class without examples.
    struct Fit
    {
        Eigen::ArrayXf anyone;
        Eigen::ArrayXf thisPerson;
    };

    /// `unheard` are episodes of the memory to leave out.
    Fit fit(std::span<const float> features, const PersonalMemory *memory,
            const std::vector<const Recollection *> &unheard) const;

private:
    struct Moments;

    void learnCarryOver(const Moments &moments);

    std::size_t m_view;
    std::vector<int> m_features;
    std::vector<int> m_classes;
    std::vector<bool> m_known;
    /// To axes along which the features have unit variance within a class, and are independent.
    Eigen::MatrixXf m_projection;
    Eigen::MatrixXf m_means;  ///< A column for every class of the model, along those axes.
    Eigen::ArrayXf m_between; ///< The share of each axis's variance that lies between people.
    /// How much of a person's offset in their other activities, as from the sensor's mounting, shows in these.
    Eigen::ArrayXf m_carryOver;
};

} // namespace ks
