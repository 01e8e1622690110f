#include "formats/all_formats.h"
#include "formats/cvat.h"
#include "formats/cvat_file.h"
#include "formats/numbers.h"

#include <QFileInfo>

#include <set>

namespace kinemark {
namespace {

/// CVAT writes interpolated shapes with two decimals.
constexpr double cvatRounding = 0.011;

bool isNear(const Box& first, const Box& second)
{
    const auto isClose = [](double a, double b) { return std::abs(a - b) <= cvatRounding; };
    return first.visible == second.visible && std::ranges::equal(cornersOf(first), cornersOf(second), isClose);
}

bool isNear(const Pose& first, const Pose& second)
{
    return std::ranges::equal(first.joints, second.joints, [](const Keypoint& a, const Keypoint& b) {
        return a.visibility == b.visibility &&
               (!a.isPlaced() || std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)) <= cvatRounding);
    });
}

/// What the frames before an outside shape move towards.
Box goalOf(const Box& outside)
{
    return outside;
}

Pose goalOf(Pose outside)
{
    for (Keypoint& joint : outside.joints) {
        joint.visibility = Visibility::Visible;
    }
    return outside;
}

Box cleaned(const Box& box)
{
    return box;
}

Pose cleaned(Pose pose)
{
    for (Keypoint& joint : pose.joints) {
        joint = joint.isPlaced() ? joint : Keypoint();
    }
    return pose;
}

/// The shapes that interpolating `keys` would not give.
template <class Shape> auto straysOf(const std::map<Frame, CvatShape<Shape>>& shapes, const Channel<Shape>& keys)
{
    typename Channel<Shape>::Keys strays;
    for (auto entry = shapes.begin(); entry != shapes.end(); ++entry) {
        if (!entry->second.isOutside && !isNear(*keys.at(entry->first), entry->second.shape)) {
            // Its neighbours too, which would otherwise move with it.
            for (auto near = entry == shapes.begin() ? entry : std::prev(entry);
                 near != shapes.end() && (near->first <= entry->first || near == std::next(entry)); ++near) {
                if (!near->second.isOutside && keys.keyAt(near->first) == nullptr) {
                    putRow(strays, {near->first, cleaned(near->second.shape), Origin::Imported});
                }
            }
        }
    }
    return strays;
}

/// Keyframes become keys. So do the ends of each stretch, and shapes that interpolation would not give.
template <class Shape> Channel<Shape> channelOf(const std::map<Frame, CvatShape<Shape>>& shapes)
{
    Channel<Shape> keys;
    for (auto entry = shapes.begin(); entry != shapes.end(); ++entry) {
        const auto& [frame, given] = *entry;
        const auto next = std::next(entry);
        const bool isLast = next == shapes.end() || next->second.isOutside;
        const bool isFirst = entry == shapes.begin() || std::prev(entry)->second.isOutside;
        if (given.isOutside || !(given.isKey || isFirst || isLast)) {
            continue;
        }
        const Frame last = isLast && next != shapes.end() ? next->first - 1 : frame;
        keys.append({frame, cleaned(given.shape), given.isKey ? Origin::Manual : Origin::Imported,
                     isLast && last == frame ? Link::Gap : Link::Linear});
        if (last != frame) {
            const double share = static_cast<double>(last - frame) / (next->first - frame);
            keys.append({last, tidied(interpolated(cleaned(given.shape), goalOf(next->second.shape), share)),
                         Origin::Imported, Link::Gap});
        }
    }
    keys.patch({.after = straysOf(shapes, keys)});
    return keys;
}

class CvatReader {
public:
    CvatReader(CvatFile file, DataSetBuilder& builder) : m_builder(builder), m_file(std::move(file)) {}

