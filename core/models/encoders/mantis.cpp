#include "core/models/encoders/mantis.h"

#include "core/base/error.h"
#include "core/ml/runtime/linear.h"

namespace ks {
namespace {

constexpr std::int64_t seriesLength = 512;
constexpr std::int64_t patchCount = 32;
constexpr std::int64_t mantisHeads = 8;
constexpr int mantisLayers = 6;

std::string layerName(int layer)
{
    return "transf_unit.transformer.layers." + std::to_string(layer);
}

/// Rotates adjacent pairs by their position, then scales them as xPos does: `sign` is 1 for queries and -1 for keys.
torch::Tensor withPositions(const torch::Tensor &heads, double sign)
{
    const std::int64_t size = heads.size(3);
    const torch::Tensor positions = torch::arange(heads.size(2), heads.options()).unsqueeze(1);
    const torch::Tensor evens = torch::arange(0, size, 2, heads.options());
    const torch::Tensor angles = positions * torch::pow(10000, -evens / size);
    const torch::Tensor pairs = heads.unflatten(3, {-1, 2});
    const torch::Tensor first = pairs.select(4, 0);
    const torch::Tensor other = pairs.select(4, 1);
    const torch::Tensor rotated =
        torch::stack({first * angles.cos() - other * angles.sin(), other * angles.cos() + first * angles.sin()}, 4);
    const torch::Tensor decay = ((evens + 0.4 * double(size)) / (1.4 * double(size))).repeat({2});
    return rotated.flatten(3) * decay.pow(sign * (positions - patchCount / 2) / 512);
}

} // namespace

Mantis::Mantis(bool version2, const Weights &weights) : m_version2(version2)
{
    const std::string oldPrefix = "vit_unit.";
    for (const auto &[name, tensor] : weights) {
        if (name.starts_with(oldPrefix))
            m_weights.emplace("transf_unit." + name.substr(oldPrefix.size()), tensor);
        else if (!name.starts_with("prj."))
            m_weights.emplace(name, tensor);
    }
    embed(torch::zeros({1, patchCount}));
}

const torch::Tensor &Mantis::weight(const std::string &name) const
{
    const auto found = m_weights.find(name);
    if (found == m_weights.end())
        throw Error(Tr::tr("it lacks the tensor %1, so it holds another model"), name);
    return found->second;
}

torch::Tensor Mantis::linear(const torch::Tensor &input, const std::string &name) const
{
    return quickLinear(input, weight(name + ".weight"), weight(name + ".bias"));
}

torch::Tensor Mantis::layerNorm(const torch::Tensor &input, const std::string &name, double epsilon) const
{
    return torch::layer_norm(input, {input.size(-1)}, weight(name + ".weight"), weight(name + ".bias"), epsilon);
}

torch::Tensor Mantis::embed(const torch::Tensor &series) const
{
    const torch::NoGradGuard noGradients;
    const torch::Tensor patches =
        tokensOf(torch::upsample_linear1d(series.unsqueeze(1), {seriesLength}, false).squeeze(1));
    return m_version2 ? transformV2(patches) : transformV1(patches);
}

torch::Tensor Mantis::tokensOf(const torch::Tensor &series) const
{
    constexpr double fineEpsilon = 1e-15;
    const torch::Tensor patches = series.unflatten(1, {patchCount, -1});
    const torch::Tensor parts =
        torch::cat({convolvedPatches(torch::constant_pad_nd(series.diff(1, 1), {0, 1}), 0), convolvedPatches(series, 1),
                    encodedScalars(patches.mean(2, true), 0), encodedScalars(patches.std(2, true, true), 1)},
                   2);
    return layerNorm(linear(parts, "tokgen_unit.linear_encoder.linear"), "tokgen_unit.linear_encoder.layer_norm",
                     fineEpsilon);
}

torch::Tensor Mantis::convolvedPatches(const torch::Tensor &series, int index) const
{
    const std::string convolution = "tokgen_unit.convs." + std::to_string(index) + ".conv";
    const std::string norm = "tokgen_unit.layer_norms." + std::to_string(index);
    const torch::Tensor kernels =
        torch::cat({weight(convolution + ".weight").squeeze(1), weight(convolution + ".bias").unsqueeze(1)}, 1);
    const std::int64_t size = kernels.size(1) - 1;
    const torch::Tensor standardised = (series - series.mean(1, true)) / (series.std(1, true, true) + 1e-5);
    const torch::Tensor taps = torch::constant_pad_nd(
        torch::constant_pad_nd(standardised, {size / 2, size / 2}).unfold(1, size, 1), {0, 1}, 1);

    // The layer norm of a convolution is the centred kernels' output over its own deviation, and a mean is linear. So
    // the few taps are scaled and averaged first, and the 256 channels are computed once a patch instead of once a
    // sample.
    const torch::Tensor centred = kernels - kernels.mean(0);
    const torch::Tensor variances = (taps.matmul(centred.t().mm(centred) / width) * taps).sum(2, true);
    const torch::Tensor averaged = (taps * (variances + 1e-5).rsqrt()).unflatten(1, {patchCount, -1}).mean(2);
    return torch::linear(averaged, centred) * weight(norm + ".weight") + weight(norm + ".bias");
}

torch::Tensor Mantis::encodedScalars(const torch::Tensor &scalars, int index) const
{
    const std::string prefix = "tokgen_unit.scalar_encoders." + std::to_string(index);
    const torch::Tensor &scales = weight(prefix + ".scales");
    torch::Tensor shares = 1 / (scalars.abs() / scales + 1.1).log().abs();
    shares = shares / shares.sum(2, true);
    std::vector<torch::Tensor> encoded;
    for (std::int64_t scale = 0; scale < scales.size(0); ++scale) {
        const std::string own = prefix + ".encoders." + std::to_string(scale);
        encoded.push_back(
            layerNorm(scalars * weight(own + ".w") + scales[scale] * weight(own + ".b"), own + ".layer_norm", 1e-15));
    }
    return (torch::stack(encoded, 2) * shares.unsqueeze(3)).sum(2);
}

torch::Tensor Mantis::transformV1(const torch::Tensor &patches) const
{
    torch::Tensor tokens =
        torch::cat({weight("transf_unit.cls_token").expand({patches.size(0), 1, width}), patches}, 1) +
        weight("transf_unit.pos_encoder.pe").narrow(0, 0, patchCount + 1).squeeze(1);
    for (int layer = 0; layer < mantisLayers; ++layer) {
        const std::string name = layerName(layer);
        const torch::Tensor parts =
            quickLinear(layerNorm(tokens, name + ".0.norm"), weight(name + ".0.fn.to_qkv.weight"))
                .unflatten(2, {3, mantisHeads, -1})
                .permute({2, 0, 3, 1, 4});
        // Of the last layer only the class token is needed.
        const std::int64_t kept = layer + 1 < mantisLayers ? patchCount + 1 : 1;
        const torch::Tensor attended =
            torch::scaled_dot_product_attention(parts[0].narrow(2, 0, kept), parts[1], parts[2]);
        tokens = tokens.narrow(1, 0, kept) + linear(attended.transpose(1, 2).flatten(2), name + ".0.fn.to_out.0");
        tokens = tokens + linear(torch::gelu(linear(layerNorm(tokens, name + ".1.norm"), name + ".1.fn.net.0")),
                                 name + ".1.fn.net.3");
    }
    return tokens.select(1, 0);
}

torch::Tensor Mantis::transformV2(const torch::Tensor &patches) const
{
    const auto normed = [this](const torch::Tensor &input, const std::string &name) {
        return torch::rms_norm(input, {width}, weight(name + ".scale"), 1e-8);
    };
    torch::Tensor tokens =
        torch::cat({patches, weight("transf_unit.cls_token").expand({patches.size(0), 1, width})}, 1);
    for (int layer = 0; layer < mantisLayers; ++layer) {
        const std::string name = layerName(layer);
        // Here the head's index varies fastest.
        const torch::Tensor parts = linear(normed(tokens, name + ".norm1"), name + ".attention.wQKV")
                                        .unflatten(2, {3, -1, mantisHeads})
                                        .permute({2, 0, 4, 1, 3})
                                        .contiguous();
        const std::int64_t first = layer + 1 < mantisLayers ? 0 : patchCount;
        const torch::Tensor attended = torch::scaled_dot_product_attention(withPositions(parts[0], 1).slice(2, first),
                                                                           withPositions(parts[1], -1), parts[2]);
        tokens = tokens.slice(1, first) + linear(attended.transpose(1, 2).flatten(2), name + ".attention.wO");
        const std::vector<torch::Tensor> halves = linear(normed(tokens, name + ".norm2"), name + ".mlp.0").chunk(2, 2);
        tokens = tokens + linear(torch::silu(halves[0]) * halves[1], name + ".mlp.2");
    }
    return tokens.select(1, -1);
}

} // namespace ks
