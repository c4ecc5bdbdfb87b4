#pragma once

#include "core/formats/bytes.h"

namespace ks {

/// Which subcarriers a kind of packet has.
struct Band
{
    QString name;                 ///< Tells it from a capture's other kinds, such as "40 MHz".
    std::vector<int> subcarriers; ///< Ascending.
};

/// The numbers from `first` to `last` in steps, on both sides of the centre.
std::vector<int> bothSides(int first, int last, int step = 1);

/// Where a decoder sends a capture.
class CaptureSink
{
public:
    CaptureSink() = default;
    virtual ~CaptureSink() = default;
    Q_DISABLE_COPY_MOVE(CaptureSink)

    /// Returns whether its links are wanted. `clock` is in microseconds; `sender` is a MAC address, or 0.
    bool packet(Micros clock, std::uint64_t sender, const Band &band)
    {
        nextPacket(clock);
        return samePacket(sender, band);
    }
    /// The same for a further band that the last packet holds.
    virtual bool samePacket(std::uint64_t sender, const Band &band) = 0;
    /// One antenna and stream of that packet, from 0: the real and the imaginary part of each subcarrier, and the
    /// factor that makes them amplitudes.
    virtual void link(int antenna, int stream, std::span<const float> parts, float scale) = 0;

    /// By byte, or in a text by line.
    Omissions damaged;

protected:
    virtual void nextPacket(Micros clock) = 0;
};

/// A format of CSI captures. Each link of each sender becomes a stream, with the times of its own packets.
class CaptureReader : public FileReader
{
public:
    virtual void decode(const InputFile &file, const ImportOptions &options, CaptureSink &sink,
                        const Progress &progress) const = 0;

protected:
    /// Otherwise the clock is a counter of 32 bits.
    virtual bool hasWallClock() const { return false; }
    virtual bool isText() const { return false; }
    void readFile(const InputFile &file, const ImportOptions &options, Intake &intake,
                  const Progress &progress) const final;
};

/// Six bytes, the first one highest.
inline std::uint64_t addressAt(Bytes bytes, std::size_t offset)
{
    return std::uint64_t(big<quint16>(bytes, offset)) << 32 | big<quint32>(bytes, offset + 2);
}

} // namespace ks
