#include "formats/all_formats.h"
#include "formats/json_reader.h"
#include "formats/kinemark_json.h"
#include "formats/numbers.h"
#include "model/schema_json.h"
#include <set>

#include <QJsonDocument>

namespace kinemark {
namespace {

using FieldReaders = std::initializer_list<std::pair<std::string_view, std::function<void(Json)>>>;

void readFields(Json object, FieldReaders readers)
{
    object.fields([&](std::string_view name, Json value) {
        const auto* reader = std::ranges::find(readers, name, [](const auto& entry) { return entry.first; });
        if (reader == readers.end()) {
            refuse(Tr::tr("\"%1\" is not a field here."), toText(name.substr(0, 40)));
        }
        reader->second(value);
    });
}

qsizetype placeOfWord(const QStringList& words, const QString& word)
{
    if (!words.contains(word)) {
        refuse(Tr::tr("\"%1\" is none of: %2."), word.left(40), words.join(", "));
    }
    return words.indexOf(word);
}

template <class Item> auto knownId(const QList<Item>& items, Json json)
{
    const decltype(Item::id) id{json.text().toLongLong()};
    if (findById(items, id) == nullptr) {
        refuse(Tr::tr("the schema, which comes first, has nothing with the id %1."), id.value);
    }
    return id;
}

Extras extrasIn(Json json)
{
    Extras extras;
    json.fields([&](std::string_view name, Json value) {
        extras.add(static_cast<ExtraName>(placeOfWord(extraWords, toText(name)) + 1), value.number());
    });
    return extras;
}

QSize sizeIn(Json json)
{
    const auto sides = json.numbers<2>();
    return {static_cast<int>(checkedCoordinate(sides[0])), static_cast<int>(checkedCoordinate(sides[1]))};
}

FrameRange rangeIn(Json json)
{
    const auto ends = json.numbers<2>();
    return {checkedFrame(ends[0]), checkedFrame(ends[1])};
}

class KinemarkReader {
public:
    DataSetBuilder builder;
    bool hasSkippedClips = false; ///< They came before the schema, as in a file with sorted keys.

    void read(Json root)
    {
        const bool isSecondPass = std::exchange(hasSkippedClips, false);
        const auto checkVersion = [](Json value) {
            if (value.number() > kinemarkJsonVersion) {
                refuse(Tr::tr("a newer Kinemark wrote this file. Update Kinemark to read it."));
            }
        };
        const auto readClips = [&](Json value) {
            hasSkippedClips = !isSecondPass && schema().labels.isEmpty();
            if (schema().labels.isEmpty() && isSecondPass) {
                refuse(Tr::tr("there is no schema."));
            }
            value.items([this](Json clip) { hasSkippedClips ? void() : readClip(clip); });
        };
        const auto readSchema = [&](Json value) {
            if (isSecondPass) {
                return;
            }
            const auto schema = schemaFromJson(QJsonDocument::fromJson(value.raw()).object());
            builder.data.schema = schema ? *schema : throw BadInput{schema.error().message};
        };
        readFields(root, {{"kinemark", checkVersion}, {"schema", readSchema}, {"clips", readClips}});
    }

private:
    const Schema& schema() const { return builder.data.schema; }

    AttributeValues valuesIn(Json json) const
    {
        AttributeValues values;
        json.items([&](Json entry) {
            AttributeValue value;
            readFields(entry, {{"attribute", [&](Json id) { value.attribute = knownId(schema().attributes, id); }},
                               {"from", [&](Json frame) { value.from = checkedFrame(frame.number()); }},
                               {"value", [&](Json text) { value.text = text.text(); }}});
            putRow(values, value);
        });
        return values;
    }

    Pose poseIn(Json json)
    {
        json.numbers(m_numbers);
        Pose pose;
        for (std::size_t place = 0; place + 2 < m_numbers.size(); place += 3) {
            pose.joints.append({checkedCoordinate(m_numbers[place]), checkedCoordinate(m_numbers[place + 1]),
                                static_cast<Visibility>(std::clamp(m_numbers[place + 2], 0.0, 2.0))});
        }
        return pose;
    }

