#pragma once

#include "model/review_records.h"
#include "store/blob_columns.h"
#include "store/database.h"
#include "store/json_columns.h"

namespace kinemark {

// The tables `sample` and `review_event` end in the same columns, which describe a sample's subject.

/// The digest follows the id.
Sample sampleFrom(const Query& row, int idColumn, int subjectColumn);

template <class... First> auto withSubject(const Sample& sample, const First&... first)
{
    QList<double> places;
    for (const QRectF& area : sample.area.isEmpty() ? QList<QRectF>() : QList{sample.area} + sample.path) {
        places << area.x() << area.y() << area.width() << area.height();
    }
    return std::tuple(first..., sample.kind, sample.track, sample.action, sample.frames.first, sample.frames.end,
                      toColumn(sample.ancestors), sample.person, sample.actionClass, blobOf(places));
}

std::vector<Sample> readSamples(Database& database, ClipId clip);
void writeSamples(Database& database, ClipId clip, std::span<const Sample> samples, Digest stamp);

/// As rows had them, if no version is kept for that digest.
std::vector<Sample> readSamplesWithoutVersion(Database& database, ClipId clip,
                                              const std::map<std::optional<TrackId>, FrameRange>& near);

} // namespace kinemark
