#include "store/view_rows.h"
#include "model/lists.h"
#include "store/json_columns.h"
#include <QJsonObject>

namespace kinemark {
namespace {

QJsonObject lensColumn(const Lens& lens)
{
    return {{"width", lens.width},      {"focal_length", lens.focalLength},
            {"centre_x", lens.centreX}, {"centre_y", lens.centreY},
            {"shift", lens.shift},      {"mirrored", lens.isMirrored}};
}

Lens lensIn(const QJsonValue& entry)
{
    return {std::max(1.0, entry["width"].toDouble()),
            entry["focal_length"].toDouble(),
            entry["centre_x"].toDouble(),
            entry["centre_y"].toDouble(),
            entry["shift"].toDouble(),
            entry["mirrored"].toBool()};
}

Alignment alignmentIn(const Query& row)
{
    Alignment alignment{
        {}, row.real(4), static_cast<AlignedBy>(std::clamp(row.integer(2), 0, static_cast<int>(AlignedBy::Motion)))};
    for (const QPointF tie : cornersIn(row.json(3))) {
        alignment.ties.append({tie.x(), tie.y()});
    }

    if (!alignment.hasSoundTies()) {
        throw DamagedRow{Tr::tr("the offset of a view is not readable")};
    }
    return alignment;
}

} // namespace

std::map<ClipId, View> readViews(Database& database, const QDir& folder)
{
    std::map<ClipId, View> views;
    for (Query row(database, "SELECT * FROM clip_view"); row.next();) {
        View& view = views[{row.wide(0)}];
        view.recording = row.text(1);
        if (!row.isNull(2)) {
            view.alignment = alignmentIn(row);
        }
        if (const QJsonDocument lenses = row.json(5); !lenses.isNull()) {
            view.projection = {lensIn(lenses["colour"]), lensIn(lenses["depth"])};
        }
    }
    for (Query row(database, "SELECT * FROM stream WHERE kind BETWEEN 0 AND 2 ORDER BY clip_id, kind"); row.next();) {
        views[{row.wide(0)}].streams.append({static_cast<StreamKind>(row.integer(1)),
                                             QDir::cleanPath(folder.absoluteFilePath(row.text(2))), row.integer(3),
                                             row.real(4), row.wide(5)});
    }
    return views;
}

void writeView(Database& database, const QDir& folder, ClipId clip, const View& view)
{
    const Alignment line = view.alignment.value_or(Alignment());
    QList<QPointF> ties = listOf(line.ties, [](Tie tie) { return QPointF(tie.seconds, tie.moment); });
    const QJsonObject lenses{{"colour", lensColumn(view.projection.colour)},
                             {"depth", lensColumn(view.projection.depth)}};
    Query(database, "REPLACE INTO clip_view VALUES (?, ?, ?, ?, ?, ?)")
        .run(clip, view.recording, view.alignment ? std::optional(line.source) : std::nullopt, toColumn(ties),
             line.pace, view.projection != Projection() ? QJsonDocument(lenses) : QJsonDocument());
    Query(database, "DELETE FROM stream WHERE clip_id = ?").run(clip);
    for (const Stream& stream : view.streams) {
        Query(database, "INSERT INTO stream VALUES (?, ?, ?, ?, ?, ?)")
            .run(clip, stream.kind, folder.relativeFilePath(stream.path), stream.frameCount, stream.pace,
                 stream.poseCount);
    }
}

} // namespace kinemark
