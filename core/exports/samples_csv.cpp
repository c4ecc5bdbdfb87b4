#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/output.h"
#include "core/exports/writers.h"
#include "core/study/signal_reader.h"

#include <QRegularExpression>
#include <charconv>

namespace ks {

void forEachMinute(const Exported &what, const Recording &recording, int stream,
                   const std::function<void(const Samples &)> &visit)
{
    SignalReader reader(what.study, recording);
    for (const Interval covered : reader.coverage(stream)) {
        for (Micros start = covered.start; start < covered.end; start += minute) {
            what.progress.report(double(start) / double(recording.duration));
            visit(reader.read(stream, covered.clippedTo({start, start + minute})));
        }
    }
}

void appendNumbers(std::string &line, Micros time, std::span<const float> values, char separator)
{
    std::array<char, 40> digits{};
    line.append(
        digits.data(),
        std::to_chars(digits.data(), digits.data() + digits.size(), toSeconds(time), std::chars_format::fixed).ptr);
    for (const float value : values)
        (line += separator)
            .append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
}

void writeLabelledSamples(const Exported &what, const QString &path)
{
    const Exported::Part &part = what.parts.front();
    if (!part.chosen.isExclusive())
        throw Error(Tr::tr("That format needs a tier whose marks do not overlap."));
    std::vector<std::string> fields;
    for (const Mark &mark : part.chosen.marks)
        fields.push_back(csvField(mark.title(what.ontology)).toStdString());
    // Further streams have their own times, and so their own files.
    for (int stream = 0; stream < std::ssize(part.recording.streams); ++stream) {
        OutputFile file(
            stream == 0 ? path : QString(path).remove(QRegularExpression(R"(\.csv$)")) + fill(".%1.csv", stream + 1));
        file.write(fill("time (s),%1,label\n", part.recording.streams[stream].source.headings().join(u',')).toUtf8());
        forEachMinute(what, part.recording, stream, [&](const Samples &samples) {
            std::string rows;
            for (std::size_t row = 0; row < samples.size(); ++row) {
                appendNumbers(rows, samples.times[row], samples.row(row), ',');
                const Mark *mark = itemAt(part.chosen.marks, samples.times[row]);
                rows += ',' + (mark != nullptr ? fields[mark - part.chosen.marks.data()] : std::string()) + '\n';
            }
            file.write(rows);
        });
        file.commit();
    }
}

} // namespace ks
