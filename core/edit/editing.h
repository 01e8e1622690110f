#pragma once

#include "model/change.h"
#include "model/result.h"
#include "model/schema.h"

#include <functional>

namespace kinemark {

inline Result<const Track*> existingTrack(const Annotations& clip, TrackId id)
{
    if (const Track* track = clip.find(id)) {
        return track;
    }
    return fail(Tr::tr("That person no longer exists."));
}

/// Fails if the label of `track` has none.
Result<const Skeleton*> skeletonFor(const Schema& schema, const Track& track);

/// Runs `edit` on a copy of a track and returns the rows that differ. `edit` returns the change's title.
template <class Edit> Result<Change> editTrack(const Annotations& clip, TrackId id, Edit edit)
{
    ASSIGN_OR_RETURN(const Track* track, existingTrack(clip, id));
    Track edited = *track;
    ASSIGN_OR_RETURN(QString title, Result<QString>(edit(edited)));
    if (edited.span().isEmpty()) {
        return fail(Tr::tr("That would leave nothing of person %1. Delete the person instead."), track->header.number);
    }
    Change change{.title = std::move(title)};
    change.addTrack(track, &edited);
    return change;
}

/// One change from an edit of each person. Those that it refuses are passed over, unless it refuses all.
Result<Change> editEach(const Annotations& clip, const QList<TrackId>& people,
                        const std::function<Result<Change>(const Track&)>& edit);

/// Like `Channel::pin` and `Channel::clear`, but they never make a pose appear on a frame where the person is gone.
void pinPose(Track& track, Frame frame);
void clearPoses(Track& track, FrameRange frames);

/// The key that a person's edit on `frame` starts from: theirs, and with no model's confidence.
template <class Shape> Key<Shape> manualKeyAt(const Channel<Shape>& channel, Frame frame)
{
    Key<Shape> key = channel.keyOrSampleAt(frame).value_or(Key<Shape>{.frame = frame});
    key.origin = Origin::Manual;
    key.confidence.reset();
    return key;
}

/// Removes a key so that its neighbours interpolate. A gap that followed it stays.
template <class Shape> void removeKey(Channel<Shape>& channel, Frame frame)
{
    const Key<Shape>* removed = channel.keyAt(frame);
    if (removed != nullptr && removed->next == Link::Gap) {
        channel.linkInto(frame, Link::Gap);
    }
    channel.eraseKeys(FrameRange::only(frame));
}

inline std::unexpected<Error> failAbsent(const Track& track, Frame frame)
{
    return fail(Tr::tr("Person %1 is not on frame %2. Drag their dotted outline into place, or bring them back."),
                track.header.number, frame);
}

} // namespace kinemark
