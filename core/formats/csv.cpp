#include "formats/all_formats.h"
#include "formats/instances.h"
#include "formats/number_table.h"
#include "formats/numbers.h"

#include <set>

namespace kinemark {

// One table. A row is a person or a detection on one frame, or an action over its frames.

namespace {

const QStringList csvHeadings{"clip", "kind", "frame"};
const QStringList fixedColumns = csvHeadings + QStringList{"last_frame", "person", "label", "action", "confidence",
                                                           "x",          "y",      "width", "height", "visible"};

/// In the order of `fixedColumns`.
enum class Column { Clip, Kind, Frame, LastFrame, Person, Label, Action, Confidence, X, Y, Width, Height, Visible };

class CsvReader {
public:
    explicit CsvReader(const Source& source) : m_table(source, csvHeadings)
    {
        if (m_table.header().isEmpty()) {
            refuse(Tr::tr("there is no header with the columns clip, kind and frame."));
        }
        for (qsizetype column = 0; column < m_table.header().size(); ++column) {
            m_columns.insert(plainHeading(m_table.header()[column]), column);
            if (m_table.header()[column].endsWith(" state")) {
                m_joints.append(m_table.headerAsWritten()[column].chopped(6));
            }
        }
        checkJointCount(m_joints.size());
        for (const QString& heading : m_table.header()) {
            if (!heading.isEmpty() && !fixedColumns.contains(plainHeading(heading)) &&
                !m_joints.contains(heading.section(u' ', 0, -2), Qt::CaseInsensitive)) {
                m_builder.passOver(heading.toStdString());
            }
        }
        for (const QString& name : fixedColumns) {
            m_fixedColumns.push_back(columnOf(name));
        }
        for (const QString& joint : std::as_const(m_joints)) {
            m_jointColumns.push_back({columnOf(joint.toLower() + " x"), columnOf(joint.toLower() + " y"),
                                      columnOf(joint.toLower() + " state")});
        }
    }

    Result<DataSet> read()
    {
        RETURN_IF_FAILED(m_table.forEachRow([this] { readRow(); }));

        for (auto& [clip, gatherer] : m_gatherers) {
            gatherer.finishInto(m_builder.data.clips[clip].labels, m_builder);
        }
        auto people = peopleOf(m_builder.data);
        for (auto& [clip, number, action] : m_actions) {
            if (number && !people.contains({clip, *number})) {
                refuse(Tr::tr("a tube belongs to person %1, who has no row in the clip \"%2\"."), *number,
                       m_builder.data.clips[clip].name);
            }
            action.actor = number ? std::optional(people[{clip, *number}]) : std::nullopt;
            m_builder.data.clips[clip].labels.actions.append(action);
        }
        return m_builder.finish();
    }

private:
    static QString plainHeading(QString heading) { return heading.replace(u' ', u'_'); }
    std::size_t columnOf(const QString& name) const
    {
        return m_columns.value(plainHeading(name), m_table.header().size());
    }
    std::size_t columnOf(Column column) const { return m_fixedColumns[static_cast<std::size_t>(column)]; }
    QString cell(Column column) const { return m_table.cell(columnOf(column)); }
    bool isFilled(Column column) const { return m_table.isFilled(columnOf(column)); }
    double number(Column column) const
    {
        return m_table.numberFor(columnOf(column), fixedColumns[static_cast<int>(column)]);
    }
    std::optional<double> optionalNumber(Column column) const
    {
        return isFilled(column) ? std::optional(number(column)) : std::nullopt;
    }

    /// Spreadsheets turn 1 and 0 into true and false.
    bool isVisible(std::size_t column) const
    {
        if (!m_table.isFilled(column) || m_table.is(column, "visible") || m_table.is(column, "true")) {
            return true;
        }
        if (m_table.is(column, "invisible") || m_table.is(column, "false")) {
            return false;
        }
        const double flag = m_table.number(column).value_or(-1);
        if (flag != 0 && flag != 1) {
            refuse(Tr::tr("column %1 is \"%2\". It must be visible or invisible, or 1 or 0."), column + 1,
                   m_table.text(column));
        }
        return flag == 1;
    }

