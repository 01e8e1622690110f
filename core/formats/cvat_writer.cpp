#include "formats/cvat.h"
#include "formats/numbers.h"

#include <QXmlStreamWriter>

#include <set>

namespace kinemark {
namespace {

QString numberText(double value)
{
    QByteArray digits;
    appendNumber(digits, value);
    return QString::fromLatin1(digits);
}

QString figureOf(const Skeleton& skeleton)
{
    QString svg;
    QXmlStreamWriter xml(&svg);
    const auto element = [&](const char* name, std::initializer_list<std::pair<const char*, QString>> attributes) {
        xml.writeStartElement(name);
        for (const auto& [key, value] : attributes) {
            xml.writeAttribute(key, value);
        }
        xml.writeCharacters({});
        xml.writeEndElement();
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
    return svg;
}

class CvatWriter {
public:
    explicit CvatWriter(const DataSet& data)
        : m_schema(data.schema), m_clip(data.clips.first()), m_length(m_clip.length()),
          m_tubes(m_clip.labels.actionsByActor()), m_xml(&m_bytes)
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
        m_xml.setAutoFormatting(true);
        m_xml.setAutoFormattingIndent(1);
        m_xml.writeStartDocument();
        element("annotations", [this] {
            m_xml.writeTextElement("version", "1.1");
            element("meta", [this] { element("task", [this] { writeTask(); }); });
            std::int64_t nextId = m_clip.labels.unusedNumber().value;
            int group = 0;
            for (const Track* track : m_clip.labels.tracksByNumber()) {
                const bool hasBoth = !track->boxes.isEmpty() && !track->poses.isEmpty();
                group += hasBoth ? 1 : 0;
                writeTrack(*track, track->boxes, track->header.number.value, hasBoth ? group : 0);
                writeTrack(*track, track->poses, hasBoth ? nextId++ : track->header.number.value, hasBoth ? group : 0);
            }
        });
        m_xml.writeEndDocument();
        return m_bytes;
    }

private:
    template <class Body> void element(const char* name, Body body)
    {
        m_xml.writeStartElement(name);
        body();
        m_xml.writeEndElement();
    }

    QString labelName(LabelId id, bool isPose) const
    {
        return nameInFiles(m_schema.label(id)) +
               (isPose && m_boxed.contains(m_schema.label(id).id) ? cvatPoseSuffix : QString());
    }

    void declare(const QString& name, bool isMutable, const QString& type, const QStringList& values)
    {
        element("attribute", [&] {
            m_xml.writeTextElement("name", name);
            m_xml.writeTextElement("mutable", isMutable ? "True" : "False");
            m_xml.writeTextElement("input_type", type);
            m_xml.writeTextElement("default_value", values.value(0));
            m_xml.writeTextElement("values", values.join(u'\n'));
        });
    }

    void declareAttributes()
    {
        QStringList classes{"__undefined__"};
        std::ranges::transform(m_schema.classes, std::back_inserter(classes), &ActionClass::fullName);
        if (classes.size() > 1) {
            declare(cvatActionAttribute, true, "select", classes);
        }
        for (const Attribute& attribute : m_schema.attributes) {
            QStringList values;
            std::ranges::transform(attribute.choices, std::back_inserter(values), &Choice::name);
            if (attribute.owner != AttributeOwner::Action) {
                declare(attribute.name, attribute.owner == AttributeOwner::PersonByFrame,
                        std::array{"text", "number", "checkbox", "select"}.at(static_cast<std::size_t>(attribute.kind)),
                        values);
            }
        }
    }

    void writeLabel(const ObjectLabel& label, bool isPose)
    {
        const Skeleton& skeleton = m_schema.skeletonOf(label.id);
        element("label", [&] {
            m_xml.writeTextElement("name", labelName(label.id, isPose));
            m_xml.writeTextElement("type", isPose ? "skeleton" : "any");
            element("attributes", [this] { declareAttributes(); });
            if (isPose) {
                m_xml.writeTextElement("svg", figureOf(skeleton));
            }
        });
        for (const Joint& joint : isPose ? skeleton.joints : QList<Joint>()) {
            element("label", [&] {
                m_xml.writeTextElement("name", joint.name);
                m_xml.writeTextElement("type", "points");
                element("attributes", [] {});
                m_xml.writeTextElement("parent", labelName(label.id, true));
            });
        }
    }

    void writeTask()
    {
        m_xml.writeTextElement("name", m_clip.name);
        m_xml.writeTextElement("size", toText(m_length));
        m_xml.writeTextElement("mode", "interpolation");
        m_xml.writeTextElement("start_frame", "0");
        m_xml.writeTextElement("stop_frame", toText(std::max(0, m_length - 1)));
        element("labels", [this] {
            for (const ObjectLabel& label : m_schema.labels) {
                if (m_boxed.contains(label.id)) {
                    writeLabel(label, false);
                }
                if (m_posed.contains(label.id)) {
                    writeLabel(label, true);
                }
            }
        });
        element("original_size", [this] {
            m_xml.writeTextElement("width", toText(std::max(0, m_clip.size.width())));
            m_xml.writeTextElement("height", toText(std::max(0, m_clip.size.height())));
        });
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

    void writeFlags(bool isKey, bool isOutside, bool isOccluded)
    {
        m_xml.writeAttribute("keyframe", isKey ? "1" : "0");
        m_xml.writeAttribute("outside", isOutside ? "1" : "0");
        m_xml.writeAttribute("occluded", isOccluded ? "1" : "0");
    }

    void writeShape(const Track& /*track*/, const Box& box, bool isKey, bool isOutside, int decimals)
    {
        writeFlags(isKey, isOutside, !box.visible);
        const auto corners = cornersOf(box);
        for (const auto& [name, place] :
             {std::pair("xtl", 0), std::pair("ytl", 1), std::pair("xbr", 2), std::pair("ybr", 3)}) {
            m_xml.writeAttribute(name, numberText(rounded(corners.at(place), decimals)));
        }
        m_xml.writeAttribute("z_order", "0");
    }

    void writeShape(const Track& track, const Pose& pose, bool isKey, bool isOutside, int decimals)
    {
        m_xml.writeAttribute("keyframe", isKey ? "1" : "0");
        m_xml.writeAttribute("z_order", "0");
        const Skeleton& skeleton = m_schema.skeletonOf(track.header.label);
        for (JointIndex index = 0; index < skeleton.joints.size(); ++index) {
            const Keypoint joint = pose.at(index);
            m_xml.writeEmptyElement("points");
            m_xml.writeAttribute("label", skeleton.joints[index].name);
            writeFlags(isKey, isOutside || !joint.isPlaced(), joint.visibility == Visibility::Invisible);
            m_xml.writeAttribute("points", numberText(rounded(joint.x, decimals)) + u',' +
                                               numberText(rounded(joint.y, decimals)));
        }
    }

    template <class Shape>
    void writeTrack(const Track& track, const Channel<Shape>& channel, std::int64_t id, int group)
    {
        constexpr bool isPose = std::is_same_v<Shape, Pose>;
        std::vector<std::pair<Frame, Shape>> shapes;
        if constexpr (isPose) {
            track.forEachPose(FrameRange::everything(),
                              [&](Frame frame, const Pose& pose) { shapes.emplace_back(frame, pose); });
        } else {
            channel.forEachShape(FrameRange::everything(),
                                 [&](Frame frame, const Box& box, const auto&) { shapes.emplace_back(frame, box); });
        }
        if (shapes.empty()) {
            return;
        }
        m_xml.writeStartElement("track");
        m_xml.writeAttribute("id", toText(id));
        m_xml.writeAttribute("label", labelName(track.header.label, isPose));
        m_xml.writeAttribute("source", "manual");
        if (group != 0) {
            m_xml.writeAttribute("group_id", toText(group));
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
                element(isPose ? "skeleton" : "box", [&] {
                    m_xml.writeAttribute("frame", toText(frame + (isOutside ? 1 : 0)));
                    writeShape(track, shapes[place].second, isKey, isOutside, isStored ? 9 : 2);
                    writeValues(values);
                });
            }
        }
        m_xml.writeEndElement();
    }

    void writeValues(const Values& values)
    {
        for (const auto& value : values) {
            element("attribute", [&] {
                m_xml.writeAttribute("name", value.first);
                m_xml.writeCharacters(value.second);
            });
        }
    }

    const Schema& m_schema;
    const FileClip& m_clip;
    int m_length;
    std::map<std::optional<TrackId>, std::vector<const Action*>> m_tubes;
    std::set<LabelId> m_boxed;
    std::set<LabelId> m_posed;
    QByteArray m_bytes;
    QXmlStreamWriter m_xml;
};

} // namespace

QByteArray writeCvat(const DataSet& data, QStringList& notes)
{
    const Annotations& labels = data.clips.first().labels;
    if (std::ranges::any_of(labels.actions, [](const Action& action) { return !action.attributes.isEmpty(); })) {
        notes.append(Tr::tr("CVAT holds an action as an attribute, so the actions' own attributes were left out."));
    }
    std::int64_t overlaps = 0;
    for (const auto& [actor, tubes] : labels.actionsByActor()) {
        for (std::size_t place = 1; actor && place < tubes.size(); ++place) {
            overlaps += tubes[place - 1]->frames.overlaps(tubes[place]->frames) ? 1 : 0;
        }
    }
    if (overlaps > 0) {
        notes.append(
            filled(Tr::tr("CVAT holds one action for a person on a frame. Tubes that were cut short by the next: %1."),
                   overlaps));
    }
    return CvatWriter(data).write();
}

} // namespace kinemark
