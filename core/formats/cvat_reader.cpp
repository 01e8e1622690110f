#include "formats/all_formats.h"
#include "formats/cvat.h"
#include "formats/numbers.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <set>

namespace kinemark {
namespace {

template <class Shape> struct CvatShape {
    Shape shape;
    bool isKey = true;
    bool isOutside = false;
};

struct CvatTrack {
    std::optional<PersonNumber> number;
    QString label;
    std::size_t task = 0;
    int group = 0;
    std::map<Frame, CvatShape<Box>> boxes;
    std::map<Frame, CvatShape<Pose>> poses; ///< Joints that are outside are absent, and keep their place.
    std::map<QString, std::map<Frame, QString>> attributes;
};

struct CvatTask {
    QString id;
    QString name;
    QString source; ///< The video's file name.
    QString subset;
    QSize size;
    int length = 0; ///< In steps.
    int start = 0;
    int step = 1;
    std::optional<int> stop;
    int offset = 0; ///< A project counts frames on through the tasks of a subset.
};

struct CvatLabel {
    QStringList joints;
    QString figure; ///< An SVG drawing.
};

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
    keys.patch({.after = strays});
    return keys;
}

class CvatReader {
public:
    // A text, since the encoding that the file declares may be the one that it had before it was loaded.
    explicit CvatReader(const Source& source) : m_xml(QString::fromUtf8(source.text)) {}

    Result<DataSet> read(const QString& fileName)
    {
        try {
            if (m_xml.readNextStartElement() && m_xml.name() == u"annotations") {
                readRoot();
            }
        } catch (const BadInput& bad) {
            m_xml.raiseError(bad.problem);
        }
        if (m_xml.hasError()) {
            return fail("%1:%2: %3", fileName, m_xml.lineNumber(), m_xml.errorString());
        }
        addClips();
        joinGroups();
        std::ranges::for_each(m_tracks, [this](const CvatTrack& track) { widenDeclarations(track); });
        std::ranges::for_each(m_tracks, [this](CvatTrack& track) { addTrack(track); });
        return m_builder.finish();
    }

private:
    QString textOf(const char* attribute) const { return m_xml.attributes().value(attribute).toString(); }
    QString elementText() { return m_xml.readElementText(QXmlStreamReader::SkipChildElements); }

    static double numberFrom(QStringView text, const char* what)
    {
        bool isNumber = false;
        const double value = text.toDouble(&isNumber);
        if (!isNumber) {
            refuse(Tr::tr("%1 is \"%2\". It must be a number."), QString(what), text.left(40).toString());
        }
        return checkedCoordinate(value);
    }

