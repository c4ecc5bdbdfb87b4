#pragma once

#include "core/formats/reader.h"

namespace ks {

/// Numbers from a .npy, .npz, .mat or HDF5 file. Complex ones come as their magnitudes.
struct Array
{
    /// The most numbers that one file may hold.
    static constexpr std::size_t mostValues = 250'000'000;

    QString name;
    std::vector<std::size_t> shape;
    std::vector<double> values; ///< The last index runs fastest.
    QString unit;
};

/// By its first bytes.
bool isArrayFile(const InputFile &file);
/// All its numeric arrays, or those of the given names. Throws Error with the file's name.
std::vector<Array> readArrays(const InputFile &file, const QStringList &names = {});

/// The parts of readArrays(). `room` is how many more numbers may be read.
/// @{
std::vector<Array> parseNpy(const QByteArray &content, const QString &name, std::size_t &room);
std::vector<Array> readMat(const InputFile &file, const QStringList &names, std::size_t &room);
std::vector<Array> readHdf5(const InputFile &file, const QStringList &names, std::size_t &room);
/// Returns the count of a shape's numbers, and takes it from `room`.
std::size_t claim(const std::vector<std::size_t> &shape, std::size_t &room);
/// For values that were stored with the first index running fastest.
void reorderFromColumnMajor(Array &array);
/// @}

} // namespace ks
