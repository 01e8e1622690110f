#include "model/touch.h"
#include "model/frame_set.h"
#include <set>

namespace kinemark {
namespace {

/// The frames of the keys that differ, and the stretches that were emptied between them.
template <class Shape> void addKeyTouches(Touches& touches, Part part, TrackId track, const Delta<Key<Shape>>& delta)
{
    std::vector<FrameRange> frames;
    for (const auto* keys : {&delta.before, &delta.after}) {
        for (const Key<Shape>& key : *keys) {
            appendRun(frames, FrameRange::only(key.frame));
        }
    }
    FrameSet runs = frameSetOf(std::move(frames));
    for (std::size_t run = 1; run < runs.size(); ++run) {
        const Frame last = runs[run - 1].last();
        const Key<Shape>* old = findRow(delta.before, last);
        const Key<Shape>* now = findRow(delta.after, last);
        const bool opensGap = now != nullptr && now->next == Link::Gap && (old == nullptr || old->next != Link::Gap);
        if (opensGap || (now == nullptr && findRow(delta.after, runs[run].first) == nullptr)) {
            runs[run - 1].end = runs[run].first;
        }
    }
    for (const FrameRange run : frameSetOf(std::move(runs))) {
        touches.push_back({part, track.value, run});
    }
}

void addTrackTouches(Touches& touches, const TrackChange& track)
{
    const std::int64_t id = track.id.value;
    if (!track.before || !track.after) {
        std::ranges::copy(touchesOf(MergeUnit{UnitKind::Track, id}), std::back_inserter(touches));
        return;
    }
    const TrackHeader& old = *track.before;
    const TrackHeader& now = *track.after;
    for (const auto& [part, differs] : {std::pair(Part::Number, old.number != now.number),
                                        {Part::Details, old.label != now.label || old.attributes != now.attributes},
                                        {Part::Ancestors, old.ancestors != now.ancestors}}) {
        if (differs) {
            touches.push_back({part, id});
        }
    }
    addKeyTouches(touches, Part::Boxes, track.id, track.boxes);
    addKeyTouches(touches, Part::Poses, track.id, track.poses);
}

void addActionTouches(Touches& touches, const Delta<Action>& delta)
{
    std::set<TrackId> actors;
    for (const Action& now : delta.after) {
        const Action* old = findRow(delta.before, now.id);
        Action moved = now;
        moved.frames = old != nullptr ? old->frames : now.frames;
        for (const auto& [part, differs] :
             {std::pair(Part::ActionStart, old == nullptr || old->frames.first != now.frames.first),
              {Part::ActionEnd, old == nullptr || old->frames.end != now.frames.end},
              {Part::ActionDetails, old == nullptr || *old != moved}}) {
            if (differs) {
                touches.push_back({part, now.id.value});
            }
        }
        if (now.actor && actors.insert(*now.actor).second) {
            touches.push_back({Part::Presence, now.actor->value});
        }
    }
    for (const Action& old : delta.before) {
        if (findRow(delta.after, old.id) == nullptr) {
            touches.push_back({Part::ActionDetails, old.id.value});
        }
    }
}

} // namespace

MergeUnit Touch::unit() const
{
    if (part >= Part::Region) {
        return {part == Part::Region ? UnitKind::Region : UnitKind::Loose, id};
    }
    return {part >= Part::ActionStart ? UnitKind::Action : UnitKind::Track, id};
}

Touches touchesOf(MergeUnit unit)
{
    Touches touches;
    for (auto part = static_cast<int>(Part::Number); part <= static_cast<int>(Part::Loose); ++part) {
        if (const Touch touch{static_cast<Part>(part), unit.id}; touch.unit() == unit) {
            touches.push_back(touch);
        }
    }
    return touches;
}

Touches touchesOf(const Change& change)
{
    Touches touches;
    for (const TrackChange& track : change.tracks) {
        addTrackTouches(touches, track);
    }
    addActionTouches(touches, change.actions);
    for (const IgnoreRegion& region : change.regions.before + change.regions.after) {
        touches.push_back({Part::Region, region.id.value});
    }
    std::vector<FrameRange> loose;
    for (const auto* detections : {&change.detections.before, &change.detections.after}) {
        std::ranges::for_each(*detections,
                              [&](const Detection& each) { loose.push_back(FrameRange::only(each.key.frame)); });
    }
    for (const Image& image : change.images.before + change.images.after) {
        loose.push_back(FrameRange::only(image.frame));
    }
    for (const FrameRange frames : frameSetOf(std::move(loose))) {
        touches.push_back({Part::Loose, 0, frames});
    }
    return touches;
}

} // namespace kinemark
