#include "core/study/history.h"

#include "core/base/error.h"
#include "core/signal/clock.h"
#include "core/study/integrity.h"
#include "core/study/segment_store.h"

#include <sqlite3.h>

namespace ks {
namespace {

void require(int status)
{
    if (status != SQLITE_OK)
        throw SQLite::Exception(sqlite3_errstr(status), status);
}

/// Records the rows that change on a connection.
class Recorder
{
public:
    explicit Recorder(const Database &database)
    {
        sqlite3_session *session = nullptr;
        require(sqlite3session_create(database.handle(), "main", &session));
        m_session.reset(session);
        // A version outlasts the edit that first needed it, since others may come to refer to it.
        sqlite3session_table_filter(
            session, [](void *, const char *table) { return int(std::string_view(table) != "ontology_versions"); },
            nullptr);
        require(sqlite3session_attach(session, nullptr));
    }

    QByteArray changeset() const
    {
        int size = 0;
        void *data = nullptr;
        const int status = sqlite3session_changeset(m_session.get(), &size, &data);
        const std::unique_ptr<void, decltype(&sqlite3_free)> owner(data, sqlite3_free);
        require(status);
        return {static_cast<const char *>(data), size};
    }

private:
    std::unique_ptr<sqlite3_session, decltype(&sqlite3session_delete)> m_session{nullptr, sqlite3session_delete};
};

int onConflict(void * /*context*/, int conflict, sqlite3_changeset_iter *change)
{
    if (conflict != SQLITE_CHANGESET_NOTFOUND)
        return SQLITE_CHANGESET_ABORT;
    // A cascade may already have deleted a row that the changeset deletes too.
    const char *table = nullptr;
    int columns = 0;
    int operation = 0;
    sqlite3changeset_op(change, &table, &columns, &operation, nullptr);
    return operation == SQLITE_DELETE ? SQLITE_CHANGESET_OMIT : SQLITE_CHANGESET_ABORT;
}

struct Conflict
{
};

void applyInverse(const Database &database, QByteArray changeset)
{
    const int status = sqlite3changeset_apply_v2(database.handle(), int(changeset.size()), changeset.data(), nullptr,
                                                 onConflict, nullptr, nullptr, nullptr, SQLITE_CHANGESETAPPLY_INVERT);
    if (status == SQLITE_ABORT || status == SQLITE_CONSTRAINT)
        throw Conflict();
    require(status);
}

/// Runs `change` in a transaction and returns the rows that it changed.
QByteArray commitRecorded(Study &study, const QString &action, const std::function<void()> &change)
{
    study.requireWritable();
    QByteArray changeset;
    study.db().transaction([&] {
        {
            const Recorder recorder(study.db());
            change();
            stampLabels(study);
            changeset = recorder.changeset();
        }
        if (!changeset.isEmpty())
            study.audit(action, changeset);
    });
    return changeset;
}

} // namespace

std::vector<ChangedRow> rowsChangedBy(QByteArray changeset)
{
    sqlite3_changeset_iter *row = nullptr;
    require(sqlite3changeset_start(&row, int(changeset.size()), changeset.data()));
    const std::unique_ptr<sqlite3_changeset_iter, decltype(&sqlite3changeset_finalize)> owner(
        row, sqlite3changeset_finalize);
    std::vector<ChangedRow> rows;
    while (sqlite3changeset_next(row) == SQLITE_ROW) {
        const char *table = nullptr;
        int columns = 0;
        int operation = 0;
        sqlite3changeset_op(row, &table, &columns, &operation, nullptr);
        rows.push_back({table, operation == SQLITE_UPDATE});
        for (int column = 0; column < columns; ++column) {
            sqlite3_value *value = nullptr;
            (operation == SQLITE_INSERT ? sqlite3changeset_new : sqlite3changeset_old)(row, column, &value);
            rows.back().numbers.push_back(
                value != nullptr && sqlite3_value_type(value) == SQLITE_INTEGER ? sqlite3_value_int64(value) : 0);
        }
    }
    return rows;
}

std::optional<std::pair<Id, Interval>> segmentsChangedBy(const QByteArray &changeset)
{
    std::optional<std::pair<Id, Interval>> changed;
    for (const auto &[table, updated, numbers] : rowsChangedBy(changeset)) {
        if (table != "segments" || updated)
            return {};
        const auto [tier, span] = changed.value_or(std::pair(numbers[1], Interval{numbers[2], numbers[3]}));
        if (tier != numbers[1])
            return {};
        changed = {tier, {std::min(span.start, numbers[2]), std::max(span.end, numbers[3])}};
    }
    return changed;
}

void History::edit(const QString &name, const std::function<void()> &change, Place place)
{
    // The audit trail says where.
    const auto recording = m_study.db().value<QString>("SELECT name FROM recordings WHERE id = ?", place.recording);
    const QString action =
        recording.isEmpty() ? name
                            : fill(Tr::tr("%1 in %2, %3"), name, recording, Clock().spanText(place.span, second / 100));
    const QByteArray changeset = commitRecorded(m_study, action, change);
    if (changeset.isEmpty())
        return;
    m_done.push_back({name, place, changeset});
    m_undone.clear();
}

void History::undo()
{
    replay(m_done, m_undone, Tr::tr("Undo: %1"));
}

void History::redo()
{
    replay(m_undone, m_done, Tr::tr("Redo: %1"));
}

void History::replay(std::vector<Step> &from, std::vector<Step> &to, const QString &action)
{
    if (from.empty())
        return;
    Step step = from.back();
    try {
        // Redo is the undo of an undo, so it also restores whatever that undo's cascades removed.
        step.changeset = commitRecorded(m_study, fill(action, step.name), [&] {
            applyInverse(m_study.db(), step.changeset);
            const auto changed = segmentsChangedBy(step.changeset);
            if (!structureFaults(m_study, step.place.recording, changed ? changed->second : Interval{0, INT64_MAX})
                     .isEmpty())
                throw Conflict();
        });
    } catch (const Conflict &) {
        from.pop_back();
        throw Error(Tr::tr("\"%1\" can no longer be taken back or repeated: another window, command or job has changed "
                           "the same data since."),
                    step.name);
    }
    from.pop_back();
    to.push_back(std::move(step));
}

} // namespace ks
