#include "core/study/database.h"

#include <SQLiteCpp/Transaction.h>

namespace ks {
namespace {

constexpr int busyTimeoutMs = 10'000;

int openFlags(Database::Access access)
{
    if (access == Database::Access::ReadOnly)
        return SQLite::OPEN_READONLY | SQLite::OPEN_URI;
    return SQLite::OPEN_READWRITE | (access == Database::Access::Create ? SQLite::OPEN_CREATE : 0);
}

} // namespace

Database::Database(const QString &path, Access access)
    : m_connection(path.toStdString(), openFlags(access), busyTimeoutMs)
{
    script("PRAGMA trusted_schema = OFF");
}

void Database::transaction(const std::function<void()> &work)
{
    SQLite::Transaction transaction(m_connection, SQLite::TransactionBehavior::IMMEDIATE);
    work();
    transaction.commit();
}

void Database::snapshot(const std::function<void()> &reading)
{
    const SQLite::Transaction transaction(m_connection);
    reading();
}

SQLite::Statement &Database::prepared(const char *sql) const
{
    auto found = m_statements.find(sql);
    if (found == m_statements.end())
        found = m_statements.try_emplace(sql, m_connection, sql).first;
    found->second.tryReset();
    return found->second;
}

} // namespace ks
