#pragma once

#include "core/base/json.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <functional>
#include <map>
#include <tuple>

namespace ks {

/// One SQLite connection, for one thread at a time. Values travel as bound parameters only: numbers, QString,
/// QByteArray, Json, enums (by their JSON names) and optionals (NULL).
class Database
{
public:
    enum class Access : std::uint8_t { ReadOnly, ReadWrite, Create };

    Database(const QString &path, Access access);

    sqlite3 *handle() const { return m_connection.getHandle(); }

    /// Several statements without parameters.
    void script(const std::string &sql) { m_connection.exec(sql); }

    template <class... Values>
    void run(const char *sql, const Values &...values) const
    {
        rows<>(sql, values...);
    }

    /// Returns the new row's key.
    template <class... Values>
    std::int64_t insert(const char *sql, const Values &...values) const
    {
        run(sql, values...);
        return m_connection.getLastInsertRowid();
    }

    template <class... Columns, class... Values>
    std::vector<std::tuple<Columns...>> rows(const char *sql, const Values &...values) const
    {
        SQLite::Statement &statement = prepared(sql);
        [[maybe_unused]] int parameter = 0;
        (bind(statement, ++parameter, values), ...);
        std::vector<std::tuple<Columns...>> found;
        const auto readRow = [&]<int... Index>(std::integer_sequence<int, Index...>) {
            found.emplace_back(read<Columns>(statement.getColumn(Index))...);
        };
        while (statement.executeStep())
            readRow(std::make_integer_sequence<int, sizeof...(Columns)>());
        return found;
    }

    /// The first column of the first row, or T() without one.
    template <class T, class... Values>
    T value(const char *sql, const Values &...values) const
    {
        const auto found = rows<T>(sql, values...);
        return found.empty() ? T() : std::get<0>(found.front());
    }

    /// Commits all that `work` does, or nothing if it throws.
    void transaction(const std::function<void()> &work);
    /// All that `reading` queries comes from one state of the database, and what it writes is rolled back.
    void snapshot(const std::function<void()> &reading);

private:
    template <class T>
    static constexpr bool isOptional = requires(T value) { value.has_value(); };

    SQLite::Statement &prepared(const char *sql) const;

    template <class T>
    static void bind(SQLite::Statement &statement, int index, const T &value)
    {
        if constexpr (isOptional<T>)
            value ? bind(statement, index, *value) : statement.bind(index);
        else if constexpr (std::is_same_v<T, QString>)
            statement.bind(index, value.toStdString());
        else if constexpr (std::is_same_v<T, QByteArray>)
            statement.bind(index, value.constData(), int(value.size()));
        else if constexpr (std::is_same_v<T, Json>)
            statement.bind(index, value.dump());
        else if constexpr (std::is_enum_v<T>)
            statement.bind(index, Json(value).get<std::string>());
        else if constexpr (std::is_integral_v<T>)
            statement.bind(index, std::int64_t(value));
        else
            statement.bind(index, double(value));
    }

    template <class T>
    static T read(const SQLite::Column &column)
    {
        if constexpr (isOptional<T>)
            return column.isNull() ? T() : T(read<typename T::value_type>(column));
        else if constexpr (std::is_same_v<T, QString>)
            return toText(column.getString());
        else if constexpr (std::is_same_v<T, QByteArray>)
            return QByteArray(static_cast<const char *>(column.getBlob()), column.getBytes());
        else if constexpr (std::is_same_v<T, Json>)
            return column.isNull() ? Json() : Json::parse(column.getString());
        else if constexpr (std::is_enum_v<T>)
            return Json(column.getString()).get<T>();
        else if constexpr (std::is_integral_v<T>)
            return T(column.getInt64());
        else
            return T(column.getDouble());
    }

    SQLite::Database m_connection;
    mutable std::map<std::string, SQLite::Statement, std::less<>> m_statements;
};

} // namespace ks
