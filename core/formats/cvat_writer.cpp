#include "formats/cvat.h"
#include "formats/numbers.h"
#include "model/lists.h"

#include <pugixml.hpp>
#include <set>

namespace kinemark {
namespace {

using Node = pugi::xml_node;

struct ByteSink : pugi::xml_writer {
    QByteArray bytes;

    void write(const void* data, std::size_t size) override
    {
        bytes.append(static_cast<const char*>(data), static_cast<qsizetype>(size));
    }
    void print(Node node, unsigned flags = pugi::format_default)
    {
        node.print(*this, " ", flags, pugi::encoding_utf8, 1);
    }
};

QByteArray numberText(double value)
{
    QByteArray digits;
    appendNumber(digits, value);
    return digits;
}

Node addText(Node parent, const char* name, const QString& text)
{
    Node child = parent.append_child(name);
    child.text().set(qUtf8Printable(text));
    return child;
}

QString figureOf(const Skeleton& skeleton)
{
    pugi::xml_document figure;
    const auto element = [&](const char* name, std::initializer_list<std::pair<const char*, QString>> attributes) {
        Node node = figure.append_child(name);
        for (const auto& [key, value] : attributes) {
            node.append_attribute(key) = qUtf8Printable(value);
        }
    };
    const auto x = [&](JointIndex joint) {
        return numberText(rounded(100 * skeleton.joints[joint].restingPlace.x(), 2));
    };
    const auto y = [&](JointIndex joint) {
        return numberText(rounded(100 * skeleton.joints[joint].restingPlace.y(), 2));
    };
    for (const Bone& bone : skeleton.bones) {
        element("line", {{"x1", x(bone.from)},
                         {"y1", y(bone.from)},
                         {"x2", x(bone.to)},
                         {"y2", y(bone.to)},
                         {"data-type", "edge"},
                         {"data-node-from", toText(bone.from + 1)},
                         {"data-node-to", toText(bone.to + 1)}});
    }
    for (JointIndex joint = 0; joint < skeleton.joints.size(); ++joint) {
        element("circle", {{"r", "0.75"},
                           {"cx", x(joint)},
                           {"cy", y(joint)},
                           {"data-type", "element node"},
                           {"data-element-id", toText(joint + 1)},
                           {"data-node-id", toText(joint + 1)},
                           {"data-label-name", skeleton.joints[joint].name}});
    }
    ByteSink svg;
    svg.print(figure, pugi::format_raw | pugi::format_no_empty_element_tags);
    return svg.bytes;
}

template <class Shape> auto everyShapeOf(const Track& track, const Channel<Shape>& channel)
{
    std::vector<std::pair<Frame, Shape>> shapes;
    if constexpr (std::is_same_v<Shape, Pose>) {
        track.forEachPose(FrameRange::everything(),
                          [&](Frame frame, const Pose& pose) { shapes.emplace_back(frame, pose); });
    } else {
        channel.forEachShape(FrameRange::everything(),
                             [&](Frame frame, const Box& box, const auto&) { shapes.emplace_back(frame, box); });
    }
    return shapes;
}

class CvatWriter {
public:
    explicit CvatWriter(const DataSet& data)
        : m_schema(data.schema), m_clip(data.clips.first()), m_length(m_clip.length()),
          m_tubes(m_clip.labels.actionsByActor())
    {
        for (const Track& track : m_clip.labels.tracks) {
            if (!track.boxes.isEmpty()) {
                m_boxed.insert(m_schema.label(track.header.label).id);
            }
            if (!track.poses.isEmpty()) {
                m_posed.insert(m_schema.label(track.header.label).id);
            }
        }
    }

    QByteArray write()
    {
        m_sink.bytes = "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<annotations>\n";
        pugi::xml_document head;
        addText(head, "version", "1.1");
        writeTask(head.append_child("meta").append_child("task"));
        m_sink.print(head);
        std::int64_t nextId = m_clip.labels.unusedNumber().value;
        int group = 0;
        for (const Track* track : m_clip.labels.tracksByNumber()) {
            const bool hasBoth = !track->boxes.isEmpty() && !track->poses.isEmpty();
            group += hasBoth ? 1 : 0;
            writeTrack(*track, track->boxes, track->header.number.value, hasBoth ? group : 0);
            writeTrack(*track, track->poses, hasBoth ? nextId++ : track->header.number.value, hasBoth ? group : 0);
        }
        return std::move(m_sink.bytes.append("</annotations>\n"));
    }

private:
    QString labelName(LabelId id, bool isPose) const
    {
        return nameInFiles(m_schema.label(id)) +
               (isPose && m_boxed.contains(m_schema.label(id).id) ? cvatPoseSuffix : QString());
    }

