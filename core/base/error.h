#pragma once

#include "core/base/text.h"

#include <stdexcept>

namespace ks {

/// A failure whose message is written for the user.
class Error : public std::runtime_error
{
public:
    template <class... Values>
    explicit Error(const QString &pattern, const Values &...values)
        : std::runtime_error(fill(pattern, values...).toStdString())
    {
    }
};

/// The input can be read in more than one way, and only the user knows which is right.
class OpenQuestion : public Error
{
public:
    using Error::Error;
};

/// Unwinds work that the user stopped. Deliberately not a std::exception: it is no failure.
struct Cancelled
{
};

inline QString messageOf(const std::exception &error)
{
    return QString::fromUtf8(error.what());
}

} // namespace ks
