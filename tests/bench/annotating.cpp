#include "tests/bench/annotating.h"

#include "core/annotation/suggestions.h"
#include "core/study/ontology_store.h"
#include "core/study/segment_store.h"
#include "widgets/timeline/timeline.h"

#include <QElapsedTimer>
#include <QTest>

namespace ks {
namespace {

using Truth = std::map<Id, Segments>;

/// Of the true labels' time, if all that waits were accepted.
double shareRight(const Study &study, const Truth &truth)
{
    double right = 0;
    double total = 0;
    for (const auto &[recording, labels] : truth) {
        Segments said = loadSegments(study, recording, TierKind::Labels);
        for (const Suggestion &waiting : suggestionsFor(study, loadOntology(study), recording))
            said.push_back({waiting.place.span, waiting.activity});
        for (const Segment &label : labels) {
            total += double(label.span.length());
            for (const Segment &one : said)
                right += one.activity == label.activity
                             ? double(std::max<Micros>(0, one.span.clippedTo(label.span).length()))
                             : 0;
        }
    }
    return right / total;
}

/// 0 if more of it is unlabelled than is any one activity.
Id mostlyIn(const Segments &labels, Interval span)
{
    std::map<Id, Micros> times{{0, span.length()}};
    for (const Segment &label : overlapping(labels, span)) {
        times[label.activity] += label.span.clippedTo(span).length();
        times[0] -= label.span.clippedTo(span).length();
    }
    return std::ranges::max_element(times, {}, [](const auto &entry) { return entry.second; })->first;
}

} // namespace

Json timeEdits(MainWindow &window, const std::function<void()> &finishDrawing)
{
    Document &document = *window.document();
    Timeline &timeline = *window.findChild<Timeline *>();
    std::vector<double> milliseconds;
    for (Micros step = 0; step < 200; ++step) {
        const Interval span{step * 400 * second + 1, (step * 400 + 3) * second};
        timeline.viewport().show({span.start, span.start + (10 * second << step % 14)});
        document.select(span);
        QTest::qWait(step % 2 == 0 ? 0 : 100);
        QElapsedTimer timer;
        timer.start();
        if (step % 4 == 3)
            document.undo();
        else
            timeline.labeller().label(document.current().labels.front().activity);
        finishDrawing();
        milliseconds.push_back(double(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(milliseconds);
    return {{"labels", document.current().labels.size()},
            {"median_ms", milliseconds[100]},
            {"worst_ms", milliseconds.back()}};
}

Json reviewByScript(MainWindow &window)
{
    Document &document = *window.document();
    const Study &study = document.study();
    Truth truth;
    std::size_t segments = 0;
    for (const Recording &recording : document.recordings()) {
        if (!loadSegments(study, recording.id, TierKind::Predictions).empty())
            segments += (truth[recording.id] = loadSegments(study, recording.id, TierKind::Labels)).size();
    }
    document.commit("Start afresh", [&](Study &changed) {
        for (const auto &[recording, labels] : truth) {
            for (const Segment &label : labels)
                removeLabel(changed, label.id);
        }
    });

    Json result{
        {"from_scratch", 2 * segments}, {"right_unreviewed", shareRight(study, truth)}, {"slowest_rescoring_s", 0.0}};
    int keys = 0;
    const auto press = [&](Command command) {
        window.commands()[command]->trigger();
        ++keys;
    };
    const auto runs = [&] { return study.db().value<int>("SELECT count(finished_at) FROM runs"); };
    const std::vector<Activity> digits = digitActivities(document.ontology());
    press(Command::NextSuggestion);
    QTest::qWait(4000);
    while (shareRight(study, truth) < 0.95 && !reviewQueue(study).empty()) {
        const Interval span = document.selection();
        const Id right = mostlyIn(truth.at(document.current().recording.id), span);
        const Segment *found = itemAt(document.current().predictions, span.centre());
        if (right == 0 || (found != nullptr && found->activity == right)) {
            press(right == 0 ? Command::Reject : Command::Accept);
            continue;
        }
        // Alt counts as a key. Beyond the digits it takes a slash, at most the whole name, and Return.
        const auto digit = std::ranges::find(digits, right, &Activity::id) - digits.begin();
        keys += digit < std::ssize(digits) ? int(digitKey(digit).split(u'+').size())
                                           : 2 + int(document.ontology().at(right).name.size());
        const int before = runs();
        QElapsedTimer timer;
        timer.start();
        window.findChild<Timeline *>()->labeller().label(right);
        if (QTest::qWaitFor([&] { return runs() > before; }, 3000))
            result["slowest_rescoring_s"] =
                std::max(result["slowest_rescoring_s"].get<double>(), double(timer.elapsed()) / 1000);
    }
    press(Command::AcceptAll);
    result.update({{"keys", keys}, {"right", shareRight(study, truth)}});
    return result;
}

} // namespace ks
