#pragma once

#include "core/jobs/job_description.h"
#include "core/models/encoders/encoder.h"
#include "core/models/encoders/mantis.h"
#include "core/study/study.h"

namespace ks {

/// Frozen Mantis: the channels' embeddings side by side. It keeps them in the study's cache, by weights and content.
class MantisEncoder : public Encoder
{
public:
    MantisEncoder(EncoderKind kind, const Mantis::Weights &weights, const Study &study);

    /// A module's tensors cannot have dots in their names, so those become slashes.
    static std::string publishedName(std::string name);

    double physicalShare() const override { return 0; }
    torch::Tensor encode(const torch::Tensor &windows, const torch::Tensor &features) override;

private:
    QByteArray keyOf(std::span<const float> series) const;

    Mantis m_mantis;
    QByteArray m_fingerprint;
    Database m_cache;
};

} // namespace ks
