#include "model/schema_json.h"

#include <QJsonArray>

namespace kinemark {
namespace {

const QStringList ownerWords{"person", "person-by-frame", "action"};
const QStringList kindWords{"text", "number", "flag", "choice"};

// Ids are strings, since many JSON readers round numbers of this size.
template <class SomeId> SomeId idIn(const QJsonValue& entry, SomeId otherwise = SomeId::random())
{
    return entry["id"].isString() ? SomeId{entry["id"].toString().toLongLong()} : otherwise;
}

template <class Item> QJsonObject entryFor(const Item& item, QJsonObject more = {})
{
    more.insert("id", toText(item.id.value));
    more.insert("name", item.name);
    return more;
}

template <class Item, class Convert> QJsonArray arrayOf(const QList<Item>& items, Convert convert)
{
    QJsonArray array;
    for (const Item& item : items) {
        array.append(convert(item));
    }
    return array;
}

Result<std::pair<JointIndex, JointIndex>> jointPair(const Skeleton& skeleton, const QJsonValue& pair)
{
    const auto indexOf = [&](const QJsonValue& name) {
        return std::ranges::find(skeleton.joints, name.toString(), &Joint::name) - skeleton.joints.begin();
    };
    const std::pair<JointIndex, JointIndex> indices{indexOf(pair[0]), indexOf(pair[1])};
    if (std::max(indices.first, indices.second) >= skeleton.joints.size()) {
        return fail(Tr::tr("the skeleton joins \"%1\" and \"%2\", but does not have both"), pair[0].toString(),
                    pair[1].toString());
    }
    return indices;
}

QJsonObject skeletonToJson(const Skeleton& skeleton)
{
    QJsonArray pairs;
    for (const Joint& joint : skeleton.joints) {
        if (joint.side == Side::Left && joint.mirror) {
            pairs.append(QJsonArray{joint.name, skeleton.joints[*joint.mirror].name});
        }
    }
    const auto jointEntry = [](const Joint& joint) {
        return entryFor(joint, {{"x", joint.restingPlace.x()}, {"y", joint.restingPlace.y()}});
    };
    const auto boneEntry = [&](const Bone& bone) {
        return QJsonArray{skeleton.joints[bone.from].name, skeleton.joints[bone.to].name};
    };
    return entryFor(skeleton, {{"joints", arrayOf(skeleton.joints, jointEntry)},
                               {"bones", arrayOf(skeleton.bones, boneEntry)},
                               {"leftRight", pairs}});
}

Attribute attributeFrom(const QJsonValue& json)
{
    const auto placeIn = [](const QStringList& words, const QJsonValue& word) {
        return std::max<qsizetype>(0, words.indexOf(word.toString()));
    };
    Attribute attribute{idIn<AttributeId>(json), json["name"].toString(),
                        static_cast<AttributeOwner>(placeIn(ownerWords, json["owner"])),
                        static_cast<AttributeKind>(placeIn(kindWords, json["kind"]))};
    for (const QJsonValue choice : json["choices"].toArray()) {
        attribute.choices.append({idIn<ChoiceId>(choice), choice["name"].toString()});
    }
    return attribute;
}

QJsonObject attributeToJson(const Attribute& attribute)
{
    return entryFor(attribute,
                    {{"owner", ownerWords[static_cast<int>(attribute.owner)]},
                     {"kind", kindWords[static_cast<int>(attribute.kind)]},
                     {"choices", arrayOf(attribute.choices, [](const Choice& choice) { return entryFor(choice); })}});
}

} // namespace

Result<Skeleton> skeletonFromJson(const QJsonValue& json)
{
    Skeleton skeleton{.id = idIn<SkeletonId>(json), .name = json["name"].toString()};
    for (const QJsonValue joint : json["joints"].toArray()) {
        skeleton.joints.append({.id = idIn(joint, JointId{skeleton.joints.size() + 1}),
                                .name = joint["name"].toString(),
                                .restingPlace = {joint["x"].toDouble(), joint["y"].toDouble()}});
    }
    for (const QJsonValue bone : json["bones"].toArray()) {
        ASSIGN_OR_RETURN(const auto ends, jointPair(skeleton, bone));
        skeleton.bones.append({ends.first, ends.second});
    }
    for (const QJsonValue pair : json["leftRight"].toArray()) {
        ASSIGN_OR_RETURN(const auto sides, jointPair(skeleton, pair));
        skeleton.joints[sides.first].side = Side::Left;
        skeleton.joints[sides.first].mirror = sides.second;
        skeleton.joints[sides.second].side = Side::Right;
        skeleton.joints[sides.second].mirror = sides.first;
    }
    return skeleton;
}

Result<Schema> schemaFromJson(const QJsonObject& json)
{
    Schema schema{.name = json["name"].toString()};
    schema.actionGrid = std::max(1, json["actionGrid"].toInt(schema.actionGrid));
    for (const QJsonValue label : json["labels"].toArray()) {
        const QJsonValue skeleton = label["skeleton"];
        schema.labels.append(
            {idIn<LabelId>(label), label["name"].toString(),
             skeleton.isString() ? std::optional(SkeletonId{skeleton.toString().toLongLong()}) : std::nullopt,
             label["number"].isDouble() ? std::optional<std::int64_t>(label["number"].toInteger()) : std::nullopt});
    }
    if (schema.labels.isEmpty()) {
        return fail(Tr::tr("the schema has no object label"));
    }
    for (const QJsonValue entry : json["classes"].toArray()) {
        schema.classes.append({idIn<ClassId>(entry), entry["name"].toString(), entry["parent"].toString(),
                               entry["number"].toInt(), entry["definition"].toString()});
    }
    for (const QJsonValue entry : json["attributes"].toArray()) {
        schema.attributes.append(attributeFrom(entry));
    }
    for (const QJsonValue entry : json["skeletons"].toArray()) {
        ASSIGN_OR_RETURN(schema.skeletons.emplaceBack(), skeletonFromJson(entry));
    }
    return schema;
}

QJsonObject toJson(const Schema& schema)
{
    const auto labelEntry = [](const ObjectLabel& label) {
        return entryFor(label, {{"skeleton", label.skeleton ? toText(label.skeleton->value) : QJsonValue()},
                                {"number", label.number ? QJsonValue(qint64{*label.number}) : QJsonValue()}});
    };
    const auto classEntry = [](const ActionClass& entry) {
        return entryFor(entry, {{"parent", entry.parent}, {"number", entry.number}, {"definition", entry.definition}});
    };
    return {{"name", schema.name},
            {"labels", arrayOf(schema.labels, labelEntry)},
            {"classes", arrayOf(schema.classes, classEntry)},
            {"attributes", arrayOf(schema.attributes, attributeToJson)},
            {"skeletons", arrayOf(schema.skeletons, skeletonToJson)},
            {"actionGrid", schema.actionGrid}};
}

} // namespace kinemark
