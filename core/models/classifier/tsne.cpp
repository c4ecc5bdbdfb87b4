#include "core/models/classifier/tsne.h"

namespace ks {
namespace {

/// Each point's neighbourhood, with its sharpness found by bisection.
torch::Tensor affinitiesOf(const torch::Tensor &cosines)
{
    const std::int64_t count = cosines.size(0);
    const double entropy = std::log(std::clamp(double(count) / 4, 1.0, 30.0));
    const torch::Tensor others = cosines - 1e3 * torch::eye(count, cosines.options());
    torch::Tensor logSharpness = torch::full({count, 1}, 4.0, cosines.options());
    torch::Tensor shares;
    for (int halving = 0; halving < 12; ++halving) {
        const torch::Tensor logShares = (others * logSharpness.exp()).log_softmax(1).clamp_min(-50);
        shares = logShares.exp();
        logSharpness += (-(shares * logShares).sum(1, true) - entropy).sign() * std::ldexp(3.0, -halving);
    }
    return (shares + shares.t()) / (2 * count);
}

} // namespace

torch::Tensor layOutByTsne(const torch::Tensor &cosines, const Progress &progress)
{
    constexpr int steps = 350;
    constexpr int exaggeratedSteps = 80;
    const torch::Tensor affinities = affinitiesOf(cosines);
    const std::int64_t count = cosines.size(0);
    torch::Tensor places = (1e-2 * torch::randn({count, 2})).to(cosines.device());
    torch::Tensor velocity = torch::zeros_like(places);
    torch::Tensor kernel = torch::empty_like(affinities);
    torch::Tensor forces = torch::empty_like(affinities);
    for (int step = 0; step < steps; ++step) {
        progress.report(double(step) / steps);
        const double exaggeration = step < exaggeratedSteps ? 8 : 1;
        const torch::Tensor squares = places.square().sum(1, true);
        const torch::Tensor ones = torch::ones_like(squares);
        torch::mm_out(kernel, torch::cat({-2 * places, squares + 1, ones}, 1),
                      torch::cat({places, ones, squares}, 1).t());
        kernel.reciprocal_().fill_diagonal_(0);
        torch::sub_out(forces, affinities, kernel, 1 / (exaggeration * kernel.sum().item<double>()));
        const torch::Tensor pulls = forces.mul_(kernel).mm(torch::cat({places, ones}, 1));
        const torch::Tensor gradient = 4 * exaggeration * (pulls.narrow(1, 2, 1) * places - pulls.narrow(1, 0, 2));
        velocity = (step < exaggeratedSteps ? 0.5 : 0.85) * velocity - double(count) / (4 * exaggeration) * gradient;
        places += velocity;
    }
    return places.cpu().contiguous();
}

} // namespace ks