    static void declare(Node attributes, const QString& name, bool isMutable, const QString& type,
                        const QStringList& values)
    {
        const Node attribute = attributes.append_child("attribute");
        addText(attribute, "name", name);
        addText(attribute, "mutable", isMutable ? "True" : "False");
        addText(attribute, "input_type", type);
        addText(attribute, "default_value", values.value(0));
        addText(attribute, "values", values.join(u'\n'));
    }

    void declareAttributes(Node attributes)
    {
        QStringList classes{"__undefined__"};
        std::ranges::transform(m_schema.classes, std::back_inserter(classes), &ActionClass::fullName);
        if (classes.size() > 1) {
            declare(attributes, cvatActionAttribute, true, "select", classes);
        }
        for (const Attribute& attribute : m_schema.attributes) {
            QStringList values = listOf(attribute.choices, &Choice::name);
            if (attribute.owner != AttributeOwner::Action) {
                declare(attributes, attribute.name, attribute.owner == AttributeOwner::PersonByFrame,
                        std::array{"text", "number", "checkbox", "select"}.at(static_cast<std::size_t>(attribute.kind)),
                        values);
            }
        }
    }

    void writeLabel(Node labels, const ObjectLabel& label, bool isPose)
    {
        const Skeleton& skeleton = m_schema.skeletonOf(label.id);
        Node own = labels.append_child("label");
        addText(own, "name", labelName(label.id, isPose));
        addText(own, "type", isPose ? "skeleton" : "any");
        declareAttributes(own.append_child("attributes"));
        if (!isPose) {
            return;
        }
        addText(own, "svg", figureOf(skeleton));
        for (const Joint& joint : skeleton.joints) {
            Node part = labels.append_child("label");
            addText(part, "name", joint.name);
            addText(part, "type", "points");
            part.append_child("attributes");
            addText(part, "parent", labelName(label.id, true));
        }
    }

    void writeTask(Node task)
    {
        addText(task, "name", m_clip.name);
        addText(task, "size", toText(m_length));
        addText(task, "mode", "interpolation");
        addText(task, "start_frame", "0");
        addText(task, "stop_frame", toText(std::max(0, m_length - 1)));
        const Node labels = task.append_child("labels");
        for (const ObjectLabel& label : m_schema.labels) {
            if (m_boxed.contains(label.id)) {
                writeLabel(labels, label, false);
            }
            if (m_posed.contains(label.id)) {
                writeLabel(labels, label, true);
            }
        }
        const Node size = task.append_child("original_size");
        addText(size, "width", toText(std::max(0, m_clip.size.width())));
        addText(size, "height", toText(std::max(0, m_clip.size.height())));
    }

    using Values = QList<std::pair<QString, QString>>;

    Values valuesOn(const Track& track, Frame frame)
    {
        Values values;
        if (const std::vector<const Action*>& tubes = m_tubes[track.id]; !tubes.empty()) {
            const auto later =
                std::ranges::upper_bound(tubes, frame, {}, [](const Action* tube) { return tube->frames.first; });
            const bool isDoing = later != tubes.begin() && (*(later - 1))->frames.contains(frame);
            values.append(
                {cvatActionAttribute, isDoing ? m_schema.nameOf((*(later - 1))->actionClass) : "__undefined__"});
        }
        for (const Attribute& attribute : m_schema.attributes) {
            if (std::ranges::count(track.header.attributes, attribute.id, &AttributeValue::attribute) > 0) {
                values.append({attribute.name, attribute.shown(valueAt(track.header.attributes, attribute.id, frame))});
            }
        }
        return values;
    }

    static void writeValues(Node shape, const Values& values)
    {
        for (const auto& [name, value] : values) {
            addText(shape, "attribute", value).append_attribute("name") = qUtf8Printable(name);
        }
    }

    static void writeFlags(Node node, bool isKey, bool isOutside, bool isOccluded)
    {
        node.append_attribute("keyframe") = isKey ? "1" : "0";
        node.append_attribute("outside") = isOutside ? "1" : "0";
        node.append_attribute("occluded") = isOccluded ? "1" : "0";
    }

    static void writeShape(Node node, const Box& box, bool isKey, bool isOutside, int decimals)
    {
        writeFlags(node, isKey, isOutside, !box.visible);
        const auto corners = cornersOf(box);
        for (const auto& [name, place] :
             {std::pair("xtl", 0), std::pair("ytl", 1), std::pair("xbr", 2), std::pair("ybr", 3)}) {
            node.append_attribute(name) = numberText(rounded(corners.at(place), decimals)).constData();
        }
    }

