#pragma once

#include "model/channel.h"
#include "model/ids.h"

#include <span>
#include <utility>

namespace kinemark {

/// What holds for a person on all frames.
struct TrackHeader {
    PersonNumber number;
    LabelId label;

    bool operator==(const TrackHeader&) const = default;
};

/// One person, with one identity across gaps.
struct Track {
    TrackId id;
    TrackHeader header;
    Channel<Box> boxes;
    Channel<Pose> poses; ///< Keyed apart from the boxes: small or hidden people have a box and no pose.

    /// Like `poses.forEachShape`, but a pose is not interpolated through frames where the person is gone.
    template <class Visitor> void forEachPose(FrameRange range, Visitor visit) const
    {
        poses.forEachShape(range, [&](Frame frame, const Pose& pose, const Key<Pose>& key) {
            if (key.frame == frame || boxes.isEmpty() || boxes.at(frame)) {
                visit(frame, pose);
            }
        });
    }
    std::optional<Pose> poseAt(Frame frame) const;
    /// The box on `frame`; else where the person was last seen, or is first seen.
    std::optional<Box> nearestBox(Frame frame) const;
    FrameRange span() const { return boxes.span().united(poses.span()); }

    TrackId identity() const { return id; }
    bool operator==(const Track&) const = default;
};

/// With an actor it is a tube, whose boxes are the actor's. Without one it is an interval of the clip.
struct Action {
    ActionId id;
    ClassId actionClass;
    FrameRange frames;
    std::optional<TrackId> actor;

    ActionId identity() const { return id; }
    bool operator==(const Action&) const = default;
};

/// A box without an identity.
struct Detection {
    DetectionId id;
    Key<Box> key;

    std::pair<Frame, DetectionId> identity() const { return {key.frame, id}; }
    bool operator==(const Detection&) const = default;
};

/// The content of one layer. Each list is sorted by `identity()`. Copies are cheap.
struct Annotations {
    QList<Track> tracks;
    QList<Action> actions;
    QList<Detection> detections;

    const Track* find(TrackId id) const { return findRow(tracks, id); }
    const Action* find(ActionId id) const { return findRow(actions, id); }
    const Track* find(PersonNumber number) const;
    std::vector<const Track*> tracksByNumber() const;
    /// A person's tubes, or with no actor the clip's intervals, by first frame.
    std::vector<const Action*> actionsOf(std::optional<TrackId> actor) const;
    std::span<const Detection> detectionsIn(FrameRange range) const;
    PersonNumber unusedNumber() const;
    FrameRange span() const;
    bool isEmpty() const { return tracks.isEmpty() && actions.isEmpty() && detections.isEmpty(); }
    bool operator==(const Annotations&) const = default;
};

} // namespace kinemark
