#include "core/formats/data_sets/array_streams.h"

namespace ks {

void addArrayStream(SignalWriter &writer, const Stream &stream, std::span<const double> rows, std::size_t rowWidth,
                    std::size_t firstColumn, std::span<const double> scales)
{
    std::optional<int> position;
    std::vector<float> values(stream.source.width());
    for (std::size_t row = 0; row < rows.size() / rowWidth; ++row) {
        for (std::size_t channel = 0; channel < values.size(); ++channel)
            values[channel] =
                float(rows[row * rowWidth + firstColumn + channel] * (scales.empty() ? 1 : scales[channel / 3]));
        if (!std::ranges::all_of(values, [](float value) { return std::isfinite(value); }))
            continue;
        position = position ? position : writer.addStream(stream);
        writer.append(*position, fromSeconds(double(row) / stream.rate), values);
    }
}

} // namespace ks
