#pragma once

#include "core/labels/wording.h"
#include "core/ml/runtime/model_file.h"
#include "core/models/captioner/caption_network.h"
#include "core/models/captioner/vocabulary.h"

namespace ks {

struct CaptionerCard
{
    ModelInputs inputs;
    Micros clip = 0;
    std::vector<Activity> activities; ///< With the phrases that it learnt, inherited ones spelt out.
    std::vector<Micros> shortest;     ///< By activity: how briefly it can be told.
    SentenceTemplate frame;
    QStringList templateWords;
    QStringList writtenWords; ///< Further ones, from people's captions.
    bool grounded = true;
    std::set<EncoderPart> without;

    KS_JSON_FIELDS(CaptionerCard, inputs, clip, activities, shortest, frame, templateWords, writtenWords, grounded,
                   without)
};

/// A clip from any store of signal, a whole number of patches long.
struct Clip
{
    Micros length = 0;
    ViewSet views;
    /// Fills a view's rows.
    std::function<void(std::size_t, std::span<float>)> read;
};

/// The clips have the first one's length and views.
ClipBatch stackClips(std::span<const Clip> clips, const ModelInputs &inputs);

struct ClipCaption
{
    QString text;
    std::vector<Id> told;
    Segments timed;       ///< After grounded decoding: the actions, from the clip's start.
    QByteArray attention; ///< As ScoredClip::attention, if it was asked for.
};

class Captioner
{
public:
    /// Untrained.
    Captioner(CaptionerCard card, torch::Device device);
    Captioner(const ModelFile &file, torch::Device device);

    ModelFile toFile() const;
    /// Blanks the words that came from people's captions, which may name somebody.
    static void forgetWrittenWords(ModelFile &file);

    const CaptionerCard &card() const { return m_card; }
    const Wording &wording() const { return m_wording; }
    const Vocabulary &vocabulary() const { return m_vocabulary; }
    CaptionNetwork &network() { return m_network; }

    /// The one wanted, or else its own. Throws Error for grounded decoding without a head.
    Decoding decodingFor(std::optional<Decoding> wanted) const;
    std::vector<ClipCaption> caption(std::span<const Clip> clips, Decoding decoding, bool withAttention,
                                     const Progress &progress = {});

private:
    /// The decoder chooses among the sentences that the head supports, so it cannot recite an action that the signal
    /// does not show.
    void chooseReadings(const CaptionNetworkImpl::Encoded &encoded, std::span<ClipCaption> captions);
    void search(const torch::Tensor &memory, std::int64_t width, std::span<ClipCaption> captions);
    void addAttention(const torch::Tensor &memory, std::span<ClipCaption> captions);

    CaptionerCard m_card;
    torch::Device m_device;
    Wording m_wording;
    Vocabulary m_vocabulary;
    CaptionNetwork m_network;
};

} // namespace ks
