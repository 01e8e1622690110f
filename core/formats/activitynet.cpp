#include "formats/all_formats.h"
#include "formats/json_reader.h"
#include "formats/json_writer.h"
#include "formats/number_table.h"
#include "formats/numbers.h"

namespace kinemark {
namespace {

const QStringList thumosHeadings{"video", "type", "start", "end"};
const QStringList subsets{"training", "validation", "testing", "train", "val", "test"};

bool isThumosTable(const Source& source)
{
    return !NumberTable(source, thumosHeadings).header().isEmpty();
}

class IntervalReader {
public:
    DataSetBuilder builder;

    void add(const QString& video, const QString& label, std::array<double, 2> segment,
             std::optional<double> confidence)
    {
        FileClip& clip = builder.clip(video);
        for (const double seconds : segment) {
            checkedFrame(std::floor(std::abs(seconds) * nominalRate));
        }
        if (segment[1] < segment[0]) {
            clip.reversed.append({clip.clock.frameAt(segment[0]), clip.clock.frameAt(segment[1])});
            builder.count(Tr::tr("Intervals that end before their start were left out: %1, the first in %2."), video);
            return;
        }
        const ExactSeconds seconds = clip.clock.exactly(segment[0], segment[1]);
        clip.labels.actions.append({.id = {m_nextId++},
                                    .actionClass = builder.classNamed(label),
                                    .frames = seconds.frames,
                                    .confidence = confidence,
                                    .seconds = seconds});
    }

    void readIntervals(const QString& video, Json list)
    {
        builder.clip(video);
        list.items([&](Json interval) {
            QString label;
            std::optional<std::array<double, 2>> segment;
            std::optional<double> confidence;
            interval.fields([&](std::string_view name, Json value) {
                if (name == "label") {
                    label = value.text();
                } else if (name == "segment") {
                    segment = value.numbers<2>();
                } else if (name == "score") {
                    confidence = value.number();
                } else {
                    builder.passOver(name);
                }
            });
            if (!segment) {
                refuse(Tr::tr("an interval of \"%1\" has no segment."), video);
            }
            add(video, label, *segment, confidence);
        });
    }

    void readVideo(const QString& video, Json facts)
    {
        if (facts.isList()) {
            readIntervals(video, facts);
            return;
        }
        facts.fields([&](std::string_view name, Json value) {
            if (name == "annotations") {
                readIntervals(video, value);
            } else if (name == "subset") {
                builder.clip(video).tags.append(value.text());
            } else {
                builder.passOver(name);
            }
        });
    }

    void read(Json root)
    {
        root.fields([this](std::string_view name, Json value) {
            if (name == "database" || name == "results") {
                value.fields([this](std::string_view video, Json facts) { readVideo(toText(video), facts); });
            } else if (name == "taxonomy") {
                value.items([&](Json) { builder.passOver(name); });
            } else if (name == "external_data") {
                value.fields([&](std::string_view, Json) { builder.passOver(name); });
            } else if (name != "version") {
                // mmaction2 has the videos at the top.
                readVideo(toText(name), value);
            }
        });
    }

private:
    std::int64_t m_nextId = firstRisingId();
};

Result<DataSet> readActivityNet(const Source& source, const ReadContext& /*context*/)
{
    IntervalReader reader;
    if (source.head().starts_with('{')) {
        RETURN_IF_FAILED(readJson(source, [&](Json root) { reader.read(root); }));
        return reader.builder.finish();
    }
    RETURN_IF_FAILED(source.checkIsUtf8());
    NumberTable table(source, thumosHeadings);
    if (table.header().isEmpty()) {
        refuse(Tr::tr("it is neither JSON nor a table with the columns video, type, start and end."));
    }
    for (const QString& heading : table.header()) {
        if (!thumosHeadings.contains(heading)) {
            reader.builder.passOver(heading.toStdString());
        }
    }
    const auto column = [&](const char* name) { return static_cast<std::size_t>(table.header().indexOf(name)); };
    RETURN_IF_FAILED(table.forEachRow([&] {
        reader.add(
            table.cell(column("video")), table.cell(column("type")),
            {table.numberFor(column("start"), Tr::tr("the start")), table.numberFor(column("end"), Tr::tr("the end"))},
            std::nullopt);
    }));
    return reader.builder.finish();
}

void writeIntervals(JsonWriter& json, const Schema& schema, const FileClip& clip, bool areResults)
{
    QList<Action> intervals = clip.labels.actions;
    intervals.removeIf([](const Action& action) { return action.actor.has_value(); });
    json.objects(intervals, [&](const Action& interval) {
        const auto secondsAt = [&](Frame frame) { return rounded(clip.clock.secondsAt(frame), 6); };
        json.key("segment").values(interval.hasExactSeconds()
                                       ? std::array{interval.seconds->start, interval.seconds->end}
                                       : std::array{secondsAt(interval.frames.first), secondsAt(interval.frames.end)});
        json.field("label", schema.nameOf(interval.actionClass));
        json.field("score", areResults ? std::optional(interval.confidence.value_or(1)) : std::nullopt);
    });
}

QByteArray writeActivityNet(const DataSet& data, QStringList& /*notes*/)
{
    const bool areResults = std::ranges::any_of(data.clips, [](const FileClip& clip) {
        return std::ranges::any_of(clip.labels.actions,
                                   [](const Action& action) { return !action.actor && action.confidence; });
    });
    JsonWriter json;
    const auto writeClip = [&](const FileClip& clip) {
        const auto subset = std::ranges::find_first_of(clip.tags, subsets);
        json.field("subset", subset != clip.tags.end() ? *subset : QString("validation"));
        writeIntervals(json.key("annotations"), data.schema, clip, false);
    };
    json.object([&] {
        json.field("version", QString("Kinemark"));
        areResults ? json.key("external_data").object([] {}) : json.key("taxonomy").list([] {});
        json.key(areResults ? "results" : "database").object([&] {
            for (const FileClip& clip : data.clips) {
                json.key(clip.name);
                areResults ? writeIntervals(json, data.schema, clip, true) : json.object([&] { writeClip(clip); });
            }
        });
    });
    return json.take();
}

} // namespace

Format activityNetFormat()
{
    return {.id = "activitynet",
            .title = "ActivityNet",
            .suffix = "json",
            .patterns = {"*.json", "*.csv"},
            .holds = Content::Intervals | Content::Confidences,
            .holdsManyClips = true,
            .usesSeconds = true,
            .recognises =
                [](const Source& source) {
                    return source.head().starts_with('{')
                               ? source.headHas("\"segment\"") || source.headHas("\"database\"")
                               : isThumosTable(source);
                },
            .read = readActivityNet,
            .write = writeActivityNet,
            .holdsTag = [](const QString& tag) { return subsets.contains(tag); }};
}

} // namespace kinemark
