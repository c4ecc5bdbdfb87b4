#pragma once

#include "core/base/text.h"

#include <QList>
#include <nlohmann/json.hpp>

#include <optional>

template <>
struct nlohmann::adl_serializer<QString>
{
    static void to_json(json &out, const QString &text) { out = text.toStdString(); }
    static void from_json(const json &in, QString &text) { text = ks::toText(in.get_ref<const std::string &>()); }
};

template <class T>
struct nlohmann::adl_serializer<std::optional<T>>
{
    static void to_json(json &out, const std::optional<T> &value) { out = value ? json(*value) : json(); }
    static void from_json(const json &in, std::optional<T> &value)
    {
        value = in.is_null() ? std::nullopt : std::optional(in.get<T>());
    }
};

/// Declares, inside a struct, the fields of its JSON form. An absent field keeps its default.
#define KS_JSON_FIELDS NLOHMANN_DEFINE_TYPE_INTRUSIVE_WITH_DEFAULT

namespace ks {

using Json = nlohmann::json;

} // namespace ks
