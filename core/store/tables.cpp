#include "store/tables.h"

#include <array>

namespace kinemark {
namespace {

// Step N takes a file from version N to N + 1. A step that has been released never changes.
constexpr std::array upgradeSteps{R"sql(
CREATE TABLE project (
    schema_json TEXT NOT NULL,
    passing_score INTEGER NOT NULL,
    maximum_rounds INTEGER NOT NULL,
    sample_length INTEGER NOT NULL CHECK (sample_length > 0),
    notice TEXT NOT NULL
);
CREATE VIEW action_class AS
    SELECT CAST(json_extract(value, '$.id') AS INTEGER) AS id, json_extract(value, '$.number') AS number,
           json_extract(value, '$.name') AS name, json_extract(value, '$.parent') AS parent
    FROM project, json_each(schema_json, '$.classes');
CREATE TABLE user (
    id INTEGER NOT NULL UNIQUE,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    group_name TEXT NOT NULL,
    is_lead INTEGER NOT NULL
);
CREATE TABLE clip (
    id INTEGER NOT NULL UNIQUE,
    name TEXT NOT NULL UNIQUE,
    video_path TEXT NOT NULL,
    fingerprint INTEGER NOT NULL,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    frames_per_second REAL NOT NULL,
    frame_count INTEGER NOT NULL,
    is_counted INTEGER NOT NULL
);
CREATE TABLE layer (
    id INTEGER NOT NULL UNIQUE,
    clip_id INTEGER NOT NULL REFERENCES clip (id),
    name TEXT NOT NULL,
    revision INTEGER NOT NULL DEFAULT 0,
    UNIQUE (clip_id, name)
);
CREATE TABLE track (
    id INTEGER PRIMARY KEY,
    layer_id INTEGER NOT NULL REFERENCES layer (id),
    number INTEGER NOT NULL,
    label_id INTEGER NOT NULL
);
CREATE INDEX track_by_layer ON track (layer_id);
CREATE TABLE box_key (
    track_id INTEGER NOT NULL,
    frame INTEGER NOT NULL,
    origin INTEGER NOT NULL,
    gap_follows INTEGER NOT NULL,
    confidence REAL,
    extras BLOB,
    x REAL NOT NULL, y REAL NOT NULL, width REAL NOT NULL, height REAL NOT NULL,
    visible INTEGER NOT NULL,
    PRIMARY KEY (track_id, frame)
) WITHOUT ROWID;
CREATE TABLE pose_key (
    track_id INTEGER NOT NULL,
    frame INTEGER NOT NULL,
    origin INTEGER NOT NULL,
    gap_follows INTEGER NOT NULL,
    confidence REAL,
    extras BLOB,
    joints BLOB,
    PRIMARY KEY (track_id, frame)
) WITHOUT ROWID;
CREATE TABLE detection (
    layer_id INTEGER NOT NULL,
    frame INTEGER NOT NULL,
    origin INTEGER NOT NULL,
    gap_follows INTEGER NOT NULL,
    confidence REAL,
    extras BLOB,
    x REAL NOT NULL, y REAL NOT NULL, width REAL NOT NULL, height REAL NOT NULL,
    visible INTEGER NOT NULL,
    id INTEGER NOT NULL,
    PRIMARY KEY (layer_id, frame, id)
) WITHOUT ROWID;
CREATE TABLE action (
    id INTEGER PRIMARY KEY,
    layer_id INTEGER NOT NULL REFERENCES layer (id),
    class_id INTEGER NOT NULL,
    first_frame INTEGER NOT NULL,
    end_frame INTEGER NOT NULL,
    actor_id INTEGER
);
CREATE INDEX action_by_layer ON action (layer_id);
CREATE TABLE history (
    id INTEGER NOT NULL UNIQUE,
    layer_id INTEGER NOT NULL REFERENCES layer (id),
    user_id INTEGER NOT NULL REFERENCES user (id),
    time INTEGER NOT NULL,
    title TEXT NOT NULL,
    undoes_id INTEGER
);
CREATE INDEX history_by_layer ON history (layer_id);
CREATE TABLE authorship (
    history_id INTEGER NOT NULL REFERENCES history (id),
    group_name TEXT NOT NULL,
    track_id INTEGER,
    action_id INTEGER,
    first_frame INTEGER NOT NULL,
    end_frame INTEGER NOT NULL
);
CREATE INDEX authorship_by_history ON authorship (history_id);
CREATE TABLE review_event (
    id INTEGER NOT NULL UNIQUE,
    clip_id INTEGER NOT NULL REFERENCES clip (id),
    sample_id INTEGER NOT NULL,
    digest INTEGER NOT NULL,
    step INTEGER NOT NULL,
    user_id INTEGER NOT NULL REFERENCES user (id),
    time INTEGER NOT NULL,
    score INTEGER,
    comment TEXT NOT NULL,
    author_groups_json TEXT NOT NULL
);
CREATE INDEX review_event_by_clip ON review_event (clip_id);
CREATE INDEX review_event_by_sample ON review_event (sample_id);
)sql",
                                  R"sql(
UPDATE project SET schema_json = json_remove(json_set(schema_json,
    '$.skeletons', json_array(json_set(json_extract(schema_json, '$.skeleton'), '$.id', '1')),
    '$.labels[0].skeleton', '1'), '$.skeleton');
ALTER TABLE track ADD COLUMN attributes_json TEXT;
ALTER TABLE track ADD COLUMN ancestors_json TEXT;
ALTER TABLE action ADD COLUMN attributes_json TEXT;
CREATE TABLE ignore_region (
    id INTEGER PRIMARY KEY,
    layer_id INTEGER NOT NULL REFERENCES layer (id),
    first_frame INTEGER NOT NULL,
    end_frame INTEGER NOT NULL,
    corners_json TEXT NOT NULL
);
CREATE INDEX ignore_region_by_layer ON ignore_region (layer_id);
CREATE TABLE clip_tag (
    clip_id INTEGER NOT NULL REFERENCES clip (id),
    tag TEXT NOT NULL,
    PRIMARY KEY (clip_id, tag)
) WITHOUT ROWID;
CREATE TABLE setup_history (
    id INTEGER NOT NULL UNIQUE,
    user_id INTEGER NOT NULL REFERENCES user (id),
    time INTEGER NOT NULL,
    title TEXT NOT NULL
);
CREATE TABLE dismissal (
    clip_id INTEGER NOT NULL REFERENCES clip (id),
    finding_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL REFERENCES user (id),
    time INTEGER NOT NULL,
    reason TEXT NOT NULL
);
CREATE INDEX dismissal_by_clip ON dismissal (clip_id);
ALTER TABLE clip ADD COLUMN test_place INTEGER;
ALTER TABLE action ADD COLUMN confidence REAL;
ALTER TABLE action ADD COLUMN seconds_json TEXT;
ALTER TABLE pose_key ADD COLUMN joint_confidences BLOB;
ALTER TABLE detection ADD COLUMN joints BLOB;
ALTER TABLE detection ADD COLUMN joint_confidences BLOB;
ALTER TABLE detection ADD COLUMN label_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE detection ADD COLUMN class_id INTEGER;
ALTER TABLE detection ADD COLUMN has_box INTEGER NOT NULL DEFAULT 1;
CREATE TABLE image (
    layer_id INTEGER NOT NULL REFERENCES layer (id),
    frame INTEGER NOT NULL,
    name TEXT NOT NULL,
    image_id INTEGER,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    extras BLOB,
    PRIMARY KEY (layer_id, frame)
) WITHOUT ROWID;
)sql",
                                  R"sql(
ALTER TABLE project ADD COLUMN lets_checkers_correct INTEGER NOT NULL DEFAULT 0;
ALTER TABLE clip ADD COLUMN first_frame_in_files INTEGER;
ALTER TABLE authorship ADD COLUMN is_correction INTEGER NOT NULL DEFAULT 0;
ALTER TABLE review_event ADD COLUMN is_passed INTEGER;
UPDATE review_event SET is_passed = score >= (SELECT passing_score FROM project);
ALTER TABLE review_event ADD COLUMN remarks_json TEXT;
ALTER TABLE review_event ADD COLUMN risk INTEGER;
ALTER TABLE review_event ADD COLUMN predecessors_json TEXT;
ALTER TABLE review_event ADD COLUMN kind INTEGER;
ALTER TABLE review_event ADD COLUMN track_id INTEGER;
ALTER TABLE review_event ADD COLUMN action_id INTEGER;
ALTER TABLE review_event ADD COLUMN first_frame INTEGER;
ALTER TABLE review_event ADD COLUMN end_frame INTEGER;
ALTER TABLE review_event ADD COLUMN ancestors_json TEXT;
ALTER TABLE review_event ADD COLUMN person_number INTEGER;
ALTER TABLE review_event ADD COLUMN class_id INTEGER;
ALTER TABLE review_event ADD COLUMN area BLOB;
CREATE INDEX review_event_by_track ON review_event (clip_id, track_id);
CREATE TABLE assignment (
    duty INTEGER NOT NULL,
    clip_id INTEGER,
    class_id INTEGER,
    user_id INTEGER,
    group_name TEXT NOT NULL
);
CREATE TABLE sample_version (
    sample_id INTEGER NOT NULL,
    digest INTEGER NOT NULL,
    labels BLOB NOT NULL,
    UNIQUE (sample_id, digest)
);
CREATE TABLE sample_list (
    clip_id INTEGER PRIMARY KEY REFERENCES clip (id) ON DELETE CASCADE,
    stamp INTEGER NOT NULL
);
CREATE TABLE sample (
    clip_id INTEGER NOT NULL REFERENCES clip (id) ON DELETE CASCADE,
    place INTEGER NOT NULL,
    id INTEGER NOT NULL,
    digest INTEGER NOT NULL,
    kind INTEGER NOT NULL,
    track_id INTEGER,
    action_id INTEGER,
    first_frame INTEGER NOT NULL,
    end_frame INTEGER NOT NULL,
    ancestors_json TEXT,
    person_number INTEGER,
    class_id INTEGER,
    area BLOB,
    PRIMARY KEY (clip_id, place)
) WITHOUT ROWID;
)sql",
                                  R"sql(
