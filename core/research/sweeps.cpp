#include "core/research/sweeps.h"

#include "core/base/error.h"

#include <QSet>
#include <ranges>
#include <set>

namespace ks {
namespace {

/// The paper's twelve where the streams are XRF V2's; otherwise every subset of up to three streams, or of more each
/// alone, each left out, and all.
std::vector<QStringList> combinationsOf(const QStringList &streams)
{
    const QStringList xrf{"left wrist", "right pocket", "left pocket", "right wrist", "glasses", "earbuds"};
    std::vector<QStringList> combinations;
    if (QSet(streams.begin(), streams.end()) == QSet(xrf.begin(), xrf.end())) {
        for (const std::string_view numbers :
             {"3", "4", "13", "24", "34", "245", "124", "135", "1246", "1356", "12346", "123456"})
            std::ranges::transform(numbers, std::back_inserter(combinations.emplace_back()),
                                   [&](char number) { return xrf[number - '1']; });
        return combinations;
    }
    for (const QString &stream : streams.size() > 1 ? streams : QStringList())
        combinations.push_back({stream});
    for (qsizetype left = 0; streams.size() > 2 && left < streams.size(); ++left)
        combinations.emplace_back(streams).removeAt(left);
    combinations.push_back(streams);
    return combinations;
}

void addSweep(Sweep sweep, const JobDescription &base, bool hasGyroscope, std::vector<JobDescription> &jobs)
{
    const auto add = [&](const std::function<void(JobDescription &)> &vary) {
        JobDescription job = base;
        vary(job);
        if (std::ranges::count(jobs, job) == 0)
            jobs.push_back(job);
    };
    if (sweep == Sweep::Ablation || sweep == Sweep::All) {
        add([](JobDescription &) {});
        for (const EncoderPart part : {EncoderPart::Patches, EncoderPart::Placements, EncoderPart::ConvFfn})
            add([&](JobDescription &job) { job.without = {part}; });
    }
    if (sweep == Sweep::Devices || sweep == Sweep::All) {
        for (QStringList streams : combinationsOf(base.placements)) {
            streams.sort();
            add([&](JobDescription &job) { job.placements = streams; });
        }
        if (hasGyroscope && base.preset == Preset::Default)
            add([](JobDescription &job) { job.sensors = Sensors::Accelerometer; });
    }
    for (const double seconds : {30, 45, 60, 90, 120}) {
        if (sweep == Sweep::Lengths || sweep == Sweep::All)
            add([&](JobDescription &job) { job.window = seconds == 30 ? std::nullopt : std::optional(seconds); });
    }
}

} // namespace

std::vector<JobDescription> sweepJobs(Sweep sweep, const JobDescription &job, const std::vector<Recording> &recordings)
{
    if (!job.model.isEmpty() && sweep != Sweep::Devices)
        throw Error(Tr::tr("Only the study of devices can use a stored model. The others train their own."));
    std::map<StreamKind, std::set<QString>> groups;
    std::set<StreamKind> withGyroscope;
    for (const Recording &recording : recordings) {
        for (const auto &[source, group] :
             recording.streams | std::views::transform([&](const Stream &stream) {
                 return std::pair(stream.source, job.placements.isEmpty() ? stream.source.kind : StreamKind::Imu);
             })) {
            groups[group].insert(source.placement);
            if (source.hasGyroscope())
                withGyroscope.insert(group);
        }
    }
    std::vector<JobDescription> jobs;
    for (const auto &[group, placements] : groups) {
        JobDescription base = job;
        if (base.placements.isEmpty())
            base.placements = QStringList(placements.begin(), placements.end());
        base.placements.sort();
        addSweep(sweep, base, withGyroscope.contains(group), jobs);
    }
    return jobs;
}

std::vector<Run> captionTestsAmong(const std::vector<Run> &runs)
{
    std::vector<Run> tests;
    std::ranges::copy_if(runs, std::back_inserter(tests),
                         [](const Run &run) { return run.finished && run.result.contains("reordered"); });
    std::ranges::sort(tests, {}, &Run::id);
    return tests;
}

QString captionerSettingsText(const Run &run)
{
    const JobDescription &job = run.job;
    QStringList parts{job.model, job.placements.join(" + ")};
    if (job.sensors == Sensors::Accelerometer)
        parts << Tr::tr("accelerometer alone");
    if (job.window)
        parts << fill(Tr::tr("clips of %1 s"), *job.window);
    for (const EncoderPart part : job.without)
        parts << fill(Tr::tr("without %1"), Json(part).get<QString>());
    if (job.preset == Preset::Paper)
        parts << Tr::tr("the paper's recipe");
    parts << Json(run.result.value("decoding", Decoding::Grounded)).get<QString>();
    parts.removeAll(QString());
    return parts.join(", ");
}

ResultTable captionScoreTable(const std::vector<Run> &tests)
{
    const std::vector<std::pair<const char *, QString>> fields{{"bleu4", "BLEU-4"},
                                                               {"meteor", "METEOR"},
                                                               {"rouge_l", "ROUGE-L"},
                                                               {"cider_d", "CIDEr-D"},
                                                               {"s_avg", "S-Avg"},
                                                               {"question_score", Tr::tr("Questions")},
                                                               {"invented", Tr::tr("Invented")},
                                                               {"missed", Tr::tr("Missed")},
                                                               {"segment_map", "mAP"}};
    ResultTable table{Tr::tr("Scores of captions, from 0 to 1 (CIDEr-D to 10)"),
                      {Tr::tr("Run"), Tr::tr("Settings"), Tr::tr("Clips")}};
    std::ranges::copy(fields | std::views::values, std::back_inserter(table.header));
    table.header << Tr::tr("Split");
    for (const Run &run : tests) {
        for (const auto &[set, title] :
             {std::pair("natural", Tr::tr("%1 natural")), {"reordered", Tr::tr("%1 reordered")}}) {
            const Json &scores = run.result[set];
            auto &row = table.rows.emplace_back(std::vector<ResultTable::Cell>{
                {toText(run.id)}, {captionerSettingsText(run)}, {fill(title, scores.at("clips").get<int>())}});
            for (const auto &[key, heading] : fields) {
                const auto value = scores.value(key, std::optional<double>());
                row.push_back({value ? QLocale().toString(*value, 'f', 3) : QString(), value});
            }
            row.push_back({splitText(run)});
        }
    }
    return table;
}

} // namespace ks
