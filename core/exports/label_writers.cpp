// The formats that hold marks or captions, and no signal.
#include "core/base/files.h"
#include "core/diary/review.h"
#include "core/exports/writers.h"
#include "core/formats/labels/eaf.h"
#include "core/study/ontology_store.h"

#include <QRegularExpression>
#include <set>

namespace ks {
namespace {

/// A point's is its start.
Micros endOf(const Mark &mark, const Tier &tier)
{
    return tier.form == TierForm::Points ? mark.span.start : mark.span.end;
}

void writeJson(const QString &path, const Json &content)
{
    writeFile(path, content.dump(1) + '\n');
}

/// Those of the diary or, where there is none, the labels put through the template.
std::vector<Mark> sentencesOf(const Exported &what, const Exported::Part &part)
{
    if (part.chosen.holdsText())
        return part.chosen.marks;
    const Wording wording = loadWording(what.study);
    std::vector<Mark> sentences;
    for (const Caption &caption :
         what.request.tier.isEmpty() ? loadDiary(what.study, part.recording.id) : std::vector<Caption>())
        sentences.push_back({caption.span, 0, wording.sentence(caption, part.recording.clock)});
    for (const Mark &mark : sentences.empty() ? std::span(part.chosen.marks) : std::span<const Mark>())
        sentences.push_back({mark.span, 0, wording.sentence(std::vector{mark.activity})});
    return sentences;
}

} // namespace

QString secondsText(Micros time)
{
    static const QRegularExpression trailingZeros(R"(\.?0+$)");
    return QString::number(toSeconds(time), 'f', 6).remove(trailingZeros);
}

void writeSegmentsCsv(const Exported &what, const QString &path)
{
    QString table = "recording,person,start,end,activity\n";
    for (const auto &[recording, tiers, chosen] : what.parts) {
        for (const Mark &mark : chosen.marks)
            table += csvRow(recording.name, recording.person, secondsText(mark.span.start),
                            secondsText(endOf(mark, chosen)), mark.title(what.ontology));
    }
    writeFile(path, table.toUtf8());
}

void writeEafFile(const Exported &what, const QString &path)
{
    const Exported::Part &part = what.parts.front();
    writeFile(path, writeEaf(what.request.tier.isEmpty() ? part.tiers : std::vector{part.chosen}, what.ontology,
                             loadVideo(what.study, part.recording.id)));
}

void writeLabelStudio(const Exported &what, const QString &path)
{
    Json tasks = Json::array();
    std::set<QString> names;
    QSet<QString> taken;
    for (const auto &[recording, tiers, chosen] : what.parts) {
        Json results = Json::array();
        for (const Mark &mark : chosen.marks) {
            const Json value{{"start", toSeconds(mark.span.start)},
                             {"end", toSeconds(endOf(mark, chosen))},
                             {"instant", chosen.form == TierForm::Points},
                             {"timeserieslabels", Json::array({*names.insert(mark.title(what.ontology)).first})}};
            results.push_back({{"id", fill("r%1", results.size() + 1)},
                               {"from_name", "label"},
                               {"to_name", "ts"},
                               {"type", "timeserieslabels"},
                               {"value", value}});
        }
        tasks.push_back(
            {{"data",
              {{"recording", recording.name}, {"csv_url", QString(fileNameFor(recording.name, taken) + ".csv")}}},
             {"annotations", Json::array({{{"result", results}}})}});
    }
    writeJson(path, tasks);

    // The project's configuration, which fits the tables of samples-csv.
    QString view = "<View>\n  <TimeSeriesLabels name=\"label\" toName=\"ts\">\n";
    for (const QString &name : names)
        view += fill("    <Label value=\"%1\"/>\n", name.toHtmlEscaped());
    view += "  </TimeSeriesLabels>\n  <TimeSeries name=\"ts\" value=\"$csv_url\" valueType=\"url\" sep=\",\" "
            "timeColumn=\"time (s)\">\n";
    for (const QString &heading : what.parts.front().recording.streams.front().source.headings().mid(0, 6))
        view += fill("    <Channel column=\"%1\"/>\n", heading);
    writeFile(path + ".xml", QString(view + "  </TimeSeries>\n</View>\n").toUtf8());
}

void writeAudacity(const Exported &what, const QString &path)
{
    QString text;
    const Tier &tier = what.parts.front().chosen;
    for (const Mark &mark : tier.marks)
        text += fill("%1\t%2\t%3\n", secondsText(mark.span.start), secondsText(endOf(mark, tier)),
                     mark.title(what.ontology).simplified());
    writeFile(path, text.toUtf8());
}

QByteArray bidsEvents(const Exported::Part &part, const Ontology &ontology)
{
    QString text = "onset\tduration\ttrial_type\n";
    for (const Mark &mark : part.chosen.marks)
        text +=
            fill("%1\t%2\t%3\n", secondsText(mark.span.start), secondsText(endOf(mark, part.chosen) - mark.span.start),
                 csvField(mark.title(ontology).simplified()));
    return text.toUtf8();
}

void writeBidsEvents(const Exported &what, const QString &path)
{
    writeFile(path, bidsEvents(what.parts.front(), what.ontology));
}

void writeActivityNet(const Exported &what, const QString &path)
{
    Json taxonomy = Json::array();
    for (const Activity &activity : what.ontology.inTreeOrder())
        taxonomy.push_back(
            {{"nodeId", activity.id},
             {"nodeName", activity.name},
             {"parentId", activity.parent == 0 ? Json() : Json(activity.parent)},
             {"parentName", activity.parent == 0 ? Json() : Json(what.ontology.at(activity.parent).name)}});
    Json database = Json::object();
    for (const auto &[recording, tiers, chosen] : what.parts) {
        Json annotations = Json::array();
        for (const Mark &mark : chosen.marks)
            annotations.push_back({{"segment", {toSeconds(mark.span.start), toSeconds(endOf(mark, chosen))}},
                                   {"label", mark.title(what.ontology)}});
        database[recording.name.toStdString()] = {{"subset", recording.publishedTest ? "validation" : "training"},
                                                  {"duration", toSeconds(recording.duration)},
                                                  {"annotations", annotations}};
    }
    writeJson(path, {{"version", "VERSION 1.3"}, {"taxonomy", taxonomy}, {"database", database}});
}

void writeCoco(const Exported &what, const QString &path)
{
    Json images = Json::array();
    Json captions = Json::array();
    for (const Exported::Part &part : what.parts) {
        for (const Mark &sentence : sentencesOf(what, part)) {
            const std::size_t id = images.size() + 1;
            images.push_back({{"id", id},
                              {"file_name", part.recording.name},
                              {"start", toSeconds(sentence.span.start)},
                              {"end", toSeconds(sentence.span.end)}});
            captions.push_back({{"id", id}, {"image_id", id}, {"caption", sentence.text}});
        }
    }
    writeJson(path, {{"info", {{"description", "Each image is a stretch of a recording."}}},
                     {"licenses", Json::array()},
                     {"images", images},
                     {"annotations", captions}});
}

void writeWebVtt(const Exported &what, const QString &path)
{
    const Exported::Part &part = what.parts.front();
    // Subtitles are for the video, and so in its time.
    const Alignment alignment = loadVideo(what.study, part.recording.id).alignment;
    const auto millisecondsOf = [&](Micros time) { return std::max<Micros>(0, (alignment.toOwn(time) + 500) / 1000); };
    const auto stamp = [](Micros time) {
        return toText(time / 3'600'000).rightJustified(2, u'0') +
               QTime(0, 0).addMSecs(int(time % 3'600'000)).toString(u":mm:ss.zzz");
    };
    QString text = "WEBVTT\n";
    for (const Mark &sentence : sentencesOf(what, part)) {
        const Micros start = millisecondsOf(sentence.span.start);
        const Micros end = sentence.span.length() == 1 ? start + 1000 : millisecondsOf(sentence.span.end);
        if (end > start)
            text += fill("\n%1 --> %2\n%3\n", stamp(start), stamp(end),
                         sentence.text.simplified().replace(u'&', "&amp;").replace(u'<', "&lt;").replace(u'>', "&gt;"));
    }
    writeFile(path, text.toUtf8());
}

} // namespace ks
