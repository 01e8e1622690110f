#include "store/catalog_rows.h"
#include "store/view_rows.h"

#include "model/schema_json.h"

#include <map>

namespace kinemark {
namespace {

// Names are unique, and that of a removed clip is free for another, so it waits in a column of its own.

QString nameColumn(const Clip& clip)
{
    return clip.isRemoved ? toText(clip.id.value) : clip.name;
}

std::optional<QString> removedNameColumn(const Clip& clip)
{
    return clip.isRemoved ? std::optional(clip.name) : std::nullopt;
}

QList<Clip> readClips(Database& database, const QDir& folder)
{
    QList<Clip> clips;
    std::map<ClipId, qsizetype> places;
    std::map<ClipId, View> views = readViews(database, folder);
    for (Query row(database, "SELECT * FROM clip ORDER BY rowid"); row.next();) {
        places[{row.wide(0)}] = clips.size();
        clips.append(
            {.id = {row.wide(0)},
             .name = row.text(row.isNull(12) ? 1 : 12),
             .videoPath = row.text(2).isEmpty() ? QString() : QDir::cleanPath(folder.absoluteFilePath(row.text(2))),
             .fingerprint = {row.wide(3)},
             .size = {row.integer(4), row.integer(5)},
             .framesPerSecond = row.real(6),
             .frameCount = std::clamp(row.integer(7), 0, frameLimit.index),
             .isCounted = row.integer(8) != 0,
             .testPlace = row.isNull(9) ? std::nullopt : std::optional(row.integer(9)),
             .firstFrameInFiles = row.isNull(10) ? std::nullopt : std::optional(row.integer(10)),
             .hasSteadyRate = row.isNull(11) ? std::nullopt : std::optional(row.integer(11) != 0),
             .view = std::move(views[{row.wide(0)}]),
             .isRemoved = !row.isNull(12)});
    }
    for (Query row(
             database,
             "SELECT layer.id, clip_id, layer.name FROM layer JOIN clip ON clip.id = clip_id ORDER BY layer.rowid");
         row.next();) {
        Clip& clip = clips[places.at({row.wide(1)})];
        const Layer layer{{row.wide(0)}, row.text(2)};
        if (layer.name.isEmpty()) {
            clip.labels = layer.id;
        } else {
            clip.predictions.append(layer);
        }
    }
    for (Query row(database, "SELECT clip_id, tag FROM clip_tag JOIN clip ON clip.id = clip_id ORDER BY tag");
         row.next();) {
        clips[places.at({row.wide(0)})].tags.append(row.text(1));
    }
    return clips;
}

Policy readPolicy(Database& database)
{
    Query project(
        database,
        "SELECT passing_score, maximum_rounds, sample_length, lets_checkers_correct, view_tolerance FROM project");
    project.next();
    Policy policy{project.integer(0), project.integer(1), std::clamp(project.integer(2), 1, frameLimit.index),
                  project.integer(3) != 0, project.integer(4)};
    for (Query row(database, "SELECT * FROM assignment"); row.next();) {
        const Assignable work = row.isNull(1) ? Assignable(ClassId{row.wide(2)}) : Assignable(ClipId{row.wide(1)});
        policy.assignments.insert({row.integer(0) == 0 ? Duty::Label : Duty::Check, work},
                                  {row.optionalId<UserId>(3), row.text(4)});
    }
    return policy;
}

template <class SomeId> std::optional<SomeId> assigned(const Assignable& work)
{
    return std::holds_alternative<SomeId>(work) ? std::optional(std::get<SomeId>(work)) : std::nullopt;
}

} // namespace

void writePolicy(Database& database, const Policy& policy)
{
    Query(database, "UPDATE project SET passing_score = ?, maximum_rounds = ?, sample_length = ?, "
                    "lets_checkers_correct = ?, view_tolerance = ?")
        .run(policy.passingScore, policy.maximumRounds, policy.sampleLength, policy.letsCheckersCorrect,
             policy.viewTolerance);
    database.exec("DELETE FROM assignment");
    Query insert(database, "INSERT INTO assignment VALUES (?, ?, ?, ?, ?)");
    for (auto entry = policy.assignments.begin(); entry != policy.assignments.end(); ++entry) {
        const Assignable& work = entry.key().second;
        insert.run(entry.key().first, assigned<ClipId>(work), assigned<ClassId>(work), entry->user, entry->group);
    }
}

Schema readSchema(Database& database)
{
    Query project(database, "SELECT schema_json FROM project");
    if (!project.next()) {
        throw DamagedRow{Tr::tr("its settings are missing")};
    }
    auto schema = schemaFromJson(project.json(0).object());
    if (!schema) {
        throw DamagedRow{schema.error().message};
    }
    return std::move(*schema);
}

void writeSchema(Database& database, const Schema& schema)
{
    Query(database, "UPDATE project SET schema_json = ?").run(QJsonDocument(toJson(schema)));
}

Catalog readCatalog(Database& database, const QDir& folder)
{
    Query project(database, "SELECT * FROM project");
    project.next();
    Catalog catalog{.schema = readSchema(database),
                    .policy = readPolicy(database),
                    .clips = readClips(database, folder),
                    .holder = project.optionalId<UserId>(8),
                    .notice = project.text(4)};
    for (Query row(database, "SELECT * FROM user ORDER BY rowid"); row.next();) {
        catalog.users.append({{row.wide(0)}, row.text(1), row.text(2), row.integer(3) != 0});
    }
    if (Query relay(database, "SELECT user_id FROM relay"); relay.next()) {
        catalog.owner = UserId{relay.wide(0)};
    }
    return catalog;
}

void writeCatalog(Database& database, const QDir& folder, const Catalog& catalog)
{
    Query(database, "INSERT INTO project VALUES (?, 0, 0, 1, ?, 0, 0, NULL, NULL)")
        .run(QJsonDocument(toJson(catalog.schema)), catalog.notice);
    writePolicy(database, catalog.policy);
    for (const User& user : catalog.users) {
        writeUser(database, user);
    }
    writeClips(database, folder, catalog.clips);
    for (const Clip& clip : catalog.clips) {
        if (clip.view != View()) {
            writeView(database, folder, clip.id, clip.view);
        }
    }
}

void writeClips(Database& database, const QDir& folder, const QList<Clip>& clips)
{
    Query row(database,
              "INSERT INTO clip VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13) ON CONFLICT (id) "
              "DO UPDATE SET video_path = ?3, fingerprint = ?4, width = ?5, height = ?6, frames_per_second = ?7, "
              "frame_count = ?8, is_counted = ?9, test_place = ?10, first_frame_in_files = ?11, has_steady_rate = ?12");
    Query tagRow(database, "REPLACE INTO clip_tag VALUES (?, ?)");
    Query layer(database, "INSERT INTO layer (id, clip_id, name) VALUES (?, ?, ?) ON CONFLICT (id) DO NOTHING");
    for (const Clip& clip : clips) {
        row.run(clip.id, nameColumn(clip), clip.hasVideo() ? folder.relativeFilePath(clip.videoPath) : QString(),
                clip.fingerprint, clip.size.width(), clip.size.height(), clip.framesPerSecond, clip.frameCount,
                clip.isCounted, clip.testPlace, clip.firstFrameInFiles, clip.hasSteadyRate, removedNameColumn(clip));
        for (const QString& tag : clip.tags) {
            tagRow.run(clip.id, tag);
        }
        layer.run(clip.labels, clip.id, QString());
        for (const Layer& predictions : clip.predictions) {
            layer.run(predictions.id, clip.id, predictions.name);
        }
    }
}

void writeListings(Database& database, const QList<Clip>& clips)
{
    // One of them may take the name that another gives up.
    for (const Clip& clip : clips) {
        Query(database, "UPDATE clip SET name = id WHERE id = ?").run(clip.id);
    }
    for (const Clip& clip : clips) {
        Query(database, "UPDATE clip SET name = ?, removed_name = ? WHERE id = ?")
            .run(nameColumn(clip), removedNameColumn(clip), clip.id);
    }
}

void removeLayer(Database& database, LayerId layer)
{
    Query(database, "DELETE FROM authorship WHERE history_id IN (SELECT id FROM history WHERE layer_id = ?)")
        .run(layer);
    Query(database, "DELETE FROM history WHERE layer_id = ?").run(layer);
    Query(database, "DELETE FROM layer WHERE id = ?").run(layer);
}

void removeClip(Database& database, ClipId clip)
{
    writeTags(database, clip, {});
    Query(database, "DELETE FROM clip WHERE id = ?").run(clip);
}

void writeTags(Database& database, ClipId clip, const QStringList& tags)
{
    Query(database, "DELETE FROM clip_tag WHERE clip_id = ?").run(clip);
    for (const QString& tag : tags) {
        Query(database, "REPLACE INTO clip_tag VALUES (?, ?)").run(clip, tag);
    }
}

void writeUser(Database& database, const User& user)
{
    Query(database, "INSERT INTO user VALUES (?1, ?2, ?3, ?4) ON CONFLICT (id) DO UPDATE SET name = ?2, group_name = "
                    "?3, is_lead = ?4")
        .run(user.id, user.name, user.group, user.isLead);
}

QDir folderOf(const QString& projectPath)
{
    const QFileInfo file(projectPath);
    return {file.exists() ? QFileInfo(file.canonicalFilePath()).path() : file.absolutePath()};
}

} // namespace kinemark
