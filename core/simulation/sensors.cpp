#include "core/simulation/sensors.h"

#include <Eigen/Geometry>

#include <complex>
#include <numbers>

namespace ks {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

/// How one part of the body lies and swings: radians, m/s² and rad/s.
struct Movement
{
    float pitch = 0;
    float roll = 0;
    float bounce = 0;
    float sway = 0;
    float turn = 0;
};

struct Pattern
{
    double hertz = 0;
    Movement waist;
    Movement wrist;
    double speed = 0; ///< Metres a second by which the body's echoes change.
};

const Pattern &patternOf(Doing doing)
{
    static constexpr std::array<Pattern, std::size_t(Doing::NotWorn) + 1> patterns{{
        {0.92, {0.05F, 0, 2.3F, 1.0F, 0.45F}, {0.15F, 0, 1.6F, 2.4F, 1.5F}, 0.42},         // Walking
        {0.72, {0.22F, 0, 3.1F, 0.7F, 0.65F}, {0.55F, 0.1F, 2.4F, 1.1F, 0.8F}, 0.3},       // ClimbingStairs
        {0.2, {0, 0, 0.02F, 0.09F, 0.02F}, {0.1F, 0, 0.04F, 0.14F, 0.05F}, 0.008},         // Standing
        {0.14, {-0.5F, 0, 0.02F, 0.05F, 0.01F}, {1.25F, 0.3F, 0.03F, 0.1F, 0.04F}, 0.004}, // Sitting
        {0.22, {-1.5F, 0, 0.01F, 0.03F, 0.005F}, {1.55F, -0.7F, 0.01F, 0.02F, 0}, 0.001},  // Lying
        {0.6, {0.42F, 0.05F, 0.4F, 1.1F, 0.6F}, {0.7F, -0.3F, 1.2F, 4.2F, 2.1F}, 0.2},     // Sweeping
        {1.5, {0.26F, 0, 0.12F, 0.3F, 0.1F}, {1.15F, 0.7F, 1.1F, 1.7F, 1.2F}, 0.07},       // WashingDishes
        {0.25, {-0.24F, 0, 0.05F, 0.25F, 0.07F}, {1.9F, 0.4F, 0.7F, 2.2F, 1.1F}, 0.03},    // Eating
        {3.6, {0.12F, 0, 0.1F, 0.28F, 0.07F}, {2.3F, 0.2F, 0.9F, 4.6F, 1.4F}, 0.05},       // BrushingTeeth
        {0.36, {0.45F, 0, -1.3F, 0.6F, 0.3F}, {0.8F, 0.2F, -1.1F, 1.2F, 0.8F}, 0.14},      // SittingDown
        {0.3, {-1.1F, 0.55F, -1.0F, 1.3F, 0.7F}, {1.2F, -0.5F, -0.9F, 1.6F, 1.1F}, 0.17},  // LyingDown
        {0.42, {0.35F, -0.1F, 1.6F, -0.8F, -0.3F}, {0.4F, 0, 1.5F, -1.3F, -0.9F}, 0.24},   // StandingUp
        {0, {1.57F, 0, 0, 0, 0}, {1.57F, 0, 0, 0, 0}, 0},                                  // NotWorn
    }};
    return patterns.at(std::size_t(doing));
}

/// Bell-shaped noise of unit deviation from one draw, as a week needs hundreds of millions.
float quickNoise(Random &random)
{
    const std::uint32_t bits = random.bits();
    const auto sum = (bits & 0xFFU) + (bits >> 8U & 0xFFU) + (bits >> 16U & 0xFFU) + (bits >> 24U);
    return (float(sum) - 510) / 147.8F;
}

/// Calls `visit(time)` for each sample of the span.
template <class Visit>
void forEachSample(Interval span, double rate, Visit visit)
{
    const Micros period = fromSeconds(1 / rate);
    for (Micros time = (span.start + period - 1) / period * period; time < span.end; time += period)
        visit(time);
}

class ImuSimulator
{
public:
    ImuSimulator(const Physique &physique, Mount mount, double rate)
        : m_physique(physique), m_mount(mount), m_rate(float(rate)), m_random(physique.seed * 2 + std::uint32_t(mount))
    {
        for (int axis = 0; axis < 3; ++axis)
            m_mounting *= Eigen::AngleAxisf(float(m_random.normal(0.09)), Eigen::Vector3f::Unit(axis)).matrix();
    }

    void play(const Scene &scene, const SampleSink &sink)
    {
        m_phase = 1;
        // Nobody keeps one posture and pace for long, not even asleep.
        const Micros bout = scene.doing == Doing::Lying ? 25 * minute : 20 * second;
        for (Micros start = scene.span.start; start < scene.span.end;) {
            const Micros end = std::min(scene.span.end, start + m_random.between(bout / 3, bout));
            beginBout(scene.doing);
            if (start == 0)
                m_now = m_target;
            forEachSample({start, end}, m_rate, [&](Micros time) { sink(time, nextSample()); });
            start = end;
        }
    }

private:
    using Pose = Eigen::Array<float, 6, 1>; ///< The direction of up, then bounce, sway and turn.

