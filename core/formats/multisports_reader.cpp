#include "formats/all_formats.h"
#include "formats/instances.h"
#include "formats/multisports.h"
#include "formats/number_table.h"
#include "formats/numbers.h"
#include "formats/pickle.h"

#include <QRegularExpression>

namespace kinemark {
namespace {

using PickleKind = PickleValue::Kind;

bool isPickle(const Source& source)
{
    return source.text.size() > 2 && source.text[0] == '\x80' && source.text[1] >= 2 && source.text[1] <= 5;
}

bool isTubeTable(const Source& source)
{
    NumberTable table(source, 7);
    return table.next() && table.size() == 8 && table.cell(0).endsWith(".mp4", Qt::CaseInsensitive);
}

class TubeReader {
public:
    explicit TubeReader(const Source& source) : m_rowsLeft(source.text.size()), m_person(builder.label({})) {}

    DataSetBuilder builder;

    void readTruth(const PickleValue& root)
    {
        const PickleValue* names = root.find("labels");
        QList<ClassId> classes;
        for (const PickleValue* name :
             names != nullptr ? names->as(PickleKind::List).items : std::vector<PickleValue*>()) {
            classes.append(builder.classNamed(name->toText(), static_cast<int>(classes.size())));
        }
        // Frame detections number the videos as the first test split lists them.
        readSplits(root.find("test_videos"), "test");
        readSplits(root.find("train_videos"), "train");
        const auto forEachClip = [&](const char* key, const std::function<void(FileClip&, const PickleValue&)>& visit) {
            if (const PickleValue* values = root.find(key)) {
                values->forEachPair([&](const PickleValue& name, const PickleValue& value) {
                    visit(builder.clip(name.toText()), value);
                });
            }
        };
        forEachClip("nframes", [](FileClip& clip, const PickleValue& count) {
            clip.frameCount = checkedFrame(count.toNumber()).index;
        });
        forEachClip("resolution", [](FileClip& clip, const PickleValue& size) {
            clip.size = {checkedClassNumber(size.item(1).toNumber()), checkedClassNumber(size.item(0).toNumber())};
        });
        forEachClip("gttubes", [&](FileClip& clip, const PickleValue& byClass) {
            byClass.forEachPair([&](const PickleValue& label, const PickleValue& tubes) {
                const int number = checkedClassNumber(label.toNumber());
                for (const PickleValue* tube : tubes.as(PickleKind::List).items) {
                    addTube(clip, number < classes.size() ? classes[number] : builder.classNumbered(number),
                            truthRowsOf(*tube), 5, std::nullopt);
                }
            });
        });
    }

    void readTubeDetections(const PickleValue& root)
    {
        root.forEachPair([this](const PickleValue& label, const PickleValue& tubes) {
            for (const PickleValue* tube : tubes.as(PickleKind::List).items) {
                addTube(builder.clip(tube->item(0).toText()),
                        builder.classNumbered(checkedClassNumber(label.toNumber())), rowsOf(tube->item(2), 6), 6,
                        tube->item(1).toNumber());
            }
        });
    }

    void readFrameDetections(const PickleValue& root, const QStringList& testClips)
    {
        const std::vector<double> rows = rowsOf(root, 8);
        for (const double* row = rows.data(); row != rows.data() + rows.size(); row += 8) {
            const int video = checkedClassNumber(row[0]);
            FileClip& clip = builder.clip(testClips.value(video, filled("video %1", video)));
            addDetection(clip, {checkedFrame(row[1], 1), boxAt(row + 4), Origin::Imported, Link::Gap, row[3]},
                         builder.classNumbered(checkedClassNumber(row[2])));
        }
    }

    void readPersonBoxes(const PickleValue& root)
    {
        root.forEachPair([this](const PickleValue& place, const PickleValue& boxes) {
            FileClip& clip = builder.clip(place.toText().section(u',', 0, -2));
            clip.size = unitSize;
            const Frame frame = checkedFrame(place.toText().section(u',', -1).toDouble(), 1);
            const std::vector<double> rows = rowsOf(boxes, 5);
            for (const double* row = rows.data(); row != rows.data() + rows.size(); row += 5) {
                addDetection(clip, {frame, boxAt(row), Origin::Imported, Link::Gap, row[4]}, std::nullopt);
            }
        });
    }

    Result<> readTable(const Source& source)
    {
        RETURN_IF_FAILED(source.checkIsUtf8());
        const QRegularExpression suffix(R"(\.\w+$)");
        std::map<std::tuple<qsizetype, int, int>, std::vector<double>> tubes;
        NumberTable table(source, 7);
        RETURN_IF_FAILED(table.forEachRow([&] {
            const qsizetype clip = builder.placeOfClip(table.cell(0).remove(suffix));
            auto& rows = tubes[{clip, checkedClassNumber(table.numberFor(6, Tr::tr("the class"))),
                                checkedClassNumber(table.numberFor(7, Tr::tr("the tube")))}];
            rows.push_back(checkedFrame(table.numberFor(1, Tr::tr("the frame")), 1).index + 1);
            for (std::size_t column = 2; column < 6; ++column) {
                rows.push_back(checkedCoordinate(table.numberFor(column, Tr::tr("an edge"))));
            }
        }));
        builder.data.notes += table.titleNotes();
        for (const auto& [key, rows] : tubes) {
            builder.data.clips[std::get<0>(key)].size = unitSize;
            addTube(builder.data.clips[std::get<0>(key)], builder.classNumbered(std::get<1>(key)), rows, 5,
                    std::nullopt);
        }
        return {};
    }

private:
    static Box boxAt(const double* corners) { return boxFromCorners(corners[0], corners[1], corners[2], corners[3]); }

