#pragma once

#include <QCoreApplication>
#include <QString>

#include <QLocale>
#include <string_view>
#include <type_traits>

namespace ks {

/// The one translation context of the product.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(ks::Tr)
};

inline QString toText(const QString &text)
{
    return text;
}

inline QString toText(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

template <class Number>
    requires std::is_arithmetic_v<Number>
QString toText(Number number)
{
    return QString::number(number);
}

/// Fills %1, %2, ... in one pass, so that a marker inside a user's text stays text.
template <class... Values>
QString fill(const QString &pattern, const Values &...values)
{
    if constexpr (sizeof...(values) == 0)
        return pattern;
    else
        return pattern.arg(toText(values)...);
}

/// Names the application and loads its translation. Every program calls this once.
void setUpApplication();
/// Has texts, numbers and dates follow a locale. Without this call they are English.
void useLanguage(const QLocale &locale);

} // namespace ks
