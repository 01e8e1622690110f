#include "model/schema_move.h"

namespace kinemark {

void SchemaMove::applyTo(Annotations& labels) const
{
    for (Track& track : labels.tracks) {
        const LabelMove& move = label(track.header.label);
        track.header.label = move.label;
        track.header.attributes = attributes(track.header.attributes);
        if (move.joints) {
            Channel<Pose> moved;
            for (Key<Pose> key : track.poses.keys()) {
                key.shape = rearranged(key.shape, *move.joints);
                moved.append(std::move(key));
            }
            track.poses = moved;
        }
    }
    for (Detection& detection : labels.detections) {
        const LabelMove& move = label(detection.label);
        detection.label = move.label;
        detection.pose = move.joints ? rearranged(detection.pose, *move.joints) : detection.pose;
        detection.actionClass = detection.actionClass.transform(actionClass);
    }
    for (Action& action : labels.actions) {
        action.actionClass = actionClass(action.actionClass);
        action.attributes = attributes(action.attributes);
    }
}

} // namespace kinemark