    /// A pickle can name one array any number of times, so a small file could ask for any amount of memory.
    void spend(qsizetype rows)
    {
        m_rowsLeft -= rows;
        if (m_rowsLeft < 0) {
            refuse(Tr::tr("the pickle repeats its own parts more often than it has bytes."));
        }
    }
    std::vector<double> rowsOf(const PickleValue& table, qsizetype width)
    {
        std::vector<double> values = table.table(width);
        spend(1 + std::ssize(values) / width);
        return values;
    }

    /// Ground truth is decimals that were stored in 32 bits.
    std::vector<double> truthRowsOf(const PickleValue& table)
    {
        std::vector<double> values = rowsOf(table, 5);
        if (table.kind == PickleKind::Array && !table.items.empty() && table.items.front()->bytes.endsWith("f4")) {
            std::ranges::for_each(values, [](double& value) { value = asWritten(static_cast<float>(value)); });
        }
        return values;
    }

    void readSplits(const PickleValue* splits, const QString& tag)
    {
        for (std::size_t split = 0; splits != nullptr && split < splits->as(PickleKind::List).items.size(); ++split) {
            spend(std::ssize(splits->item(split).items));
            for (const PickleValue* name : splits->item(split).as(PickleKind::List).items) {
                FileClip& clip = builder.clip(name->toText());
                clip.tags.append(split == 0 ? tag : filled("%1-%2", tag, split + 1));
                clip.testPlace = clip.tags.last() == "test" ? std::optional(m_testCount++) : clip.testPlace;
            }
        }
    }

    void addDetection(FileClip& clip, Key<Box> key, std::optional<ClassId> actionClass)
    {
        clip.labels.detections.append({{m_nextId++}, std::move(key), {}, m_person, actionClass});
    }

    /// Tubes have no person, so each gets one of its own.
    void addTube(FileClip& clip, ClassId actionClass, const std::vector<double>& rows, std::size_t width,
                 std::optional<double> confidence)
    {
        Channel<Box>::Keys keys;
        for (const double* row = rows.data(); row != rows.data() + rows.size(); row += width) {
            keys.append({checkedFrame(row[0], 1), boxAt(row + 1), Origin::Imported, Link::Gap,
                         width > 5 ? std::optional(row[5]) : std::nullopt});
        }
        sortRows(keys);
        Track track{TrackId::random(), {{clip.labels.tracks.size() + 1}, m_person}};
        for (qsizetype place = 0; place < keys.size(); ++place) {
            const Frame next = place + 1 < keys.size() ? keys[place + 1].frame : frameLimit;
            keys[place].next = next == keys[place].frame + 1 ? Link::Linear : Link::Gap;
            next == keys[place].frame
                ? builder.count(Tr::tr("Boxes left out, since their tube has their frame twice: %1, the first in %2."),
                                clip.name)
                : track.boxes.append(keys[place]);
        }
        if (keys.isEmpty()) {
            builder.count(Tr::tr("Tubes without a box were left out: %1, the first in %2."), clip.name);
            return;
        }
        clip.labels.actions.append({.id = {m_nextId++},
                                    .actionClass = actionClass,
                                    .frames = track.span(),
                                    .actor = track.id,
                                    .confidence = confidence});
        clip.labels.tracks.append(std::move(track));
    }

    qsizetype m_rowsLeft;
    LabelId m_person;
    int m_testCount = 0;
    std::int64_t m_nextId = firstRisingId();
};

} // namespace

Result<DataSet> readMultiSports(const Source& source, const ReadContext& context)
{
    TubeReader reader(source);
    if (!isPickle(source)) {
        RETURN_IF_FAILED(reader.readTable(source));
    } else if (const Pickle pickle(source.view()); pickle.root().kind != PickleKind::Dictionary) {
        reader.readFrameDetections(pickle.root(), context.testClips);
    } else if (pickle.root().find("gttubes") != nullptr) {
        reader.readTruth(pickle.root());
    } else if (pickle.root().items.empty() || pickle.root().items.front()->kind == PickleKind::Number) {
        reader.readTubeDetections(pickle.root());
    } else {
        reader.readPersonBoxes(pickle.root());
    }
    for (FileClip& clip : reader.builder.data.clips) {
        clip.framesPerSecond = 25;
    }
    return reader.builder.finish();
}

Format multiSportsFormat()
{
    return {
        .id = "multisports",
        .title = "MultiSports",
        .suffix = "pkl",
        .patterns = {"*.pkl", "*.pickle", "*.csv"},
        .holds = Content::Boxes | Content::Identities | Content::Tubes | Content::Detections | Content::Confidences,
        .holdsManyClips = true,
        .holdsOnlyActors = true,
        .preset = "multisports",
        .recognises = [](const Source& source) { return isPickle(source) || isTubeTable(source); },
        .read = readMultiSports,
        .write = writeMultiSports,
        .holdsTag = [](const QString& tag) { return tag.contains(QRegularExpression(R"(^(train|test)(-\d+)?$)")); }};
}

} // namespace kinemark