    void writeShape(Node node, const Pose& pose, bool isKey, bool isOutside, int decimals) const
    {
        node.append_attribute("keyframe") = isKey ? "1" : "0";
        QByteArray place;
        for (JointIndex index = 0; index < m_jointNames.size(); ++index) {
            const Keypoint joint = pose.at(index);
            Node point = node.append_child("points");
            // Datumaro needs it here too.
            point.append_attribute("frame") = node.attribute("frame").value();
            point.append_attribute("label") = m_jointNames[index].constData();
            writeFlags(point, isKey, isOutside || !joint.isPlaced(), joint.visibility == Visibility::Invisible);
            place.resize(0);
            appendNumber(place, rounded(joint.x, decimals));
            appendNumber(place.append(','), rounded(joint.y, decimals));
            point.append_attribute("points") = place.constData();
        }
    }

    template <class Shape>
    void writeTrack(const Track& track, const Channel<Shape>& channel, std::int64_t id, int group)
    {
        constexpr bool isPose = std::is_same_v<Shape, Pose>;
        const auto shapes = everyShapeOf(track, channel);
        if (shapes.empty()) {
            return;
        }
        m_jointNames.clear();
        for (const Joint& joint : m_schema.skeletonOf(track.header.label).joints) {
            m_jointNames.append(joint.name.toUtf8());
        }
        // One track at a time, since the tree is several times the size of its text.
        pugi::xml_document document;
        Node node = document.append_child("track");
        node.append_attribute("id") = id;
        node.append_attribute("label") = qUtf8Printable(labelName(track.header.label, isPose));
        node.append_attribute("source") = "manual";
        if (group != 0) {
            node.append_attribute("group_id") = group;
        }
        Values before;
        for (std::size_t place = 0; place < shapes.size(); ++place) {
            const Frame frame = shapes[place].first;
            const bool isFirst = place == 0 || shapes[place - 1].first != frame - 1;
            const bool isLast = place + 1 == shapes.size() || shapes[place + 1].first != frame + 1;
            const Values values = valuesOn(track, frame);
            const bool isStored = channel.keyAt(frame) != nullptr;
            // CVAT takes attributes from keyframes alone.
            const bool isKey = std::exchange(before, values) != values || isStored || isFirst || isLast;
            for (const bool isOutside : {false, true}) {
                if (isOutside && (!isLast || frame.index + 1 >= m_length)) {
                    break;
                }
                Node shape = node.append_child(isPose ? "skeleton" : "box");
                shape.append_attribute("frame") = frame.index + (isOutside ? 1 : 0);
                writeShape(shape, shapes[place].second, isKey, isOutside, isStored ? 9 : 2);
                shape.append_attribute("z_order") = "0";
                writeValues(shape, values);
            }
        }
        m_sink.print(node);
    }

    const Schema& m_schema;
    const FileClip& m_clip;
    int m_length;
    std::map<std::optional<TrackId>, std::vector<const Action*>> m_tubes;
    std::set<LabelId> m_boxed;
    std::set<LabelId> m_posed;
    QByteArrayList m_jointNames; ///< Of the track that is being written.
    ByteSink m_sink;
};

} // namespace

QByteArray writeCvat(const DataSet& data, QStringList& notes)
{
    const Annotations& labels = data.clips.first().labels;
    if (std::ranges::any_of(labels.actions, [](const Action& action) { return !action.attributes.isEmpty(); })) {
        notes.append(Tr::tr("CVAT holds an action as an attribute, so the actions' own attributes were left out."));
    }
    std::int64_t changed = 0;
    for (const auto& [actor, tubes] : labels.actionsByActor()) {
        for (std::size_t place = 0; actor && place < tubes.size(); ++place) {
            const Action& tube = *tubes[place];
            const Action* next = place + 1 < tubes.size() ? tubes[place + 1] : nullptr;
            const bool meetsNext =
                next != nullptr && (next->frames.overlaps(tube.frames) ||
                                    (next->frames.first == tube.frames.end && next->actionClass == tube.actionClass));
            changed += meetsNext || labels.find(*actor)->runs(tube.frames) != std::vector{tube.frames} ? 1 : 0;
        }
    }
    if (changed > 0) {
        notes.append(filled(Tr::tr("CVAT holds one action for each box of a person. Tubes that lack boxes or run into "
                                   "the next were cut or joined: %1."),
                            changed));
    }
    return CvatWriter(data).write();
}

} // namespace kinemark
