#pragma once

#include "core/labels/segment.h"
#include "core/study/study.h"

namespace ks {

/// A stretch of one recording.
struct Place
{
    Id recording = 0;
    Interval span;
};

struct ChangedRow
{
    std::string table;
    bool updated = false; ///< As opposed to inserted or deleted.
    /// By column, or 0 where that holds no whole number. Of an update: the key, and the old values of what changed.
    std::vector<std::int64_t> numbers;
};

std::vector<ChangedRow> rowsChangedBy(QByteArray changeset);

/// The one tier and the stretch in which a step added or removed segments, if it did nothing else.
std::optional<std::pair<Id, Interval>> segmentsChangedBy(const QByteArray &changeset);

/// Commits edits to a study one transaction each, and takes them back. SQLite records the rows that an edit changes,
/// so any function of the stores can be undone without code of its own.
class History
{
public:
    struct Step
    {
        QString name;
        Place place; ///< Where it acts, if on a signal.
        QByteArray changeset;
    };

    explicit History(Study &study) : m_study(study) {}

    /// Commits what `change` does, or nothing if it throws. An edit that changes nothing is no step.
    void edit(const QString &name, const std::function<void()> &change, Place place = {});

    const Step *nextUndo() const { return m_done.empty() ? nullptr : &m_done.back(); }
    const Step *nextRedo() const { return m_undone.empty() ? nullptr : &m_undone.back(); }

    /// If the step's rows have been changed from outside since, these drop the step and throw Error.
    void undo();
    void redo();

    void forget()
    {
        m_done.clear();
        m_undone.clear();
    }

private:
    void replay(std::vector<Step> &from, std::vector<Step> &to, const QString &action);

    Study &m_study;
    std::vector<Step> m_done;
    std::vector<Step> m_undone;
};

} // namespace ks
