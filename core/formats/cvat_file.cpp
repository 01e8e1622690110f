#include "formats/cvat_file.h"
#include "formats/numbers.h"
#include <QRegularExpression>
#include <charconv>
#include <pugixml.hpp>

namespace kinemark {
namespace {

using Element = pugi::xml_node;

bool isNamed(Element element, std::string_view name)
{
    return element.name() == name;
}

bool isSet(Element element, const char* flag, std::string_view value = "1")
{
    return element.attribute(flag).value() == value;
}

double numberFrom(QByteArrayView text, const char* what)
{
    text = text.trimmed();
    double value = 0;
    if (const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
        error != std::errc() || end != text.end()) {
        refuse(Tr::tr("%1 is \"%2\". It must be a number."), QString(what), QString::fromUtf8(text).left(40));
    }
    return checkedCoordinate(value);
}

double numberOf(Element element, const char* name)
{
    return numberFrom(element.attribute(name).value(), name);
}

void readFigure(CvatLabel& label, const QByteArray& svg)
{
    pugi::xml_document figure;
    figure.load_string(svg.constData(), pugi::parse_default | pugi::parse_fragment);
    QHash<QString, JointIndex> nodes;
    for (const Element circle : figure.children("circle")) {
        const JointIndex joint = label.joints.indexOf(QString(circle.attribute("data-label-name").value()));
        nodes[circle.attribute("data-node-id").value()] = joint;
        label.places[joint] = {tidied(circle.attribute("cx").as_double() / 100),
                               tidied(circle.attribute("cy").as_double() / 100)};
    }
    for (const Element line : figure.children("line")) {
        label.bones.append({nodes.value(line.attribute("data-node-from").value(), -1),
                            nodes.value(line.attribute("data-node-to").value(), -1)});
    }
}

CvatAttribute declarationIn(Element element)
{
    static const QRegularExpression old(R"(^([@~])(\w+)=([^:]+):?(.*)$)");
    if (const auto match = old.match(QString(element.child_value()).trimmed()); match.hasMatch()) {
        return {match.captured(3), match.captured(1) == "~", match.captured(2),
                match.captured(4).split(u',', Qt::SkipEmptyParts)};
    }
    return {element.child_value("name"), element.child("mutable").text().as_bool(), element.child_value("input_type"),
            QString(element.child_value("values")).split(u'\n', Qt::SkipEmptyParts)};
}

CvatTask taskIn(Element task, Element meta)
{
    const auto count = [](Element element) {
        return element.text().empty() ? 0 : checkedFrame(numberFrom(element.child_value(), element.name())).index;
    };
    // A job has these beside it.
    const auto fact = [&](const char* name) { return (task.child(name).empty() ? meta : task).child(name); };
    return {.id = task.child_value("id"),
            .name = task.child_value("name"),
            .source = fact("source").child_value(),
            .subset = task.child_value("subset"),
            .size = {count(fact("original_size").child("width")), count(fact("original_size").child("height"))},
            .length = count(task.child("size")),
            .start = count(task.child("start_frame")),
            .step = std::max(1, QString(task.child_value("frame_filter")).section("step=", 1).toInt()),
            .stop = task.child("stop_frame").empty() ? std::nullopt : std::optional(count(task.child("stop_frame")))};
}

class CvatParser {
public:
    explicit CvatParser(DataSetBuilder& builder) : m_builder(builder) {}

    CvatFile file;
    Element current; ///< For a message.

    void readRoot(Element root)
    {
        readMeta(current = root.child("meta"));
        for (const Element child : root) {
            current = child;
            if (isNamed(child, "track")) {
                readTrack(child);
            } else if (isNamed(child, "image")) {
                refuse(Tr::tr("this is \"CVAT for images\". Export from CVAT as \"CVAT for video 1.1\"."));
            } else if (child.type() == pugi::node_element && !isNamed(child, "version") && !isNamed(child, "meta")) {
                m_builder.count(Tr::tr("Elements that are not tracks were left out: %1, the first <%2>."),
                                child.name());
            }
        }
    }

private:
    void readMeta(Element meta)
    {
        std::map<QString, QByteArray> figures;
        for (const pugi::xpath_node found : meta.select_nodes("*/labels/label")) {
            const Element label = found.node();
            if (const QString parent = label.child_value("parent"); parent.isEmpty()) {
                figures[label.child_value("name")] = label.child_value("svg");
            } else {
                placeOfJoint(parent, label.child_value("name"));
            }
            for (const Element attribute : label.child("attributes")) {
                file.attributes.push_back(declarationIn(attribute));
            }
        }
        for (const auto& [name, figure] : figures) {
            readFigure(file.labels[name], figure);
        }
        for (const pugi::xpath_node found : meta.select_nodes("task | job | project/tasks/task")) {
            CvatTask task = taskIn(found.node(), meta);
            if (!file.tasks.empty() && file.tasks.back().subset == task.subset) {
                const CvatTask& before = file.tasks.back();
                task.offset = checkedFrame(before.offset + before.start + 1.0 * before.step * before.length).index;
            }
            m_tasks.insert(task.id, file.tasks.size());
            file.tasks.push_back(task);
        }
    }

    JointIndex placeOfJoint(const QString& label, std::string_view name)
    {
        auto& places = m_joints[label];
        auto known = places.find(name);
        if (known == places.end()) {
            known = places.emplace(name, std::ssize(places)).first;
            checkJointCount(std::ssize(places));
            file.labels[label].joints.append(QString::fromUtf8(name.data(), std::ssize(name)));
        }
        return known->second;
    }

