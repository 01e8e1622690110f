#pragma once

#include "model/team_records.h"

namespace kinemark {

// What each record consists of in bytes. Project files and relays store them, so a released layout never changes.

template <class Value, class Type>
concept Is = std::same_as<std::remove_const_t<Value>, Type>;

auto fieldsOf(Is<FrameRange> auto& it)
{
    return std::tie(it.first, it.end);
}
auto fieldsOf(Is<Box> auto& it)
{
    return std::tie(it.x, it.y, it.width, it.height, it.visible);
}
auto fieldsOf(Is<Keypoint> auto& it)
{
    return std::tie(it.x, it.y, it.visibility);
}
auto fieldsOf(Is<Pose> auto& it)
{
    return std::tie(it.joints, it.confidences);
}
auto fieldsOf(Is<Extras::Entry> auto& it)
{
    return std::tie(it.name, it.value);
}
auto fieldsOf(Is<Key<Box>> auto& it)
{
    return std::tie(it.frame, it.shape, it.origin, it.next, it.confidence, it.extras);
}
auto fieldsOf(Is<Key<Pose>> auto& it)
{
    return std::tie(it.frame, it.shape, it.origin, it.next, it.confidence, it.extras);
}
auto fieldsOf(Is<AttributeValue> auto& it)
{
    return std::tie(it.attribute, it.from, it.text);
}
auto fieldsOf(Is<Track> auto& it)
{
    return std::tie(it.id, it.header.number, it.header.label, it.header.attributes, it.header.ancestors, it.boxes,
                    it.poses);
}
auto fieldsOf(Is<ExactSeconds> auto& it)
{
    return std::tie(it.start, it.end, it.frames);
}
auto fieldsOf(Is<Action> auto& it)
{
    return std::tie(it.id, it.actionClass, it.frames, it.actor, it.attributes, it.confidence, it.seconds);
}
auto fieldsOf(Is<Detection> auto& it)
{
    return std::tie(it.id, it.key, it.pose, it.label, it.actionClass, it.hasBox);
}
auto fieldsOf(Is<IgnoreRegion> auto& it)
{
    return std::tie(it.id, it.frames, it.corners);
}
auto fieldsOf(Is<Image> auto& it)
{
    return std::tie(it.frame, it.name, it.id, it.size, it.extras);
}
auto fieldsOf(Is<Annotations> auto& it)
{
    return std::tie(it.tracks, it.actions, it.detections, it.regions, it.images);
}
auto fieldsOf(Is<Touch> auto& it)
{
    return std::tie(it.part, it.id, it.frames);
}
auto fieldsOf(Is<Authorship> auto& it)
{
    return std::tie(it.group, it.track, it.action, it.frames, it.isCorrection);
}
auto fieldsOf(Is<Entry> auto& it)
{
    return std::tie(it.id, it.layer, it.user, it.time, it.title, it.undoes, it.revision, it.authorship, it.touches);
}
auto fieldsOf(Is<Setting> auto& it)
{
    return std::tie(it.id, it.topic, it.subject, it.depth, it.user, it.time, it.value);
}
auto fieldsOf(Is<Conflict> auto& it)
{
    return std::tie(it.id, it.clip, it.user, it.time, it.touches, it.other, it.keptBy, it.otherBy);
}
auto fieldsOf(Is<Resolution> auto& it)
{
    return std::tie(it.id, it.conflict, it.user, it.time, it.tookOther);
}
auto fieldsOf(Is<Remark> auto& it)
{
    return std::tie(it.text, it.frames, it.person, it.joint, it.spot);
}
auto fieldsOf(Is<Sample> auto& it)
{
    return std::tie(it.id, it.kind, it.track, it.action, it.frames, it.digest, it.ancestors, it.person, it.actionClass,
                    it.area, it.path);
}
auto fieldsOf(Is<ReviewEvent> auto& it)
{
    return std::tie(it.id, it.sample, it.step, it.user, it.time, it.score, it.isPassed, it.remarks, it.authorGroups,
                    it.risk, it.predecessors);
}
auto fieldsOf(Is<ClipEvent> auto& it)
{
    return std::tie(it.clip, it.event);
}
auto fieldsOf(Is<ClipDismissal> auto& it)
{
    return std::tie(it.id, it.clip, it.dismissal.finding, it.dismissal.user, it.dismissal.time, it.dismissal.reason);
}
auto fieldsOf(Is<User> auto& it)
{
    return std::tie(it.id, it.name, it.group, it.isLead);
}
auto fieldsOf(Is<Loan> auto& it)
{
    return std::tie(it.id, it.fileName, it.holder, it.user, it.clips, it.packed, it.returned);
}
auto fieldsOf(Is<Tie> auto& it)
{
    return std::tie(it.seconds, it.moment);
}
auto fieldsOf(Is<Alignment> auto& it)
{
    return std::tie(it.ties, it.pace, it.source);
}
auto fieldsOf(Is<Lens> auto& it)
{
    return std::tie(it.width, it.focalLength, it.centreX, it.centreY, it.shift, it.isMirrored);
}
auto fieldsOf(Is<Stream> auto& it)
{
    return std::tie(it.kind, it.path, it.frameCount, it.pace, it.poseCount);
}

// The highest value that each enumeration may have.
constexpr auto lastOf(Visibility /*any*/)
{
    return Visibility::Visible;
}
constexpr auto lastOf(Origin /*any*/)
{
    return Origin::Imported;
}
constexpr auto lastOf(Link /*any*/)
{
    return Link::Gap;
}
constexpr auto lastOf(ExtraName /*any*/)
{
    return ExtraName::Hidden;
}
constexpr auto lastOf(Part /*any*/)
{
    return Part::Loose;
}
constexpr auto lastOf(Topic /*any*/)
{
    return Topic::Listing;
}
constexpr auto lastOf(SampleKind /*any*/)
{
    return SampleKind::Scene;
}
constexpr auto lastOf(ReviewStep /*any*/)
{
    return ReviewStep::Doubt;
}
constexpr auto lastOf(AlignedBy /*any*/)
{
    return AlignedBy::Motion;
}
constexpr auto lastOf(StreamKind /*any*/)
{
    return StreamKind::Skeleton;
}
constexpr auto lastOf(Duty /*any*/)
{
    return Duty::Check;
}

} // namespace kinemark
