#include "edit/editing.h"

namespace kinemark {

Result<const Skeleton*> skeletonFor(const Schema& schema, const Track& track)
{
    if (const Skeleton& skeleton = schema.skeletonOf(track.header.label); !skeleton.joints.isEmpty()) {
        return &skeleton;
    }
    return fail(Tr::tr("The label “%1” has no skeleton. A lead can give it one in the schema."),
                schema.label(track.header.label).name);
}

Result<Change> editEach(const Annotations& clip, const QList<TrackId>& people,
                        const std::function<Result<Change>(const Track&)>& edit)
{
    Result<Change> whole = fail(Tr::tr("Nobody is selected."));
    int count = 0;
    for (const TrackId id : people) {
        auto part = existingTrack(clip, id).and_then([&](const Track* track) { return edit(*track); });
        if (count == 0) {
            whole = part;
        } else if (part) {
            whole->include(*part);
        }
        count += part ? 1 : 0;
    }
    if (count > 1) {
        whole->title = filled(Tr::tr("%1, and %2"), whole->title,
                              counted(count - 1, Tr::tr("likewise %1 other"), Tr::tr("likewise %1 others")));
    }
    return whole;
}

void pinPose(Track& track, Frame frame)
{
    if (track.boxes.isEmpty() || track.boxes.at(frame)) {
        track.poses.pin(frame);
    } else if (track.poses.at(frame) && track.poses.keyAt(frame) == nullptr) {
        const auto after = [](const auto* key) { return key != nullptr ? key->frame + 1 : Frame{0}; };
        const auto upTo = [](const auto* key) { return key != nullptr ? key->frame : frameLimit; };
        const FrameRange gone{after(track.boxes.keyBefore(frame)), upTo(track.boxes.keyAfter(frame))};
        track.poses.clear(gone.intersected({after(track.poses.keyBefore(frame)), upTo(track.poses.keyAfter(frame))}));
    }
}

void clearPoses(Track& track, FrameRange frames)
{
    if (!track.poses.runs(frames).empty()) {
        pinPose(track, frames.first - 1);
        pinPose(track, frames.end);
        track.poses.clear(frames);
    }
}

} // namespace kinemark
