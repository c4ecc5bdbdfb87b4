#include "core/study/erasure.h"

#include "core/study/history.h"
#include <QRegularExpression>
#include <QSet>

namespace ks {
namespace {

/// What belongs to a person in one database of any format, by the chains of foreign keys that lead to them.
class Traces
{
public:
    /// `recordings` are theirs even if this database names another person for them.
    Traces(const Database &db, Id person, const std::set<Id> &recordings)
        : m_db(db), m_keys{{"people", {person}}, {"recordings", recordings}}
    {
        for (const auto &[table, column, position, parent] : db.rows<QString, QString, std::size_t, QString>(
                 "SELECT t.name, k.\"from\", c.cid, k.\"table\" FROM sqlite_schema t, pragma_foreign_key_list(t.name) "
                 "k, pragma_table_info(t.name) c "
                 "WHERE t.type = 'table' AND c.name = k.\"from\" AND k.\"table\" IN ('people', 'recordings', 'tiers', "
                 "'own_tiers')"))
            m_links.push_back({table.toStdString(), column, position, parent.toStdString()});
        // The longest chain is a segment's: its tier, its recording, its person.
        for (int round = 0; round < 3; ++round) {
            for (const Link &link : m_links)
                followInTables(link);
            followInAudit();
        }
    }

    const std::set<Id> &recordings() const { return m_keys.at("recordings"); }
    const std::set<Id> &edits() const { return m_edits; }

private:
    struct Link
    {
        std::string table;
        QString column;
        std::size_t position = 0;
        std::string parent;
    };

    /// The first column of these tables is another row's key.
    static bool hasOwnKey(const std::string &table) { return table != "model_people"; }

    void followInTables(const Link &link)
    {
        const QString sql =
            fill("SELECT * FROM \"%1\" WHERE \"%2\" IN (SELECT value FROM json_each(?))", link.table, link.column);
        for (const auto &[key] : hasOwnKey(link.table) ? m_db.rows<Id>(qUtf8Printable(sql), Json(m_keys[link.parent]))
                                                       : std::vector<std::tuple<Id>>())
            m_keys[link.table].insert(key);
    }

    bool isTheirs(const ChangedRow &row)
    {
        // An update names the row's former owner, who may have handed it on.
        return m_keys[row.table].contains(row.numbers.front()) || std::ranges::any_of(m_links, [&](const Link &link) {
                   return !row.updated && link.table == row.table && link.position < row.numbers.size() &&
                          m_keys[link.parent].contains(row.numbers[link.position]);
               });
    }

    void followInAudit()
    {
        for (const auto &[edit] : m_db.rows<Id>("SELECT id FROM audit WHERE changeset IS NOT NULL")) {
            for (const ChangedRow &row :
                 rowsChangedBy(m_db.value<QByteArray>("SELECT changeset FROM audit WHERE id = ?", edit))) {
                if (!isTheirs(row))
                    continue;
                m_edits.insert(edit);
                if (hasOwnKey(row.table))
                    m_keys[row.table].insert(row.numbers.front());
            }
        }
    }