    void readRoot()
    {
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"meta") {
                readMeta();
            } else if (m_xml.name() == u"track") {
                readTrack();
            } else if (m_xml.name() == u"image") {
                refuse(Tr::tr("this is \"CVAT for images\". Export from CVAT as \"CVAT for video 1.1\"."));
            } else {
                if (m_xml.name() != u"version") {
                    m_builder.count(Tr::tr("Elements that are not tracks were left out: %1, the first <%2>."),
                                    m_xml.name().toString());
                }
                m_xml.skipCurrentElement();
            }
        }
    }

    /// Tasks, jobs and projects nest the same elements differently.
    void readMeta()
    {
        while (!m_xml.atEnd() && !(m_xml.readNext() == QXmlStreamReader::EndElement && m_xml.name() == u"meta")) {
            const QString name = m_xml.isStartElement() ? m_xml.name().toString() : QString();
            if (name == "label") {
                readLabel();
            } else if (name == "task" || name == "job") {
                m_tasks.emplace_back();
            } else if (name == "owner" || name == "assignee" || name == "segments") {
                m_xml.skipCurrentElement();
            } else if (!name.isEmpty() && !m_tasks.empty()) {
                readTaskFact(m_tasks.back(), name);
            }
        }
        for (std::size_t place = 1; place < m_tasks.size(); ++place) {
            const CvatTask& before = m_tasks[place - 1];
            m_tasks[place].offset =
                m_tasks[place].subset != before.subset
                    ? 0
                    : checkedFrame(before.offset + before.start + 1.0 * before.step * before.length).index;
        }
    }

    void readTaskFact(CvatTask& task, const QString& name)
    {
        const std::map<QString, QString*> texts{
            {"id", &task.id}, {"name", &task.name}, {"source", &task.source}, {"subset", &task.subset}};
        const std::map<QString, int*> counts{{"size", &task.length},
                                             {"start_frame", &task.start},
                                             {"width", &task.size.rwidth()},
                                             {"height", &task.size.rheight()}};
        if (texts.contains(name)) {
            *texts.at(name) = elementText();
        } else if (counts.contains(name) || name == "stop_frame") {
            (name == "stop_frame" ? task.stop.emplace() : *counts.at(name)) =
                checkedFrame(numberFrom(elementText(), "a size or frame")).index;
        } else if (name == "frame_filter") {
            task.step = std::max(1, elementText().section("step=", 1).toInt());
        }
    }

    /// Only a project with several tasks names its clips.
    void addClips()
    {
        m_tasks.resize(std::max<std::size_t>(1, m_tasks.size()));
        for (const CvatTask& task : m_tasks) {
            const QString name = task.source.isEmpty() ? task.name : QFileInfo(task.source).completeBaseName();
            const bool isTaken = std::ranges::count(m_builder.data.clips, name, &FileClip::name) > 0;
            FileClip& clip = m_builder.data.clips.emplaceBack(
                FileClip{.size = task.size, .frameCount = task.stop ? *task.stop + 1 : task.length});
            clip.name = m_tasks.size() == 1 ? QString() : name + (isTaken ? u'-' + task.id : QString());
        }
    }

    Frame frameFrom(const CvatTrack& track, QStringView text) const
    {
        return checkedFrame(numberFrom(text, "frame"), m_tasks.empty() ? 0 : m_tasks[track.task].offset);
    }

    void readLabel()
    {
        std::map<QString, QString> parts;
        while (m_xml.readNextStartElement()) {
            const QString name = m_xml.name().toString();
            name == "attributes" ? readDeclarations() : void(parts[name] = elementText());
        }
        if (parts["parent"].isEmpty()) {
            m_labels[parts["name"]].figure = parts["svg"];
        } else {
            m_labels[parts["parent"]].joints.append(parts["name"]);
        }
    }

    void readDeclarations()
    {
        static const QRegularExpression old(R"(^([@~])(\w+)=([^:]+):?(.*)$)");
        while (m_xml.readNextStartElement()) {
            std::map<QString, QString> parts;
            while (!m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::EndElement) {
                if (const QString name = m_xml.name().toString(); m_xml.isStartElement()) {
                    parts[name] = elementText();
                } else if (const auto match = old.match(m_xml.text().trimmed().toString()); match.hasMatch()) {
                    parts = {{"mutable", match.captured(1) == "~" ? "True" : ""},
                             {"input_type", match.captured(2)},
                             {"name", match.captured(3)},
                             {"values", match.captured(4).replace(u',', u'\n')}};
                }
            }
            declare(parts["name"], parts["mutable"].toLower() == "true", parts["input_type"],
                    parts["values"].split(u'\n', Qt::SkipEmptyParts));
        }
    }

    void declare(const QString& name, bool isMutable, const QString& type, const QStringList& values)
    {
        if (name.isEmpty() || name == cvatActionAttribute) {
            return;
        }
        Attribute& attribute = attributeNamed(name);
        attribute.owner = isMutable ? AttributeOwner::PersonByFrame : attribute.owner;
        const std::map<QString, AttributeKind> kinds{{"select", AttributeKind::Choice},
                                                     {"radio", AttributeKind::Choice},
                                                     {"number", AttributeKind::Number},
                                                     {"checkbox", AttributeKind::Flag}};
        attribute.kind = kinds.contains(type) ? kinds.at(type) : AttributeKind::Text;
        for (const QString& value : attribute.kind == AttributeKind::Choice ? values : QStringList()) {
            addChoice(attribute, value.trimmed());
        }
    }

    static void addChoice(Attribute& attribute, const QString& name)
    {
        if (!name.isEmpty() && !attribute.stored(name)) {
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

    std::size_t placeOfTask(const QString& id) const
    {
        const CvatTask* task = findById(m_tasks, id);
        if (task == nullptr && m_tasks.size() > 1) {
            refuse(Tr::tr("a track belongs to the task \"%1\", which the file does not describe."), id.left(40));
        }
        return task != nullptr ? task - m_tasks.data() : 0;
    }

    void readTrack()
    {
        CvatTrack& track = m_tracks.emplace_back(CvatTrack{
            .label = textOf("label"), .task = placeOfTask(textOf("task_id")), .group = textOf("group_id").toInt()});
        track.number =
            textOf("id").isEmpty() ? std::nullopt : std::optional(checkedNumber(numberFrom(textOf("id"), "id")));
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"box" || m_xml.name() == u"skeleton") {
                readShape(track);
            } else if (m_xml.name() == u"track") {
                // A track for each joint, in one of CVAT's layouts.
                for (const QString joint = textOf("label"); m_xml.readNextStartElement();) {
                    readJoint(track, frameFrom(track, textOf("frame")), joint);
                }
            } else {
                m_builder.count(
                    Tr::tr("Shapes that are neither boxes nor skeletons were left out: %1, the first a <%2>."),
                    m_xml.name().toString());
                m_xml.skipCurrentElement();
            }
        }
    }

    void readShape(CvatTrack& track)
    {
        const QXmlStreamAttributes given = m_xml.attributes();
        const auto number = [&](const char* name) { return numberFrom(given.value(QLatin1String(name)), name); };
        const auto flag = [&](const char* name, const char* value) {
            return given.value(QLatin1String(name)) == QLatin1String(value);
        };
        const Frame frame = frameFrom(track, given.value("frame"));
        if (m_xml.name() == u"box") {
            Box box = boxFromCorners(number("xtl"), number("ytl"), number("xbr"), number("ybr"));
            box.visible = !flag("occluded", "1");
            track.boxes[frame] = {box, !flag("keyframe", "0"), flag("outside", "1")};
            if (given.value("rotation").toDouble() != 0) {
                m_builder.count(Tr::tr("Turned boxes were read without their rotation: %1."));
            }
        } else {
            track.poses[frame] = {{}, !flag("keyframe", "0"), flag("outside", "1")};
        }
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"points") {
                readJoint(track, frame, textOf("label"));
            } else {
                const QString name = textOf("name");
                const QString value = elementText().trimmed();
                if (std::map<Frame, QString>& values = track.attributes[name];
                    !flag("outside", "1") && (values.empty() || values.rbegin()->second != value)) {
                    values[frame] = value;
                }
            }
        }
    }

    void readJoint(CvatTrack& track, Frame frame, const QString& name)
    {
        QStringList& joints = m_labels[track.label].joints;
        if (!joints.contains(name)) {
            joints.append(name);
        }
        checkJointCount(joints.size());
        const QString point = textOf("points");
        const Visibility seen = textOf("occluded") == "1" ? Visibility::Invisible : Visibility::Visible;
        CvatShape<Pose>& pose = track.poses.try_emplace(frame, CvatShape<Pose>{.isKey = false}).first->second;
        pose.shape.set(joints.indexOf(name), {numberFrom(point.section(u',', 0, 0), "a point's x"),
                                              numberFrom(point.section(u',', 1, 1), "a point's y"),
                                              textOf("outside") == "1" ? Visibility::Absent : seen});
        pose.isKey = pose.isKey || textOf("keyframe") == "1";
        m_xml.skipCurrentElement();
    }

    /// Puts the skeleton tracks that `writeCvat` made back with their boxes.
    void joinGroups()
    {
        std::map<std::pair<int, QString>, CvatTrack*> boxed;
        for (CvatTrack& track : m_tracks) {
            if (track.group != 0 && track.poses.empty()) {
                boxed[{track.group, track.label + cvatPoseSuffix}] = &track;
            }
        }
        for (CvatTrack& track : m_tracks) {
            if (const auto owner = boxed.find({track.group, track.label});
                owner != boxed.end() && owner->second->poses.empty()) {
                owner->second->poses = std::exchange(track.poses, {});
            }
            if (track.label.endsWith(cvatPoseSuffix) && m_labels.contains(track.label.chopped(cvatPoseSuffix.size()))) {
                m_labels[track.label.chopped(cvatPoseSuffix.size())] = m_labels[track.label];
                track.label.chop(cvatPoseSuffix.size());
            }
            m_nextNumber = std::max(m_nextNumber, track.number.value_or(PersonNumber()).value + 1);
        }
    }

    static Skeleton skeletonOf(const CvatLabel& label)
    {
        QHash<QString, JointIndex> nodes;
        QList<std::pair<QString, QString>> edges;
        QHash<JointIndex, QPointF> places;
        for (QXmlStreamReader svg("<svg>" + label.figure + "</svg>"); !svg.atEnd(); svg.readNext()) {
            const auto value = [&](const char* name) { return svg.attributes().value(name).toString(); };
            if (svg.isStartElement() && svg.name() == u"circle") {
                const JointIndex joint = nodes[value("data-node-id")] = label.joints.indexOf(value("data-label-name"));
                places[joint] = {tidied(value("cx").toDouble() / 100), tidied(value("cy").toDouble() / 100)};
            } else if (svg.isStartElement() && svg.name() == u"line") {
                edges.append({value("data-node-from"), value("data-node-to")});
            }
        }
        QList<Bone> bones;
        for (const auto& [from, to] : std::as_const(edges)) {
            bones.append({nodes.value(from, -1), nodes.value(to, -1)});
        }
        Skeleton skeleton = skeletonOfNames(label.joints, bones);
        for (JointIndex joint = 0; joint < skeleton.joints.size(); ++joint) {
            skeleton.joints[joint].restingPlace = places.value(joint, skeleton.joints[joint].restingPlace);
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
                labels.actions.append({ActionId::random(), m_builder.classNamed(value->second), run, track.id});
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
                if (attribute.kind == AttributeKind::Choice) {
                    addChoice(attribute, value);
                }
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
        const CvatLabel& declared = m_labels[given.label];
        for (auto& [frame, pose] : given.poses) {
            pose.shape.joints.resize(declared.joints.size());
            pose.isOutside = pose.isOutside || pose.shape.placedJoints().isEmpty();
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

    QXmlStreamReader m_xml;
    DataSetBuilder m_builder;
    std::map<QString, CvatLabel> m_labels;
    std::vector<CvatTrack> m_tracks;
    std::set<PersonNumber> m_numbers;
    std::int64_t m_nextNumber = 1;
    std::vector<CvatTask> m_tasks;
};

} // namespace

Result<DataSet> readCvat(const Source& source, const ReadContext& /*context*/)
{
    RETURN_IF_FAILED(source.checkIsUtf8());
    return CvatReader(source).read(source.name);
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
