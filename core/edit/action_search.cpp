#include "edit/action_search.h"

namespace kinemark {
namespace {

/// `runs` are all those of the tube's actor.
std::optional<UnfilledTube> unfilled(const Action& tube, const std::vector<FrameRange>& runs)
{
    UnfilledTube found{tube.id, tube.frames.first, tube.frames.length()};
    auto run = std::ranges::partition_point(runs, [&](FrameRange each) { return each.end <= tube.frames.first; });
    if (run != runs.end() && run->overlaps(tube.frames)) {
        found.resumeFrom = run->first <= tube.frames.first ? run->last() : run->first;
    }
    for (; run != runs.end() && run->overlaps(tube.frames); ++run) {
        found.missing -= run->intersected(tube.frames).length();
    }
    return found.missing > 0 ? std::optional(found) : std::nullopt;
}

} // namespace

std::optional<Frame> firstWithoutAction(const Track& track, const std::vector<const Action*>& tubes, Frame from,
                                        int grid)
{
    const auto onGrid = [grid](Frame frame) { return Frame{(frame.index + grid - 1) / grid * grid}; };
    std::optional<Frame> found;
    auto tube = tubes.begin();
    track.boxes.forEachStretch({from, frameLimit}, [&](const Key<Box>& key, FrameRange frames) {
        for (Frame frame = onGrid(frames.first); !found && key.shape.visible && frame < frames.end;) {
            tube = std::find_if(tube, tubes.end(), [frame](const Action* each) { return each->frames.end > frame; });
            if (tube == tubes.end() || !(*tube)->frames.contains(frame)) {
                found = frame;
            } else {
                frame = onGrid((*tube)->frames.end);
            }
        }
    });
    return found;
}

std::vector<UnfilledTube> tubesToFill(const Annotations& clip)
{
    std::vector<std::vector<FrameRange>> runs;
    std::ranges::transform(clip.tracks, std::back_inserter(runs), [](const Track& track) { return track.runs(); });
    std::vector<UnfilledTube> found;
    for (const Action& action : clip.actions) {
        const Track* actor = action.actor ? clip.find(*action.actor) : nullptr;
        if (const auto tube =
                actor != nullptr ? unfilled(action, runs[actor - clip.tracks.constData()]) : std::nullopt) {
            found.push_back(*tube);
        }
    }
    std::ranges::stable_sort(found, {}, [&](const UnfilledTube& tube) { return clip.find(tube.id)->frames.first; });
    return found;
}

std::optional<Sighting> nextWithoutAction(const Annotations& clip, Sighting from, int grid)
{
    auto tubes = clip.actionsByActor();
    std::optional<Sighting> found;
    for (const Sighting after : {from, Sighting{Frame{0}, {-1}}}) {
        for (const Track& track : clip.tracks) {
            const Frame start = track.header.number > after.person ? after.frame : after.frame + 1;
            if (const auto frame = firstWithoutAction(track, tubes[track.id], start, grid)) {
                const Sighting sighting{*frame, track.header.number};
                found = std::min(found.value_or(sighting), sighting);
            }
        }
        if (found) {
            break;
        }
    }
    return found;
}

const Action* neighbouringAction(const Annotations& clip, std::optional<TrackId> actor, Frame frame,
                                 std::optional<ActionId> current, Direction direction)
{
    const bool forward = direction == Direction::Forward;
    const auto comesBefore = [forward](const auto& first, const auto& second) {
        return forward ? first < second : second < first;
    };
    const auto placeOf = [](const Action& action) { return std::pair(action.frames.first, action.id); };
    const Action* held = current ? clip.find(*current) : nullptr;
    const auto here = held != nullptr ? placeOf(*held) : std::pair(frame, ActionId{});
    const Action* nearest = nullptr;
    for (const Action& action : clip.actions) {
        if ((!actor || action.actor == actor) && comesBefore(here, placeOf(action)) &&
            (nearest == nullptr || comesBefore(placeOf(action), placeOf(*nearest)))) {
            nearest = &action;
        }
    }
    return nearest;
}

} // namespace kinemark
