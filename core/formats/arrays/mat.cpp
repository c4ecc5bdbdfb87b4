// MATLAB's .mat files, through matio. The fields of a single struct count as variables.
#include "core/formats/arrays/arrays.h"
#include "core/formats/bytes.h"

#include <matio.h>

namespace ks {
namespace {

using MatVariable = std::unique_ptr<matvar_t, decltype(&Mat_VarFree)>;

/// A level 5 file is a header, then elements that each begin with their type and length. matio does not notice one that
/// is cut short.
bool holdsWholeElements(const InputFile &file)
{
    constexpr qint64 headerLength = 128;
    constexpr qint64 tagLength = 8;
    QFile content(file.path);
    if (!content.open(QIODevice::ReadOnly) || content.read(headerLength).mid(124) != QByteArray("\0\1IM", 4))
        return true;
    qint64 next = headerLength;
    while (next + tagLength <= content.size() && content.seek(next))
        next += tagLength + little<quint32>(bytesOf(content.read(tagLength)), 4);
    return next <= content.size();
}

template <class Number>
double elementOf(const void *data, std::size_t index)
{
    return double(static_cast<const Number *>(data)[index]);
}

bool isNumeric(const matvar_t &variable)
{
    return variable.class_type >= MAT_C_DOUBLE && variable.class_type <= MAT_C_UINT64;
}

void forEachNumeric(matvar_t *variable, const std::function<void(const matvar_t &)> &visit)
{
    if (variable == nullptr || variable->dims == nullptr)
        return;
    if (isNumeric(*variable))
        visit(*variable);
    if (variable->class_type != MAT_C_STRUCT || variable->rank != 2 || variable->dims[0] != 1 ||
        variable->dims[1] != 1 || variable->data == nullptr)
        return;
    for (unsigned field = 0; field < Mat_VarGetNumberOfFields(variable); ++field)
        forEachNumeric(Mat_VarGetStructFieldByIndex(variable, field, 0), visit);
}

Array arrayOf(const matvar_t &variable)
{
    // In the order of matio's classes, from double on.
    constexpr std::array elements{elementOf<double>, elementOf<float>,   elementOf<qint8>,  elementOf<quint8>,
                                  elementOf<qint16>, elementOf<quint16>, elementOf<qint32>, elementOf<quint32>,
                                  elementOf<qint64>, elementOf<quint64>};
    Array array{QString::fromUtf8(variable.name), {variable.dims, variable.dims + variable.rank}};
    std::size_t room = Array::mostValues;
    array.values.resize(claim(array.shape, room));
    if (!array.values.empty() &&
        (variable.data == nullptr || variable.nbytes < array.values.size() * Mat_SizeOfClass(variable.class_type)))
        throw Error(Tr::tr("It is damaged or cut short."));
    const auto element = elements.at(variable.class_type - MAT_C_DOUBLE);
    const auto *parts = static_cast<const mat_complex_split_t *>(variable.data);
    for (std::size_t index = 0; index < array.values.size(); ++index)
        array.values[index] = variable.isComplex != 0 ? std::hypot(element(parts->Re, index), element(parts->Im, index))
                                                      : element(variable.data, index);
    reorderFromColumnMajor(array);
    return array;
}

} // namespace

std::vector<Array> readMat(const InputFile &file, const QStringList &names, std::size_t &room)
{
    Mat_LogInitFunc("kinescribe", [](int, char *) {});
    const std::unique_ptr<mat_t, decltype(&Mat_Close)> mat(
        Mat_Open(QFile::encodeName(file.path).constData(), MAT_ACC_RDONLY), Mat_Close);
    if (!mat || !holdsWholeElements(file))
        throw Error(Tr::tr("It is damaged or cut short."));
    // The sizes are checked before anything is read.
    QByteArrayList wanted;
    while (const MatVariable info{Mat_VarReadNextInfo(mat.get()), Mat_VarFree}) {
        if (info->name == nullptr || (!names.isEmpty() && !names.contains(QString::fromUtf8(info->name))))
            continue;
        forEachNumeric(info.get(), [&](const matvar_t &variable) {
            claim({variable.dims, variable.dims + variable.rank}, room);
            if (!wanted.endsWith(QByteArray(info->name)))
                wanted << info->name;
        });
    }
    std::vector<Array> arrays;
    for (const QByteArray &name : wanted) {
        const MatVariable variable(Mat_VarRead(mat.get(), name.constData()), Mat_VarFree);
        if (!variable)
            throw Error(Tr::tr("It is damaged or cut short."));
        forEachNumeric(variable.get(), [&](const matvar_t &numeric) { arrays.push_back(arrayOf(numeric)); });
    }
    return arrays;
}

} // namespace ks