    Pose readPose(LabelId label)
    {
        Pose pose;
        for (JointIndex joint = 0; joint < m_joints.size(); ++joint) {
            if (const auto& [x, y, state] = m_jointColumns[joint]; m_table.isFilled(x)) {
                pose.joints.resize(m_joints.size());
                pose.set(joint, {checkedCoordinate(m_table.numberFor(x, m_joints[joint])),
                                 checkedCoordinate(m_table.numberFor(y, m_joints[joint])),
                                 isVisible(state) ? Visibility::Visible : Visibility::Invisible});
            }
        }
        if (pose.isSeen() && !m_builder.data.schema.label(label).skeleton) {
            m_builder.giveSkeleton(label, skeletonOfNames(m_joints));
        }
        return pose;
    }

    void readRow()
    {
        const qsizetype clip = m_builder.placeOfClip(cell(Column::Clip));
        const QString kind = cell(Column::Kind).toLower();
        const Frame frame = checkedFrame(number(Column::Frame));
        const auto person =
            optionalNumber(Column::Person) ? std::optional(checkedNumber(number(Column::Person))) : std::nullopt;
        if (kind == "tube" || kind == "interval") {
            const FrameRange frames = FrameRange::through(frame, checkedFrame(number(Column::LastFrame)));
            if (frames.isEmpty()) {
                refuse(Tr::tr("last_frame lies before frame."));
            }
            m_actions.emplace_back(clip, person,
                                   Action{.id = {m_nextId++},
                                          .actionClass = m_builder.classNamed(cell(Column::Action)),
                                          .frames = frames,
                                          .confidence = optionalNumber(Column::Confidence)});
            return;
        }
        if (kind != "person" && kind != "detection") {
            refuse(Tr::tr("the kind is \"%1\". It must be person, detection, tube or interval."), kind.left(40));
        }
        Instance instance{{.key = {.frame = frame, .confidence = optionalNumber(Column::Confidence)},
                           .label = m_builder.label(cell(Column::Label)),
                           .hasBox = isFilled(Column::X)},
                          person};
        if (instance.hasBox) {
            const auto value = [this](Column column) { return checkedCoordinate(number(column)); };
            instance.key.shape = {value(Column::X), value(Column::Y), value(Column::Width), value(Column::Height),
                                  isVisible(columnOf(Column::Visible))};
        }
        instance.pose = readPose(instance.label);
        // A person's action is given by the row of its tube.
        instance.actionClass = !person && isFilled(Column::Action)
                                   ? std::optional(m_builder.classNamed(cell(Column::Action)))
                                   : std::nullopt;
        m_gatherers[clip].add(std::move(instance));
    }

    NumberTable m_table;
    DataSetBuilder m_builder;
    QHash<QString, qsizetype> m_columns;
    std::vector<std::size_t> m_fixedColumns;
    QStringList m_joints;
    std::vector<std::array<std::size_t, 3>> m_jointColumns;
    std::map<qsizetype, Gatherer> m_gatherers;
    std::vector<std::tuple<qsizetype, std::optional<PersonNumber>, Action>> m_actions;
    std::int64_t m_nextId = firstRisingId();
};

/// The joints of all labels that have poses, each name once.
Skeleton jointsInUse(const DataSet& data)
{
    std::set<LabelId> posed;
    for (const FileClip& clip : data.clips) {
        for (const Track& track : clip.labels.tracks) {
            if (!track.poses.isEmpty()) {
                posed.insert(data.schema.label(track.header.label).id);
            }
        }
        for (const Detection& detection : clip.labels.detections) {
            if (detection.pose.isSeen()) {
                posed.insert(data.schema.label(detection.label).id);
            }
        }
    }
    Skeleton all;
    for (const ObjectLabel& label : data.schema.labels) {
        const Skeleton& own = data.schema.skeletonOf(label.id);
        const JointMap places = posed.contains(label.id) ? own.placesIn(all) : JointMap();
        for (JointIndex joint = 0; joint < places.size(); ++joint) {
            if (places[joint] < 0) {
                all.joints.append({.name = own.joints[joint].name});
            }
        }
    }
    return all;
}

class CsvWriter {
public:
    explicit CsvWriter(const DataSet& data)
        : m_schema(data.schema), m_joints(jointsInUse(data)), m_mover(m_schema, m_joints)
    {
        QStringList header = fixedColumns;
        for (const Joint& joint : std::as_const(m_joints.joints)) {
            header << csvCell(joint.name + " x") << csvCell(joint.name + " y") << csvCell(joint.name + " state");
        }
        bytes = header.join(u',').toUtf8() + "\r\n";
    }

