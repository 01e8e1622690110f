#pragma once

#include "review/workflow.h"

namespace kinemark {

/// A sample with the names that a reader needs.
struct ReviewRow {
    ClipId clip;
    QString clipName;
    QString subject;
    std::optional<PersonNumber> person;
    QString checker; ///< Who gave the latest verdict.
    ReviewItem item;

    std::optional<Score> score() const;
    QString comment() const { return item.standing.verdict ? item.standing.verdict->comment : QString(); }
};

QByteArray reportAsCsv(std::span<const ReviewRow> rows);
/// One page that needs no other file.
QByteArray reportAsHtml(const QString& projectName, std::span<const ReviewRow> rows);

} // namespace kinemark
