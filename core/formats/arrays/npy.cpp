// NumPy's .npy: a header in Python's notation, then the values. Each field of a structured array becomes an array.
// Pickled objects are never read.
#include "core/formats/arrays/arrays.h"
#include "core/formats/bytes.h"

#include <QFloat16>
#include <QRegularExpression>

namespace ks {
namespace {

struct NpyField
{
    QString name;
    char kind = 0;
    bool bigEndian = false;
    std::size_t size = 0;
    QString unit; ///< Of a datetime.
};

template <class Number>
double numberAt(Bytes bytes, bool bigEndian)
{
    return double(bigEndian ? big<Number>(bytes, 0) : little<Number>(bytes, 0));
}

/// Null for what is no number.
std::function<double(Bytes)> decoderFor(const NpyField &field)
{
    using Decoder = double (*)(Bytes, bool);
    static const std::map<std::pair<char, std::size_t>, Decoder> decoders{
        {{'b', 1}, numberAt<quint8>},
        {{'u', 1}, numberAt<quint8>},
        {{'u', 2}, numberAt<quint16>},
        {{'u', 4}, numberAt<quint32>},
        {{'u', 8}, numberAt<quint64>},
        {{'i', 1}, numberAt<qint8>},
        {{'i', 2}, numberAt<qint16>},
        {{'i', 4}, numberAt<qint32>},
        {{'i', 8}, numberAt<qint64>},
        {{'M', 8}, numberAt<qint64>},
        {{'m', 8}, numberAt<qint64>},
        {{'f', 4}, numberAt<float>},
        {{'f', 8}, numberAt<double>},
        {{'f', 2}, [](Bytes bytes, bool bigEndian) {
             return double(std::bit_cast<qfloat16>(quint16(numberAt<quint16>(bytes, bigEndian))));
         }}};
    const bool complex = field.kind == 'c';
    const auto found = decoders.find(complex ? std::pair('f', field.size / 2) : std::pair(field.kind, field.size));
    if (found == decoders.end())
        return {};
    return [complex, decode = found->second, bigEndian = field.bigEndian](Bytes bytes) {
        return complex ? std::hypot(decode(bytes, bigEndian), decode(bytes.subspan(bytes.size() / 2), bigEndian))
                       : decode(bytes, bigEndian);
    };
}

std::vector<NpyField> fieldsIn(const QString &header, const QString &name)
{
    static const QRegularExpression pattern(
        R"((?:'descr':\s*|\('([^']*)',\s*)'([<>|=])([a-zA-Z])(\d{0,6})(?:\[(\w+)\])?'(,\s*\()?)");
    std::vector<NpyField> fields;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(header)) {
        const char kind = match.captured(3).front().toLatin1();
        if (kind == 'O' || match.hasCaptured(6))
            throw Error(Tr::tr("It holds Python objects or nested fields. Save it as a plain array of numbers."));
        fields.push_back({match.hasCaptured(1) ? match.captured(1) : name, kind, match.captured(2) == ">",
                          std::size_t(match.captured(4).toInt()) * (kind == 'U' ? 4 : 1), match.captured(5)});
    }
    return fields;
}

} // namespace

std::vector<Array> parseNpy(const QByteArray &content, const QString &name, std::size_t &room)
{
    static const QRegularExpression shapePattern(R"('shape':\s*\(([\dL,\s]*)\))");
    const Bytes bytes = bytesOf(content);
    if (!content.startsWith("\x93NUMPY") || bytes.size() < 12)
        throw Error(Tr::tr("It is damaged or cut short."));
    const std::size_t start =
        bytes[6] == 1 ? 10 + std::size_t(little<quint16>(bytes, 8)) : 12 + std::size_t(little<quint32>(bytes, 8));
    const QString header = QString::fromLatin1(content.left(qsizetype(std::min<std::size_t>(start, 1 << 20))));
    const QRegularExpressionMatch shapeText = shapePattern.match(header);
    std::vector<std::size_t> shape;
    for (const QString &length : shapeText.captured(1).remove(u'L').remove(u' ').split(u',', Qt::SkipEmptyParts))
        shape.push_back(length.toULongLong());
    const std::vector<NpyField> fields = fieldsIn(header, name);
    std::size_t rowSize = 0;
    for (const NpyField &field : fields)
        rowSize += field.size;

    std::vector<Array> arrays;
    for (std::size_t offset = start; const NpyField &field : fields) {
        const std::size_t count = claim(shape, room);
        if (!shapeText.hasMatch() || start + count * rowSize > bytes.size())
            throw Error(Tr::tr("It is damaged or cut short."));
        if (const auto decode = decoderFor(field)) {
            Array &array = arrays.emplace_back(Array{field.name, shape, std::vector<double>(count), field.unit});
            for (std::size_t index = 0; index < count; ++index)
                array.values[index] = decode(bytes.subspan(offset + index * rowSize, field.size));
            if (header.contains("'fortran_order': True"))
                reorderFromColumnMajor(array);
        }
        offset += field.size;
    }
    return arrays;
}

} // namespace ks
