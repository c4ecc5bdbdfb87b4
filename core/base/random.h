#pragma once

#include <boost/random/normal_distribution.hpp>
#include <boost/random/taus88.hpp>
#include <boost/random/uniform_int_distribution.hpp>
#include <boost/random/uniform_real_distribution.hpp>

#include <cstdint>
#include <random>
#include <vector>

namespace ks {

/// Seeded random numbers that are the same on every platform, which the standard distributions are not.
class Random
{
public:
    explicit Random(std::uint32_t seed)
    {
        std::seed_seq spread{seed};
        m_engine.seed(spread);
    }

    std::uint32_t bits() { return m_engine(); }
    double uniform(double low, double high) { return boost::random::uniform_real_distribution(low, high)(m_engine); }
    double normal(double deviation) { return boost::random::normal_distribution(0.0, deviation)(m_engine); }
    bool chance(double probability) { return uniform(0, 1) < probability; }

    /// A whole number from `low` to `high`, both included.
    std::int64_t between(std::int64_t low, std::int64_t high)
    {
        return boost::random::uniform_int_distribution(low, high)(m_engine);
    }

    template <class Container>
    const auto &pick(const Container &items)
    {
        return items[between(0, std::ssize(items) - 1)];
    }

    template <class T>
    void shuffle(std::vector<T> &items)
    {
        for (auto last = std::ssize(items) - 1; last > 0; --last)
            std::swap(items[last], items[between(0, last)]);
    }

private:
    boost::random::taus88 m_engine;
};

} // namespace ks
