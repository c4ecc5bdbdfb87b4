#pragma once

#include "widgets/diary/banner.h"
#include "widgets/diary/clinic.h"

namespace ks {

/// While a visit has no activities, offers to run a model that reads it, or says why there is none. After an import or
/// a change of placement it starts a fitting model of the study's own by itself.
class ActivityOffer : public Banner
{
public:
    explicit ActivityOffer(Clinic &summaryController);

private:
    void onJobEnded(std::size_t jobIndex);
    void refresh();
    void offerModel(const std::optional<ModelEntry> &model, const std::vector<Recording> &recordings);
    void offerPlacement(const Recording &recording, const QString &incompatibility);

    Clinic &m_summaryController;
    bool m_startsByItself = false;
};

} // namespace ks
