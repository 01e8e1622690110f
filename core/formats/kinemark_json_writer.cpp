#include "formats/json_writer.h"
#include "formats/kinemark_json.h"
#include "model/schema_json.h"

#include <QJsonDocument>

namespace kinemark {
namespace {

void writeExtras(JsonWriter& json, const Extras& extras)
{
    if (!extras.entries().isEmpty()) {
        json.key("extras").object([&] {
            for (const Extras::Entry& entry : extras.entries()) {
                json.key(extraWords.value(static_cast<int>(entry.name) - 1)).value(entry.value);
            }
        });
    }
}

void writeShape(JsonWriter& json, const Box& box)
{
    json.key("box").values(std::array{box.x, box.y, box.width, box.height});
    json.field("invisible", box.visible ? std::nullopt : std::optional(true));
}

void writeShape(JsonWriter& json, const Pose& pose)
{
    json.key("joints").list([&] {
        for (const Keypoint& joint : pose.joints) {
            std::ranges::for_each(std::array{joint.x, joint.y, static_cast<double>(joint.visibility)},
                                  [&](double value) { json.value(value); });
        }
    });
    if (!pose.confidences.isEmpty()) {
        json.key("joint_confidences").values(pose.confidences);
    }
}

template <class Shape> void writeKey(JsonWriter& json, const Key<Shape>& key, bool hasShape = true)
{
    json.field("frame", key.frame.index);
    json.key("origin").raw('"' + originWords.value(static_cast<int>(key.origin)).toLatin1() + '"');
    json.field("gap_follows", key.next == Link::Gap ? std::optional(true) : std::nullopt);
    json.field("confidence", key.confidence);
    writeExtras(json, key.extras);
    if (hasShape) {
        writeShape(json, key.shape);
    }
}

void writeValues(JsonWriter& json, const AttributeValues& values)
{
    if (!values.isEmpty()) {
        json.objects("attributes", values, [&](const AttributeValue& value) {
            json.field("attribute", toText(value.attribute.value));
            json.field("from", value.from ? std::optional(value.from->index) : std::nullopt);
            json.field("value", value.text);
        });
    }
}

void writeRange(JsonWriter& json, FrameRange frames)
{
    json.key("frames").values(std::array{frames.first.index, frames.end.index});
}

void writeLabels(JsonWriter& json, const Annotations& labels)
{
    json.objects("people", labels.tracksByNumber(), [&](const Track* track) {
        json.field("number", track->header.number.value);
        json.field("label", toText(track->header.label.value));
        writeValues(json, track->header.attributes);
        json.objects("boxes", track->boxes.keys(), [&](const Key<Box>& key) { writeKey(json, key); });
        json.objects("poses", track->poses.keys(), [&](const Key<Pose>& key) { writeKey(json, key); });
    });
    json.objects("actions", labels.actions, [&](const Action& action) {
        json.field("class", toText(action.actionClass.value));
        writeRange(json, action.frames);
        json.field("person",
                   action.actor ? std::optional(labels.find(*action.actor)->header.number.value) : std::nullopt);
        json.field("confidence", action.confidence);
        if (action.hasExactSeconds()) {
            json.key("seconds").values(std::array{action.seconds->start, action.seconds->end});
        }
        writeValues(json, action.attributes);
    });
    json.objects("detections", labels.detections, [&](const Detection& detection) {
        writeKey(json, detection.key, detection.hasBox);
        json.field("label", toText(detection.label.value));
        json.field("class", detection.actionClass ? std::optional(toText(detection.actionClass->value)) : std::nullopt);
        if (detection.pose.isSeen()) {
            writeShape(json, detection.pose);
        }
    });
    json.objects("ignore_regions", labels.regions, [&](const IgnoreRegion& region) {
        writeRange(json, region.frames);
        json.key("corners").list([&] {
            std::ranges::for_each(region.corners,
                                  [&](QPointF corner) { json.values(std::array{corner.x(), corner.y()}); });
        });
    });
    json.objects("images", labels.images, [&](const Image& image) {
        json.field("frame", image.frame.index);
        json.field("name", image.name);
        json.field("id", image.id);
        json.key("size").values(std::array{image.size.width(), image.size.height()});
        writeExtras(json, image.extras);
    });
}

} // namespace

QByteArray writeKinemarkJson(const DataSet& data, QStringList& /*notes*/)
{
    JsonWriter json;
    json.object([&] {
        json.field("kinemark", kinemarkJsonVersion);
        json.key("schema").raw(QJsonDocument(toJson(data.schema)).toJson(QJsonDocument::Compact));
        json.objects("clips", data.clips, [&](const FileClip& clip) {
            json.field("name", clip.name);
            json.field("predictions", clip.layer.isEmpty() ? std::nullopt : std::optional(clip.layer));
            json.field("test_place", clip.testPlace);
            json.key("size").values(std::array{clip.size.width(), clip.size.height()});
            json.field("frames_per_second", clip.framesPerSecond);
            json.field("frame_count", clip.frameCount);
            json.key("tags").values(clip.tags);
            writeLabels(json, clip.labels);
        });
    });
    return json.take();
}

} // namespace kinemark
