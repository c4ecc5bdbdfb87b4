#include "core/study/schema.h"

#include <array>

namespace ks {
namespace {

// AUTOINCREMENT keeps a deleted row's key free for its undo. docs/study.md describes the tables.
constexpr const char *format1 = R"sql(
CREATE TABLE people (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE recordings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    person_id INTEGER NOT NULL REFERENCES people,
    signal_file TEXT NOT NULL UNIQUE,
    fingerprint TEXT NOT NULL,
    duration_us INTEGER NOT NULL,
    start_utc_us INTEGER,
    device_zone TEXT NOT NULL,
    wearer_zone TEXT NOT NULL,
    published_test INTEGER NOT NULL,
    simulated INTEGER NOT NULL
) STRICT;

CREATE TABLE streams (
    recording_id INTEGER NOT NULL REFERENCES recordings ON DELETE CASCADE,
    position INTEGER NOT NULL,
    kind TEXT NOT NULL,
    placement TEXT NOT NULL,
    channels TEXT NOT NULL,
    rate_hz REAL NOT NULL,
    rate_assumed INTEGER NOT NULL,
    samples INTEGER NOT NULL,
    PRIMARY KEY (recording_id, position)
) STRICT;

CREATE TABLE activities (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    parent_id INTEGER REFERENCES activities,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    phrase TEXT NOT NULL
) STRICT;

CREATE TABLE ontology_versions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    created_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    activities TEXT NOT NULL
) STRICT;

CREATE TABLE templates (
    id INTEGER PRIMARY KEY,
    subject TEXT NOT NULL,
    connective TEXT NOT NULL,
    last_connective TEXT NOT NULL
) STRICT;

CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    task TEXT NOT NULL,
    model_kind TEXT NOT NULL,
    model_name TEXT NOT NULL,
    settings TEXT NOT NULL,
    ontology_version INTEGER NOT NULL REFERENCES ontology_versions,
    device TEXT NOT NULL,
    started_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    finished_at TEXT,
    result TEXT
) STRICT;

CREATE TABLE models (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL,
    file TEXT NOT NULL UNIQUE,
    simulated INTEGER NOT NULL,
    run_id INTEGER NOT NULL REFERENCES runs
) STRICT;

CREATE TABLE model_people (
    model_id INTEGER NOT NULL REFERENCES models ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people,
    PRIMARY KEY (model_id, person_id)
) STRICT;

CREATE TABLE tiers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recording_id INTEGER NOT NULL REFERENCES recordings ON DELETE CASCADE,
    kind TEXT NOT NULL,
    run_id INTEGER REFERENCES runs
) STRICT;
CREATE INDEX tiers_by_recording ON tiers (recording_id, kind);

CREATE TABLE segments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tier_id INTEGER NOT NULL REFERENCES tiers ON DELETE CASCADE,
    start_us INTEGER NOT NULL,
    end_us INTEGER NOT NULL CHECK (end_us > start_us),
    activity_id INTEGER REFERENCES activities,
    finding TEXT NOT NULL,
    confidence REAL NOT NULL,
    origin TEXT NOT NULL,
    reviewed INTEGER NOT NULL
) STRICT;
CREATE INDEX segments_by_time ON segments (tier_id, start_us);
CREATE INDEX segments_by_activity ON segments (activity_id);

CREATE TABLE captions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tier_id INTEGER NOT NULL REFERENCES tiers ON DELETE CASCADE,
    start_us INTEGER NOT NULL,
    end_us INTEGER NOT NULL CHECK (end_us > start_us),
    text TEXT NOT NULL
) STRICT;
CREATE INDEX captions_by_time ON captions (tier_id, start_us);

CREATE TABLE episodes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    model_id INTEGER NOT NULL REFERENCES models ON DELETE CASCADE,
    recording_id INTEGER NOT NULL REFERENCES recordings ON DELETE CASCADE,
    start_us INTEGER NOT NULL,
    end_us INTEGER NOT NULL,
    activity_id INTEGER NOT NULL REFERENCES activities ON DELETE CASCADE,
    confirmed INTEGER NOT NULL
) STRICT;
CREATE INDEX episodes_by_recording ON episodes (recording_id, model_id);

CREATE TABLE audit (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ')),
    author TEXT NOT NULL,
    action TEXT NOT NULL,
    changeset BLOB
) STRICT;
)sql";

// Some activity ids here have no foreign key, since they must outlast the activity.
constexpr const char *format2 = R"sql(
ALTER TABLE recordings ADD COLUMN data_set TEXT NOT NULL DEFAULT '';
ALTER TABLE episodes ADD COLUMN since TEXT NOT NULL DEFAULT '';
UPDATE episodes SET since = strftime('%Y-%m-%dT%H:%M:%SZ');

CREATE TABLE forgotten (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recording_id INTEGER NOT NULL REFERENCES recordings ON DELETE CASCADE,
    start_us INTEGER NOT NULL,
    end_us INTEGER NOT NULL
) STRICT;
CREATE INDEX forgotten_by_recording ON forgotten (recording_id);

CREATE TABLE decisions (
    activity INTEGER PRIMARY KEY,
    instruction TEXT NOT NULL,
    features TEXT NOT NULL
) STRICT;

CREATE TABLE merges (
    activity INTEGER PRIMARY KEY,
    successor INTEGER NOT NULL
) STRICT;