    const Database &m_db;
    std::vector<Link> m_links;
    std::map<std::string, std::set<Id>> m_keys;
    std::set<Id> m_edits;
};

/// A run's settings or result with only the names of the people and recordings that remain, since an erased one may
/// have had other names. A note that quotes anything goes too.
Json keepingOnly(const Json &value, const QSet<QString> &names, const std::string &field = {})
{
    static const QRegularExpression quote("[\"“”„]");
    const auto isGone = [&](const QString &text) {
        return field == "notes" ? text.contains(quote)
                                : (field == "people" || field == "recordings") && !names.contains(text);
    };
    if (!value.is_structured())
        return value.is_string() && isGone(value.get<QString>()) ? Json("erased") : value;
    Json kept(value.type());
    for (const auto &[key, item] : value.items()) {
        if (value.is_array())
            kept.push_back(keepingOnly(item, names, item.is_string() ? field : std::string()));
        else if (!isGone(toText(key)))
            kept[key] = keepingOnly(item, names, key);
    }
    return kept;
}

void eraseFrom(Database &db, Id person, const std::set<Id> &known)
{
    db.script("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON");
    db.transaction([&] {
        const Traces traces(db, person, known);
        QStringList names{db.value<QString>("SELECT code FROM people WHERE id = ?", person)};
        for (const Id recording : traces.recordings())
            names << db.value<QString>("DELETE FROM recordings WHERE id = ? RETURNING name", recording);
        names.removeAll(QString());
        // A file imported without a person first got one of its own name.
        for (const auto &[unused] : db.rows<Id>("SELECT id FROM people WHERE code IN (SELECT value FROM json_each(?)) "
                                                "AND id NOT IN (SELECT person_id FROM recordings)",
                                                Json(names))) {
            db.run("DELETE FROM model_people WHERE person_id = ?", unused);
            db.run("DELETE FROM people WHERE id = ?", unused);
        }
        for (const Id edit : traces.edits())
            db.run("UPDATE audit SET action = 'Erased', changeset = NULL WHERE id = ?", edit);
        QSet<QString> others;
        for (const auto &[name] : db.rows<QString>("SELECT code FROM people UNION SELECT name FROM recordings"))
            others << name;
        for (const auto &[run, settings, result] : db.rows<Id, Json, Json>("SELECT id, settings, result FROM runs"))
            db.run("UPDATE runs SET settings = ?, result = nullif(?, 'null') WHERE id = ?",
                   keepingOnly(settings, others), keepingOnly(result, others), run);
    });
}

/// Free pages, and the log, may still hold what was deleted earlier.
void shed(Database &db)
{
    db.script("VACUUM");
    if (db.value<bool>("PRAGMA wal_checkpoint(TRUNCATE)"))
        throw Error(Tr::tr("The person is erased, but another program is reading the study, so its log still holds old "
                           "pages. Close that program."));
}

Id keyOfPerson(const Study &study, const QString &person)
{
    const Id key = study.db().value<Id>("SELECT id FROM people WHERE code = ?", person);
    if (key == 0)
        throw Error(Tr::tr("The study has no person \"%1\"."), person);
    return key;
}

void eraseFromBackups(const Study &study, Id person, const std::set<Id> &recordings)
{
    for (const QFileInfo &file : study.backupsFolder().entryInfoList(QDir::Files)) {
        try {
            Database backup(file.filePath(), Database::Access::ReadWrite);
            eraseFrom(backup, person, recordings);
            shed(backup);
        } catch (const std::exception &) {
            // What cannot be searched cannot be kept.
            if (QFile::exists(file.filePath()) && !QFile::remove(file.filePath()))
                throw Error(Tr::tr("Cannot erase the person from %1."), file.filePath());
        }
    }
}

void eraseFromCache(const Study &study, const QStringList &signalFiles)
{
    Database cache = study.openCache();
    cache.script("DELETE FROM embeddings; DELETE FROM replies");
    cache.run("DELETE FROM accelerometry WHERE NOT EXISTS (SELECT 1 FROM json_each(?) j WHERE instr(accelerometry.key, "
              "j.value) = 1)",
              Json(signalFiles));
    shed(cache);
}

} // namespace

std::set<Id> recordingsEverOf(const Study &study, const QString &person)
{
    return Traces(study.db(), keyOfPerson(study, person), {}).recordings();
}

void erasePerson(Study &study, const QString &person)
{
    // The person's own row goes last, so that an erasure that was cut short can be run again.
    const Id key = keyOfPerson(study, person);
    const std::set<Id> recordings = recordingsEverOf(study, person);
    eraseFromBackups(study, key, recordings);
    QStringList kept;
    // While this holds the lock, no import is between moving its file in and entering it.
    study.db().transaction([&] {
        for (const auto &[file] :
             study.db().rows<QString>("SELECT signal_file FROM recordings WHERE person_id != ?", key))
            kept << file;
        for (const QString &file : study.signalsFolder().entryList(QDir::Files)) {
            if (!kept.contains(file) && !study.signalsFolder().remove(file))
                throw Error(Tr::tr("Cannot erase the person from %1."), study.signalsFolder().filePath(file));
        }
    });
    for (const QString &checkpoint : study.modelsFolder().entryList({"*.checkpoint"}, QDir::Files))
        study.modelsFolder().remove(checkpoint);
    eraseFromCache(study, kept);
    eraseFrom(study.db(), key, recordings);
    study.audit(Tr::tr("Erase a person"));
    shed(study.db());
}

} // namespace ks
