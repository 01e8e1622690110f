#include "formats/instances.h"
#include <numeric>

#include "formats/numbers.h"

namespace kinemark {
namespace {

constexpr int interpolatedDecimals = 3;

/// The values of `key`, for `frame`, which is its own or one that is interpolated from it.
template <class Shape> Key<Box> valuesOf(const Key<Shape>& key, Frame frame)
{
    const bool isAsImported = key.frame == frame && key.origin == Origin::Imported;
    return {frame, {}, key.origin, Link::Gap, key.confidence, isAsImported ? key.extras : key.extras.lasting()};
}

void addInstances(std::vector<Instance>& instances, const Track& track, const std::vector<const Action*>& tubes)
{
    const std::ptrdiff_t first = std::ssize(instances);
    const auto instance = [&](Key<Box> key) {
        return Instance{{.key = std::move(key), .label = track.header.label}, track.header.number, &track};
    };
    track.boxes.forEachShape(FrameRange::everything(), [&](Frame frame, const Box& box, const Key<Box>& key) {
        Box& shape = instances.emplace_back(instance(valuesOf(key, frame))).key.shape = box;
        for (double* value : {&shape.x, &shape.y, &shape.width, &shape.height}) {
            *value = key.frame == frame ? *value : rounded(*value, interpolatedDecimals);
        }
    });
    const std::ptrdiff_t end = std::ssize(instances);
    std::ptrdiff_t boxed = first;
    track.forEachPose(FrameRange::everything(), [&](Frame frame, Pose pose) {
        const Key<Pose>& key = *track.poses.keyBefore(frame + 1);
        for (JointIndex joint = 0; key.frame != frame && joint < pose.joints.size(); ++joint) {
            pose.joints[joint].x = rounded(pose.joints[joint].x, interpolatedDecimals);
            pose.joints[joint].y = rounded(pose.joints[joint].y, interpolatedDecimals);
        }
        while (boxed < end && instances[boxed].frame() < frame) {
            ++boxed;
        }
        const bool hasBox = boxed < end && instances[boxed].frame() == frame;
        Instance& owner = hasBox ? instances[boxed] : instances.emplace_back(instance(valuesOf(key, frame)));
        owner.pose = std::move(pose);
        owner.hasBox = hasBox;
        if (key.frame != frame || key.origin != Origin::Imported) {
            owner.key.extras = owner.key.extras.lasting();
        }
    });
    std::inplace_merge(instances.begin() + first, instances.begin() + end, instances.end(),
                       [](const Instance& a, const Instance& b) { return a.frame() < b.frame(); });
    for (const Action* tube : tubes) {
        auto doing = std::partition_point(instances.begin() + first, instances.end(),
                                          [&](const Instance& each) { return each.frame() < tube->frames.first; });
        for (; doing != instances.end() && doing->frame() < tube->frames.end; ++doing) {
            doing->actionClass = tube->actionClass;
        }
    }
}

template <class Shape> void appendLinked(Channel<Shape>& channel, QList<Key<Shape>> keys)
{
    for (qsizetype place = 0; place < keys.size(); ++place) {
        keys[place].next =
            place + 1 < keys.size() && keys[place + 1].frame == keys[place].frame + 1 ? Link::Linear : Link::Gap;
        channel.append(std::move(keys[place]));
    }
}

} // namespace

std::vector<Instance> instancesOf(const Annotations& labels)
{
    std::vector<Instance> instances;
    instances.reserve(
        std::accumulate(labels.tracks.begin(), labels.tracks.end(), labels.detections.size(),
                        [](qsizetype sum, const Track& track) { return sum + track.boxes.keys().size(); }));
    auto tubes = labels.actionsByActor();
    for (const Track* track : labels.tracksByNumber()) {
        addInstances(instances, *track, tubes[track->id]);
    }
    for (const Detection& detection : labels.detections) {
        instances.push_back({detection});
    }
    if (labels.tracks.isEmpty()) {
        return instances;
    }
    // Instances are large, so each is moved only once.
    std::vector<std::pair<Frame, Instance*>> order;
    order.reserve(instances.size());
    std::ranges::transform(instances, std::back_inserter(order),
                           [](Instance& each) { return std::pair(each.frame(), &each); });
    std::ranges::stable_sort(order, {}, [](const auto& entry) { return entry.first.index; });
    std::vector<Instance> sorted;
    sorted.reserve(order.size());
    std::ranges::transform(order, std::back_inserter(sorted),
                           [](const auto& entry) { return std::move(*entry.second); });
    return sorted;
}

Pose PoseMover::poseOf(const Detection& detection)
{
    const Skeleton& source = m_schema.skeletonOf(detection.label);
    const auto [entry, isNew] = m_places.try_emplace(detection.label);
    if (isNew) {
        entry->second = m_target.placesIn(source);
    }
    for (JointIndex joint = 0; joint < std::min(detection.pose.joints.size(), source.joints.size()); ++joint) {
        if (detection.pose.joints[joint].isPlaced() && !entry->second.contains(joint) &&
            !m_lost.contains(source.joints[joint].name)) {
            m_lost.append(source.joints[joint].name);
        }
    }
    return rearranged(detection.pose, entry->second);
}

void PoseMover::addNote(QStringList& notes) const
{
    if (!m_lost.isEmpty()) {
        notes.append(filled(Tr::tr("The format's skeleton does not have these joints, so they were left out: %1."),
                            m_lost.join(", ")));
    }
}

void Gatherer::add(Instance instance)
{
    instance.id = {m_nextId++};
    instance.key.origin = Origin::Imported;
    (instance.number ? m_people[*instance.number] : m_detections).append(std::move(static_cast<Detection&>(instance)));
}

void Gatherer::finishInto(Annotations& labels, DataSetBuilder& builder)
{
    for (auto& [number, seen] : m_people) {
        sortRows(seen);
        Track track{TrackId::random(), {number, seen.first().label}};
        QList<Key<Box>> boxes;
        QList<Key<Pose>> poses;
        for (qsizetype place = 0; place < seen.size(); ++place) {
            const Detection& each = seen.at(place);
            const bool hasPose = std::ranges::any_of(each.pose.joints, &Keypoint::isPlaced);
            if ((place > 0 && each.key.frame == seen.at(place - 1).key.frame) || each.label != track.header.label ||
                (!each.hasBox && !hasPose)) {
                builder.count(Tr::tr("Entries kept without their ID, since it stands twice on a frame or has another "
                                     "label or no shape: %1, the first %2."),
                              filled(Tr::tr("ID %1 on frame %2"), number, each.key.frame));
                m_detections.append(each);
                continue;
            }
            if (each.hasBox) {
                boxes.append(each.key);
            }
            if (hasPose) {
                poses.append({each.key.frame, each.pose, Origin::Imported, Link::Gap, each.key.confidence,
                              each.hasBox ? Extras() : each.key.extras});
            }
        }
        seen = {};
        appendLinked(track.boxes, std::move(boxes));
        appendLinked(track.poses, std::move(poses));
        if (!track.span().isEmpty()) {
            labels.tracks.append(std::move(track));
        }
    }
    labels.detections.append(std::move(m_detections));
}

std::optional<Box> headBoxIn(const Extras& extras)
{
    using enum ExtraName;
    const auto value = [&](ExtraName name) { return extras.value(name).value_or(0); };
    return extras.value(HeadX) ? std::optional(Box{value(HeadX), value(HeadY), value(HeadWidth), value(HeadHeight)})
                               : std::nullopt;
}

void addHeadBox(Extras& extras, const Box& head)
{
    extras.add(ExtraName::HeadX, head.x);
    extras.add(ExtraName::HeadY, head.y);
    extras.add(ExtraName::HeadWidth, head.width);
    extras.add(ExtraName::HeadHeight, head.height);
}

std::map<std::pair<qsizetype, PersonNumber>, TrackId> peopleOf(const DataSet& data)
{
    std::map<std::pair<qsizetype, PersonNumber>, TrackId> people;
    for (qsizetype clip = 0; clip < data.clips.size(); ++clip) {
        for (const Track& track : data.clips[clip].labels.tracks) {
            people[{clip, track.header.number}] = track.id;
        }
    }
    return people;
}

Box boundsOf(const Pose& pose)
{
    const QRectF bounds = pose.bounds();
    return boxFromCorners(bounds.left(), bounds.top(), bounds.right(), bounds.bottom());
}

} // namespace kinemark
