#include "core/jobs/job_event.h"

#include "core/base/error.h"

namespace ks {

void runReporting(const Work &work, std::stop_token stop, const JobListener &listener)
{
    JobEvent last{JobEvent::Type::Result};
    try {
        last.result = work(
            Progress([&](double share, const QString &stage) { listener({JobEvent::Type::Progress, stage, share}); },
                     std::move(stop)));
    } catch (const Cancelled &) {
        last = {JobEvent::Type::Cancelled};
    } catch (const OpenQuestion &question) {
        last = {JobEvent::Type::Error, messageOf(question), 0, {{"open_question", true}}};
    } catch (const std::bad_alloc &) {
        last = {JobEvent::Type::Error, Tr::tr("There is not enough memory for this job.")};
    } catch (const std::exception &failure) {
        // LibTorch appends a stack trace to its messages.
        last = {JobEvent::Type::Error, messageOf(failure).section("\nException raised from", 0, 0)};
    }
    listener(last);
}

} // namespace ks
