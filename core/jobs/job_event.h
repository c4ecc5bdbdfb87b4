#pragma once

#include "core/base/json.h"
#include "core/base/progress.h"

namespace ks {

/// What running work reports: any number of Device and Progress events, then exactly one of the others. The worker
/// writes each as a line of JSON.
struct JobEvent
{
    enum class Type : std::uint8_t { Device, Progress, Result, Error, Cancelled };

    Type type = Type::Progress;
    QString text; ///< The device, the stage or the error's message.
    double share = 0;
    Json result;
    KS_JSON_FIELDS(JobEvent, type, text, share, result)

    bool isFinal() const { return type != Type::Device && type != Type::Progress; }
};
NLOHMANN_JSON_SERIALIZE_ENUM(JobEvent::Type, {{JobEvent::Type::Device, "device"},
                                              {JobEvent::Type::Progress, "progress"},
                                              {JobEvent::Type::Result, "result"},
                                              {JobEvent::Type::Error, "error"},
                                              {JobEvent::Type::Cancelled, "cancelled"}})

using JobListener = std::function<void(const JobEvent &)>;
using Work = std::function<Json(const Progress &)>;

/// Runs the work on this thread, and turns its progress and its end into events.
void runReporting(const Work &work, std::stop_token stop, const JobListener &listener);

} // namespace ks
