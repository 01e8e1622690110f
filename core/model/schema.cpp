#include "model/schema.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace kinemark {
namespace {

// Ids are strings, since many JSON readers round numbers of this size.
template <class SomeId> SomeId idIn(const QJsonValue& entry)
{
    return entry["id"].isString() ? SomeId{entry["id"].toString().toLongLong()} : SomeId::random();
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

Result<Skeleton> skeletonFrom(const QJsonValue& json)
{
    Skeleton skeleton{.name = json["name"].toString()};
    for (const QJsonValue joint : json["joints"].toArray()) {
        skeleton.joints.append(
            {.name = joint["name"].toString(), .restingPlace = {joint["x"].toDouble(), joint["y"].toDouble()}});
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

QJsonObject skeletonToJson(const Skeleton& skeleton)
{
    QJsonArray joints;
    QJsonArray bones;
    QJsonArray pairs;
    for (const Joint& joint : skeleton.joints) {
        joints.append(QJsonObject{{"name", joint.name}, {"x", joint.restingPlace.x()}, {"y", joint.restingPlace.y()}});
        if (joint.side == Side::Left && joint.mirror) {
            pairs.append(QJsonArray{joint.name, skeleton.joints[*joint.mirror].name});
        }
    }
    for (const Bone& bone : skeleton.bones) {
        bones.append(QJsonArray{skeleton.joints[bone.from].name, skeleton.joints[bone.to].name});
    }
    return {{"name", skeleton.name}, {"joints", joints}, {"bones", bones}, {"leftRight", pairs}};
}

} // namespace

Side Skeleton::sideOf(const Bone& bone) const
{
    const Side first = joints[bone.from].side;
    const Side second = joints[bone.to].side;
    if (first == Side::Centre || first == second) {
        return second;
    }
    return second == Side::Centre ? first : Side::Centre;
}

std::optional<qsizetype> Schema::placeOf(ClassId id) const
{
    const auto found = std::ranges::find(classes, id, &ActionClass::id);
    return found == classes.end() ? std::nullopt : std::optional(found - classes.begin());
}

QString Schema::nameOf(ClassId id) const
{
    const auto place = placeOf(id);
    return place ? classes[*place].fullName() : Tr::tr("unknown class");
}

Result<Schema> schemaFromJson(const QByteArray& json)
{
    const QJsonDocument document = QJsonDocument::fromJson(json);
    Schema schema{.name = document["name"].toString()};
    for (const QJsonValue label : document["labels"].toArray()) {
        schema.labels.append({idIn<LabelId>(label), label["name"].toString()});
    }
    if (schema.labels.isEmpty()) {
        return fail(Tr::tr("the schema has no object label"));
    }
    for (const QJsonValue entry : document["classes"].toArray()) {
        schema.classes.append(
            {idIn<ClassId>(entry), entry["name"].toString(), entry["parent"].toString(), entry["number"].toInt()});
    }
    ASSIGN_OR_RETURN(schema.skeleton, skeletonFrom(document["skeleton"]));
    return schema;
}

QByteArray toJson(const Schema& schema)
{
    QJsonArray labels;
    for (const ObjectLabel& label : schema.labels) {
        labels.append(QJsonObject{{"id", toText(label.id.value)}, {"name", label.name}});
    }
    QJsonArray classes;
    for (const ActionClass& entry : schema.classes) {
        classes.append(QJsonObject{
            {"id", toText(entry.id.value)}, {"name", entry.name}, {"parent", entry.parent}, {"number", entry.number}});
    }
    const QJsonObject root{
        {"name", schema.name}, {"labels", labels}, {"classes", classes}, {"skeleton", skeletonToJson(schema.skeleton)}};
    return QJsonDocument(root).toJson(QJsonDocument::Compact);
}

} // namespace kinemark
