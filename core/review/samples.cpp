#include "review/samples.h"

#include <array>
#include <cmath>
#include <map>
#include <numbers>

namespace kinemark {
namespace {

/// Coarse enough that keying an interpolated box changes no digest, with steps that no typed decimal lands on.
std::int64_t steps(double coordinate)
{
    return static_cast<std::int64_t>(std::floor(coordinate * 1024 + std::numbers::inv_pi));
}

void hashBox(Hasher& hasher, Frame frame, const Box& box)
{
    hasher.add(std::array<std::int64_t, 6>{frame.index, steps(box.x), steps(box.y), steps(box.width), steps(box.height),
                                           box.visible ? 1 : 0});
}

void hashBoxes(Hasher& hasher, const Track& track, FrameRange frames)
{
    track.boxes.forEachShape(frames, [&](Frame frame, const Box& box, const auto&) { hashBox(hasher, frame, box); });
}

void hashPoses(Hasher& hasher, const Track& track, FrameRange frames)
{
    std::vector<std::int64_t> values;
    track.forEachPose(frames, [&](Frame frame, const Pose& pose) {
        values.assign(1, frame.index);
        for (const Keypoint& joint : pose.joints) {
            values.insert(values.end(), {steps(joint.x), steps(joint.y), static_cast<int>(joint.visibility)});
        }
        hasher.addBytes({reinterpret_cast<const char*>(values.data()), std::ssize(values) * 8});
    });
}

/// Adds nothing if there are none.
void hashAttributes(Hasher& hasher, const AttributeValues& values, FrameRange frames)
{
    for (const AttributeValue& value : valuesIn(values, frames)) {
        hasher.add(value.attribute, value.from.value_or(Frame{-1}), digestOf(value.text.toUtf8()));
    }
}

/// Who is there, not where: moving a box cannot change whether somebody is missing.
void hashPresence(Hasher& hasher, const Annotations& labels, FrameRange frames)
{
    for (const Track& track : labels.tracks) {
        for (const FrameRange run : track.boxes.runs(frames)) {
            hasher.add(track.id, run);
        }
    }
    for (const Detection& detection : labels.detectionsIn(frames)) {
        hashBox(hasher, detection.key.frame, detection.key.shape);
        for (const Keypoint& joint : detection.pose.joints) {
            hasher.add(steps(joint.x), steps(joint.y), joint.visibility);
        }
        if (detection.actionClass) {
            hasher.add(*detection.actionClass);
        }
    }
    for (const IgnoreRegion& region : labels.regions) {
        for (const QPointF corner : region.frames.overlaps(frames) ? region.corners : QList<QPointF>()) {
            hasher.add(region.frames.intersected(frames), steps(corner.x()), steps(corner.y()));
        }
    }
}

FrameRange cellAround(Frame frame, const Policy& policy)
{
    const Frame first{frame.index / policy.sampleLength * policy.sampleLength};
    return {first, first + policy.sampleLength};
}

SampleId sampleId(SampleKind kind, std::int64_t subject, Frame cell)
{
    Hasher hasher;
    hasher.add(kind, subject, cell);
    return {hasher.digest().value & std::numeric_limits<std::int64_t>::max()};
}

void addPersonSamples(std::vector<Sample>& samples, const Track& track, const Policy& policy)
{
    std::map<Frame, FrameRange> cells;
    const auto cover = [&](FrameRange run) {
        for (FrameRange cell = cellAround(run.first, policy); cell.first < run.end;
             cell = cellAround(cell.end, policy)) {
            cells[cell.first] = cells[cell.first].united(run.intersected(cell));
        }
    };
    std::ranges::for_each(track.runs(), cover);
    // Where there is no box, a pose shows on its keys alone.
    Frame from;
    for (const FrameRange run : track.boxes.runs()) {
        for (const Key<Pose>& key : track.poses.keysIn({std::exchange(from, run.end), run.first})) {
            cover(FrameRange::only(key.frame));
        }
    }
    for (const Key<Pose>& key : track.poses.keysIn({from, frameLimit})) {
        cover(FrameRange::only(key.frame));
    }
    for (const auto& [cell, frames] : cells) {
        samples.push_back(
            {.id = sampleId(SampleKind::Person, track.id.value, cell), .track = track.id, .frames = frames});
    }
}

void addActionSamples(std::vector<Sample>& samples, const std::vector<const Action*>& actions)
{
    for (const Action* action : actions) {
        samples.push_back({.id = sampleId(SampleKind::Action, action->id.value, Frame{}),
                           .kind = SampleKind::Action,
                           .track = action->actor,
                           .action = action->id,
                           .frames = action->frames});
    }
}

/// The changed keys, and the frames that are interpolated towards them.
template <class Shape> FrameRange framesReached(const Delta<Key<Shape>>& delta, const Channel<Shape>& before)
{
    if (delta.isEmpty()) {
        return {};
    }
    const auto spanOf = [](const QList<Key<Shape>>& keys) {
        return keys.isEmpty() ? FrameRange{} : FrameRange::through(keys.first().frame, keys.last().frame);
    };
    FrameRange frames = spanOf(delta.before).united(spanOf(delta.after));
    if (const auto* earlier = before.keyBefore(frames.first); earlier != nullptr && earlier->next == Link::Linear) {
        frames.first = earlier->frame + 1;
    }
    if (const auto* later = before.keyAfter(frames.last())) {
        frames.end = later->frame;
    }
    return frames;
}

} // namespace

std::vector<Sample> samplesOf(const Clip& clip, const Annotations& labels, const Policy& policy)
{
    return SampleCache().samplesOf(clip, labels, policy);
}

void SampleCache::digest(Person& person, const Person& old, const Annotations& labels, const Policy& policy)
{
    const FrameRange reached =
        framesReached(difference(old.track.boxes.keys(), person.track.boxes.keys()), old.track.boxes)
            .united(framesReached(difference(old.track.poses.keys(), person.track.poses.keys()), old.track.poses));
    // Whether there are any boxes decides on all frames where a pose is shown.
    const bool isAlike =
        old.track.header == person.track.header && old.track.boxes.isEmpty() == person.track.boxes.isEmpty();
    std::map<SampleId, Digest> holding;
    for (const Sample& sample : old.samples) {
        const FrameRange seen = sample.action ? sample.frames : cellAround(sample.frames.first, policy);
        const Action* tube = sample.action ? labels.find(*sample.action) : nullptr;
        if (isAlike && !seen.overlaps(reached) &&
            (!sample.action || (tube != nullptr && *tube == *findRow(old.tubes, tube->id)))) {
            holding.emplace(sample.id, sample.digest);
        }
    }
    for (Sample& sample : person.samples) {
        const auto known = holding.find(sample.id);
        sample.digest = known != holding.end() ? known->second : currentDigest(sample, labels, policy);
        sample.ancestors = person.track.header.ancestors;
    }
}

std::vector<Sample> SampleCache::samplesOf(const Clip& clip, const Annotations& labels, const Policy& policy)
{
    auto known = std::exchange(m_people, {});
    if (std::exchange(m_sampleLength, policy.sampleLength) != policy.sampleLength) {
        known.clear();
    }
    auto actions = labels.actionsByActor();
    std::vector<Sample> samples;
    for (const Track* track : labels.tracksByNumber()) {
        Person person{*track};
        std::ranges::transform(actions[track->id], std::back_inserter(person.tubes),
                               [](const Action* tube) { return *tube; });
        sortRows(person.tubes);
        if (Person& old = known[track->id]; old.track == person.track && old.tubes == person.tubes) {
            person.samples = std::move(old.samples);
        } else {
            addPersonSamples(person.samples, *track, policy);
            addActionSamples(person.samples, actions[track->id]);
            digest(person, old, labels, policy);
        }
        samples.insert(samples.end(), person.samples.begin(), person.samples.end());
        m_people[track->id] = std::move(person);
    }
    const std::size_t ofPeople = samples.size();
    addActionSamples(samples, actions[std::nullopt]);
    for (FrameRange cell = cellAround(Frame{}, policy); cell.first < clip.frames().end;
         cell = cellAround(cell.end, policy)) {
        samples.push_back({.id = sampleId(SampleKind::Scene, clip.id.value, cell.first),
                           .kind = SampleKind::Scene,
                           .frames = cell.intersected(clip.frames())});
    }
    for (Sample& sample : std::span(samples).subspan(ofPeople)) {
        sample.digest = currentDigest(sample, labels, policy);
    }
    return samples;
}

Digest currentDigest(const Sample& sample, const Annotations& labels, const Policy& policy)
{
    Hasher hasher;
    const FrameRange cell = cellAround(sample.frames.first, policy);
    if (sample.kind == SampleKind::Scene) {
        hashPresence(hasher, labels, cell);
    } else if (const Action* action = sample.action ? labels.find(*sample.action) : nullptr) {
        hasher.add(action->actionClass, action->frames, action->actor.value_or(TrackId{}));
        hashAttributes(hasher, action->attributes, action->frames);
        if (const Track* actor = action->actor ? labels.find(*action->actor) : nullptr) {
            hashBoxes(hasher, *actor, action->frames);
        }
    } else if (const Track* track = sample.track ? labels.find(*sample.track) : nullptr) {
        hasher.add(track->header.label);
        hashAttributes(hasher, track->header.attributes, cell);
        hashBoxes(hasher, *track, cell);
        hashPoses(hasher, *track, cell);
    }
    return hasher.digest();
}

QString titleOf(const Sample& sample, const Annotations& labels, const Schema& schema)
{
    if (sample.kind == SampleKind::Scene) {
        return Tr::tr("Anybody missing?");
    }
    const Track* track = sample.track ? labels.find(*sample.track) : nullptr;
    const Action* action = sample.action ? labels.find(*sample.action) : nullptr;
    const QString subject = track != nullptr ? filled(Tr::tr("Person %1"), track->header.number) : Tr::tr("Interval");
    return action != nullptr ? filled("%1: %2", subject, schema.nameOf(action->actionClass)) : subject;
}

QString keywordOf(SampleKind kind)
{
    return std::array{"person", "action", "scene"}.at(static_cast<std::size_t>(kind));
}

std::vector<Authorship> authorshipOf(const Change& change, const Annotations& before, const QString& group)
{
    std::vector<Authorship> edits;
    const Track none;
    for (const TrackChange& track : change.tracks) {
        const Track* found = before.find(track.id);
        const Track& old = found != nullptr ? *found : none;
        const bool isRetold =
            track.before && track.after &&
            (track.before->label != track.after->label || track.before->attributes != track.after->attributes);
        const FrameRange reached = framesReached(track.boxes, old.boxes).united(framesReached(track.poses, old.poses));
        edits.push_back({.group = group, .track = track.id, .frames = isRetold ? reached.united(old.span()) : reached});
    }
    // The history leads to the first, which should not be a neighbour that only made room.
    QList<Action> actions = change.actions.after.isEmpty() ? change.actions.before : change.actions.after;
    std::stable_partition(actions.begin(), actions.end(), [&](const Action& action) {
        const Action* old = before.find(action.id);
        return old == nullptr || old->actionClass != action.actionClass ||
               old->frames.united(action.frames) != old->frames;
    });
    for (const Action& action : std::as_const(actions)) {
        edits.push_back({.group = group, .track = action.actor, .action = action.id, .frames = action.frames});
    }
    if (!change.detections.isEmpty()) {
        const FrameRange removed = Annotations{.detections = change.detections.before}.span();
        edits.push_back(
            {.group = group, .frames = removed.united(Annotations{.detections = change.detections.after}.span())});
    }
    for (const IgnoreRegion& region : change.regions.before + change.regions.after) {
        edits.push_back({.group = group, .frames = region.frames});
    }
    return edits;
}

bool touches(const Authorship& edit, const Sample& sample)
{
    if (edit.action) {
        return edit.action == sample.action;
    }
    const bool concerns = sample.kind == SampleKind::Scene ||
                          (edit.track && (edit.track == sample.track || sample.ancestors.contains(*edit.track)));
    return concerns && edit.frames.overlaps(sample.frames);
}

} // namespace kinemark
