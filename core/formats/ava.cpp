#include "formats/all_formats.h"
#include "formats/class_numbers.h"
#include "formats/instances.h"
#include "formats/number_table.h"
#include "formats/numbers.h"
#include <QRegularExpression>

#include <cmath>

namespace kinemark {
namespace {

struct AvaRow {
    qsizetype clip = 0;
    double seconds = 0;
    Box box;
    std::optional<ClassId> actionClass; ///< Empty for a row that marks an empty frame.
    std::optional<double> last;
};

bool looksLikeAva(const Source& source)
{
    NumberTable table(source, 6);
    constexpr int mostTried = 20;
    for (int row = 0; row < mostTried && table.next(); ++row) {
        const auto isShare = [&](std::size_t column) { return std::abs(table.number(column).value_or(9)) <= 1.5; };
        if (table.size() != 2) {
            // One bad cell must get its own message.
            return (table.size() == 7 || table.size() == 8) &&
                   std::ranges::count_if(std::array{2, 3, 4, 5}, isShare) >= (table.number(0) ? 4 : 3) &&
                   (!table.number(0) || table.number(4) > table.number(2));
        }
    }
    return false;
}

AvaRow readAvaRow(const NumberTable& table, DataSetBuilder& builder)
{
    if (table.size() != 2 && table.size() != 7 && table.size() != 8) {
        refuse(Tr::tr("the row has %1 columns. An AVA row is video, seconds, left, top, right, bottom, action, and a "
                      "person or a score."),
               table.size());
    }
    AvaRow row{builder.placeOfClip(table.cell(0)), table.numberFor(1, Tr::tr("the time"))};
    checkedFrame(std::floor(row.seconds * nominalRate));
    if (table.size() > 2) {
        const auto edge = [&](std::size_t column) { return table.numberFor(column, Tr::tr("an edge")); };
        row.box = boxFromCorners(edge(2), edge(3), edge(4), edge(5));
        row.actionClass = builder.classNumbered(checkedClassNumber(table.numberFor(6, Tr::tr("the action"))));
        row.last =
            table.size() > 7 ? std::optional(table.numberFor(7, Tr::tr("the person or the score"))) : std::nullopt;
    }
    return row;
}

Result<DataSet> readAva(const Source& source, const ReadContext& /*context*/)
{
    RETURN_IF_FAILED(source.checkIsUtf8());
    DataSetBuilder builder;
    const LabelId label = builder.label({});
    std::vector<AvaRow> rows;
    NumberTable table(source, 6);
    RETURN_IF_FAILED(table.forEachRow([&] { rows.push_back(readAvaRow(table, builder)); }));
    builder.data.notes += table.titleNotes();
    const bool areScores =
        std::ranges::any_of(rows, [](const AvaRow& row) { return row.last && *row.last != std::floor(*row.last); });

    std::vector<Gatherer> gatherers(builder.data.clips.size());
    std::map<std::tuple<qsizetype, PersonNumber, Frame>, Box> seen;
    std::vector<std::tuple<qsizetype, PersonNumber, Action>> tubes;
    for (const AvaRow& row : rows) {
        FileClip& clip = builder.data.clips[row.clip];
        const ExactSeconds time = clip.clock.exactly(row.seconds, row.seconds);
        Instance instance{
            {.key = {.frame = time.frames.first, .shape = row.box}, .label = label, .actionClass = row.actionClass}};
        instance.key.extras.add(ExtraName::Seconds, row.seconds);
        clip.size = unitSize;
        if (!row.actionClass) {
            putRow(clip.labels.images, {.frame = instance.frame(), .extras = instance.key.extras});
        } else if (areScores || !row.last) {
            instance.key.confidence = row.last;
            gatherers[row.clip].add(instance);
        } else {
            // A person has a row for each of their actions.
            instance.number = checkedNumber(*row.last);
            if (const auto [known, isNew] = seen.try_emplace({row.clip, *instance.number, instance.frame()}, row.box);
                isNew || known->second != row.box) {
                gatherers[row.clip].add(instance);
            }
            if (seen[{row.clip, *instance.number, instance.frame()}] == row.box) {
                tubes.emplace_back(row.clip, *instance.number,
                                   Action{.actionClass = *row.actionClass, .frames = time.frames, .seconds = time});
            }
        }
    }

    for (qsizetype clip = 0; clip < builder.data.clips.size(); ++clip) {
        gatherers[clip].finishInto(builder.data.clips[clip].labels, builder);
    }
    const auto people = peopleOf(builder.data);
    std::int64_t nextId = firstRisingId();
    for (auto& [clip, number, tube] : tubes) {
        tube.id = {nextId++};
        tube.actor = people.at({clip, number});
        builder.data.clips[clip].labels.actions.append(tube);
    }
    return builder.finish();
}

class AvaWriter {
public:
    AvaWriter(const DataSet& data, QStringList& notes)
        : m_grid(data.schema.actionGrid), m_numbers(classNumbersOf(data, 1, notes))
    {
    }