    void beginBout(Doing doing)
    {
        const Pattern &pattern = patternOf(doing);
        const Movement &movement = m_mount == Mount::Waist ? pattern.waist : pattern.wrist;
        const double wornLooseness = m_mount == Mount::Waist ? 0.04 : 0.1;
        const double looseness = doing == Doing::NotWorn ? 0 : wornLooseness;
        const auto pitch = float(movement.pitch + m_physique.lean + m_random.normal(looseness));
        const auto roll = float(movement.roll + m_random.normal(looseness * (doing == Doing::Lying ? 4 : 1)));
        const auto vigour = float(m_physique.vigour * m_random.uniform(0.85, 1.15));
        m_target << std::cos(pitch) * std::cos(roll), std::sin(roll), std::sin(pitch) * std::cos(roll),
            vigour * movement.bounce, vigour * movement.sway, vigour * movement.turn;
        m_advance =
            std::polar(1.0, fullTurn * pattern.hertz * m_physique.tempo * m_random.uniform(0.94, 1.06) / m_rate);
    }

    std::span<const float> nextSample()
    {
        constexpr float settlingSeconds = 0.45F;
        // The offset keeps a value that settles at zero out of the slow subnormal range.
        const Pose change = (m_target + 1e-9F - m_now) / (settlingSeconds * m_rate);
        m_now += change;
        m_phase *= m_advance;
        const std::complex<float> stride(m_phase);
        const std::complex<float> step = stride * stride;

        const Eigen::Vector3f up = m_now.head<3>().matrix().normalized();
        const float bounce = m_now[3] * (step.imag() + 0.3F * (step * step).real());
        const Eigen::Vector3f sway = m_now[4] * Eigen::Vector3f(0, stride.imag(), 0.6F * stride.real());
        const Eigen::Vector3f swing =
            m_now[5] * Eigen::Vector3f(stride.real(), 0.5F * step.real(), 0.7F * stride.imag());
        const Eigen::Vector3f acceleration = m_mounting * ((standardGravity + bounce) * up + sway);
        const Eigen::Vector3f rotation = m_mounting * (swing + change.head<3>().matrix().cross(up) * m_rate);

        const float tremor = 1 + 3 * std::abs(m_now[4]);
        for (int axis = 0; axis < 3; ++axis) {
            m_sample.at(axis) = digitise(acceleration[axis] + 0.025F * tremor * quickNoise(m_random), 64);
            m_sample.at(axis + 3) = digitise(rotation[axis] + 0.006F * tremor * quickNoise(m_random), 256);
        }
        return m_sample;
    }

    static float digitise(float value, float stepsPerUnit) { return float(int(value * stepsPerUnit)) / stepsPerUnit; }

    Physique m_physique;
    Mount m_mount;
    float m_rate;
    Random m_random;
    Eigen::Matrix3f m_mounting = Eigen::Matrix3f::Identity();
    Pose m_now = Pose::Zero();
    Pose m_target = Pose::Zero();
    std::complex<double> m_phase = 1;
    std::complex<double> m_advance = 1;
    std::array<float, 6> m_sample{};
};

/// One echo's gain at each subcarrier: the longer its path, the faster its phase turns across the band.
Eigen::ArrayXcf echo(int subcarriers, double strength, Random &random)
{
    const double turns = random.uniform(0.2, 2.5);
    const double phase = random.uniform(0, fullTurn);
    Eigen::ArrayXcf gains(subcarriers);
    for (int index = 0; index < subcarriers; ++index)
        gains[index] = std::complex<float>(std::polar(strength, phase + fullTurn * turns * index / subcarriers));
    return gains;
}

} // namespace

Physique::Physique(std::uint32_t seed) : seed(seed)
{
    Random random(seed);
    tempo = random.uniform(0.88, 1.12);
    vigour = random.uniform(0.8, 1.2);
    lean = random.normal(0.03);
}

void simulateImu(const Script &script, const Physique &physique, Mount mount, double rate, const SampleSink &sink)
{
    ImuSimulator simulator(physique, mount, rate);
    for (const Scene &scene : script)
        simulator.play(scene, sink);
}

void simulateCsi(const Script &script, const Physique &physique, int subcarriers, double rate, const SampleSink &sink)
{
    constexpr double wavelength = 0.06;
    Random sameRoom(1);
    Eigen::ArrayXcf room = Eigen::ArrayXcf::Constant(subcarriers, 22);
    for (const double strength : {6.0, 4.0})
        room += echo(subcarriers, strength, sameRoom);

    Random random(physique.seed);
    const std::array body{echo(subcarriers, 3.2, random), echo(subcarriers, 2.2, random),
                          echo(subcarriers, 1.4, random)};
    std::array<double, body.size()> paths{};
    Eigen::ArrayXcf channel(subcarriers);
    Eigen::ArrayXf amplitudes(subcarriers);
    for (const Scene &scene : script) {
        const Pattern &pattern = patternOf(scene.doing);
        forEachSample(scene.span, rate, [&](Micros time) {
            channel = room;
            for (std::size_t limb = 0; limb < body.size(); ++limb) {
                const double swing = std::sin(fullTurn * pattern.hertz * physique.tempo * toSeconds(time));
                paths.at(limb) += pattern.speed * physique.vigour * (0.5 + 0.4 * double(limb) * swing) / rate;
                channel += body.at(limb) * std::complex<float>(std::polar(1.0, fullTurn * paths.at(limb) / wavelength));
            }
            amplitudes = channel.abs2().sqrt();
            for (float &amplitude : amplitudes)
                amplitude = float(int((amplitude + 0.3F * quickNoise(random)) * 8)) / 8;
            sink(time, {amplitudes.data(), std::size_t(subcarriers)});
        });
    }
}

} // namespace ks