    /// Keys of both kinds are read as detections, which have room for everything.
    Detection entryIn(Json json)
    {
        Detection entry{.id = {m_nextId++}, .hasBox = false};
        Key<Box>& key = entry.key;
        json.fields([&](std::string_view name, Json value) {
            if (name == "frame") {
                key.frame = checkedFrame(value.number());
            } else if (name == "origin") {
                key.origin = static_cast<Origin>(placeOfWord(originWords, value.text()));
            } else if (name == "box") {
                const auto box = value.numbers<4>();
                key.shape = {checkedCoordinate(box[0]), checkedCoordinate(box[1]), checkedCoordinate(box[2]),
                             checkedCoordinate(box[3]), key.shape.visible};
                entry.hasBox = true;
            } else if (name == "joints") {
                entry.pose.joints = poseIn(value).joints;
            } else {
                readRareField(entry, name, value);
            }
        });
        return entry;
    }

    void readRareField(Detection& entry, std::string_view name, Json value)
    {
        if (name == "gap_follows") {
            entry.key.next = value.number() != 0 ? Link::Gap : Link::Linear;
        } else if (name == "invisible") {
            entry.key.shape.visible = value.number() == 0;
        } else if (name == "confidence") {
            entry.key.confidence = value.number();
        } else if (name == "extras") {
            entry.key.extras = extrasIn(value);
        } else if (name == "joint_confidences") {
            value.numbers(m_numbers);
            entry.pose.confidences = {m_numbers.begin(), m_numbers.end()};
        } else if (name == "label") {
            entry.label = schema().label({value.text().toLongLong()}).id;
        } else if (name == "class") {
            entry.actionClass = knownId(schema().classes, value);
        } else {
            refuse(Tr::tr("\"%1\" is not a field here."), toText(name.substr(0, 40)));
        }
    }

    template <class Shape> static void appendKey(Channel<Shape>& channel, const Key<Box>& key, Shape shape)
    {
        if (!channel.isEmpty() && key.frame < channel.span().end) {
            refuse(Tr::tr("the key on frame %1 is out of order."), key.frame);
        }
        channel.append({key.frame, std::move(shape), key.origin, key.next, key.confidence, key.extras});
    }

    Track personIn(Json json)
    {
        Track track{TrackId::random()};
        const auto readBox = [&](Json each) {
            const Detection entry = entryIn(each);
            appendKey(track.boxes, entry.key, entry.key.shape);
        };
        const auto readPose = [&](Json each) {
            const Detection entry = entryIn(each);
            appendKey(track.poses, entry.key, entry.pose);
        };
        readFields(json,
                   {{"number", [&](Json value) { track.header.number = checkedNumber(value.number()); }},
                    {"label", [&](Json value) { track.header.label = schema().label({value.text().toLongLong()}).id; }},
                    {"attributes", [&](Json value) { track.header.attributes = valuesIn(value); }},
                    {"boxes", [&](Json value) { value.items(readBox); }},
                    {"poses", [&](Json value) { value.items(readPose); }}});
        track.id = idOf(track.header.number);
        if (track.span().isEmpty() || !m_listed.insert(track.header.number).second) {
            refuse(Tr::tr("person %1 stands twice, or has no key."), track.header.number);
        }
        return track;
    }

    /// An action may name a person before they are listed.
    TrackId idOf(PersonNumber number) { return m_people.try_emplace(number, TrackId::random()).first->second; }

    Action actionIn(Json json)
    {
        Action action{{m_nextId++}};
        const auto readActor = [&](Json value) { action.actor = idOf(checkedNumber(value.number())); };
        const auto readSeconds = [&](Json value) {
            const auto times = value.numbers<2>();
            action.seconds = {times[0], times[1]};
        };
        readFields(json, {{"class", [&](Json value) { action.actionClass = knownId(schema().classes, value); }},
                          {"frames", [&](Json value) { action.frames = rangeIn(value); }},
                          {"person", readActor},
                          {"confidence", [&](Json value) { action.confidence = value.number(); }},
                          {"seconds", readSeconds},
                          {"attributes", [&](Json value) { action.attributes = valuesIn(value); }}});
        if (action.frames.isEmpty() || action.actionClass == ClassId()) {
            refuse(Tr::tr("an action has no frames or no class."));
        }
        if (action.seconds) {
            action.seconds->frames = action.frames;
        }
        return action;
    }

