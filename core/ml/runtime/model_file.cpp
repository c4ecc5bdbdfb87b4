#include "core/ml/runtime/model_file.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <QtEndian>
#include <zlib.h>

namespace ks {
namespace {

constexpr qsizetype lengthBytes = sizeof(quint64);

std::map<std::string, torch::Tensor> stateOf(const torch::nn::Module &module)
{
    std::map<std::string, torch::Tensor> state;
    for (const auto &named : {module.named_parameters(), module.named_buffers()}) {
        for (const auto &item : named)
            state.emplace(item.key(), item.value());
    }
    return state;
}

std::string checksumOf(const std::string &description, QByteArrayView data)
{
    uLong sum = 0;
    for (const QByteArrayView part : {QByteArrayView(description), data})
        sum = crc32_z(sum, reinterpret_cast<const Bytef *>(part.data()), part.size());
    return std::to_string(sum);
}

/// The header and the data of a safetensors file.
std::pair<Json, QByteArrayView> splitFile(const QByteArray &bytes)
{
    const quint64 headerSize = bytes.size() < lengthBytes ? 0 : qFromLittleEndian<quint64>(bytes.constData());
    if (headerSize == 0 || headerSize > quint64(bytes.size() - lengthBytes))
        throw Error(Tr::tr("the file is cut short"));
    return {Json::parse(bytes.mid(lengthBytes, qsizetype(headerSize))),
            QByteArrayView(bytes).sliced(lengthBytes + qsizetype(headerSize))};
}

std::map<std::string, torch::Tensor> tensorsIn(const Json &header, QByteArrayView data)
{
    std::map<std::string, torch::Tensor> tensors;
    for (const auto &[name, entry] : header.items()) {
        if (name == "__metadata__")
            continue;
        if (entry.at("dtype") != "I64" && entry.at("dtype") != "F32")
            throw Error(Tr::tr("the tensor %1 is neither F32 nor I64"), name);
        const auto [begin, end] = entry.at("data_offsets").get<std::array<std::size_t, 2>>();
        const torch::Tensor tensor = torch::empty(entry.at("shape").get<std::vector<std::int64_t>>(),
                                                  entry.at("dtype") == "I64" ? torch::kInt64 : torch::kFloat32);
        if (begin > end || end > std::size_t(data.size()) || end - begin != tensor.nbytes())
            throw Error(Tr::tr("the file is cut short"));
        std::copy(data.begin() + begin, data.begin() + end, static_cast<char *>(tensor.data_ptr()));
        tensors.emplace(name, tensor);
    }
    return tensors;
}

} // namespace

ModelFile ModelFile::read(const QString &path)
{
    const QByteArray bytes = readFile(path);
    const auto [header, data] = splitFile(bytes);
    const auto description = header.at("__metadata__").at("kinescribe").get<std::string>();
    if (header.at("__metadata__").at("crc32") != checksumOf(description, data))
        throw Error(Tr::tr("it does not match its checksum"));
    return {Json::parse(description), tensorsIn(header, data)};
}

std::map<std::string, torch::Tensor> ModelFile::readTensors(const QString &path)
{
    const QByteArray bytes = readFile(path);
    const auto [header, data] = splitFile(bytes);
    return tensorsIn(header, data);
}

void ModelFile::write(const QString &path) const
{
    Json header;
    QByteArray data;
    for (const auto &[name, onDevice] : tensors) {
        const torch::Tensor tensor = onDevice.detach().cpu().contiguous();
        const qsizetype begin = data.size();
        data.append(static_cast<const char *>(tensor.data_ptr()), qsizetype(tensor.nbytes()));
        header[name] = {{"dtype", tensor.is_floating_point() ? "F32" : "I64"},
                        {"shape", tensor.sizes().vec()},
                        {"data_offsets", {begin, data.size()}}};
    }
    header["__metadata__"] = {{"kinescribe", description.dump()}, {"crc32", checksumOf(description.dump(), data)}};

    const QByteArray text = QByteArray::fromStdString(header.dump());
    QByteArray length(lengthBytes, '\0');
    qToLittleEndian<quint64>(text.size(), length.data());
    writeFile(path, length + text + data);
}

const torch::Tensor &ModelFile::tensor(const std::string &name) const
{
    const auto found = tensors.find(name);
    if (found == tensors.end())
        throw Error(Tr::tr("The model lacks the tensor %1. Train it again."), name);
    return found->second;
}

void ModelFile::put(const std::string &prefix, const torch::nn::Module &module)
{
    for (const auto &[name, value] : stateOf(module))
        tensors[prefix + name] = value;
}

void ModelFile::restore(const std::string &prefix, torch::nn::Module &module) const
{
    const torch::NoGradGuard noGradients;
    for (const auto &[name, value] : stateOf(module)) {
        if (tensor(prefix + name).sizes() != value.sizes())
            throw Error(Tr::tr("The model's tensor %1 has another shape than this version uses. Train it again."),
                        name);
        value.copy_(tensor(prefix + name));
    }
}

} // namespace ks
