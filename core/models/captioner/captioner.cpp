#include "core/models/captioner/captioner.h"

#include "core/base/error.h"
#include "core/ml/runtime/tensors.h"
#include "core/models/captioner/readings.h"
#include "core/models/runtime/device.h"

#include <mutex>

namespace ks {

ClipBatch stackClips(std::span<const Clip> clips, const ModelInputs &inputs)
{
    ClipBatch batch(inputs.views.size());
    for (const std::size_t view : clips.front().views) {
        batch[view] =
            torch::empty({std::ssize(clips), inputs.samplesIn(clips.front().length), inputs.views[view].width()});
        for (std::size_t row = 0; row < clips.size(); ++row)
            clips[row].read(view, rowOf(batch[view], row));
    }
    return batch;
}

Captioner::Captioner(CaptionerCard card, torch::Device device)
    : m_card(std::move(card)), m_device(device), m_wording(m_card.frame, m_card.activities),
      m_vocabulary(m_card.templateWords + m_card.writtenWords),
      m_network(m_card.inputs, m_card.without, m_vocabulary.size(),
                m_card.grounded ? std::ssize(m_card.activities) + 1 : 0)
{
    if (m_card.shortest.size() != m_card.activities.size())
        throw Error(Tr::tr("The captioner was made by another version. Train it again."));
    m_network->to(device);
    m_network->eval();
}

Captioner::Captioner(const ModelFile &file, torch::Device device)
    : Captioner(file.description.get<CaptionerCard>(), device)
{
    file.restore("", *m_network);
}

ModelFile Captioner::toFile() const
{
    ModelFile file{m_card};
    file.put("", *m_network);
    return file;
}

void Captioner::forgetWrittenWords(ModelFile &file)
{
    for (Json &word : file.description.at("writtenWords"))
        word = "";
}

Decoding Captioner::decodingFor(std::optional<Decoding> wanted) const
{
    if (wanted == Decoding::Grounded && !m_card.grounded)
        throw Error(Tr::tr("A captioner of the paper's recipe has no activity head. Decode it greedily or by beam."));
    return wanted.value_or(m_card.grounded ? Decoding::Grounded : Decoding::Greedy);
}

std::vector<ClipCaption> Captioner::caption(std::span<const Clip> clips, Decoding decoding, bool withAttention,
                                            const Progress &progress)
{
    constexpr std::int64_t beamWidth = 4;
    // Word-by-word steps are small, so they gain more from a large batch than its memory costs.
    const std::size_t clipsInBatch = decoding == Decoding::Grounded ? 16 : 32;
    std::vector<ClipCaption> captions(clips.size());
    std::mutex reading;
    for (std::size_t done = 0, alike = 0; done < clips.size(); done += alike) {
        const std::span<const Clip> rest = clips.subspan(done);
        alike = std::ranges::find_if(rest,
                                     [&](const Clip &clip) {
                                         return clip.length != rest.front().length || clip.views != rest.front().views;
                                     }) -
                rest.begin();
        inBatches(m_device, alike, clipsInBatch, [&](std::size_t first, std::size_t count) {
            const c10::InferenceMode inference;
            std::unique_lock lock(reading);
            progress.report(double(done + first) / double(clips.size()));
            const ClipBatch signal = stackClips(rest.subspan(first, count), m_card.inputs);
            lock.unlock();
            const auto encoded = m_network->encode(signal);
            const std::span own = std::span(captions).subspan(done + first, count);
            if (decoding == Decoding::Grounded)
                chooseReadings(encoded, own);
            else
                search(encoded.memory, decoding == Decoding::Beam ? beamWidth : 1, own);
            if (withAttention)
                addAttention(encoded.memory, own);
        });
    }
    return captions;
}

void Captioner::chooseReadings(const CaptionNetworkImpl::Encoded &encoded, std::span<ClipCaption> captions)
{
    const torch::Tensor frames = encoded.frames.cpu().contiguous();
    std::vector<std::vector<Reading>> readings;
    std::vector<std::int64_t> disputedClips;
    std::vector<Sentence> sentences;
    for (std::int64_t clip = 0; clip < frames.size(0); ++clip) {
        const std::vector<Reading> &own =
            readings.emplace_back(plausibleReadings(rowOf(frames, clip), m_card.activities, m_card.shortest));
        for (std::size_t index = 0; own.size() > 1 && index < own.size(); ++index) {
            disputedClips.push_back(clip);
            sentences.push_back(m_vocabulary.encode(m_wording.sentence(own[index].told)));
        }
    }
    torch::Tensor decoderScores;
    if (!sentences.empty()) {
        const torch::Tensor memory = encoded.memory.index_select(0, torch::tensor(disputedClips).to(m_device));
        decoderScores = m_network->decoder()->score(memory, sentences).sum(1).cpu();
    }

    constexpr double decoderWeight = 0.5;
    for (std::size_t scored = 0, clip = 0; std::vector<Reading> & own : readings) {
        for (std::size_t index = 0; own.size() > 1 && index < own.size(); ++index)
            own[index].score += decoderWeight * valuesOf(decoderScores)[scored++];
        const Reading &best = *std::ranges::max_element(own, {}, &Reading::score);
        captions[clip++] = {m_wording.sentence(best.told), best.told, best.actions};
    }
}

void Captioner::search(const torch::Tensor &memory, std::int64_t width, std::span<ClipCaption> captions)
{
    const torch::Tensor banned = torch::empty({m_vocabulary.size()});
    for (std::int64_t token = 0; token < m_vocabulary.size(); ++token)
        valuesOf(banned)[token] = m_vocabulary.canSay(token) ? 0 : 1;
    for (std::size_t clip = 0; const Sentence &sentence : m_network->decoder()->search(memory, width, banned)) {
        const QString text = m_vocabulary.decode(sentence);
        captions[clip++] = {text, m_wording.actionsOf(text)};
    }
}

void Captioner::addAttention(const torch::Tensor &memory, std::span<ClipCaption> captions)
{
    std::vector<Sentence> sentences;
    for (const ClipCaption &caption : captions)
        sentences.push_back(m_vocabulary.encode(caption.text));
    const torch::Tensor weights = m_network->decoder()->attention(memory, sentences);
    const torch::Tensor bytes = (255 * weights / weights.amax(2, true)).round().to(torch::kUInt8).cpu().contiguous();
    for (std::int64_t clip = 0; clip < bytes.size(0); ++clip)
        captions[clip].attention = QByteArray(static_cast<const char *>(bytes[clip].data_ptr()),
                                              (std::ssize(sentences[clip]) - 2) * bytes.size(2));
}

} // namespace ks