    QByteArray bytes;
    std::int64_t boxesLeft = 0;
    std::int64_t tubesBetween = 0;

    void write(const FileClip& clip)
    {
        Rows rows;
        for (const Action& tube : clip.labels.actions) {
            if (const Track* actor = tube.actor ? clip.labels.find(*tube.actor) : nullptr) {
                addTube(rows, clip, tube, *actor);
            }
        }
        for (const Detection& each : clip.labels.detections) {
            if (each.actionClass && each.hasBox) {
                rows.emplace(std::pair(each.key.frame, PersonNumber()),
                             rowOf(clip, each.key.frame, each.key.extras) +
                                 restOf(clip, each.key.shape, *each.actionClass, each.key.confidence));
            } else {
                ++boxesLeft;
            }
        }
        for (const Image& image : clip.labels.images) {
            if (image.extras.value(ExtraName::Seconds)) {
                rows.emplace(std::pair(image.frame, PersonNumber()), rowOf(clip, image.frame, image.extras));
            }
        }
        for (const auto& row : rows) {
            bytes.append(row.second).append('\n');
        }
    }

private:
    using Rows = std::multimap<std::pair<Frame, PersonNumber>, QByteArray>;

    void addTube(Rows& rows, const FileClip& clip, const Action& tube, const Track& actor)
    {
        const std::size_t before = rows.size();
        actor.boxes.forEachShape(tube.frames, [&](Frame frame, const Box& box, const Key<Box>& key) {
            const Extras extras = key.frame == frame ? key.extras : Extras();
            if (frame.index % m_grid == 0 || extras.value(ExtraName::Seconds)) {
                const double last = tube.confidence ? key.confidence.value_or(*tube.confidence)
                                                    : static_cast<double>(actor.header.number.value);
                rows.emplace(std::pair(frame, actor.header.number),
                             rowOf(clip, frame, extras) + restOf(clip, box, tube.actionClass, last));
            }
        });
        tubesBetween += rows.size() == before ? 1 : 0;
    }

    static QByteArray rowOf(const FileClip& clip, Frame frame, const Extras& extras)
    {
        QByteArray time;
        appendNumber(time, extras.value(ExtraName::Seconds).value_or(rounded(clip.clock.secondsAt(frame), 6)));
        // YouTube's ids may start with a minus, and these letters make no formula that does anything.
        static const QRegularExpression videoId("^-[A-Za-z0-9_-]+$");
        return (clip.name.startsWith(u'-') && clip.name.contains(videoId) ? clip.name : csvCell(clip.name)).toUtf8() +
               ',' + (time.contains('.') ? time : time.rightJustified(4, '0'));
    }

    QByteArray restOf(const FileClip& clip, const Box& box, ClassId actionClass, std::optional<double> last) const
    {
        if (clip.size.isEmpty()) {
            refuse(Tr::tr("its boxes are shares of the picture, and the size of \"%1\" is not known. Give its video."),
                   clip.name);
        }
        QByteArray text;
        bool isX = false;
        for (const double edge : cornersOf(box)) {
            isX = !isX;
            appendNumber(text.append(','), clip.size == unitSize
                                               ? edge
                                               : rounded(edge / (isX ? clip.size.width() : clip.size.height()), 6));
        }
        text.append(',').append(QByteArray::number(m_numbers.at(actionClass)));
        if (last) {
            appendNumber(text.append(','), *last);
        }
        return text;
    }

    int m_grid;
    std::map<ClassId, int> m_numbers;
};

QByteArray writeAva(const DataSet& data, QStringList& notes)
{
    AvaWriter writer(data, notes);
    std::ranges::for_each(data.clips, [&](const FileClip& clip) { writer.write(clip); });
    const auto isDense = [](const Track& track) {
        return !track.boxes.isEmpty() && !track.boxes.keys().first().extras.value(ExtraName::Seconds);
    };
    if (std::ranges::any_of(data.clips,
                            [&](const FileClip& clip) { return std::ranges::any_of(clip.labels.tracks, isDense); })) {
        notes.append(
            filled(Tr::tr("AVA holds only the boxes of actions, on a grid: only frames 0, %1, %2 and so on were "
                          "written. Tubes on none of them: %3."),
                   data.schema.actionGrid, 2 * data.schema.actionGrid, writer.tubesBetween));
    }
    if (writer.boxesLeft > 0) {
        notes.append(filled(Tr::tr("AVA holds no detections without an action: %1 left out."), writer.boxesLeft));
    }
    return writer.bytes;
}

} // namespace

Format avaFormat()
{
    return {.id = "ava",
            .title = "AVA",
            .suffix = "csv",
            .patterns = {"*.csv"},
            .holds = Content::Boxes | Content::Identities | Content::Detections | Content::Tubes | Content::Confidences,
            .holdsManyClips = true,
            .usesSeconds = true,
            .takesShares = true,
            .holdsOnlyActors = true,
            .recognises = looksLikeAva,
            .read = readAva,
            .write = writeAva};
}

} // namespace kinemark