    IgnoreRegion regionIn(Json json)
    {
        IgnoreRegion region{{m_nextId++}};
        const auto readCorner = [&](Json corner) {
            const auto point = corner.numbers<2>();
            region.corners.append({checkedCoordinate(point[0]), checkedCoordinate(point[1])});
        };
        readFields(json, {{"frames", [&](Json value) { region.frames = rangeIn(value); }},
                          {"corners", [&](Json value) { value.items(readCorner); }}});
        return region;
    }

    static Image imageIn(Json json)
    {
        Image image;
        readFields(json, {{"frame", [&](Json value) { image.frame = checkedFrame(value.number()); }},
                          {"name", [&](Json value) { image.name = value.text(); }},
                          {"id", [&](Json value) { image.id = value.whole(); }},
                          {"size", [&](Json value) { image.size = sizeIn(value); }},
                          {"extras", [&](Json value) { image.extras = extrasIn(value); }}});
        return image;
    }

    void readClip(Json json)
    {
        FileClip& clip = builder.data.clips.emplaceBack();
        Annotations& labels = clip.labels;
        m_people.clear();
        m_listed.clear();
        const auto each = [](std::function<void(Json)> read) {
            return [read = std::move(read)](Json list) { list.items(read); };
        };
        readFields(json, {{"name", [&](Json value) { clip.name = value.text(); }},
                          {"size", [&](Json value) { clip.size = sizeIn(value); }},
                          {"frames_per_second", [&](Json value) { clip.framesPerSecond = value.number(); }},
                          {"frame_count", [&](Json value) { clip.frameCount = checkedFrame(value.number()).index; }},
                          {"predictions", [&](Json value) { clip.layer = value.text(); }},
                          {"test_place", [&](Json value) { clip.testPlace = checkedClassNumber(value.number()); }},
                          {"tags", each([&](Json tag) { clip.tags.append(tag.text()); })},
                          {"people", each([&](Json item) { labels.tracks.append(personIn(item)); })},
                          {"actions", each([&](Json item) { labels.actions.append(actionIn(item)); })},
                          {"detections", each([&](Json item) { labels.detections.append(entryIn(item)); })},
                          {"ignore_regions", each([&](Json item) { labels.regions.append(regionIn(item)); })},
                          {"images", each([&](Json item) { putRow(labels.images, imageIn(item)); })}});
        if (m_people.size() > m_listed.size()) {
            refuse(Tr::tr("an action belongs to somebody who is not among the people."));
        }
    }

    std::map<PersonNumber, TrackId> m_people;
    std::set<PersonNumber> m_listed;
    std::vector<double> m_numbers;
    std::int64_t m_nextId = firstRisingId();
};

Result<DataSet> readKinemarkJson(const Source& source, const ReadContext& /*context*/)
{
    KinemarkReader reader;
    do {
        RETURN_IF_FAILED(readJson(source, [&](Json root) { reader.read(root); }));
    } while (reader.hasSkippedClips);
    return reader.builder.finish();
}

} // namespace

Format kinemarkJsonFormat()
{
    return {.id = "kinemark-json",
            .title = "Kinemark JSON",
            .suffix = "json",
            .patterns = {"*.json"},
            .holds = ~Contents(),
            .holdsManyClips = true,
            .takesShares = true,
            .recognises =
                [](const Source& source) {
                    const std::string_view start = source.head().substr(0, 40);
                    return start.starts_with('{') && (start.contains("\"kinemark\"") ||
                                                      (start.contains("\"clips\"") &&
                                                       source.view().rfind("\"kinemark\"") != std::string_view::npos));
                },
            .read = readKinemarkJson,
            .write = writeKinemarkJson,
            .holdsTag = [](const QString&) { return true; }};
}

} // namespace kinemark
