#include "core/formats/arrays/arrays.h"

#include "core/base/files.h"
#include "core/formats/archives.h"

#include <mutex>

namespace ks {
namespace {

bool isNpz(const InputFile &file)
{
    return file.path.endsWith(".npz", Qt::CaseInsensitive);
}

} // namespace

bool isArrayFile(const InputFile &file)
{
    const QByteArray head = file.head(16);
    return isNpz(file) || head.startsWith("\x93NUMPY") || head.startsWith("MATLAB ") || head.startsWith("\x89HDF");
}

std::vector<Array> readArrays(const InputFile &file, const QStringList &names)
{
    // Neither matio nor every build of HDF5 can serve two threads.
    static std::mutex oneAtATime;
    const std::scoped_lock lock(oneAtATime);
    constexpr qint64 largest = 8 * qint64(Array::mostValues);
    std::vector<Array> arrays;
    std::size_t room = Array::mostValues;
    std::map<QString, QByteArray> members;
    if (isNpz(file))
        members = readZip(file, std::min(largest, (qint64(256) << 20) + 200 * QFileInfo(file.path).size()));
    naming(file, [&] {
        if (file.head(6) == "MATLAB")
            arrays = readMat(file, names, room);
        else if (file.head(4) == "\x89HDF")
            arrays = readHdf5(file, names, room);
        else if (QFileInfo(file.path).size() > largest)
            claim({room + 1}, room);
        else if (!isNpz(file))
            members.emplace(QString(), readFile(file.path));
        for (const auto &[name, content] : members)
            std::ranges::move(parseNpy(content, name.section(u'.', 0, -2), room), std::back_inserter(arrays));
    });
    return arrays;
}

std::size_t claim(const std::vector<std::size_t> &shape, std::size_t &room)
{
    double count = 1;
    for (const std::size_t length : shape)
        count *= double(std::max<std::size_t>(length, 1));
    if (count > double(room))
        throw Error(ks::Tr::tr("It holds more than %1 numbers. Split it, or save it as a table."), Array::mostValues);
    room -= std::size_t(count);
    return std::ranges::count(shape, 0) > 0 ? 0 : std::size_t(count);
}

void reorderFromColumnMajor(Array &array)
{
    std::vector<double> ordered(array.values.size());
    for (std::size_t from = 0; from < ordered.size(); ++from) {
        std::size_t to = 0;
        for (std::size_t rest = from; const std::size_t length : array.shape)
            to = to * length + std::exchange(rest, rest / length) % length;
        ordered[to] = array.values[from];
    }
    array.values = std::move(ordered);
}

} // namespace ks
