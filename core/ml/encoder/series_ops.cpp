#include "core/ml/encoder/series_ops.h"

namespace ks {
namespace {

torch::Tensor padByReplication(const torch::Tensor &series, std::int64_t before, std::int64_t after)
{
    return torch::cat(
        {series.slice(2, 0, 1).expand({-1, -1, before}), series, series.slice(2, -1).expand({-1, -1, after})}, 2);
}

} // namespace

torch::Tensor computeMovingAverage(const torch::Tensor &series, std::int64_t width)
{
    const torch::Tensor sums = padByReplication(series, width / 2 + 1, width / 2).cumsum(2);
    return (sums.slice(2, width) - sums.slice(2, 0, -width)).mul_(1.0 / double(width));
}

torch::Tensor delaySeries(const torch::Tensor &series, std::int64_t steps)
{
    const std::int64_t advance = std::max<std::int64_t>(-steps, 0);
    return padByReplication(series, std::max<std::int64_t>(steps, 0), advance).narrow(2, advance, series.size(2));
}

torch::Tensor computeDotProduct(const torch::Tensor &left, const torch::Tensor &right)
{
    // This avoids the temporary of a product and the strided reduction over it.
    return (left.narrow(1, 0, 1) * right.narrow(1, 0, 1))
        .addcmul_(left.narrow(1, 1, 1), right.narrow(1, 1, 1))
        .addcmul_(left.narrow(1, 2, 1), right.narrow(1, 2, 1));
}

torch::Tensor computeBlockMeans(const torch::Tensor &series, std::int64_t width)
{
    return series.unflatten(2, {-1, width}).mean(3);
}

} // namespace ks
