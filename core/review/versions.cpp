#include "review/versions.h"

namespace kinemark {
namespace {

template <class Shape> Channel<Shape> partOf(const Channel<Shape>& whole, FrameRange frames)
{
    QList<Key<Shape>> keys = whole.keysIn(frames);
    for (const Frame end : {frames.first, frames.last()}) {
        if (const auto key = whole.keyOrSampleAt(end)) {
            putRow(keys, *key);
        }
    }
    return Channel<Shape>(keys);
}

/// Says exactly when the person is there, and roughly where.
Channel<Box> outlineOf(const Channel<Box>& boxes, FrameRange frames)
{
    constexpr int step = 20;
    QList<Key<Box>> keys;
    for (const FrameRange run : boxes.runs(frames)) {
        for (Frame frame = run.first; frame < run.last(); frame = frame + step) {
            keys.append({.frame = frame, .shape = boxes.at(frame).value_or(Box())});
        }
        keys.append({.frame = run.last(), .shape = boxes.at(run.last()).value_or(Box()), .next = Link::Gap});
    }
    return Channel<Box>(keys);
}

bool looksSame(QPointF first, QPointF second)
{
    constexpr double unnoticeable = 0.001;
    return (first - second).manhattanLength() < unnoticeable;
}

bool looksSame(const std::optional<Box>& first, const std::optional<Box>& second)
{
    return first && second
               ? first->visible == second->visible && looksSame(first->rect().topLeft(), second->rect().topLeft()) &&
                     looksSame(first->rect().bottomRight(), second->rect().bottomRight())
               : !first && !second;
}

bool looksSame(const std::optional<Pose>& first, const std::optional<Pose>& second)
{
    return std::ranges::equal(first.value_or(Pose()).joints, second.value_or(Pose()).joints,
                              [](const Keypoint& one, const Keypoint& other) {
                                  return one.visibility == other.visibility && looksSame(one.point(), other.point());
                              });
}

template <class Predicate> std::vector<FrameRange> framesWhere(FrameRange frames, Predicate differs)
{
    std::vector<FrameRange> runs;
    for (Frame frame = frames.first; frame < frames.end; ++frame) {
        if (differs(frame)) {
            appendRun(runs, FrameRange::only(frame));
        }
    }
    return runs;
}

Track trackOf(const Sample& sample, const Annotations& labels)
{
    const Track* track = sample.track && !sample.isDeleted() ? labels.find(*sample.track) : nullptr;
    return track != nullptr ? *track : Track();
}

QList<IgnoreRegion> regionsOn(const Annotations& labels, Frame frame)
{
    QList<IgnoreRegion> found;
    for (const IgnoreRegion& region : labels.regions) {
        if (region.frames.contains(frame)) {
            found.append({.corners = region.corners});
        }
    }
    return found;
}

Comparison comparedScene(FrameRange cell, const Annotations& labels, const Annotations& version)
{
    Comparison found{.before = labels};
    std::vector<std::pair<Channel<Box>, Channel<Box>>> differing;
    const auto boxesOf = [](const Annotations& some, TrackId id) {
        return some.find(id) != nullptr ? some.find(id)->boxes : Channel<Box>();
    };
    for (const Track& track : labels.tracks + version.tracks) {
        if (const Channel<Box> then = boxesOf(version, track.id);
            then.runs(cell) != boxesOf(labels, track.id).runs(cell)) {
            differing.emplace_back(then, boxesOf(labels, track.id));
            putRow(found.before.tracks, {track.id, track.header, then});
        }
    }
    found.before.detections = version.detections;
    found.before.regions = version.regions;
    found.frames = framesWhere(cell, [&](Frame frame) {
        const FrameRange one = FrameRange::only(frame);
        return std::ranges::any_of(differing,
                                   [&](const auto& both) { return both.first.runs(one) != both.second.runs(one); }) ||
               !std::ranges::equal(labels.detectionsIn(one), version.detectionsIn(one),
                                   [](const Detection& now, const Detection& then) {
                                       return looksSame(now.key.shape, then.key.shape) &&
                                              looksSame(now.pose, then.pose) && now.actionClass == then.actionClass;
                                   }) ||
               regionsOn(labels, frame) != regionsOn(version, frame);
    });
    return found;
}

void compareActions(Comparison& found, const Action* now, const Action& then, const Schema& schema)
{
    found.before.actions.removeIf([&](const Action& other) {
        return (now != nullptr && other.id == now->id) ||
               (then.actor && other.actor == then.actor && other.frames.overlaps(then.frames));
    });
    putRow(found.before.actions, then);
    if (now != nullptr && now->actionClass != then.actionClass) {
        found.notes.append(filled(Tr::tr("it was %1"), schema.nameOf(then.actionClass)));
    }
    if (now != nullptr && now->frames != then.frames) {
        found.notes.append(filled(Tr::tr("it was on %1"), framesText(then.frames)));
    }
    if (now != nullptr && now->attributes != then.attributes) {
        found.notes.append(Tr::tr("it had other attributes"));
    }
}

} // namespace

Annotations versionOf(const Sample& sample, const Annotations& labels, const Policy& policy)
{
    const FrameRange frames = reachOf(sample, policy);
    Annotations version;
    if (sample.kind == SampleKind::Scene) {
        for (const Track& track : labels.tracks) {
            version.tracks.append({track.id, track.header, outlineOf(track.boxes, frames)});
        }
        version.tracks.removeIf([](const Track& track) { return track.boxes.isEmpty(); });
        std::ranges::copy(labels.detectionsIn(frames), std::back_inserter(version.detections));
        version.regions = labels.regions;
    } else if (const Track track = trackOf(sample, labels); track.id == sample.track) {
        version.tracks.append({track.id, track.header, partOf(track.boxes, frames),
                               sample.action ? Channel<Pose>() : partOf(track.poses, frames)});
    }
    if (const Action* action = sample.action ? labels.find(*sample.action) : nullptr) {
        version.actions.append(*action);
    }
    return version;
}

Comparison compared(const Sample& sample, const Annotations& labels, const Sample& then, const Annotations& version,
                    const Catalog& catalog)
{
    const FrameRange reach = reachOf(sample, catalog.policy).united(then.frames);
    if (sample.kind == SampleKind::Scene) {
        return comparedScene(reach, labels, version);
    }
    const Track now = trackOf(sample, labels);
    const Track old = trackOf(then, version);
    Comparison found{.before = labels};
    found.before.tracks.removeIf([&](const Track& track) { return track.id == sample.track; });
    if (old.id == then.track) {
        putRow(found.before.tracks, old);
    }
    found.frames = framesWhere(reach, [&](Frame frame) {
        const bool isIn = sample.frames.contains(frame) && !sample.isDeleted();
        if (isIn != then.frames.contains(frame)) {
            return true;
        }
        return isIn && !(looksSame(now.boxes.at(frame), old.boxes.at(frame)) &&
                         (sample.action || looksSame(now.poseAt(frame), old.poseAt(frame))));
    });
    if (sample.action && !version.actions.isEmpty()) {
        compareActions(found, labels.find(*sample.action), version.actions.first(), catalog.schema);
    } else if (!sample.isDeleted() && !then.isDeleted() &&
               (now.header.label != old.header.label ||
                valuesIn(now.header.attributes, reach) != valuesIn(old.header.attributes, reach))) {
        found.notes.append(Tr::tr("it had another label or other attributes"));
    }
    if (then.person && then.track != sample.track) {
        found.notes.append(filled(Tr::tr("it was person %1"), *then.person));
    }
    return found;
}

} // namespace kinemark