    Frame frameOf(const CvatTrack& track, Element shape)
    {
        return checkedFrame(numberOf(current = shape, "frame"), file.tasks.empty() ? 0 : file.tasks[track.task].offset);
    }

    void readTrack(Element element)
    {
        const QString task = element.attribute("task_id").value();
        if (file.tasks.size() > 1 && !m_tasks.contains(task)) {
            refuse(Tr::tr("a track belongs to the task \"%1\", which the file does not describe."), task.left(40));
        }
        CvatTrack& track = file.tracks.emplace_back(CvatTrack{
            .number = isSet(element, "id", "") ? std::nullopt : std::optional(checkedNumber(numberOf(element, "id"))),
            .label = element.attribute("label").value(),
            .task = m_tasks.value(task),
            .group = element.attribute("group_id").as_int()});
        for (const Element child : element) {
            if (isNamed(child, "box") || isNamed(child, "skeleton")) {
                readShape(track, child);
            } else if (isNamed(child, "track")) {
                // A track for each joint, in one of CVAT's layouts.
                for (const Element point : child.children("points")) {
                    const auto pose =
                        track.poses.try_emplace(frameOf(track, point), CvatShape<Pose>{.isKey = false}).first;
                    readJoint(pose->second, placeOfJoint(track.label, child.attribute("label").value()), point);
                }
            } else if (child.type() == pugi::node_element) {
                m_builder.count(
                    Tr::tr("Shapes that are neither boxes nor skeletons were left out: %1, the first a <%2>."),
                    child.name());
            }
        }
    }

    void readShape(CvatTrack& track, Element shape)
    {
        const Frame frame = frameOf(track, shape);
        const bool isKey = !isSet(shape, "keyframe", "0");
        const bool isOutside = isSet(shape, "outside");
        if (shape.attribute("z_order").as_int() != 0) {
            m_builder.passOver("z_order");
        }
        if (isNamed(shape, "box")) {
            const std::array corners{numberOf(shape, "xtl"), numberOf(shape, "ytl"), numberOf(shape, "xbr"),
                                     numberOf(shape, "ybr")};
            Box box = boxFromCorners(corners[0], corners[1], corners[2], corners[3]);
            box.visible = !isSet(shape, "occluded");
            track.boxes[frame] = {box, isKey, isOutside};
            if (shape.attribute("rotation").as_double() != 0) {
                m_builder.count(Tr::tr("Turned boxes were read without their rotation: %1."));
            }
        } else {
            CvatShape<Pose>& pose = track.poses[frame] = {{}, isKey, isOutside};
            pose.shape.joints.reserve(std::ssize(m_joints[track.label]));
            for (const Element point : shape.children("points")) {
                readJoint(pose, placeOfJoint(track.label, point.attribute("label").value()), point);
            }
        }
        for (const Element attribute : shape.children("attribute")) {
            const QString value = QString(attribute.child_value()).trimmed();
            if (std::map<Frame, QString>& values = track.attributes[attribute.attribute("name").value()];
                !isOutside && (values.empty() || values.rbegin()->second != value)) {
                values[frame] = value;
            }
        }
    }

    void readJoint(CvatShape<Pose>& pose, JointIndex joint, Element point)
    {
        current = point;
        const QByteArrayView place = point.attribute("points").value();
        const qsizetype comma = std::max<qsizetype>(0, place.indexOf(','));
        const Visibility seen = isSet(point, "occluded") ? Visibility::Invisible : Visibility::Visible;
        pose.shape.set(joint, {numberFrom(place.first(comma), "a point's x"),
                               numberFrom(place.sliced(comma + 1), "a point's y"),
                               isSet(point, "outside") ? Visibility::Absent : seen});
        pose.isKey = pose.isKey || isSet(point, "keyframe");
        if (!point.child("attribute").empty()) {
            m_builder.count(Tr::tr("Attributes of single joints were left out: those of %1 points."));
        }
    }

    DataSetBuilder& m_builder;
    QHash<QString, std::size_t> m_tasks;
    std::map<QString, std::map<std::string, JointIndex, std::less<>>> m_joints;
};

} // namespace

Result<CvatFile> parseCvat(const Source& source, DataSetBuilder& builder)
{
    RETURN_IF_FAILED(source.checkIsUtf8());
    const auto failAt = [&](std::ptrdiff_t offset, const QString& problem) {
        return fail("%1:%2: %3", source.name, source.lineAt(std::clamp<qsizetype>(offset, 0, source.text.size())),
                    problem);
    };
    pugi::xml_document document;
    // The encoding that the file declares may be the one that it had before it was loaded.
    if (const auto parsed =
            document.load_buffer(source.view().data(), source.view().size(), pugi::parse_default, pugi::encoding_utf8);
        !parsed) {
        return failAt(parsed.offset, filled(Tr::tr("this is not valid XML (%1). Check that the file is complete."),
                                            QString(parsed.description())));
    }
    CvatParser parser(builder);
    try {
        if (document.child("annotations").empty()) {
            refuse(Tr::tr("there is no element <annotations>."));
        }
        parser.readRoot(document.child("annotations"));
    } catch (const BadInput& bad) {
        return failAt(parser.current.offset_debug(), bad.problem);
    }
    return std::move(parser.file);
}

} // namespace kinemark
