// HDF5 files. Each numeric data set, and each numeric field of a compound one, is an array named by its path. Links and
// storage that lead to other files are not followed.
#include "core/formats/arrays/arrays.h"

#include <hdf5.h>

namespace ks {
namespace {

class Handle
{
public:
    explicit Handle(hid_t id) : m_id(id)
    {
        if (id < 0)
            throw Error(Tr::tr("It is damaged or cut short."));
    }
    ~Handle() { H5Idec_ref(m_id); }
    Q_DISABLE_COPY_MOVE(Handle)

    operator hid_t() const { return m_id; }

private:
    hid_t m_id;
};

bool isNumberClass(H5T_class_t kind)
{
    return kind == H5T_INTEGER || kind == H5T_FLOAT;
}

/// All of a numeric data set, or one field of a compound one.
std::vector<double> readNumbers(hid_t dataSet, const QByteArray &field, std::size_t count)
{
    const Handle type(field.isEmpty() ? H5Tcopy(H5T_NATIVE_DOUBLE) : H5Tcreate(H5T_COMPOUND, sizeof(double)));
    if (!field.isEmpty())
        H5Tinsert(type, field.constData(), 0, H5T_NATIVE_DOUBLE);
    std::vector<double> values(count);
    if (count > 0 && H5Dread(dataSet, type, H5S_ALL, H5S_ALL, H5P_DEFAULT, values.data()) < 0)
        throw Error(Tr::tr("It is damaged, or compressed in a way that HDF5 does not have built in."));
    return values;
}

void addDataSet(hid_t file, const QByteArray &path, std::vector<Array> &arrays, std::size_t &room)
{
    const Handle dataSet(H5Dopen2(file, path.constData(), H5P_DEFAULT));
    const Handle type(H5Dget_type(dataSet));
    const Handle space(H5Dget_space(dataSet));
    const Handle storage(H5Dget_create_plist(dataSet));
    if (H5Pget_external_count(storage) != 0 || H5Pget_layout(storage) == H5D_VIRTUAL ||
        H5Sget_simple_extent_type(space) == H5S_NULL)
        return;
    std::array<hsize_t, H5S_MAX_RANK> lengths{};
    const int rank = std::max(H5Sget_simple_extent_dims(space, lengths.data(), nullptr), 0);
    const std::vector<std::size_t> shape(lengths.begin(), lengths.begin() + rank);
    QByteArrayList fields(isNumberClass(H5Tget_class(type)) ? 1 : 0);
    for (int member = 0; H5Tget_class(type) == H5T_COMPOUND && member < H5Tget_nmembers(type); ++member) {
        const std::unique_ptr<char, decltype(&H5free_memory)> name(H5Tget_member_name(type, member), H5free_memory);
        if (isNumberClass(H5Tget_member_class(type, member)))
            fields << name.get();
    }
    for (const QByteArray &field : fields)
        arrays.push_back({QString::fromUtf8(field.isEmpty() ? path : path + '/' + field), shape,
                          readNumbers(dataSet, field, claim(shape, room))});
    // h5py's complex numbers.
    if (fields == QByteArrayList{"r", "i"}) {
        const std::vector<double> imaginary = std::move(arrays.back().values);
        arrays.pop_back();
        Array &array = arrays.back();
        array.name.chop(2);
        std::ranges::transform(array.values, imaginary, array.values.begin(),
                               [](double a, double b) { return std::hypot(a, b); });
    }
}

} // namespace

std::vector<Array> readHdf5(const InputFile &file, const QStringList &names, std::size_t &room)
{
    H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
    const Handle access(H5Pcreate(H5P_FILE_ACCESS));
    H5Pset_file_locking(access, false, true);
    const Handle content(H5Fopen(QFile::encodeName(file.path).constData(), H5F_ACC_RDONLY, access));
    QByteArrayList paths;
    const auto note = [](hid_t, const char *path, const H5L_info_t *link, void *found) {
        if (link->type == H5L_TYPE_HARD)
            *static_cast<QByteArrayList *>(found) << path;
        return 0;
    };
    if (H5Lvisit(content, H5_INDEX_NAME, H5_ITER_INC, note, &paths) < 0)
        throw Error(Tr::tr("It is damaged or cut short."));
    std::vector<Array> arrays;
    for (const QByteArray &path : paths) {
        if ((names.isEmpty() || names.contains(QString::fromUtf8(path))) &&
            H5Iget_type(Handle(H5Oopen(content, path.constData(), H5P_DEFAULT))) == H5I_DATASET)
            addDataSet(content, path, arrays, room);
    }
    return arrays;
}

} // namespace ks
