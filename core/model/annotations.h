#pragma once

#include "model/attribute_values.h"
#include "model/channel.h"
#include "model/ids.h"

#include <QSize>

#include <map>
#include <span>
#include <utility>

namespace kinemark {

/// What holds for a person on all frames.
struct TrackHeader {
    PersonNumber number;
    LabelId label;
    AttributeValues attributes;
    QList<TrackId> ancestors; ///< Sorted. The people whose frames this one took over in a swap, split or merge.

    bool operator==(const TrackHeader&) const = default;
};

/// One person, with one identity across gaps.
struct Track {
    TrackId id;
    TrackHeader header;
    Channel<Box> boxes;
    Channel<Pose> poses; ///< Keyed apart from the boxes: small or hidden people have a box and no pose.

    /// Like `poses.forEachShape`, but without the frames that are marked as having no pose, and a pose is not
    /// interpolated through frames where the person is gone.
    template <class Visitor> void forEachPose(FrameRange range, Visitor visit) const
    {
        poses.forEachShape(range, [&](Frame frame, const Pose& pose, const Key<Pose>& key) {
            if (pose.isSeen() && (key.frame == frame || boxes.isEmpty() || boxes.at(frame))) {
                visit(frame, pose);
            }
        });
    }
    std::optional<Pose> poseAt(Frame frame) const;
    /// The frames of the mark "no pose" that lies on `frame`. Empty if there is none.
    FrameRange poselessAround(Frame frame) const;
    /// The unbroken stretches with a box; for a person who has no boxes, with a pose.
    std::vector<FrameRange> runs(FrameRange range = FrameRange::everything()) const
    {
        return boxes.isEmpty() ? poses.runs(range) : boxes.runs(range);
    }
    bool isOn(Frame frame) const { return !runs(FrameRange::only(frame)).empty(); }
    /// The box on `frame`; else where the person was last seen, or is first seen.
    std::optional<Box> nearestBox(Frame frame) const;
    FrameRange span() const { return boxes.span().united(poses.span()); }

    TrackId identity() const { return id; }
    bool operator==(const Track&) const = default;
};

/// Times as a file gave them, from the video's first frame.
struct ExactSeconds {
    double start = 0;
    double end = 0;
    FrameRange frames; ///< What they came to. Once the action is on other frames, they no longer hold.

    bool operator==(const ExactSeconds&) const = default;
};

/// With an actor it is a tube, whose boxes are the actor's. Without one it is an interval of the clip.
struct Action {
    ActionId id;
    ClassId actionClass;
    FrameRange frames;
    std::optional<TrackId> actor;
    AttributeValues attributes;
    std::optional<double> confidence;
    std::optional<ExactSeconds> seconds;

    bool hasExactSeconds() const { return seconds && seconds->frames == frames; }
    ActionId identity() const { return id; }
    bool operator==(const Action&) const = default;
};

/// A box, a pose or both, without an identity.
struct Detection {
    DetectionId id;
    Key<Box> key;
    Pose pose; ///< Without joints if it has none.
    LabelId label;
    std::optional<ClassId> actionClass;
    bool hasBox = true; ///< Otherwise the shape of `key` means nothing.

    std::pair<Frame, DetectionId> identity() const { return {key.frame, id}; }
    bool operator==(const Detection&) const = default;
};

/// A part of the picture that is not labelled, such as a crowd too dense to tell apart.
struct IgnoreRegion {
    RegionId id;
    FrameRange frames;
    QList<QPointF> corners;

    RegionId identity() const { return id; }
    bool operator==(const IgnoreRegion&) const = default;
};

/// What a file says about the picture of a frame.
struct Image {
    Frame frame;
    QString name;
    std::optional<std::int64_t> id;
    QSize size;
    Extras extras;

    Frame identity() const { return frame; }
    bool operator==(const Image&) const = default;
};

/// The content of one layer. Each list is sorted by `identity()`. Copies are cheap.
struct Annotations {
    QList<Track> tracks;
    QList<Action> actions;
    QList<Detection> detections;
    QList<IgnoreRegion> regions;
    QList<Image> images;

    const Track* find(TrackId id) const { return findRow(tracks, id); }
    const Action* find(ActionId id) const { return findRow(actions, id); }
    const IgnoreRegion* find(RegionId id) const { return findRow(regions, id); }
    const Track* find(PersonNumber number) const;
    std::vector<const Track*> tracksByNumber() const;
    /// A person's tubes, or with no actor the clip's intervals, by first frame.
    std::vector<const Action*> actionsOf(std::optional<TrackId> actor) const;
    /// `actionsOf` for everyone at once.
    std::map<std::optional<TrackId>, std::vector<const Action*>> actionsByActor() const;
    std::span<const Detection> detectionsIn(FrameRange range) const;
    PersonNumber unusedNumber() const;
    /// Keys and detections: what takes memory.
    qsizetype shapeCount() const;
    FrameRange span() const;
    /// Of the boxes and poses.
    FrameRange shapeSpan() const { return Annotations{.tracks = tracks, .detections = detections}.span(); }
    /// Whether there is a box or a pose.
    bool hasShapes() const { return !tracks.isEmpty() || !detections.isEmpty(); }
    bool isEmpty() const { return tracks.isEmpty() && actions.isEmpty() && detections.isEmpty() && regions.isEmpty(); }
    bool operator==(const Annotations&) const = default;
};

} // namespace kinemark
