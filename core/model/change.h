#pragma once

#include "model/annotations.h"

#include <QString>

namespace kinemark {

struct TrackChange {
    TrackId id;
    std::optional<TrackHeader> before; ///< Empty for a new person.
    std::optional<TrackHeader> after;  ///< Empty for a deleted one.
    Delta<Key<Box>> boxes;
    Delta<Key<Pose>> poses;
};

/// Rows of one layer with their values before and after: an undo step, a transaction and a history entry.
struct Change {
    QString title;
    std::vector<TrackChange> tracks; ///< Each track at most once.
    Delta<Action> actions;
    Delta<Detection> detections;
    Delta<IgnoreRegion> regions;
    Delta<Image> images;

    /// Records how a track differs. Either side may be null, for a new or a deleted person.
    void addTrack(const Track* before, const Track* after);
    /// `other` is about other people, actions and regions.
    void include(const Change& other);
    Change inverse() const;
    /// Keys and detections, on both sides.
    qsizetype shapeCount() const;
    bool isEmpty() const
    {
        return tracks.empty() && actions.isEmpty() && detections.isEmpty() && regions.isEmpty() && images.isEmpty();
    }
};

Change difference(const Annotations& before, const Annotations& after, QString title);

/// Whether `annotations` are as `change` expects to find them, and stay whole under it.
bool fits(const Change& change, const Annotations& annotations);

Annotations applied(Annotations annotations, const Change& change);

} // namespace kinemark
