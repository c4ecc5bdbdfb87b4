#include "core/ml/training/pretraining_corpus.h"

#include "core/base/error.h"

namespace ks {

const std::vector<CorpusLabel> &listCorpusLabels()
{
    using enum BuiltinActivity;
    static const std::vector<CorpusLabel> labels{{"", {Root}},
                                                 {"lying", {Lying}},
                                                 {"sitting", {Sitting}},
                                                 {"standing", {Standing}},
                                                 {"walking", {Walking}},
                                                 {"upstairs", {Upstairs}},
                                                 {"downstairs", {Downstairs}},
                                                 {"running", {Running}},
                                                 {"cycling", {Cycling}},
                                                 {"stairs", {Stairs}},
                                                 {"exercise", {Other}},
                                                 {"jumping", {Other}},
                                                 {"typing", {Sitting}},
                                                 {"writing", {Sitting}},
                                                 {"eating", {Sitting}},
                                                 {"drinking", {Sitting}},
                                                 {"brushing_teeth", {Standing}},
                                                 {"folding_clothes", {Sitting, Standing}},
                                                 {"clapping", {Sitting, Standing}},
                                                 {"shuffling", {Standing, Walking}},
                                                 {"chair", {Sitting, Standing}},
                                                 {"bed", {Sedentary, Standing}},
                                                 {"stand_to_sit", {Sitting, Standing}},
                                                 {"sit_to_stand", {Sitting, Standing}},
                                                 {"sit_to_lie", {Sedentary}},
                                                 {"lie_to_sit", {Sedentary}},
                                                 {"stand_to_lie", {Sedentary, Standing}},
                                                 {"lie_to_stand", {Sedentary, Standing}}};
    return labels;
}

std::uint8_t findCorpusLabel(const QString &name)
{
    const auto found = std::ranges::find(listCorpusLabels(), name, &CorpusLabel::name);
    if (found == listCorpusLabels().end())
        throw Error("The corpus has the unknown label \"%1\".", name);
    return std::uint8_t(found - listCorpusLabels().begin());
}

torch::Tensor createAllowedClassMask()
{
    const std::vector<CorpusLabel> &labels = listCorpusLabels();
    torch::Tensor mask = torch::zeros({bodyRegionCount, std::ssize(labels), builtinClassCount}, torch::kBool);
    for (int label = 0; label < std::ssize(labels); ++label) {
        for (int leaf = 0; leaf < builtinClassCount; ++leaf)
            mask.select(1, label).select(1, leaf).fill_(
                std::ranges::any_of(labels[label].allowed, [leaf](BuiltinActivity allowed) {
                    return isDescendantOrSelf(BuiltinActivity(leaf), allowed);
                }));
    }
    for (const BodyRegion region : {BodyRegion::Thigh, BodyRegion::Wrist}) {
        const torch::Tensor sedentary = mask[int(region)].narrow(1, int(BuiltinActivity::Lying), 2);
        sedentary.copy_(sedentary.any(1, true));
    }
    return mask;
}

} // namespace ks
