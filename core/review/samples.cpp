#include "review/samples.h"
#include "review/authorship.h"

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

SampleId sampleId(SampleKind kind, std::int64_t subject, Frame cell)
{
    Hasher hasher;
    hasher.add(kind, subject, cell);
    return hasher.digest().asId<SampleId>();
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

QList<QRectF> pathOf(const Track& track, FrameRange frames)
{
    constexpr int steps = 3;
    QList<QRectF> path;
    for (int step = 0; step <= steps; ++step) {
        path.append(placeOf(track, frames.first + (frames.length() - 1) * step / steps));
    }
    return path;
}

void addActionSamples(std::vector<Sample>& samples, const std::vector<const Action*>& actions)
{
    for (const Action* action : actions) {
        samples.push_back({.id = sampleId(SampleKind::Action, action->id.value, Frame{}),
                           .kind = SampleKind::Action,
                           .track = action->actor,
                           .action = action->id,
                           .frames = action->frames,
                           .actionClass = action->actionClass});
    }
}

} // namespace

QRectF placeOf(const Track& track, Frame frame)
{
    const auto box = track.nearestBox(frame);
    return box ? box->rect() : track.poseAt(frame).value_or(Pose()).bounds();
}

QRectF areaOf(const Track& track, FrameRange frames)
{
    QRectF area;
    track.boxes.forEachShape(frames, [&](Frame, const Box& box, const auto&) { area |= box.rect(); });
    if (area.isEmpty()) {
        track.forEachPose(frames, [&](Frame, const Pose& pose) { area |= pose.bounds(); });
    }
    return area;
}

FrameRange cellAround(Frame frame, const Policy& policy)
{
    const Frame first{frame.index / policy.sampleLength * policy.sampleLength};
    return {first, first + policy.sampleLength};
}

SampleId personSampleId(TrackId person, FrameRange cell)
{
    return sampleId(SampleKind::Person, person.value, cell.first);
}

FrameRange reachOf(const Sample& sample, const Policy& policy)
{
    return sample.action ? sample.frames : cellAround(sample.frames.first, policy);
}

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
    std::map<SampleId, const Sample*> holding;
    for (const Sample& sample : old.samples) {
        const Action* tube = sample.action ? labels.find(*sample.action) : nullptr;
        if (isAlike && !reachOf(sample, policy).overlaps(reached) &&
            (!sample.action || (tube != nullptr && *tube == *findRow(old.tubes, tube->id)))) {
            holding.emplace(sample.id, &sample);
        }
    }
    for (Sample& sample : person.samples) {
        const auto known = holding.find(sample.id);
        sample.digest = known != holding.end() ? known->second->digest : currentDigest(sample, labels, policy);
        sample.area = known != holding.end() ? known->second->area : areaOf(person.track, sample.frames);
        sample.path = known != holding.end() ? known->second->path : pathOf(person.track, sample.frames);
        sample.ancestors = person.track.header.ancestors;
        sample.person = person.track.header.number;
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
    } else if (const Track* track = sample.action ? nullptr : labels.find(sample.track.value_or(TrackId()));
               track != nullptr && !(track->runs(cell).empty() && track->poses.keysIn(cell).isEmpty())) {
        hasher.add(track->header.label);
        hashAttributes(hasher, track->header.attributes, cell);
        hashBoxes(hasher, *track, cell);
        hashPoses(hasher, *track, cell);
    } else {
        return {};
    }
    return hasher.digest();
}

QString titleOf(const Sample& sample, const Schema& schema)
{
    if (sample.kind == SampleKind::Scene) {
        return Tr::tr("Anybody missing?");
    }
    const QString subject = sample.person ? filled(Tr::tr("Person %1"), *sample.person) : Tr::tr("Interval");
    const QString title = sample.actionClass ? filled("%1: %2", subject, schema.nameOf(*sample.actionClass)) : subject;
    return sample.isDeleted() ? filled(Tr::tr("%1 (deleted)"), title) : title;
}

QString keywordOf(SampleKind kind)
{
    return std::array{"person", "action", "scene"}.at(static_cast<std::size_t>(kind));
}

} // namespace kinemark
