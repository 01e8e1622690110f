#include "team/schema_merge.h"
#include "model/text.h"

namespace kinemark {
namespace {

QString foldedName(const ActionClass& entry)
{
    return entry.fullName().toCaseFolded();
}

template <class Item> QString foldedName(const Item& item)
{
    return item.name.toCaseFolded();
}

template <class Item> const Item* namesakeOf(const QList<Item>& items, const Item& item)
{
    const auto found = std::ranges::find(items, foldedName(item), [](const Item& other) { return foldedName(other); });
    return found != items.end() ? &*found : nullptr;
}

template <class Item> Item& counterpartIn(QList<Item>& items, const Item& item)
{
    const Item* known = findById(std::as_const(items), item.id);
    known = known != nullptr ? known : namesakeOf(items, item);
    return known != nullptr ? items[known - items.constData()] : items.emplaceBack(item);
}

/// `take(own, given)` gives an entry the other side's details. A rename never takes another's name.
template <class Item, class Taker> void joinLists(QList<Item>& items, const QList<Item>& theirs, bool leads, Taker take)
{
    std::map<std::int64_t, qsizetype> places;
    for (const Item& given : theirs) {
        Item& own = counterpartIn(items, given);
        const Item* namesake = namesakeOf(items, given);
        take(own, given, leads && (namesake == nullptr || namesake == &own));
        places.emplace(own.id.value, std::ssize(places));
    }
    if (leads) {
        std::ranges::stable_sort(items, {}, [&](const Item& item) {
            return places.contains(item.id.value) ? places[item.id.value] : theirs.size();
        });
    }
}

/// Joints keep their places, and new ones go to the end.
void joinSkeleton(Skeleton& own, const Skeleton& given, bool leads)
{
    JointMap places = given.placesIn(own);
    const qsizetype known = own.joints.size();
    for (JointIndex joint = 0; joint < places.size(); ++joint) {
        const Joint* namesake = places[joint] < 0 ? namesakeOf(own.joints, given.joints[joint]) : nullptr;
        if (places[joint] < 0) {
            places[joint] = namesake != nullptr ? namesake - own.joints.constData() : own.joints.size();
        }
        if (places[joint] == own.joints.size()) {
            const bool isFree = findById(own.joints, given.joints[joint].id) == nullptr;
            own.joints.append({isFree ? given.joints[joint].id : JointId::random(),
                               given.joints[joint].name,
                               Side::Centre,
                               {},
                               given.joints[joint].restingPlace});
        }
    }
    if (const JointMap order = own.placesIn(given); leads && own.id == given.id && !order.contains(-1)) {
        own = given.rearranged(order);
        return;
    }
    for (const Bone& bone : given.bones) {
        if (std::max(places[bone.from], places[bone.to]) >= known) {
            own.bones.append({places[bone.from], places[bone.to]});
        }
    }
}

void joinAttribute(Attribute& own, const Attribute& given, bool leads)
{
    own.name = leads ? given.name : own.name;
    joinLists(own.choices, given.choices, leads, [](Choice& choice, const Choice& other, bool renames) {
        choice.name = renames ? other.name : choice.name;
    });
}

/// Gives the label, whose skeleton then has all of the joints that it has in `source`.
LabelId joinLabel(Schema& schema, const ObjectLabel& given, const Schema& source, bool leads)
{
    ObjectLabel& own = counterpartIn(schema.labels, given);
    if (const Skeleton* skeleton = given.skeleton ? findById(source.skeletons, *given.skeleton) : nullptr) {
        const Skeleton* used = own.skeleton ? findById(schema.skeletons, *own.skeleton) : nullptr;
        Skeleton& joined = counterpartIn(schema.skeletons, used != nullptr ? Skeleton(*used) : *skeleton);
        joinSkeleton(joined, *skeleton, leads);
        own.skeleton = joined.id;
    }
    return own.id;
}

} // namespace

Schema joinedSchemas(const Schema& mine, const Schema& theirs, bool leads)
{
    Schema schema = mine;
    joinLists(schema.classes, theirs.classes, leads, [](ActionClass& own, const ActionClass& given, bool takes) {
        own = takes ? ActionClass{own.id, given.name, given.parent, given.number, given.definition} : own;
    });
    joinLists(schema.attributes, theirs.attributes, leads, joinAttribute);
    for (const ObjectLabel& label : theirs.labels) {
        joinLabel(schema, label, theirs, leads);
    }
    joinLists(schema.labels, theirs.labels, leads, [](ObjectLabel& own, const ObjectLabel& given, bool takes) {
        own = takes ? ObjectLabel{own.id, given.name, own.skeleton, given.number} : own;
    });
    if (leads) {
        joinLists(schema.skeletons, theirs.skeletons, leads, joinSkeleton);
        schema.name = theirs.name;
        schema.actionGrid = theirs.actionGrid;
    }
    return schema;
}

template <class Item, class SomeId> const Schema* Translation::sourceOf(QList<Item> Schema::* list, SomeId id) const
{
    const auto found =
        std::ranges::find_if(m_sources, [&](const Schema& source) { return findById(source.*list, id) != nullptr; });
    return found != m_sources.end() ? &*found : nullptr;
}

ClassId Translation::classFor(ClassId id)
{
    const auto [entry, isNew] = m_classes.try_emplace(id, id);
    if (isNew && findById(m_target.classes, id) == nullptr) {
        const Schema* source = sourceOf(&Schema::classes, id);
        entry->second = counterpartIn(m_target.classes, source != nullptr ? *findById(source->classes, id)
                                                                          : ActionClass{id, toText(id.value)})
                            .id;
    }
    return entry->second;
}

const LabelMove& Translation::moveOf(LabelId id)
{
    const auto [entry, isNew] = m_labels.try_emplace(id, LabelMove{id});
    // Detections without a label have the first.
    const LabelId meant = id == LabelId() && !m_sources.empty() ? m_sources.front().labels.first().id : id;
    if (const Schema* source = isNew ? sourceOf(&Schema::labels, meant) : nullptr) {
        const LabelId own = joinLabel(m_target, source->label(meant), *source, false);
        const JointMap places = m_target.skeletonOf(own).placesIn(source->skeletonOf(meant));
        bool staysInPlace = true;
        for (JointIndex joint = 0; joint < source->skeletonOf(meant).joints.size(); ++joint) {
            staysInPlace = staysInPlace && places.value(joint, -1) == joint;
        }
        entry->second = {id == LabelId() && own == m_target.labels.first().id ? id : own,
                         staysInPlace ? std::nullopt : std::optional(places)};
    }
    return entry->second;
}

AttributeValues Translation::translated(AttributeValues values)
{
    bool hasMoved = false;
    for (AttributeValue& value : values) {
        const Attribute* known = findById(m_target.attributes, value.attribute);
        const Schema* source = known == nullptr || known->shown(value.text).isEmpty()
                                   ? sourceOf(&Schema::attributes, value.attribute)
                                   : nullptr;
        if (source != nullptr) {
            const Attribute& given = *findById(source->attributes, value.attribute);
            Attribute& own = counterpartIn(m_target.attributes, given);
            joinAttribute(own, given, false);
            value = {own.id, value.from, own.stored(given.shown(value.text)).value_or(QString())};
            hasMoved = true;
        }
    }
    return hasMoved ? withoutRepeats(values) : values;
}

void Translation::translate(Annotations& labels)
{
    SchemaMove{std::bind_front(&Translation::moveOf, this), std::bind_front(&Translation::classFor, this),
               std::bind_front(&Translation::translated, this)}
        .applyTo(labels);
}

} // namespace kinemark