    DataSet read()
    {
        std::ranges::for_each(m_file.attributes, [this](const CvatAttribute& given) { declare(given); });
        addClips();
        joinGroups();
        std::ranges::for_each(m_file.tracks, [this](const CvatTrack& track) { widenDeclarations(track); });
        std::ranges::for_each(m_file.tracks, [this](CvatTrack& track) { addTrack(track); });
        for (const auto& [name, label] : m_file.labels) {
            if (!name.endsWith(cvatPoseSuffix) &&
                std::ranges::count(m_builder.data.schema.labels, name, &ObjectLabel::name) == 0) {
                m_builder.count(Tr::tr("Labels without a box or skeleton were left out: %1, the first \"%2\"."), name);
            }
        }
        return m_builder.finish();
    }

private:
    /// Only a project with several tasks names its clips.
    void addClips()
    {
        m_file.tasks.resize(std::max<std::size_t>(1, m_file.tasks.size()));
        for (const CvatTask& task : m_file.tasks) {
            const QString name = task.source.isEmpty() ? task.name : QFileInfo(task.source).completeBaseName();
            const bool isTaken = std::ranges::count(m_builder.data.clips, name, &FileClip::name) > 0;
            FileClip& clip = m_builder.data.clips.emplaceBack(
                FileClip{.size = task.size, .frameCount = task.stop ? *task.stop + 1 : task.length});
            clip.name = m_file.tasks.size() == 1 ? QString() : name + (isTaken ? u'-' + task.id : QString());
        }
    }

    void declare(const CvatAttribute& given)
    {
        if (given.name.isEmpty() || given.name == cvatActionAttribute) {
            return;
        }
        Attribute& attribute = attributeNamed(given.name);
        attribute.owner = given.isMutable ? AttributeOwner::PersonByFrame : attribute.owner;
        const std::map<QString, AttributeKind> kinds{{"select", AttributeKind::Choice},
                                                     {"radio", AttributeKind::Choice},
                                                     {"number", AttributeKind::Number},
                                                     {"checkbox", AttributeKind::Flag}};
        attribute.kind = kinds.contains(given.type) ? kinds.at(given.type) : AttributeKind::Text;
        for (const QString& value : given.values) {
            addChoice(attribute, value.trimmed());
        }
    }

    static void addChoice(Attribute& attribute, const QString& name)
    {
        constexpr qsizetype mostChoices = 1000;
        if (attribute.kind != AttributeKind::Choice || name.isEmpty() ||
            std::ranges::count(attribute.choices, name, &Choice::name) > 0) {
            return;
        }
        // A schema's choices must differ in more than case, and text holds any.
        if (attribute.choices.size() >= mostChoices ||
            std::ranges::any_of(attribute.choices, [&](const Choice& choice) {
                return choice.name.compare(name, Qt::CaseInsensitive) == 0;
            })) {
            attribute.kind = AttributeKind::Text;
            attribute.choices.clear();
        } else {
            attribute.choices.append({ChoiceId::random(), name});
        }
    }

    Attribute& attributeNamed(const QString& name)
    {
        constexpr qsizetype mostAttributes = 1000;
        QList<Attribute>& attributes = m_builder.data.schema.attributes;
        const auto known = std::ranges::find(attributes, name, &Attribute::name);
        if (attributes.size() > mostAttributes) {
            refuse(Tr::tr("there are more than the limit of %1 attributes."), mostAttributes);
        }
        return known != attributes.end() ? *known : attributes.emplaceBack(Attribute{AttributeId::random(), name});
    }

    /// Puts the skeleton tracks that `writeCvat` made back with their boxes.
    void joinGroups()
    {
        std::map<std::pair<int, QString>, CvatTrack*> boxed;
        for (CvatTrack& track : m_file.tracks) {
            if (track.group != 0 && track.poses.empty()) {
                boxed[{track.group, track.label + cvatPoseSuffix}] = &track;
            }
        }
        for (CvatTrack& track : m_file.tracks) {
            if (const auto owner = boxed.find({track.group, track.label});
                owner != boxed.end() && owner->second->poses.empty()) {
                owner->second->poses = std::exchange(track.poses, {});
            }
            if (track.label.endsWith(cvatPoseSuffix) &&
                m_file.labels.contains(track.label.chopped(cvatPoseSuffix.size()))) {
                m_file.labels[track.label.chopped(cvatPoseSuffix.size())] = m_file.labels[track.label];
                track.label.chop(cvatPoseSuffix.size());
            }
            m_nextNumber = std::max(m_nextNumber, track.number.value_or(PersonNumber()).value + 1);
        }
    }

