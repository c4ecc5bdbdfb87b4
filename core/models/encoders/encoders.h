#pragma once

#include "core/jobs/job_description.h"
#include "core/ml/runtime/model_file.h"
#include "core/models/data/inputs.h"
#include "core/models/encoders/encoder.h"

namespace ks {

/// An encoder for each view. Networks are untrained; Mantis is read from the folder `weights`, or else from where
/// downloads are kept.
std::vector<std::shared_ptr<Encoder>> makeEncoders(EncoderKind kind, const ModelInputs &inputs, int folds,
                                                   const QString &weights, const Study &study);

/// Those of a stored classifier, whose tensors have these prefixes.
std::vector<std::shared_ptr<Encoder>> restoreEncoders(EncoderKind kind, const ModelFile &file, const Study &study);
std::string encoderPrefix(EncoderKind kind, std::size_t view);

} // namespace ks
