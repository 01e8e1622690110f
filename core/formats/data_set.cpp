#include "formats/data_set.h"

#include "formats/presets.h"
#include "formats/source.h"

#include <QRegularExpression>

#include <cmath>

namespace kinemark {
namespace {

constexpr qsizetype mostJoints = 1000;

} // namespace

int FileClip::length() const
{
    return std::max(
        {frameCount, labels.span().end.index, labels.images.isEmpty() ? 0 : labels.images.last().frame.index + 1});
}

qsizetype DataSetBuilder::placeOfClip(const QString& name)
{
    auto known = m_clips.constFind(name);
    if (known == m_clips.cend()) {
        known = m_clips.insert(name, data.clips.size());
        data.clips.append({.name = name});
    }
    return *known;
}

LabelId DataSetBuilder::label(const QString& name)
{
    constexpr qsizetype mostLabels = 10'000;
    const QString given = name.trimmed().isEmpty() ? "person" : name;
    QList<ObjectLabel>& labels = data.schema.labels;
    const auto known = std::ranges::find(labels, given, &ObjectLabel::name);
    if (known == labels.end() && labels.size() >= mostLabels) {
        refuse(Tr::tr("there are more than the limit of %1 labels."), mostLabels);
    }
    return known != labels.end() ? known->id : labels.emplaceBack(ObjectLabel{LabelId::random(), given}).id;
}

void DataSetBuilder::giveSkeleton(LabelId label, Skeleton skeleton)
{
    std::ranges::find(data.schema.labels, label, &ObjectLabel::id)->skeleton = skeleton.id;
    data.schema.skeletons.append(std::move(skeleton));
}

LabelId DataSetBuilder::personWith(const Skeleton& skeleton)
{
    const LabelId person = label({});
    if (!data.schema.label(person).skeleton) {
        giveSkeleton(person, skeleton);
    }
    return person;
}

ClassId DataSetBuilder::classNamed(const QString& written, int number)
{
    constexpr qsizetype mostClasses = 10'000;
    const QString name = written.trimmed().normalized(QString::NormalizationForm_C);
    ClassId& id = m_classes[name.isEmpty() ? filled("\n%1", number) : name];
    if (id == ClassId()) {
        if (name.isEmpty() && number < 0) {
            refuse(Tr::tr("an action has no class."));
        }
        if (m_classes.size() > mostClasses) {
            refuse(Tr::tr("there are more than the limit of %1 classes."), mostClasses);
        }
        id = data.schema.classes.emplaceBack(ActionClass{ClassId::random(), name, {}, number}).id;
    }
    return id;
}

ClassId DataSetBuilder::classNumbered(int number)
{
    return classNamed({}, number);
}

void DataSetBuilder::count(const QString& pattern, const QString& place)
{
    ++m_counts.try_emplace(pattern, 0, place).first->second.first;
}

void DataSetBuilder::passOver(std::string_view field)
{
    constexpr std::size_t mostNamed = 40;
    if (m_passedOver.size() < mostNamed && !m_passedOver.contains(field)) {
        m_passedOver.emplace(field);
    }
}

DataSet DataSetBuilder::finish()
{
    QStringList fields;
    for (const std::string& field : m_passedOver) {
        fields.append(QString::fromStdString(field).left(40));
    }
    if (!fields.isEmpty()) {
        data.notes.append(filled(Tr::tr("These fields are not kept: %1."), fields.join(", ")));
    }
    if (data.schema.labels.isEmpty()) {
        label({});
    }
    for (FileClip& clip : data.clips) {
        sortRows(clip.labels.tracks);
        sortRows(clip.labels.actions);
        sortRows(clip.labels.detections);
        sortRows(clip.labels.regions);
        sortRows(clip.labels.images);
    }
    for (const auto& [pattern, seen] : m_counts) {
        data.notes.append(pattern.contains("%2") ? filled(pattern, seen.first, seen.second)
                                                 : filled(pattern, seen.first));
    }
    return std::move(data);
}

void checkJointCount(qsizetype count)
{
    if (count > mostJoints) {
        refuse(Tr::tr("a skeleton has more than the limit of %1 joints."), mostJoints);
    }
}

Skeleton skeletonOfNames(const QStringList& names, const QList<Bone>& bones)
{
    checkJointCount(names.size());
    Skeleton skeleton{SkeletonId::random(), filled(Tr::tr("%1 joints"), names.size())};
    for (const QString& name : names) {
        const JointIndex place = skeleton.joints.size();
        const bool isUsable = !name.trimmed().isEmpty() && !names.first(place).contains(name, Qt::CaseInsensitive);
        skeleton.joints.append({.id = {place + 1},
                                .name = isUsable ? name : filled("%1 #%2", name, place + 1),
                                .restingPlace = Skeleton::gridPlace(place)});
    }
    for (Joint& joint : skeleton.joints) {
        const JointIndex other =
            joint.name.contains("left", Qt::CaseInsensitive)
                ? names.indexOf(QRegularExpression(
                      QRegularExpression::escape(QString(joint.name).replace("left", "right", Qt::CaseInsensitive)),
                      QRegularExpression::CaseInsensitiveOption))
                : -1;
        if (other >= 0) {
            joint.side = Side::Left;
            joint.mirror = other;
            skeleton.joints[other].side = Side::Right;
            skeleton.joints[other].mirror = &joint - skeleton.joints.data();
        }
    }
    const auto exists = [&](JointIndex joint) { return joint >= 0 && joint < names.size(); };
    const bool areSound = !bones.isEmpty() && std::ranges::all_of(bones, [&](const Bone& bone) {
        return exists(bone.from) && exists(bone.to);
    });
    skeleton.bones = areSound ? bones : QList<Bone>();
    for (const Skeleton& standard : standardSkeletons()) {
        const JointMap places = skeleton.placesIn(standard);
        for (JointIndex joint = 0; joint < places.size(); ++joint) {
            skeleton.joints[joint].restingPlace =
                standard.joints.value(places[joint], skeleton.joints[joint]).restingPlace;
        }
        // CrowdPose's own file joins joints that it does not have.
        if (!areSound && !places.contains(-1) && places.size() == standard.joints.size()) {
            skeleton.bones = standard.rearranged(places).bones;
        }
    }
    return skeleton;
}

Skeleton skeletonOfSize(qsizetype count)
{
    const std::map<qsizetype, QString> standard{{14, "crowdpose"}, {17, "coco"}, {26, "halpe"}};
    if (standard.contains(count)) {
        return standardSkeleton(standard.at(count));
    }
    QStringList names;
    while (names.size() < std::min(count, mostJoints + 1)) {
        names.append(toText(names.size() + 1));
    }
    return skeletonOfNames(names);
}

QString withJointCount(const QString& label, qsizetype count)
{
    return filled("%1 (%2 joints)", label, count);
}

QString nameInFiles(const ObjectLabel& label)
{
    static const QRegularExpression count(R"( \(\d+ joints\)( \d+)?$)");
    return QString(label.name).remove(count);
}

QString plainFileName(QString name)
{
    static const QRegularExpression unfit(R"([/\\\x00-\x1f]|^\.\.?$|^$)");
    return name.replace(unfit, "_");
}

} // namespace kinemark