    static Skeleton skeletonOf(const CvatLabel& label)
    {
        Skeleton skeleton = skeletonOfNames(label.joints, label.bones);
        for (JointIndex joint = 0; joint < skeleton.joints.size(); ++joint) {
            skeleton.joints[joint].restingPlace = label.places.value(joint, skeleton.joints[joint].restingPlace);
        }
        return skeleton;
    }

    void addTubes(Annotations& labels, const Track& track, const std::map<Frame, QString>& values)
    {
        for (auto value = values.begin(); value != values.end(); ++value) {
            const FrameRange frames{value->first,
                                    std::next(value) != values.end() ? std::next(value)->first : frameLimit};
            for (const FrameRange run : value->second.isEmpty() || value->second == "__undefined__"
                                            ? std::vector<FrameRange>()
                                            : track.runs(frames)) {
                labels.actions.append({{m_nextId++}, m_builder.classNamed(value->second), run, track.id});
            }
        }
    }

    /// So that no value is lost for going against its declaration, or for having none.
    void widenDeclarations(const CvatTrack& track)
    {
        for (const auto& [name, values] : track.attributes) {
            if (name.isEmpty() || name == cvatActionAttribute) {
                continue;
            }
            Attribute& attribute = attributeNamed(name);
            attribute.owner = values.size() > 1 ? AttributeOwner::PersonByFrame : attribute.owner;
            for (const auto& [frame, value] : values) {
                addChoice(attribute, value);
                attribute.kind = attribute.stored(value) ? attribute.kind : AttributeKind::Text;
            }
        }
    }

    void addValues(Track& track, const QString& name, const std::map<Frame, QString>& values)
    {
        const Attribute& attribute = attributeNamed(name);
        for (const auto& [frame, value] : values) {
            track.header.attributes.append(
                {attribute.id, attribute.owner == AttributeOwner::PersonByFrame ? std::optional(frame) : std::nullopt,
                 attribute.stored(value).value_or(QString())});
        }
    }

    void addTrack(CvatTrack& given)
    {
        const CvatLabel& declared = m_file.labels[given.label];
        for (auto& [frame, pose] : given.poses) {
            pose.shape.joints.resize(declared.joints.size());
            pose.isOutside = pose.isOutside || std::ranges::none_of(pose.shape.joints, &Keypoint::isPlaced);
        }
        Track track{.id = TrackId::random(), .boxes = channelOf(given.boxes), .poses = channelOf(given.poses)};
        if (track.span().isEmpty()) {
            return;
        }
        track.header = {given.number && m_numbers.insert(*given.number).second ? *given.number
                                                                               : PersonNumber{m_nextNumber++},
                        m_builder.label(given.label)};
        if (!track.poses.isEmpty() && !m_builder.data.schema.label(track.header.label).skeleton) {
            m_builder.giveSkeleton(track.header.label, skeletonOf(declared));
        }
        Annotations& labels = m_builder.data.clips[static_cast<qsizetype>(given.task)].labels;
        for (const auto& [name, values] : given.attributes) {
            if (!name.isEmpty()) {
                name == cvatActionAttribute ? addTubes(labels, track, values) : addValues(track, name, values);
            }
        }
        track.header.attributes = withoutRepeats(track.header.attributes);
        labels.tracks.append(std::move(track));
    }

    DataSetBuilder& m_builder;
    CvatFile m_file;
    std::set<PersonNumber> m_numbers;
    std::int64_t m_nextNumber = 1;
    std::int64_t m_nextId = firstRisingId();
};

} // namespace

Result<DataSet> readCvat(const Source& source, const ReadContext& /*context*/)
{
    DataSetBuilder builder;
    ASSIGN_OR_RETURN(CvatFile file, parseCvat(source, builder));
    return CvatReader(std::move(file), builder).read();
}

Format cvatFormat()
{
    using enum Content;
    return {.id = "cvat",
            .title = Tr::tr("CVAT for video"),
            .suffix = "xml",
            .patterns = {"*.xml"},
            .holds = Boxes | Poses | Identities | Tubes | Labels | Attributes | InvisibleBoxes | InvisibleJoints,
            .recognises =
                [](const Source& source) { return source.head().starts_with('<') && source.headHas("<annotations"); },
            .read = readCvat,
            .write = writeCvat};
}

} // namespace kinemark