    QByteArray bytes;

    void write(const FileClip& clip)
    {
        const QByteArray name = csvCell(clip.name).toUtf8();
        for (const Instance& instance : instancesOf(clip.labels)) {
            writeInstance(name, instance);
        }
        for (const Action& action : clip.labels.actions) {
            const QString person = action.actor ? toText(clip.labels.find(*action.actor)->header.number) : QString();
            bytes.append(name + filled(",%1,%2,%3,%4,,%5", QString(action.actor ? "tube" : "interval"),
                                       action.frames.first, action.frames.last(), person,
                                       csvCell(m_schema.nameOf(action.actionClass)))
                                    .toUtf8());
            addNumber(action.confidence);
            bytes.append(5 + 3 * m_joints.joints.size(), ',').append("\r\n");
        }
    }

private:
    void addNumber(std::optional<double> value)
    {
        bytes.append(',');
        if (value) {
            appendNumber(bytes, *value);
        }
    }

    void writeInstance(const QByteArray& clip, const Instance& instance)
    {
        QByteArray& names = m_names[{instance.label, instance.actionClass}];
        if (names.isEmpty()) {
            names = filled(",%1,%2", csvCell(nameInFiles(m_schema.label(instance.label))),
                           instance.actionClass ? csvCell(m_schema.nameOf(*instance.actionClass)) : QString())
                        .toUtf8();
        }
        bytes.append(clip).append(instance.number ? ",person" : ",detection");
        addNumber(instance.frame().index);
        addNumber(std::nullopt);
        addNumber(instance.number ? std::optional<double>(instance.number->value) : std::nullopt);
        bytes.append(names);
        addNumber(instance.key.confidence);
        const Box& box = instance.key.shape;
        for (const double value : {box.x, box.y, box.width, box.height, box.visible ? 1.0 : 0.0}) {
            addNumber(instance.hasBox ? std::optional(value) : std::nullopt);
        }
        const Pose pose = m_mover.poseOf(instance);
        for (JointIndex index = 0; index < m_joints.joints.size(); ++index) {
            const Keypoint joint = pose.at(index);
            addNumber(joint.isPlaced() ? std::optional(joint.x) : std::nullopt);
            addNumber(joint.isPlaced() ? std::optional(joint.y) : std::nullopt);
            bytes.append(std::array{",", ",invisible", ",visible"}.at(static_cast<std::size_t>(joint.visibility)));
        }
        bytes.append("\r\n");
    }

    const Schema& m_schema;
    Skeleton m_joints;
    PoseMover m_mover;
    std::map<std::pair<LabelId, std::optional<ClassId>>, QByteArray> m_names;
};

} // namespace

Format csvFormat()
{
    using enum Content;
    return {.id = "csv",
            .title = Tr::tr("Table"),
            .suffix = "csv",
            .patterns = {"*.csv", "*.tsv", "*.txt"},
            .holds = Boxes | Poses | Identities | Detections | Tubes | Intervals | Labels | InvisibleBoxes |
                     InvisibleJoints | Confidences,
            .holdsManyClips = true,
            .takesShares = true,
            .recognises = [](const Source& source) { return !NumberTable(source, csvHeadings).header().isEmpty(); },
            .read =
                [](const Source& source, const ReadContext&) {
                    return source.checkIsUtf8().and_then([&] { return CsvReader(source).read(); });
                },
            .write =
                [](const DataSet& data, QStringList& notes) {
                    if (std::ranges::count(data.clips, unitSize, &FileClip::size) > 0) {
                        notes.append(Tr::tr(
                            "The boxes of clips without a video are in shares of the picture, as they were imported."));
                    }
                    CsvWriter writer(data);
                    std::ranges::for_each(data.clips, [&](const FileClip& clip) { writer.write(clip); });
                    return writer.bytes;
                }};
}

} // namespace kinemark
