#include "core/models/encoders/mantis_encoder.h"

#include "core/ml/runtime/tensors.h"

#include <QCryptographicHash>

namespace ks {
namespace {

QByteArrayView bytesOf(std::span<const float> values)
{
    return std::as_bytes(values);
}

} // namespace

MantisEncoder::MantisEncoder(EncoderKind kind, const Mantis::Weights &weights, const Study &study)
    : m_mantis(kind == EncoderKind::MantisV2, weights), m_cache(study.openCache())
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const auto &[name, tensor] : m_mantis.weights()) {
        hash.addData(bytesOf(valuesOf(tensor)));
        std::string own = name;
        std::ranges::replace(own, '.', '/');
        register_buffer(own, tensor);
    }
    m_fingerprint = hash.result();
}

std::string MantisEncoder::publishedName(std::string name)
{
    std::ranges::replace(name, '/', '.');
    return name;
}

QByteArray MantisEncoder::keyOf(std::span<const float> series) const
{
    return QCryptographicHash::hash(m_fingerprint + bytesOf(series).toByteArray(), QCryptographicHash::Sha1);
}

torch::Tensor MantisEncoder::encode(const torch::Tensor &windows, const torch::Tensor & /*features*/)
{
    const torch::Tensor series = windows.transpose(1, 2).flatten(0, 1).contiguous();
    const torch::Tensor embeddings = torch::zeros({series.size(0), Mantis::width});
    std::vector<std::int64_t> missing;
    for (std::int64_t row = 0; row < series.size(0); ++row) {
        // An absent gyroscope adds nothing to the cosine.
        if (std::ranges::all_of(rowOf(series, row), [](float value) { return value == 0; }))
            continue;
        const auto known =
            m_cache.value<QByteArray>("SELECT value FROM embeddings WHERE key = ?", keyOf(rowOf(series, row)));
        if (std::size_t(known.size()) == rowOf(embeddings, row).size_bytes())
            std::memcpy(rowOf(embeddings, row).data(), known.constData(), known.size());
        else
            missing.push_back(row);
    }

    if (!missing.empty()) {
        const torch::Device device = buffers().front().device();
        for (const torch::Tensor &rows : torch::tensor(missing).split(device.is_cuda() ? 2048 : 32))
            embeddings.index_copy_(0, rows, m_mantis.embed(series.index_select(0, rows).to(device)).cpu());
        m_cache.transaction([&] {
            constexpr int mostKept = 1'000'000;
            for (const std::int64_t row : missing)
                m_cache.run("INSERT OR REPLACE INTO embeddings VALUES (?, ?)", keyOf(rowOf(series, row)),
                            bytesOf(rowOf(embeddings, row)).toByteArray());
            m_cache.run("DELETE FROM embeddings WHERE rowid <= (SELECT max(rowid) FROM embeddings) - ?", mostKept);
        });
    }
    return torch::nn::functional::normalize(embeddings.view({windows.size(0), -1})).unsqueeze(1);
}

} // namespace ks
