#pragma once

#include "model/digest.h"
#include "model/frame.h"
#include "model/ids.h"
#include "model/lists.h"
#include <QRectF>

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
enum class SampleKind : std::uint8_t {
    Person = 0, ///< A person's boxes and joints over a stretch.
    Action,     ///< A tube or an interval.
    Scene,      ///< A stretch of the whole clip: is anybody missing?
};

/// What gets one score. Its id follows from its subject and its cell on a fixed grid of frames, so that every
/// machine arrives at the same samples.
struct Sample {
    SampleId id;
    SampleKind kind = SampleKind::Person;
    std::optional<TrackId> track; ///< The person, or a tube's actor.
    std::optional<ActionId> action;
    FrameRange frames;
    Digest digest;            ///< Of what a checker sees. How it is keyed does not count.
    QList<TrackId> ancestors; ///< Of `track`: whoever edited them may have made what it now has.
    std::optional<PersonNumber> person;
    std::optional<ClassId> actionClass;
    QRectF area;        ///< All the ground that its person covers. Empty without one.
    QList<QRectF> path; ///< Where they are on a few frames, evenly spread from the first to the last.

    /// Then what is checked is the deletion.
    bool isDeleted() const { return digest == Digest(); }
};

/// Words about a sample, and the place that they mean.
struct Remark {
    QString text;
    FrameRange frames; ///< Empty for the whole sample.
    std::optional<TrackId> person;
    std::optional<JointId> joint;
    std::optional<QPointF> spot; ///< In the picture, where there is no label to point at.

    bool operator==(const Remark&) const = default;
};

/// The values are stored in project files.
enum class ReviewStep : std::uint8_t {
    Submit = 0,
    Score,
    Accept,
    Exclude,
    Reply,
    Correct, ///< A checker has mended the labels, which wait for a score in the same round.
    Doubt,   ///< Somebody takes the labels to be wrong, and puts them before a checker.
};

/// One append-only row. A sample's state and round are derived from its rows.
struct ReviewEvent {
    EventId id;
    /// As the user had it before them. The row counts while the sample has that digest. Rows of project format 2 have
    /// only its id and digest.
    Sample sample;
    ReviewStep step = ReviewStep::Submit;
    UserId user;
    QDateTime time;
    Score score;
    bool isPassed = false; ///< By the policy of that moment, so that no later policy passes a sample.
    QList<Remark> remarks;
    QStringList authorGroups;     ///< The groups that may not score it.
    int risk = 0;                 ///< The higher, the likelier a fault.
    QList<SampleId> predecessors; ///< The samples whose place it has just taken, and so their round.

    /// Whether it asks for a score. Only such rows have `authorGroups` and `risk`.
    bool isRequest() const
    {
        return step == ReviewStep::Submit || step == ReviewStep::Correct || step == ReviewStep::Doubt;
    }
    bool isVerdict() const { return !isRequest() && step != ReviewStep::Reply; }
    QString comment() const
    {
        QStringList texts = listOf(remarks, &Remark::text);
        return texts.join("; ");
    }
};

/// Says that a group's edit, still in force, reached some frames of a person, of an action, or of the detections.
struct Authorship {
    QString group;
    std::optional<TrackId> track;
    std::optional<ActionId> action;
    FrameRange frames;
    bool isCorrection = false; ///< A checker's, which does not make their group an author.
};

/// Somebody has looked at a finding of the automatic checks, and it is no fault. Append-only.
struct Dismissal {
    FindingId finding;
    UserId user;
    QDateTime time;
    QString reason;
};

} // namespace kinemark
