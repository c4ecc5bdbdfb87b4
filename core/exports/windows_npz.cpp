// Windows that lie wholly inside one mark, from each recording's stream that is like the first recording's first.
#include "core/base/error.h"
#include "core/base/output.h"
#include "core/exports/writers.h"
#include "core/signal/resample.h"
#include "core/study/signal_reader.h"

#include <archive.h>
#include <archive_entry.h>
#include <bit>
#include <numeric>

namespace ks {
namespace {

/// A file is the two in turn, so that large arrays are not copied.
struct Npy
{
    QByteArray start;
    QByteArrayView rest;
};

Npy npyOf(const char *type, const QString &shape, QByteArrayView values)
{
    QByteArray header =
        fill("{'descr': '%1', 'fortran_order': False, 'shape': (%2), }", std::string_view(type), shape).toLatin1();
    header = header.leftJustified((header.size() + 74) / 64 * 64 - 11, ' ') + '\n';
    return {QByteArray("\x93NUMPY\x01\x00", 8) + char(header.size() % 256) + char(header.size() / 256) + header,
            values};
}

template <class Number>
QByteArrayView viewOf(const std::vector<Number> &numbers)
{
    static_assert(std::endian::native == std::endian::little);
    return {reinterpret_cast<const char *>(numbers.data()), qsizetype(numbers.size() * sizeof(Number))};
}

Npy npyOf(const QStringList &texts)
{
    std::size_t width = 1;
    for (const QString &text : texts)
        width = std::max(width, text.toStdU32String().size());
    std::vector<char32_t> letters(width * texts.size());
    for (qsizetype index = 0; index < texts.size(); ++index)
        std::ranges::copy(texts[index].toStdU32String(), &letters[index * width]);
    return {npyOf(qPrintable(fill("<U%1", width)), fill("%1,", texts.size()), {}).start.append(viewOf(letters))};
}

void writeZip(const QString &path, const std::map<std::string, Npy> &members)
{
    OutputFile file(path);
    const std::unique_ptr<archive, decltype(&archive_write_free)> zip(archive_write_new(), archive_write_free);
    const auto check = [&](la_ssize_t status) {
        if (status < ARCHIVE_OK)
            throw Error(Tr::tr("Cannot write %1: %2"), path, qt_error_string(archive_errno(zip.get())));
    };
    archive_write_set_format_zip(zip.get());
    archive_write_zip_set_compression_store(zip.get());
    archive_write_set_bytes_per_block(zip.get(), 0);
    check(archive_write_open_fd(zip.get(), file.handle()));
    for (const auto &[name, content] : members) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), (name + ".npy").c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), content.start.size() + content.rest.size());
        check(archive_write_header(zip.get(), entry.get()));
        for (const QByteArrayView part : {QByteArrayView(content.start), content.rest})
            check(archive_write_data(zip.get(), part.data(), part.size()));
    }
    check(archive_write_close(zip.get()));
    file.commit();
}

struct WindowSet
{
    const Exported &what;
    const Stream &like = what.parts.front().recording.streams.front();
    double rate =
        like.rate < 1 ? like.rate : std::round(like.details.nominalRate > 0 ? like.details.nominalRate : like.rate);
    std::int64_t length = std::max<std::int64_t>(1, std::llround(rate *toSeconds(what.request.window)));
    std::vector<float> values;
    std::vector<double> starts;
    QStringList titles;
    QStringList people;
    QStringList recordings;

    void add(const Exported::Part &part, int stream)
    {
        constexpr std::size_t mostValues = 250'000'000;
        const Micros window = what.request.window;
        SignalReader reader(what.study, part.recording);
        std::vector<int> channels(like.source.width());
        std::iota(channels.begin(), channels.end(), 0);
        for (const Mark &mark : part.chosen.marks) {
            for (const Interval covered : overlapping(reader.coverage(stream), mark.span)) {
                const Interval span = covered.clippedTo(mark.span);
                for (Micros start = span.start; start + window <= span.end;
                     start += what.request.step > 0 ? what.request.step : window) {
                    if (values.size() > mostValues)
                        throw Error(
                            Tr::tr(
                                "That would be more than %1 numbers. Export fewer recordings, or take a longer step."),
                            mostValues);
                    values.resize(values.size() + length * channels.size());
                    const Stream &own = part.recording.streams[stream];
                    addResampled(reader.read(stream, {start - own.period(), start + window + own.period()}), own.rate,
                                 channels, {start, rate, length}, std::span(values).last(length * channels.size()));
                    starts.push_back(toSeconds(start));
                    titles << mark.title(what.ontology);
                    people << part.recording.person;
                    recordings << part.recording.name;
                }
            }
        }
    }
};

} // namespace

void writeWindows(const Exported &what, const QString &path)
{
    WindowSet set{what};
    for (std::size_t done = 0; const Exported::Part &part : what.parts) {
        what.progress.report(double(done++) / double(what.parts.size()));
        const std::vector<Stream> &streams = part.recording.streams;
        const auto stream = std::ranges::find(streams, set.like.source, &Stream::source);
        if (stream != streams.end())
            set.add(part, int(stream - streams.begin()));
        else if (!part.chosen.marks.empty())
            throw Error(Tr::tr("\"%1\" has no stream like that of the first recording (%2). Export it by itself."),
                        part.recording.name, set.like.text());
    }
    if (set.starts.empty())
        throw Error(Tr::tr("No label is as long as a window."));
    QStringList classes = set.titles;
    classes.removeDuplicates();
    classes.sort();
    std::vector<std::int64_t> labels;
    for (const QString &title : std::as_const(set.titles))
        labels.push_back(std::ranges::lower_bound(classes, title) - classes.begin());
    const QString count = fill("%1,", labels.size());
    writeZip(path,
             {{"X", npyOf("<f4", fill("%1 %2, %3", count, set.length, set.like.source.width()), viewOf(set.values))},
              {"y", npyOf("<i8", count, viewOf(labels))},
              {"classes", npyOf(classes)},
              {"person", npyOf(set.people)},
              {"recording", npyOf(set.recordings)},
              {"start", npyOf("<f8", count, viewOf(set.starts))},
              {"channels", npyOf(set.like.source.headings())},
              {"rate", npyOf("<f8", {}, viewOf(std::vector{set.rate}))}});
}

} // namespace ks