CREATE TABLE outcomes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    run_id INTEGER NOT NULL REFERENCES runs,
    recording_id INTEGER NOT NULL REFERENCES recordings ON DELETE CASCADE,
    start_us INTEGER NOT NULL,
    end_us INTEGER NOT NULL,
    truth INTEGER NOT NULL,
    predicted INTEGER NOT NULL,
    confidence REAL NOT NULL
) STRICT;
CREATE INDEX outcomes_by_run ON outcomes (run_id);
CREATE INDEX outcomes_by_recording ON outcomes (recording_id);
)sql";

constexpr const char *format3 = R"sql(
ALTER TABLE templates ADD COLUMN frame TEXT NOT NULL DEFAULT '{}';
UPDATE templates SET frame = json_object('subject', subject, 'connective', connective, 'lastConnective', last_connective);
ALTER TABLE templates DROP COLUMN subject;
ALTER TABLE templates DROP COLUMN connective;
ALTER TABLE templates DROP COLUMN last_connective;
ALTER TABLE runs ADD COLUMN curve TEXT NOT NULL DEFAULT '[]';
ALTER TABLE streams ADD COLUMN details TEXT NOT NULL DEFAULT '{}';
CREATE TABLE clips (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    run_id INTEGER NOT NULL REFERENCES runs,
    recording_id INTEGER NOT NULL REFERENCES recordings ON DELETE CASCADE,
    reordered INTEGER NOT NULL,
    pieces TEXT NOT NULL,
    truth TEXT NOT NULL,
    prediction TEXT NOT NULL,
    attention BLOB
) STRICT;
CREATE INDEX clips_by_run ON clips (run_id);
CREATE INDEX clips_by_recording ON clips (recording_id);

CREATE TABLE own_tiers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recording_id INTEGER NOT NULL REFERENCES recordings ON DELETE CASCADE,
    name TEXT NOT NULL,
    annotator TEXT NOT NULL,
    form TEXT NOT NULL,
    UNIQUE (recording_id, name, annotator)
) STRICT;

CREATE TABLE marks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tier_id INTEGER NOT NULL REFERENCES own_tiers ON DELETE CASCADE,
    start_us INTEGER NOT NULL,
    end_us INTEGER NOT NULL CHECK (end_us > start_us),
    activity_id INTEGER REFERENCES activities,
    text TEXT NOT NULL
) STRICT;
CREATE INDEX marks_by_time ON marks (tier_id, start_us);
CREATE INDEX marks_by_activity ON marks (activity_id);

CREATE TABLE dismissals (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recording_id INTEGER NOT NULL REFERENCES recordings ON DELETE CASCADE,
    kind TEXT NOT NULL,
    start_us INTEGER NOT NULL,
    end_us INTEGER NOT NULL
) STRICT;
CREATE INDEX dismissals_by_recording ON dismissals (recording_id, kind);

CREATE TABLE videos (
    recording_id INTEGER PRIMARY KEY REFERENCES recordings ON DELETE CASCADE,
    path TEXT NOT NULL,
    alignment TEXT NOT NULL
) STRICT;
)sql";

// A label's ontology version is NULL until its edit ends, and 0 if it is from an earlier format or a model's.
constexpr const char *format4 = R"sql(
ALTER TABLE segments ADD COLUMN ontology_version INTEGER DEFAULT 0;
ALTER TABLE segments ADD COLUMN recheck INTEGER NOT NULL DEFAULT 0;
CREATE INDEX segments_unstamped ON segments (id) WHERE ontology_version IS NULL;
CREATE INDEX segments_to_recheck ON segments (tier_id) WHERE recheck;
CREATE TABLE postures (
    activity_id INTEGER PRIMARY KEY REFERENCES activities ON DELETE CASCADE,
    posture TEXT NOT NULL
) STRICT;
CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
INSERT INTO settings VALUES ('secret', json_quote(hex(randomblob(16))));
CREATE TABLE reviews (
    recording_id INTEGER PRIMARY KEY REFERENCES recordings ON DELETE CASCADE,
    review TEXT NOT NULL
) STRICT;
)sql";

// The row of `models` named "built-in" has no file and only anchors that model's episodes, so a study's own model of
// that name is renamed.
constexpr const char *format5 = R"sql(
UPDATE models SET name = 'built-in (own)' WHERE name = 'built-in';
UPDATE runs SET model_name = 'built-in (own)', settings = json_set(settings, '$.model', 'built-in (own)')
    WHERE model_name = 'built-in';
CREATE TABLE mountings (
    recording_id INTEGER PRIMARY KEY REFERENCES recordings ON DELETE CASCADE,
    stream_index INTEGER NOT NULL,
    region TEXT NOT NULL,
    guess_confidence REAL
) STRICT;
CREATE TABLE wear_periods (
    recording_id INTEGER NOT NULL REFERENCES recordings ON DELETE CASCADE,
    start_us INTEGER NOT NULL,
    end_us INTEGER NOT NULL CHECK (end_us > start_us),
    source TEXT NOT NULL,
    upright_axis TEXT NOT NULL,
    forward_axis TEXT NOT NULL,
    walking_us INTEGER NOT NULL,
    PRIMARY KEY (recording_id, start_us)
) STRICT;
CREATE TABLE orientation_marks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recording_id INTEGER NOT NULL REFERENCES recordings ON DELETE CASCADE,
    start_us INTEGER NOT NULL,
    end_us INTEGER NOT NULL CHECK (end_us > start_us),
    kind TEXT NOT NULL
) STRICT;
CREATE INDEX orientation_marks_by_recording ON orientation_marks (recording_id);
)sql";

} // namespace

Migrations studyMigrations()
{
    static constexpr std::array migrations{format1, format2, format3, format4, format5};
    return migrations;
}

} // namespace ks
