#pragma once

#include "core/signal/stream.h"

namespace ks {

/// The chosen channels alone.
Samples channelsOf(const Samples &samples, std::span<const int> channels);

/// The samples at an even rate from the first to the last. They must have no gap.
Samples evenlySpaced(const Samples &samples, double sourceRate, double rate);

/// Hampel's filter: a value more than three scaled median deviations from the median of the seven around it becomes
/// that median.
void removeOutliers(Samples &samples);

/// Second-order Butterworth filters on evenly spaced samples, forwards and backwards so that nothing is delayed. An
/// edge of 0, or from half the rate on, is open.
void bandPass(Samples &samples, double rate, double lowest, double highest);

/// The length of each row as a vector.
Samples magnitudes(const Samples &samples);

/// Each packet's phase, unwrapped over the subcarriers and less its straight line, which the radios' clocks put there.
Samples cleanedPhase(const Samples &complex, std::span<const int> subcarriers);

/// At each packet, how many arrived in the second around it, or in that part of it which lies in `extent`.
Samples packetRate(const std::vector<Micros> &times, Interval extent);

/// Decibels at each frequency above zero, summed over the channels: a row for each window of `length` evenly spaced
/// samples, timed at the start of its hop.
Samples spectrogram(const Samples &samples, int length, int hop);

} // namespace ks
