#pragma once

#include "core/signal/stream.h"

namespace ks {

/// Named measures of a window of one source, such as "vertical_acc dominant_frequency".
class WindowFeatures
{
public:
    enum class Scope : std::uint8_t {
        Physical, ///< Posture, intensity and change: quick enough for every window of a training.
        Library,  ///< Those first, then all the others.
    };

    WindowFeatures(Source source, double rate, Scope scope);

    const QStringList &names() const { return m_names; }
    int count() const { return int(m_names.size()); }
    /// For each feature, the value from which compute() compresses it; 0 for none.
    const std::vector<float> &knees() const { return m_knees; }
    /// Undoes that compression.
    static double expanded(double value, float knee) { return knee > 0 ? knee * std::sinh(value) : value; }
    /// Whether a feature of that name is constant without a gyroscope.
    static bool needsGyroscope(const QString &name);

    /// `windows` holds a row a sample, at least eight a window; `out` takes count() values for each, in SI units. Eight
    /// windows take as long as one.
    void measure(std::span<const float> windows, std::span<float> out) const;
    /// As measure(), but values that range over orders of magnitude are compressed by an inverse hyperbolic sine.
    /// Models use this scale.
    void compute(std::span<const float> windows, std::span<float> out) const;

private:
    Source m_source;
    double m_rate;
    Scope m_scope;
    QStringList m_names;
    std::vector<float> m_knees;
};

} // namespace ks
