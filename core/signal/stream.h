#pragma once

#include "core/base/json.h"
#include "core/signal/alignment.h"
#include "core/signal/time.h"

#include <QStringList>

namespace ks {

constexpr float standardGravity = 9.80665F;

enum class StreamKind : std::uint8_t { Imu, Csi };
NLOHMANN_JSON_SERIALIZE_ENUM(StreamKind, {{StreamKind::Imu, "imu"}, {StreamKind::Csi, "csi"}})

/// Where a signal comes from and what it holds. IMU channels are acc_x..z in m/s², then gyro_x..z in rad/s; either
/// sensor may be absent. CSI channels are the amplitudes of subcarriers.
struct Source
{
    StreamKind kind = StreamKind::Imu;
    QString placement; ///< The place on the body, or the name of the Wi-Fi link.
    QStringList channels;

    int width() const { return int(channels.size()); }
    bool hasAccelerometer() const { return channels.contains("acc_x"); }
    bool hasGyroscope() const { return channels.contains("gyro_x"); }
    /// It may be worn on either side of the body.
    bool mayBeMirrored() const { return placement == "wrist"; }
    QString placementText() const;
    /// The channels with their units, as a table that is imported again would name them.
    QStringList headings() const;
    bool operator==(const Source &) const = default;
    KS_JSON_FIELDS(Source, kind, placement, channels)
};

Source imuSource(const QString &placement, bool accelerometer = true, bool gyroscope = true);
Source csiSource(const QString &link, int subcarriers);

/// What a file says about a stream beyond its samples.
struct StreamDetails
{
    double nominalRate = 0;      ///< What the device was set to, if the file says.
    bool withoutGravity = false; ///< The device or app filtered it out.
    /// CSI with phase: each channel's subcarrier number, ascending. Empty where there are only amplitudes.
    std::vector<int> subcarriers;
    Alignment alignment; ///< Applied as it is read.

    bool operator==(const StreamDetails &) const = default;
    KS_JSON_FIELDS(StreamDetails, nominalRate, withoutGravity, subcarriers, alignment)
};

/// One source in one recording.
struct Stream
{
    Source source;
    double rate = 0;          ///< Samples a second.
    bool rateAssumed = false; ///< The data has no clock, and its publisher gives no rate.
    std::int64_t samples = 0;
    StreamDetails details;

    /// "waist, 6 IMU channels, 50 Hz".
    QString text() const;
    QString rateText() const;
    bool hasPhase() const { return !details.subcarriers.empty(); }
    Micros period() const { return std::max<Micros>(1, fromSeconds(1 / rate)); }
    /// Samples further apart than this have a gap between them.
    Micros gapThreshold() const { return std::max(4 * period(), second / 10); }
    bool operator==(const Stream &) const = default;
};

/// Consecutive samples of one stream, a row each.
struct Samples
{
    int width = 0;
    std::vector<Micros> times;
    std::vector<float> values;

    void append(Micros time, std::span<const float> row)
    {
        times.push_back(time);
        values.insert(values.end(), row.begin(), row.end());
    }
    std::size_t size() const { return times.size(); }
    std::span<const float> row(std::size_t index) const { return {values.data() + index * width, std::size_t(width)}; }
};

} // namespace ks
