#pragma once

#include "model/review_records.h"
#include "store/database.h"

#include <span>
#include <vector>

namespace kinemark {

/// Oldest first.
QList<ReviewEvent> readReviewEvents(Database& database, ClipId clip, qsizetype skipped);
QList<ReviewEvent> readEventsBehind(Database& database, SampleId sample);
void writeReviewEvents(Database& database, ClipId clip, std::span<const ReviewEvent> events);

/// Of the edits that have not been undone.
std::vector<Authorship> readAuthorship(Database& database, LayerId layer);
void writeAuthorship(Database& database, EventId entry, std::span<const Authorship> edits);

std::vector<Dismissal> readDismissals(Database& database, ClipId clip);
void writeDismissal(Database& database, ClipId clip, const Dismissal& dismissal, EventId id = EventId::random());
QList<ReviewEvent> readUnsentEvents(Database& database, ClipId clip);

/// In frames, over the labels of all clips.
std::map<ClassId, std::vector<int>> readActionLengths(Database& database);

} // namespace kinemark
