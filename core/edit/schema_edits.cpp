#include "edit/schema_edits.h"

#include "edit/editing.h"

#include <set>

namespace kinemark {
namespace {

QString nameIn(const ActionClass& entry)
{
    return entry.name.isEmpty() ? QString() : entry.fullName();
}
template <class Item> QString nameIn(const Item& item)
{
    return item.name;
}

template <class Item> Result<> checkNames(const QList<Item>& items, const QString& what)
{
    std::set<QString> names;
    for (const Item& item : items) {
        if (nameIn(item).trimmed().isEmpty()) {
            return fail(Tr::tr("One of the %1 has no name."), what);
        }
        if (!names.insert(nameIn(item).toCaseFolded()).second) {
            return fail(Tr::tr("Two of the %1 are named “%2”."), what, nameIn(item));
        }
    }
    return {};
}

template <class Item> bool losesAny(const QList<Item>& before, const QList<Item>& after)
{
    return std::ranges::any_of(before, [&](const Item& item) { return findById(after, item.id) == nullptr; });
}

/// Whether poses of `from` hold under `to` as they are: joints that are added at the end are simply absent.
bool isExtendedBy(const Skeleton& from, const Skeleton& to)
{
    const JointMap places = to.placesIn(from);
    for (JointIndex joint = 0; joint < std::max(from.joints.size(), places.size()); ++joint) {
        if (places.value(joint, -1) != (joint < from.joints.size() ? joint : -1)) {
            return false;
        }
    }
    return true;
}

/// `start` is where a value that held on all frames begins, if it now goes by frame.
AttributeValues conformed(const AttributeValues& values, const Schema& before, const Schema& after, Frame start,
                          Removals& removals)
{
    AttributeValues kept;
    for (const AttributeValue& value : values) {
        const Attribute* old = findById(before.attributes, value.attribute);
        const Attribute* now = findById(after.attributes, value.attribute);
        if (old == nullptr) {
            continue;
        }
        const bool hasOwner =
            now != nullptr && (old->owner == AttributeOwner::Action) == (now->owner == AttributeOwner::Action);
        const bool isByFrame = hasOwner && now->owner == AttributeOwner::PersonByFrame;
        AttributeValue moved{value.attribute, isByFrame ? std::optional(value.from.value_or(start)) : std::nullopt};
        if (hasOwner && findRow(kept, moved.identity()) == nullptr) {
            const bool keepsChoice = old->kind == now->kind && !now->shown(value.text).isEmpty();
            moved.text = keepsChoice ? value.text : now->stored(old->shown(value.text)).value_or(QString());
            kept.append(moved);
        }
        if (moved.text.isEmpty() && !value.text.isEmpty()) {
            ++removals[filled(Tr::tr("values of the attribute “%1”"), old->name)];
        }
    }
    return withoutRepeats(kept);
}

void movePoses(Channel<Pose>& poses, const Skeleton& from, const Skeleton& to, Removals& removals)
{
    for (const auto& [joint, count] : moveToSkeleton(poses, from, to)) {
        removals[filled(Tr::tr("positions of the joint “%1”"), joint)] += count;
    }
}

void conformDetections(QList<Detection>& detections, const Schema& before, const Schema& after, Removals& removals)
{
    QList<Detection> kept;
    for (Detection detection : std::as_const(detections)) {
        const ObjectLabel& label = before.label(detection.label);
        if (findById(after.labels, label.id) == nullptr) {
            ++removals[filled(Tr::tr("detections with the label “%1”"), label.name)];
            continue;
        }
        if (detection.actionClass && findById(after.classes, *detection.actionClass) == nullptr) {
            ++removals[filled(Tr::tr("actions of the class “%1”"),
                              before.nameOf(*std::exchange(detection.actionClass, std::nullopt)))];
        }
        if (detection.pose.isSeen()) {
            Channel<Pose> poses({{.shape = detection.pose}});
            movePoses(poses, before.skeletonOf(label.id), after.skeletonOf(label.id), removals);
            detection.pose = poses.at(Frame{0}).value_or(Pose());
        }
        kept.append(std::move(detection));
    }
    detections = kept;
}

template <class Item>
void describeEach(QStringList& parts, const QList<Item>& before, const QList<Item>& after, const QString& what)
{
    for (const Item& item : before) {
        if (const Item* now = findById(after, item.id); now == nullptr) {
            parts.append(filled(Tr::tr("deleted the %1 “%2”"), what, nameIn(item)));
        } else if (nameIn(*now) != nameIn(item)) {
            parts.append(filled(Tr::tr("renamed the %1 “%2” to “%3”"), what, nameIn(item), nameIn(*now)));
        } else if (*now != item) {
            parts.append(filled(Tr::tr("changed the %1 “%2”"), what, nameIn(item)));
        }
    }
    for (const Item& item : after) {
        if (findById(before, item.id) == nullptr) {
            parts.append(filled(Tr::tr("added the %1 “%2”"), what, nameIn(item)));
        }
    }
}

} // namespace

Result<> checkSchema(const Schema& schema)
{
    if (schema.labels.isEmpty()) {
        return fail(Tr::tr("A project needs at least one label."));
    }
    RETURN_IF_FAILED(checkNames(schema.labels, Tr::tr("labels")));
    RETURN_IF_FAILED(checkNames(schema.classes, Tr::tr("classes")));
    RETURN_IF_FAILED(checkNames(schema.attributes, Tr::tr("attributes")));
    RETURN_IF_FAILED(checkNames(schema.skeletons, Tr::tr("skeletons")));
    for (const Attribute& attribute : schema.attributes) {
        RETURN_IF_FAILED(checkNames(attribute.choices, filled(Tr::tr("choices of “%1”"), attribute.name)));
    }
    for (const Skeleton& skeleton : schema.skeletons) {
        RETURN_IF_FAILED(checkNames(skeleton.joints, filled(Tr::tr("joints of “%1”"), skeleton.name)));
    }
    return {};
}

bool affectsLabels(const Schema& before, const Schema& after)
{
    const auto changesSkeleton = [&](const ObjectLabel& label) {
        return !isExtendedBy(before.skeletonOf(label.id), after.skeletonOf(label.id));
    };
    const auto changesValues = [&](const Attribute& old) {
        const Attribute* now = findById(after.attributes, old.id);
        return now == nullptr || now->owner != old.owner || now->kind != old.kind ||
               losesAny(old.choices, now->choices);
    };
    return losesAny(before.labels, after.labels) || losesAny(before.classes, after.classes) ||
           std::ranges::any_of(before.labels, changesSkeleton) || std::ranges::any_of(before.attributes, changesValues);
}

Removals moveToSkeleton(Channel<Pose>& poses, const Skeleton& from, const Skeleton& to)
{
    Removals removals;
    if (isExtendedBy(from, to)) {
        return removals;
    }
    const JointMap places = to.placesIn(from);
    std::vector<std::int64_t> placed(from.joints.size());
    Channel<Pose> moved;
    for (Key<Pose> key : poses.keys()) {
        for (JointIndex joint = 0; joint < from.joints.size(); ++joint) {
            placed[joint] += key.shape.at(joint).isPlaced() ? 1 : 0;
        }
        const bool isMark = !key.shape.isSeen();
        key.shape = rearranged(key.shape, places);
        if (isMark ? !to.joints.isEmpty() : !key.shape.placedJoints().isEmpty()) {
            moved.append(std::move(key));
        } else {
            moved.linkInto(key.frame, Link::Gap);
        }
    }
    for (JointIndex joint = 0; joint < from.joints.size(); ++joint) {
        if (placed[joint] > 0 && !places.contains(joint)) {
            removals[from.joints[joint].name] = placed[joint];
        }
    }
    poses = moved;
    return removals;
}

Annotations conformed(Annotations clip, const Schema& before, const Schema& after, Removals& removals)
{
    for (Track& track : clip.tracks) {
        const ObjectLabel& label = before.label(track.header.label);
        if (findById(after.labels, label.id) == nullptr) {
            ++removals[filled(Tr::tr("people with the label “%1”, with their boxes, joints and actions"), label.name)];
            track = {.id = track.id};
            continue;
        }
        movePoses(track.poses, before.skeletonOf(label.id), after.skeletonOf(label.id), removals);
        track.header.attributes = conformed(track.header.attributes, before, after, track.span().first, removals);
    }
    clip.tracks.removeIf([](const Track& track) { return track.span().isEmpty(); });
    QList<Action> actions;
    for (Action action : std::as_const(clip.actions)) {
        if (findById(after.classes, action.actionClass) == nullptr) {
            ++removals[filled(Tr::tr("actions of the class “%1”"), before.nameOf(action.actionClass))];
        } else if (!action.actor || clip.find(*action.actor) != nullptr) {
            action.attributes = conformed(action.attributes, before, after, {}, removals);
            actions.append(std::move(action));
        }
    }
    clip.actions = actions;
    conformDetections(clip.detections, before, after, removals);

    return clip;
}

QString describeChanges(const Schema& before, const Schema& after)
{
    QStringList parts;
    describeEach(parts, before.labels, after.labels, Tr::tr("label"));
    describeEach(parts, before.classes, after.classes, Tr::tr("class"));
    describeEach(parts, before.attributes, after.attributes, Tr::tr("attribute"));
    describeEach(parts, before.skeletons, after.skeletons, Tr::tr("skeleton"));
    constexpr qsizetype mostNamed = 20;
    if (parts.size() > mostNamed) {
        parts = parts.first(mostNamed) << filled(Tr::tr("and %1 more changes"), parts.size() - mostNamed);
    }
    return parts.isEmpty() ? Tr::tr("changed the order or the settings") : parts.join("; ");
}

} // namespace kinemark
