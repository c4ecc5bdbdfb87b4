#include "core/models/encoders/encoders.h"

#include "core/base/error.h"
#include "core/jobs/pretrained.h"
#include "core/models/encoders/mantis_encoder.h"
#include "core/models/encoders/network_encoder.h"
#include "core/signal/features.h"

namespace ks {
namespace {

std::vector<std::shared_ptr<Encoder>> assemble(EncoderKind kind, const ModelInputs &inputs, int folds,
                                               const Mantis::Weights &weights, const Study &study)
{
    std::vector<std::shared_ptr<Encoder>> encoders;
    for (const Source &view : inputs.views) {
        if (isMantis(kind) && view.kind != StreamKind::Imu)
            throw Error(Tr::tr("Mantis embeds each channel by itself, which does not suit Wi-Fi's subcarriers. Choose "
                               "another encoder."));
        if (kind == EncoderKind::Network)
            encoders.push_back(std::make_shared<NetworkEncoder>(
                view, inputs.rate, WindowFeatures(view, inputs.rate, WindowFeatures::Scope::Physical).count(), folds));
        else if (kind == EncoderKind::Features)
            encoders.push_back(std::make_shared<Encoder>());
        else
            encoders.push_back(encoders.empty() ? std::make_shared<MantisEncoder>(kind, weights, study)
                                                : encoders.front());
    }
    return encoders;
}

} // namespace

std::vector<std::shared_ptr<Encoder>> makeEncoders(EncoderKind kind, const ModelInputs &inputs, int folds,
                                                   const QString &weights, const Study &study)
{
    if (!isMantis(kind))
        return assemble(kind, inputs, folds, {}, study);
    const QString path = weights.isEmpty() ? downloadedWeightsPath(kind) : QDir(weights).filePath("model.safetensors");
    if (!QFileInfo::exists(path))
        throw Error(Tr::tr("There is no %1. Download the weights (Models › Download Mantis, or kinescribe-cli download "
                           "%2), or name their folder."),
                    path, Json(kind).get<QString>());
    try {
        return assemble(kind, inputs, folds, ModelFile::readTensors(path), study);
    } catch (const std::exception &cause) {
        throw Error(Tr::tr("Cannot use %1: %2"), path, messageOf(cause).section(u'\n', 0, 0));
    }
}

std::vector<std::shared_ptr<Encoder>> restoreEncoders(EncoderKind kind, const ModelFile &file, const Study &study)
{
    Mantis::Weights weights;
    const std::string prefix = encoderPrefix(kind, 0);
    for (const auto &[name, tensor] : file.tensors) {
        if (isMantis(kind) && name.starts_with(prefix))
            weights.emplace(MantisEncoder::publishedName(name.substr(prefix.size())), tensor);
    }
    auto encoders = assemble(kind, file.description.at("inputs").get<ModelInputs>(),
                             file.description.at("folds").get<int>(), weights, study);
    for (std::size_t view = 0; view < encoders.size(); ++view)
        file.restore(encoderPrefix(kind, view), *encoders[view]);
    return encoders;
}

std::string encoderPrefix(EncoderKind kind, std::size_t view)
{
    return isMantis(kind) ? "mantis." : "encoder" + std::to_string(view) + '.';
}

} // namespace ks
