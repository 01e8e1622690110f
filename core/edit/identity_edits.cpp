#include "edit/identity_edits.h"

#include "edit/editing.h"
#include "edit/tubes.h"

#include <QLineF>

#include <cmath>

namespace kinemark {
namespace {

struct Person {
    Track track;
    QList<Action> tubes;
};

Person personOf(const Annotations& clip, const Track& track)
{
    return {track, tubesOf(clip, track.id)};
}

void removeFrames(Person& person, FrameRange frames)
{
    clearPoses(person.track, frames);
    person.track.boxes.clear(frames);
    person.tubes = tubesOutside(person.tubes, frames);
}

std::pair<Person, Person> cutAt(const Person& person, Frame frame)
{
    std::pair parts{person, person};
    auto& [head, tail] = parts;
    removeFrames(head, {frame, frameLimit});
    removeFrames(tail, {Frame{0}, frame});
    head.track.header.attributes = valuesIn(person.track.header.attributes, {Frame{0}, frame});
    tail.track.header.attributes = valuesIn(person.track.header.attributes, {frame, frameLimit});
    for (Action& tube : tail.tubes) {
        tube.id = findRow(head.tubes, tube.id) != nullptr ? ActionId::random() : tube.id;
    }
    sortRows(tail.tubes);
    return parts;
}

/// Neither has a shape on a frame of the other's. Nothing is interpolated from the one to the other.
template <class Shape> Channel<Shape> united(Channel<Shape> kept, Channel<Shape> added)
{
    const Frame end = std::max(kept.span().end, added.span().end);
    for (Channel<Shape>* part : {&kept, &added}) {
        if (part->span().end < end) {
            part->linkInto(frameLimit, Link::Gap);
        }
    }
    typename Channel<Shape>::Keys keys;
    std::ranges::set_union(kept.keys(), added.keys(), std::back_inserter(keys), {}, &Key<Shape>::frame,
                           &Key<Shape>::frame);
    for (qsizetype place = 0; place + 1 < keys.size(); ++place) {
        keys[place].next = keys[place + 1].frame == keys[place].frame + 1 ? Link::Linear : keys[place].next;
    }
    return Channel<Shape>(keys);
}

/// Makes it explicit that there is no pose where the person is gone, since another's boxes may come to lie there.
void closePoseGaps(Track& track)
{
    for (const FrameRange run : track.boxes.runs()) {
        pinPose(track, run.first - 1);
        pinPose(track, run.end);
    }
}

void addAncestor(Track& track, const Track& ancestor)
{
    QList<TrackId>& ancestors = track.header.ancestors;
    ancestors << ancestor.header.ancestors << ancestor.id;
    ancestors.removeAll(track.id);
    std::ranges::sort(ancestors);
    ancestors.erase(std::unique(ancestors.begin(), ancestors.end()), ancestors.end());
}

/// `kept`, with what `added` has on other frames.
Person united(Person kept, Person added)
{
    closePoseGaps(kept.track);
    closePoseGaps(added.track);
    for (const FrameRange run : kept.track.runs()) {
        removeFrames(added, run);
    }
    for (const FrameRange run : kept.track.poses.runs()) {
        clearPoses(added.track, run);
    }
    for (const Action& tube : std::as_const(kept.tubes)) {
        added.tubes = tubesOutside(added.tubes, tube.frames);
    }

    AttributeValues values = kept.track.header.attributes;
    for (const FrameRange run : added.track.runs()) {
        for (const AttributeValue& known : kept.track.header.attributes + added.track.header.attributes) {
            if (!known.from) {
                continue;
            }
            for (const Frame frame : {run.first, run.clamped(*known.from), run.end}) {
                const Track& owner = frame < run.end ? added.track : kept.track;
                if (frame < run.end || frame < kept.track.span().end) {
                    putRow(values, {known.attribute, frame, valueAt(owner.header.attributes, known.attribute, frame)});
                }
            }
        }
    }
    kept.track.header.attributes = withoutRepeats(values);

    for (Action tube : std::as_const(added.tubes)) {
        tube.actor = kept.track.id;
        putRow(kept.tubes, std::move(tube));
    }
    for (const FrameRange run : added.track.runs()) {
        kept.tubes = joinedAt(joinedAt(kept.tubes, run.first), run.end);
    }
    kept.track.boxes = united(kept.track.boxes, added.track.boxes);
    kept.track.poses = united(kept.track.poses, added.track.poses);
    addAncestor(kept.track, added.track);
    return kept;
}

/// People who are left without a shape go, with their tubes.
Change replacing(const std::vector<Person>& before, const std::vector<Person>& after, QString title)
{
    const auto gathered = [](const std::vector<Person>& people) {
        Annotations part;
        for (const Person& person : people) {
            if (!person.track.span().isEmpty()) {
                putRow(part.tracks, person.track);
                part.actions.append(person.tubes);
            }
        }
        sortRows(part.actions);
        return part;
    };
    return difference(gathered(before), gathered(after), std::move(title));
}

Result<std::pair<const Track*, const Track*>> twoOfAKind(const Annotations& clip, const Schema& schema, TrackId first,
                                                         TrackId second)
{
    ASSIGN_OR_RETURN(const Track* one, existingTrack(clip, first));
    ASSIGN_OR_RETURN(const Track* other, existingTrack(clip, second));
    if (one == other) {
        return fail(Tr::tr("That is the same person. Choose another."));
    }
    if (one->header.label != other->header.label) {
        return fail(Tr::tr("%1 has the label “%2” and %3 has “%4”. Give both the same label first."),
                    one->header.number, schema.label(one->header.label).name, other->header.number,
                    schema.label(other->header.label).name);
    }
    return std::pair{one, other};
}

} // namespace

Result<Change> swapPeople(const Annotations& clip, const Schema& schema, TrackId first, TrackId second, Frame frame)
{
    ASSIGN_OR_RETURN(const auto tracks, twoOfAKind(clip, schema, first, second));
    const Person one = personOf(clip, *tracks.first);
    const Person other = personOf(clip, *tracks.second);
    if (std::max(one.track.span().end, other.track.span().end) <= frame) {
        return fail(Tr::tr("Neither person is on frame %1 or later, so there is nothing to swap."), frame);
    }
    const auto [oneHead, oneTail] = cutAt(one, frame);
    const auto [otherHead, otherTail] = cutAt(other, frame);
    return replacing({one, other}, {united(oneHead, otherTail), united(otherHead, oneTail)},
                     filled(Tr::tr("Swap people %1 and %2 from frame %3 on"), one.track.header.number,
                            other.track.header.number, frame));
}

Result<Change> splitPerson(const Annotations& clip, TrackId id, Frame frame, TrackId tail)
{
    ASSIGN_OR_RETURN(const Track* track, existingTrack(clip, id));
    if (frame <= track->span().first || frame >= track->span().end) {
        return fail(Tr::tr("Go to the frame on which the second person starts. Person %1 is on %2."),
                    track->header.number, framesText(track->span()));
    }
    const Person whole = personOf(clip, *track);
    auto [first, second] = cutAt(whole, frame);
    second.track.id = tail;
    second.track.header.number = clip.unusedNumber();
    addAncestor(second.track, *track);
    for (Action& tube : second.tubes) {
        tube.actor = tail;
    }
    return replacing({whole}, {first, second},
                     filled(Tr::tr("Split person %1: from frame %2 on it is person %3"), track->header.number, frame,
                            second.track.header.number));
}

std::pair<const Track*, const Track*> inOrderOfAppearance(const Track& first, const Track& second)
{
    const auto placeOf = [](const Track& track) { return std::pair(track.span().first, track.header.number); };
    return placeOf(first) < placeOf(second) ? std::pair{&first, &second} : std::pair{&second, &first};
}

Result<Change> mergePeople(const Annotations& clip, const Schema& schema, TrackId first, TrackId second, Link between)
{
    ASSIGN_OR_RETURN(const auto tracks, twoOfAKind(clip, schema, first, second));
    const auto [earlier, later] = inOrderOfAppearance(*tracks.first, *tracks.second);
    const std::vector both{personOf(clip, *earlier), personOf(clip, *later)};
    Person merged = united(both[0], both[1]);
    for (const AttributeValue& value : later->header.attributes) {
        if (!value.from && findRow(merged.track.header.attributes, value.identity()) == nullptr) {
            putRow(merged.track.header.attributes, value);
        }
    }
    if (between == Link::Linear && !earlier->isOn(later->span().first)) {
        merged.track.boxes.linkInto(later->span().first, Link::Linear);
    }
    return replacing(both, {merged},
                     filled(Tr::tr("Merge person %1 into person %2"), later->header.number, earlier->header.number));
}

std::vector<MergeCandidate> mergeCandidates(const Annotations& clip, const Track& track)
{
    std::vector<std::pair<double, MergeCandidate>> ranked;
    for (const Track* other : clip.tracksByNumber()) {
        if (other->id == track.id || other->header.label != track.header.label) {
            continue;
        }
        const auto [earlier, later] = inOrderOfAppearance(track, *other);
        MergeCandidate candidate{.other = other->id, .laterStart = later->span().first};
        const auto before = earlier->runs({Frame{0}, candidate.laterStart + 1});
        candidate.earlierEnd = before.empty() ? earlier->span().first : before.back().last();
        for (const FrameRange run : earlier->runs(later->span())) {
            for (const FrameRange shared : later->runs(run)) {
                candidate.sharedFrames += shared.length();
            }
        }
        const QRectF from = earlier->nearestBox(candidate.earlierEnd).value_or(Box()).rect();
        const QRectF to = later->nearestBox(candidate.laterStart).value_or(Box()).rect();
        // A body's height apart weighs as much as 25 frames apart, or 5 frames on which both are seen.
        const double heights =
            QLineF(from.center(), to.center()).length() / std::max({from.height(), to.height(), 1.0});
        ranked.emplace_back(
            heights + (candidate.laterStart - candidate.earlierEnd) / 25.0 + candidate.sharedFrames / 5.0, candidate);
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    std::vector<MergeCandidate> candidates;
    std::ranges::transform(ranked, std::back_inserter(candidates), [](const auto& entry) { return entry.second; });
    return candidates;
}

Result<Change> renumber(const Annotations& clip, TrackId id, PersonNumber number)
{
    ASSIGN_OR_RETURN(const Track* track, existingTrack(clip, id));
    const Track* holder = clip.find(number);
    Change change{.title = filled(holder != nullptr ? Tr::tr("Exchange the numbers of people %1 and %2")
                                                    : Tr::tr("Give person %1 the number %2"),
                                  track->header.number, number)};
    const auto give = [&](const Track* owner, PersonNumber given) {
        if (owner != nullptr) {
            Track renumbered = *owner;
            renumbered.header.number = given;
            change.addTrack(owner, &renumbered);
        }
    };
    give(track, number);
    give(holder, track->header.number);
    return change;
}

} // namespace kinemark