ALTER TABLE project ADD COLUMN view_tolerance INTEGER NOT NULL DEFAULT 10;
ALTER TABLE clip ADD COLUMN has_steady_rate INTEGER;
CREATE TABLE clip_view (
    clip_id INTEGER PRIMARY KEY REFERENCES clip (id) ON DELETE CASCADE,
    recording TEXT NOT NULL,
    aligned_by INTEGER,
    ties_json TEXT,
    pace REAL NOT NULL CHECK (pace > 0),
    projection_json TEXT
);
CREATE TABLE stream (
    clip_id INTEGER NOT NULL REFERENCES clip (id) ON DELETE CASCADE,
    kind INTEGER NOT NULL CHECK (kind BETWEEN 0 AND 2),
    path TEXT NOT NULL,
    frame_count INTEGER NOT NULL,
    pace REAL NOT NULL CHECK (pace > 0),
    pose_count INTEGER NOT NULL,
    PRIMARY KEY (clip_id, kind)
) WITHOUT ROWID;
ALTER TABLE project ADD COLUMN loan_id INTEGER;
ALTER TABLE project ADD COLUMN holder_id INTEGER;
ALTER TABLE track ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE history ADD COLUMN revision INTEGER;
ALTER TABLE dismissal ADD COLUMN id INTEGER;
UPDATE dismissal SET id = abs(finding_id / 2 + time);
CREATE INDEX dismissal_by_id ON dismissal (id);
CREATE TABLE touch (
    history_id INTEGER NOT NULL REFERENCES history (id) ON DELETE CASCADE,
    part INTEGER NOT NULL CHECK (part BETWEEN 0 AND 10),
    unit_id INTEGER NOT NULL,
    first_frame INTEGER NOT NULL,
    end_frame INTEGER NOT NULL
);
CREATE INDEX touch_by_history ON touch (history_id);
INSERT INTO touch
SELECT history.id, part, unit_id, 0, 10000000
FROM (SELECT layer_id, column1 AS part, id AS unit_id FROM track, (VALUES (1), (2), (3), (4), (5))
      UNION ALL SELECT layer_id, column1, id FROM action, (VALUES (6), (7), (8))
      UNION ALL SELECT layer_id, 9, id FROM ignore_region
      UNION ALL SELECT * FROM (SELECT layer_id, 10, 0 FROM detection UNION SELECT layer_id, 10, 0 FROM image)) AS unit
