#include "formats/annolist.h"

#include "formats/images.h"
#include "formats/json_reader.h"
#include "formats/json_writer.h"
#include "formats/numbers.h"
#include "formats/presets.h"

namespace kinemark {
namespace {

Skeleton skeletonOf(AnnolistDialect dialect)
{
    return standardSkeleton(dialect == AnnolistDialect::Hieve ? "hieve" : "posetrack");
}

/// For each id in the file, the joint's place in that skeleton.
JointMap jointsById(AnnolistDialect dialect)
{
    return dialect == AnnolistDialect::Hieve ? JointMap{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}
                                             : JointMap{16, 14, 12, 11, 13, 15, 10, 8, 6, 5, 7, 9, 1, 0, 2};
}

/// The numbers under `names` in an object. Its other fields go to `other`.
template <std::size_t count, class Visitor>
std::array<std::optional<double>, count> numbersNamed(Json json, const std::array<std::string_view, count>& names,
                                                      Visitor other)
{
    std::array<std::optional<double>, count> values;
    json.fields([&](std::string_view name, Json value) {
        if (const auto* known = std::ranges::find(names, name); known == names.end()) {
            other(name, value);
        } else if (value.isList()) {
            value.items([&](Json item) { values.at(known - names.begin()) = item.number(); });
        } else {
            values.at(known - names.begin()) = value.number();
        }
    });
    return values;
}

/// Calls `visit(id, x, y, score, isVisible)` for the points of `[{"point": [...]}, ...]`, and `groupEnds` after each
/// group.
template <class Visitor> void forEachPoint(Json groups, Visitor visit, const std::function<void()>& groupEnds = [] {})
{
    groups.items([&](Json group) {
        group.fields([&](std::string_view name, Json points) {
            if (name == "point") {
                points.items([&](Json point) {
                    const auto values =
                        numbersNamed<5>(point, {"id", "x", "y", "score", "is_visible"}, [](std::string_view, Json) {});
                    if (!values[1] || !values[2]) {
                        refuse(Tr::tr("a point lacks its x or y."));
                    }
                    visit(values[0], QPointF(checkedCoordinate(*values[1]), checkedCoordinate(*values[2])), values[3],
                          values[4] != 0);
                });
            }
        });
        groupEnds();
    });
}

Instance readPerson(Json json, AnnolistDialect dialect, const JointMap& places, qsizetype jointCount,
                    DataSetBuilder& builder)
{
    Instance person;
    const auto addJoint = [&](std::optional<double> id, QPointF point, std::optional<double> score, bool isVisible) {
        const JointIndex joint = id ? places.value(checkedClassNumber(*id), -1) : -1;
        if (joint < 0) {
            refuse(Tr::tr("a point has no id from 0 to %1."), places.size() - 1);
        }
        person.pose.joints.resize(jointCount);
        person.pose.joints[joint] = {point.x(), point.y(), isVisible ? Visibility::Visible : Visibility::Invisible};
        if (score) {
            person.pose.confidences.resize(jointCount);
            person.pose.confidences[joint] = *score;
        }
    };
    const auto values =
        numbersNamed<6>(json, {"x1", "y1", "x2", "y2", "score", "track_id"}, [&](std::string_view name, Json value) {
            name == "annopoints" ? forEachPoint(value, addJoint) : builder.passOver(name);
        });
    const bool hasCorners = values[0] && values[1] && values[2] && values[3];
    const Box box = hasCorners ? boxFromCorners(*values[0], *values[1], *values[2], *values[3]) : Box();
    person.hasBox = hasCorners && dialect == AnnolistDialect::Hieve;
    if (person.hasBox) {
        person.key.shape = box;
    } else if (hasCorners) {
        addHeadBox(person.key.extras, box);
    }
    person.key.confidence = values[4];
    person.number = values[5] >= 0 ? std::optional(checkedNumber(*values[5])) : std::nullopt;
    return person;
}

struct Entry {
    std::vector<Instance> people;
    QList<QList<QPointF>> regions;
};

void writeBoxed(JsonWriter& json, const char* name, std::optional<double> value)
{
    if (value) {
        json.key(name).values(std::array{*value});
    }
}

void writeCorners(JsonWriter& json, const Box& box)
{
    const auto corners = cornersOf(box);
    for (const auto& [name, place] : {std::pair("x1", 0), std::pair("y1", 1), std::pair("x2", 2), std::pair("y2", 3)}) {
        writeBoxed(json, name, corners.at(place));
    }
}

void writePerson(JsonWriter& json, const Instance& person, const Pose& pose, AnnolistDialect dialect,
                 const JointMap& places)
{

    const bool isHieve = dialect == AnnolistDialect::Hieve;
    // HiEve's readers expect a score everywhere.
    const std::optional<double> usualScore = isHieve ? std::optional(1.0) : std::nullopt;
    if (isHieve && person.hasBox) {
        writeCorners(json, person.key.shape);
    } else if (const auto head = headBoxIn(person.key.extras); head && !isHieve) {
        writeCorners(json, *head);
    }
    writeBoxed(json, "score", person.key.confidence ? person.key.confidence : usualScore);
    if (person.number) {
        json.key("track_id").values(std::array{person.number->value});
    }
    const auto writePoint = [&](qsizetype id) {
        const Keypoint joint = pose.at(places[id]);
        json.key("id").values(std::array{id});
        writeBoxed(json, "x", joint.x);
        writeBoxed(json, "y", joint.y);
        writeBoxed(json, "score", pose.confidences.isEmpty() ? usualScore : pose.confidences.value(places[id]));
        if (!isHieve && pose.confidences.isEmpty()) {
            writeBoxed(json, "is_visible", joint.visibility == Visibility::Visible ? 1 : 0);
        }
    };
    json.key("annopoints").list([&] {
        json.object([&] {
            json.key("point").list([&] {
                for (qsizetype id = 0; id < places.size(); ++id) {
                    if (pose.at(places[id]).isPlaced()) {
                        json.object([&] { writePoint(id); });
                    }
                }
            });
        });
    });
}

QString nameOfImage(Json image)
{
    QString name;
    const auto readName = [&](Json named) {
        named.fields([&](std::string_view field, Json text) { name = field == "name" ? text.text() : name; });
    };
    image.isList() ? image.items(readName) : readName(image);
    return name;
}

} // namespace

Result<DataSet> readAnnolist(const Source& source, const ReadContext& context, AnnolistDialect dialect)
{
    DataSetBuilder builder;
    const Skeleton skeleton = skeletonOf(dialect);
    const JointMap places = jointsById(dialect);
    QList<Image> images;
    std::vector<Entry> entries;
    const auto readEntry = [&](Json json) {
        Image& image = images.emplaceBack();
        Entry& entry = entries.emplace_back();
        const auto values = numbersNamed<2>(json, {"imgnum", "is_labeled"}, [&](std::string_view name, Json value) {
            if (name == "image") {
                image.name = nameOfImage(value);
            } else if (name == "annorect") {
                value.items([&](Json person) {
                    entry.people.push_back(readPerson(person, dialect, places, skeleton.joints.size(), builder));
                });
            } else if (name == "ignore_regions") {
                QList<QPointF> corners;
                forEachPoint(
                    value, [&](auto, QPointF corner, auto, bool) { corners.append(corner); },
                    [&] { entry.regions.append(std::exchange(corners, {})); });
            } else {
                builder.passOver(name);
            }
        });
        if (values[0] || dialect == AnnolistDialect::PoseTrack) {
            image.extras.add(ExtraName::ImageNumber, values[0].value_or(images.size()));
        }
        if (values[1]) {
            image.extras.add(ExtraName::IsLabelled, *values[1]);
        }
    };
    RETURN_IF_FAILED(readJson(source, [&](Json root) {
        root.fields([&](std::string_view name, Json value) {
            name == "annolist" ? value.items(readEntry) : builder.passOver(name);
        });
    }));
    placeImages(images, context, true);
    Annotations& labels = builder.clip().labels;
    const LabelId label = builder.personWith(skeleton);
    Gatherer gatherer;
    for (qsizetype place = 0; place < images.size(); ++place) {
        for (Instance& person : entries[place].people) {
            person.key.frame = images[place].frame;
            person.label = label;
            gatherer.add(std::move(person));
        }
        entries[place].regions.removeAll(QList<QPointF>());
        for (const QList<QPointF>& corners : std::as_const(entries[place].regions)) {
            addRegion(labels.regions, images[place].frame, corners);
        }
    }
    gatherer.finishInto(labels, builder);
    labels.images = std::move(images);
    return builder.finish();
}

QByteArray writeAnnolist(const DataSet& data, AnnolistDialect dialect, QStringList& notes)
{
    const FileClip& clip = data.clips.first();
    const std::vector<Instance> instances = instancesOf(clip.labels);
    const auto regions = regionsByFrame(clip.labels);
    const JointMap places = jointsById(dialect);
    PoseMover mover(data.schema, skeletonOf(dialect));
    JsonWriter json;
    const auto writeEntry = [&](const Image& image) {
        json.key("image").list([&] { json.object([&] { json.field("name", image.name); }); });
        if (dialect == AnnolistDialect::PoseTrack) {
            writeBoxed(json, "imgnum", image.extras.value(ExtraName::ImageNumber).value_or(image.frame.index + 1));
            writeBoxed(json, "is_labeled", image.extras.value(ExtraName::IsLabelled));
        }
        json.key("ignore_regions").list([&] {
            for (auto region = regions.lower_bound(image.frame); region != regions.upper_bound(image.frame); ++region) {
                json.object([&] {
                    json.objects("point", region->second->corners, [&](QPointF corner) {
                        writeBoxed(json, "x", corner.x());
                        writeBoxed(json, "y", corner.y());
                    });
                });
            }
        });
        json.objects("annorect", instancesOn(instances, image.frame),
                     [&](const Instance& person) { writePerson(json, person, mover.poseOf(person), dialect, places); });
    };
    json.object([&] { json.objects("annolist", imagesToWrite(clip, instances, "%1.jpg", true), writeEntry); });
    mover.addNote(notes);
    return json.take();
}

} // namespace kinemark
