#include "tests/bench/checks/faults.h"
#include "edit/identity_edits.h"
#include <numbers>

namespace kinemark::bench {
namespace {

using Dice = std::mt19937;
using Outcome = std::optional<Planted>;

int below(Dice& dice, qsizetype end)
{
    return static_cast<int>(dice() % std::max<qsizetype>(1, end));
}

double between(Dice& dice, double low, double high)
{
    return low + (high - low) * below(dice, 1000) / 1000;
}

QPointF anyDirection(Dice& dice)
{
    const double angle = between(dice, 0, 2 * std::numbers::pi);
    return {std::cos(angle), std::sin(angle)};
}

/// Somebody who is visible on a frame and the two before and after it.
struct Spot {
    Track* track = nullptr;
    Frame frame;
    FrameRange frames; ///< One to ten, from `frame`.

    template <class Shape, class Edit> void change(Channel<Shape>& channel, Edit edit) const
    {
        auto keys = channel.keysIn(frames);
        std::ranges::for_each(keys, [&](Key<Shape>& key) { edit(key.shape); });
        channel.replace(frames, keys);
    }
    Planted with(std::vector<Rule> rules) const { return {frames, track->id, std::move(rules)}; }
};

template <class Shape> std::optional<Spot> anySpot(CheckedClip& clip, Dice& dice, Channel<Shape> Track::* channel)
{
    if (clip.labels.tracks.isEmpty()) {
        return std::nullopt;
    }
    Track& track = clip.labels.tracks[below(dice, clip.labels.tracks.size())];
    const Frame frame = (track.*channel).span().first + below(dice, (track.*channel).span().length());
    const auto keys = (track.*channel).keysIn({frame - 2, frame + 3});
    const bool isSound =
        keys.size() == 5 && std::ranges::all_of(keys, [](const Key<Shape>& key) { return key.shape.isSeen(); });
    return isSound ? std::optional(Spot{&track, frame, {frame, frame + 1 + below(dice, 10)}}) : std::nullopt;
}

template <class Edit> Outcome changeBoxes(CheckedClip& clip, Dice& dice, Rule rule, Edit edit)
{
    const auto spot = anySpot(clip, dice, &Track::boxes);
    if (!spot) {
        return std::nullopt;
    }
    spot->change(spot->track->boxes, edit);
    return spot->with({rule});
}

/// By a half to one and a half of its size.
Outcome plantJump(CheckedClip& clip, Dice& dice)
{
    return changeBoxes(clip, dice, Rule::BoxJump, [way = anyDirection(dice) * between(dice, 0.5, 1.5)](Box& box) {
        box = Box::around(box.rect().translated(way * std::sqrt(box.width * box.height)), box.visible);
    });
}

/// A second person on the same boxes, drawn up to a fiftieth of their size off.
Outcome plantDuplicate(CheckedClip& clip, Dice& dice)
{
    const auto spot = anySpot(clip, dice, &Track::boxes);
    if (!spot) {
        return std::nullopt;
    }
    Track twin{TrackId::random(), {clip.labels.unusedNumber(), spot->track->header.label}};
    for (Key<Box> key : spot->track->boxes.keysIn({spot->frame, spot->frame + 1 + below(dice, 50)})) {
        key.shape.x += between(dice, -0.02, 0.02) * key.shape.width;
        key.shape.y += between(dice, -0.02, 0.02) * key.shape.height;
        twin.boxes.append(key);
    }
    putRow(clip.labels.tracks, twin);
    return Planted{twin.span(), twin.id, {Rule::DuplicateBox}};
}

/// With the person whose box overlaps theirs most, as when a tracker slips.
Outcome plantSwap(CheckedClip& clip, Dice& dice)
{
    const auto spot = anySpot(clip, dice, &Track::boxes);
    std::pair<double, TrackId> nearest;
    for (const Track& other : spot ? clip.labels.tracks : QList<Track>()) {
        if (other.id != spot->track->id && other.header.label == spot->track->header.label &&
            other.boxes.keysIn({spot->frame - 2, spot->frame + 3}).size() == 5 &&
            other.boxes.at(spot->frame)->visible) {
            nearest = std::max(
                nearest,
                {intersectionOverUnion(*other.boxes.at(spot->frame), *spot->track->boxes.at(spot->frame)), other.id});
        }
    }
    if (nearest.first < 0.1) {
        return std::nullopt;
    }
    Planted planted{FrameRange::only(spot->frame), spot->track->id, {Rule::IdentitySwap}};
    clip.labels = applied(clip.labels,
                          swapPeople(clip.labels, clip.schema, spot->track->id, nearest.second, spot->frame).value());
    return planted;
}

Outcome plantEmpty(CheckedClip& clip, Dice& dice)
{
    return changeBoxes(clip, dice, Rule::EmptyBox, [](Box& box) { box.width = 0; });
}

Outcome plantOutside(CheckedClip& clip, Dice& dice)
{
    return clip.picture.isEmpty()
               ? std::nullopt
               : changeBoxes(clip, dice, Rule::BoxOutside, [&](Box& box) { box.x = clip.picture.width() + 1; });
}

Outcome plantFlip(CheckedClip& clip, Dice& dice)
{
    const auto spot = anySpot(clip, dice, &Track::poses);
    const Skeleton& skeleton = clip.schema.skeletonOf(spot ? spot->track->header.label : LabelId());
    if (!spot || std::ranges::count(skeleton.joints, Side::Left, &Joint::side) < 2) {
        return std::nullopt;
    }
    spot->change(spot->track->poses, [&](Pose& pose) { pose = skeleton.mirrored(pose); });
    return spot->with({Rule::SideFlip});
}

/// One joint goes `least` to `most` of the box's longer side away from where it was, or out of the box by that much.
Outcome moveJoint(CheckedClip& clip, Dice& dice, bool leavesBox, double least, double most)
{
    const auto spot = anySpot(clip, dice, &Track::poses);
    const auto box = spot ? spot->track->boxes.at(spot->frame) : std::nullopt;
    if (!box) {
        return std::nullopt;
    }
    const JointIndex joint = below(dice, spot->track->poseAt(spot->frame)->joints.size());
    const double distance = between(dice, least, most) * std::max(box->width, box->height);
    spot->change(spot->track->poses, [&, way = anyDirection(dice) * distance](Pose& pose) {
        const QPointF place = leavesBox ? QPointF(box->x - distance, pose.at(joint).y) : pose.at(joint).point() + way;
        pose.set(joint, {place.x(), place.y(), Visibility::Visible});
    });
    return spot->with(leavesBox ? std::vector{Rule::JointOutside} : std::vector{Rule::BoneJump, Rule::JointOutside});
}

Outcome plantMissingPose(CheckedClip& clip, Dice& dice)
{
    const auto spot = anySpot(clip, dice, &Track::poses);
    if (!spot || !spot->track->boxes.at(spot->frame)) {
        return std::nullopt;
    }
    spot->track->poses.clear(spot->frames);
    return spot->with({Rule::PoseMissing});
}

Outcome plantSmallPose(CheckedClip& clip, Dice& dice)
{
    const auto spot = anySpot(clip, dice, &Track::poses);
    if (!spot || !spot->track->boxes.at(spot->frame)) {
        return std::nullopt;
    }
    spot->change(spot->track->boxes, [](Box& box) { box = {box.x, box.y, 14, 35}; });
    return spot->with({Rule::PoseTooSmall});
}

Action* anyAction(CheckedClip& clip, Dice& dice, bool isTube)
{
    Action* action =
        clip.labels.actions.isEmpty() ? nullptr : &clip.labels.actions[below(dice, clip.labels.actions.size())];
    return action != nullptr && action->actor.has_value() == isTube ? action : nullptr;
}

/// Under the HiEve preset, in a clip where everybody else has an action.
Outcome plantMissingAction(CheckedClip& clip, Dice& dice)
{
    const auto spot = clip.labels.tracks.size() > 1 && clip.labels.actions.isEmpty()
                          ? anySpot(clip, dice, &Track::boxes)
                          : std::nullopt;
    if (!spot || spot->frame.index % clip.schema.actionGrid != 0) {
        return std::nullopt;
    }
    clip.schema.name = "HiEve";
    for (const Track& track : std::as_const(clip.labels.tracks)) {
        const FrameRange frames{track.span().first, track.id == spot->track->id ? spot->frame : track.span().end};
        putRow(clip.labels.actions, {ActionId::random(), {}, frames, track.id});
    }
    return Planted{FrameRange::only(spot->frame), spot->track->id, {Rule::ActionMissing}};
}

Outcome plantHole(CheckedClip& clip, Dice& dice)
{
    const Action* tube = anyAction(clip, dice, true);
    if (tube == nullptr || tube->frames.length() < 3) {
        return std::nullopt;
    }
    Track track = *clip.labels.find(*tube->actor);
    const FrameRange hole = FrameRange::only(tube->frames.first + 1 + below(dice, tube->frames.length() - 2));
    track.boxes.clear(hole);
    putRow(clip.labels.tracks, track);
    return Planted{hole, track.id, {Rule::TubeWithoutBoxes}};
}

/// The same interval again, somewhat later.
Outcome plantOverlap(CheckedClip& clip, Dice& dice)
{
    const Action* interval = anyAction(clip, dice, false);
    if (interval == nullptr) {
        return std::nullopt;
    }
    const int shift = below(dice, interval->frames.length());
    const Action again{
        ActionId::random(), interval->actionClass, {interval->frames.first + shift, interval->frames.end + shift}};
    putRow(clip.labels.actions, again);
    return Planted{again.frames, {}, {Rule::OverlappingActions}};
}

/// Five to ten times as long, or as short.
Outcome plantLength(CheckedClip& clip, Dice& dice)
{
    Action* interval = anyAction(clip, dice, false);
    if (interval == nullptr) {
        return std::nullopt;
    }
    const double factor = std::pow(between(dice, 5, 10), below(dice, 2) == 0 ? 1 : -1);
    interval->frames.end = interval->frames.first + std::max(1, qRound(interval->frames.length() * factor));
    return Planted{FrameRange::only(interval->frames.first), {}, {Rule::UnusualLength}};
}

} // namespace

const std::vector<FaultKind>& faultKinds()
{
    static const std::vector<FaultKind> kinds{
        {"Box moved", plantJump},
        {"Person labelled twice", plantDuplicate},
        {"Identities swapped", plantSwap},
        {"Empty box", plantEmpty},
        {"Box outside", plantOutside},
        {"Left and right flipped", plantFlip},
        {"Joint moved", [](CheckedClip& clip, Dice& dice) { return moveJoint(clip, dice, false, 0.25, 0.5); }},
        {"Joint outside", [](CheckedClip& clip, Dice& dice) { return moveJoint(clip, dice, true, 0.25, 1); }},
        {"Pose removed", plantMissingPose},
        {"Pose on a small box", plantSmallPose},
        {"Action removed", plantMissingAction},
        {"Box removed from a tube", plantHole},
        {"Interval doubled", plantOverlap},
        {"Interval's length changed", plantLength}};
    return kinds;
}

} // namespace kinemark::bench