JOIN history ON history.rowid = (SELECT min(rowid) FROM history WHERE layer_id = unit.layer_id);
CREATE TABLE setting (
    id INTEGER NOT NULL UNIQUE,
    topic INTEGER NOT NULL,
    record BLOB NOT NULL
);
CREATE TABLE conflict (
    id INTEGER NOT NULL UNIQUE,
    clip_id INTEGER NOT NULL,
    record BLOB NOT NULL
);
CREATE TABLE resolution (
    id INTEGER NOT NULL UNIQUE,
    conflict_id INTEGER NOT NULL,
    record BLOB NOT NULL
);
CREATE TABLE last_merge (record BLOB NOT NULL);
CREATE TABLE relay (
    url TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    videos TEXT NOT NULL,
    cursor INTEGER NOT NULL,
    last_record_id INTEGER NOT NULL
);
CREATE TABLE unsent (id INTEGER PRIMARY KEY);
CREATE TABLE deleted_track (id INTEGER PRIMARY KEY, labels BLOB NOT NULL);
CREATE TRIGGER history_unsent AFTER INSERT ON history
WHEN EXISTS (SELECT 1 FROM relay) AND (SELECT name FROM layer WHERE id = NEW.layer_id) = ''
BEGIN REPLACE INTO unsent VALUES (NEW.id); END;
CREATE TRIGGER setup_history_unsent AFTER INSERT ON setup_history WHEN EXISTS (SELECT 1 FROM relay)
BEGIN REPLACE INTO unsent VALUES (NEW.id); END;
CREATE TRIGGER review_event_unsent AFTER INSERT ON review_event WHEN EXISTS (SELECT 1 FROM relay)
BEGIN REPLACE INTO unsent VALUES (NEW.id); END;
CREATE TRIGGER dismissal_unsent AFTER INSERT ON dismissal WHEN EXISTS (SELECT 1 FROM relay)
BEGIN REPLACE INTO unsent VALUES (NEW.id); END;
CREATE TRIGGER setting_unsent AFTER INSERT ON setting WHEN EXISTS (SELECT 1 FROM relay)
BEGIN REPLACE INTO unsent VALUES (NEW.id); END;
CREATE TRIGGER conflict_unsent AFTER INSERT ON conflict WHEN EXISTS (SELECT 1 FROM relay)
BEGIN REPLACE INTO unsent VALUES (NEW.id); END;
CREATE TRIGGER resolution_unsent AFTER INSERT ON resolution WHEN EXISTS (SELECT 1 FROM relay)
BEGIN REPLACE INTO unsent VALUES (NEW.id); END;
)sql",
                                  R"sql(
ALTER TABLE clip ADD COLUMN removed_name TEXT;
)sql"};

} // namespace

int currentFormatVersion()
{
    return static_cast<int>(upgradeSteps.size());
}

void upgradeTables(SQLite::Database& database, int version)
{
    for (; version < currentFormatVersion(); ++version) {
        database.exec(upgradeSteps.at(version));
    }
    database.exec("PRAGMA application_id = " + std::to_string(projectApplicationId));
    database.exec("PRAGMA user_version = " + std::to_string(version));
}

} // namespace kinemark
