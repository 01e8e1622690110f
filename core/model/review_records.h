#pragma once

#include "model/digest.h"
#include "model/frame.h"
#include "model/ids.h"

#include <QDateTime>
#include <QStringList>

#include <optional>

namespace kinemark {

/// A checker's mark, 0 to 10. A model's is a confidence.
struct Score {
    static constexpr int highest = 10;
    int value = 0;

    auto operator<=>(const Score&) const = default;
};

/// The values are stored in project files.
enum class ReviewStep : std::uint8_t { Submit = 0, Score, Accept, Exclude };

/// One append-only row. A sample's state and round are derived from its rows.
struct ReviewEvent {
    EventId id;
    SampleId sample;
    Digest digest; ///< Of what the user had before them. The row counts while the sample still has it.
    ReviewStep step = ReviewStep::Submit;
    UserId user;
    QDateTime time;
    Score score;              ///< For ReviewStep::Score.
    QString comment;          ///< A checker's comment or a lead's reason.
    QStringList authorGroups; ///< For ReviewStep::Submit: the groups that may not score it.
};

/// Says that a group's edit, still in force, reached some frames of a person, of an action, or of the detections.
struct Authorship {
    QString group;
    std::optional<TrackId> track;
    std::optional<ActionId> action;
    FrameRange frames;
};

/// Somebody has looked at a finding of the automatic checks, and it is no fault. Append-only.
struct Dismissal {
    FindingId finding;
    UserId user;
    QDateTime time;
    QString reason;
};

} // namespace kinemark
