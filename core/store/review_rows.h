#pragma once

#include "model/review_records.h"
#include "store/database.h"

#include <span>
#include <vector>

namespace kinemark {

/// Oldest first.
QList<ReviewEvent> readReviewEvents(SQLite::Database& database, ClipId clip, qsizetype skipped);
QList<ReviewEvent> readEventsBehind(SQLite::Database& database, SampleId sample);
void writeReviewEvents(SQLite::Database& database, ClipId clip, std::span<const ReviewEvent> events);

/// Of the edits that have not been undone.
std::vector<Authorship> readAuthorship(SQLite::Database& database, LayerId layer);
void writeAuthorship(SQLite::Database& database, EventId entry, std::span<const Authorship> edits);

std::vector<Dismissal> readDismissals(SQLite::Database& database, ClipId clip);
void writeDismissal(SQLite::Database& database, ClipId clip, const Dismissal& dismissal,
                    EventId id = EventId::random());
QList<ReviewEvent> readUnsentEvents(SQLite::Database& database, ClipId clip);

/// In frames, over the labels of all clips.
std::map<ClassId, std::vector<int>> readActionLengths(SQLite::Database& database);

} // namespace kinemark
