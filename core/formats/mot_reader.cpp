#include "formats/mot.h"

#include "formats/mot_columns.h"

#include <array>
#include <cmath>
#include <map>

namespace kinemark {
namespace {

struct MotRow {
    int line = 0;
    int frame = 0; ///< As written.
    std::int64_t id = 0;
    std::size_t columns = 0;
    std::array<double, MotColumns::most> values{};

    bool isDetection() const { return id == -1; }
};

Result<> readMotValues(const NumberTable& table, const MotColumns& columns, MotRow& row)
{
    constexpr double largestCoordinate = 1e9;
    if (table.size() > columns.longestRow ||
        table.size() <= *std::max_element(columns.places.begin(), columns.places.begin() + MotColumns::least)) {
        return table.failHere(Tr::tr("the row has %1 columns. A MOT row has 6 to 10, and no more than its header: "
                                     "frame, id, left, top, width, height, and then optional ones."),
                              table.size());
    }
    for (std::size_t place = 0; place < MotColumns::most; ++place) {
        const std::size_t column = columns.places.at(place).value_or(table.size());
        if (column >= table.size()) {
            continue;
        }
        const auto value = table.number(column);
        if (!value) {
            return table.failHere(Tr::tr("column %1, %2, is \"%3\". It must be a number."), column + 1,
                                  MotColumns::nameOf(place), table.text(column));
        }
        if (place >= 2 && place < MotColumns::least && std::abs(*value) > largestCoordinate) {
            return table.failHere(Tr::tr("column %1, %2, is %3, which is beyond the limit of a billion pixels."),
                                  column + 1, MotColumns::nameOf(place), table.text(column));
        }
        row.values.at(place) = *value;
        row.columns = place + 1;
    }
    return {};
}

Result<MotRow> parseMotRow(const NumberTable& table, const MotColumns& columns)
{
    // Ids above this would not survive the doubles that other tools read them as.
    constexpr double largestId = 1e15 - 1;
    MotRow row{.line = table.line()};
    row.values.fill(1);
    RETURN_IF_FAILED(readMotValues(table, columns, row));
    const auto isWhole = [](double value, double least, double most) {
        return value == std::floor(value) && value >= least && value <= most;
    };
    if (!isWhole(row.values[0], 0, frameLimit.index - 1)) {
        return table.failHere(Tr::tr("column %1, the frame, is \"%2\". It must be a whole number from 0 to %3."),
                              *columns.places[0] + 1, table.text(*columns.places[0]), frameLimit.index - 1);
    }
    if (!isWhole(row.values[1], -1, largestId)) {
        return table.failHere(
            Tr::tr(
                "column %1, the ID, is \"%2\". It must be a whole number of at most 15 digits, or -1 for a detection."),
            *columns.places[1] + 1, table.text(*columns.places[1]));
    }
    row.frame = static_cast<int>(row.values[0]);
    row.id = static_cast<std::int64_t>(row.values[1]);
    return row;
}

Result<std::vector<MotRow>> parseMotRows(const Source& source, QStringList& notes)
{
    NumberTable table(source, MotColumns::least);
    ASSIGN_OR_RETURN(const MotColumns columns, MotColumns::of(table, source.name));
    std::vector<MotRow> rows;
    constexpr qsizetype shortestRow = 12;
    rows.reserve(std::min(source.text.count('\n') + 1, source.text.size() / shortestRow));
    while (table.next()) {
        ASSIGN_OR_RETURN(const MotRow row, parseMotRow(table, columns));
        rows.push_back(row);
    }
    if (rows.empty()) {
        return fail(Tr::tr("%1: there is no row of numbers. A MOT row is frame, id, left, top, width, height."),
                    source.name);
    }
    notes += table.titleNotes();
    const auto isFlat = [](const MotRow& row) { return row.values[4] <= 0 || row.values[5] <= 0; };
    if (const auto flat = std::ranges::find_if(rows, isFlat); flat != rows.end()) {
        notes.append(
            filled(Tr::tr("Boxes with a width or height of 0 or less were kept as they are: %1, the first on line %2."),
                   std::ranges::count_if(rows, isFlat), flat->line));
    }
    if (!columns.unknownNames.isEmpty()) {
        notes.append(
            filled(Tr::tr("These columns are not MOT's, and were left out: %1."), columns.unknownNames.join(", ")));
    }
    return rows;
}

/// Column 7 is a flag in ground truth and a confidence in results. What the model has no place for goes to `extras`.
Key<Box> keyOf(const MotRow& row, int firstFrame, bool hasConfidences)
{
    const auto& values = row.values;
    Key<Box> key{.frame = Frame{row.frame - firstFrame},
                 .shape = {values[2], values[3], values[4], values[5]},
                 .origin = Origin::Imported};
    if (row.columns > 6 && !hasConfidences) {
        key.shape.visible = values[6] != 0;
    } else if (row.columns > 6 && values[6] == -1) {
        key.extras.add(ExtraName::MotFlag, -1);
    } else if (row.columns > 6) {
        key.confidence = values[6];
    }
    if (row.columns == MotColumns::most) {
        key.extras.reserve(3);
        key.extras.add(ExtraName::WorldX, values[7]);
        key.extras.add(ExtraName::WorldY, values[8]);
        key.extras.add(ExtraName::WorldZ, values[9]);
        return key;
    }
    if (row.columns > 7 && values[7] != 1) {
        key.extras.add(ExtraName::MotClass, values[7]);
    }
    if (row.columns > 8 && values[8] != (key.shape.visible ? 1 : 0)) {
        key.extras.add(ExtraName::MotVisibility, values[8]);
    }
    return key;
}

/// `rows` are one person's, by frame. A frame without a row is a gap.
Result<Track> trackOf(std::span<const MotRow* const> rows, const QString& fileName, int firstFrame, bool hasConfidences)
{
    Track track{.id = TrackId::random(), .header = {.number = {rows.front()->id}}};
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const MotRow& row = *rows[index];
        const MotRow* next = index + 1 < rows.size() ? rows[index + 1] : nullptr;
        if (next != nullptr && next->frame == row.frame) {
            return fail(Tr::tr("%1:%2: frame %3 has ID %4 twice, on lines %5 and %2. Give one of the two boxes another "
                               "ID, or remove it."),
                        fileName, next->line, row.frame, row.id, row.line);
        }
        Key<Box> key = keyOf(row, firstFrame, hasConfidences);
        key.next = next != nullptr && next->frame == row.frame + 1 ? Link::Linear : Link::Gap;
        track.boxes.append(std::move(key));
    }
    return track;
}

Result<> checkMotFrames(const std::vector<MotRow>& rows, int firstFrame, const Source& source,
                        const ReadContext& context)
{
    const int count = context.frameCount.value_or(frameLimit.index);
    const auto late = std::ranges::find_if(rows, [&](const MotRow& row) { return row.frame - firstFrame >= count; });
    if (late != rows.end()) {
        return fail(
            Tr::tr("%1:%2: frame %3 is past the end of \"%4\" (frames %5 to %6). Check that the file belongs to "
                   "this video."),
            source.name, late->line, late->frame, context.videoName, firstFrame, count - 1 + firstFrame);
    }
    return {};
}

} // namespace

Result<DataSet> readMot(const Source& source, const ReadContext& context, std::optional<int> givenFirstFrame)
{
    DataSetBuilder builder;
    const LabelId person = builder.label({});
    Annotations& labels = builder.clip().labels;
    ASSIGN_OR_RETURN(const std::vector<MotRow> rows, parseMotRows(source, builder.data.notes));
    const bool hasZero = std::ranges::any_of(rows, [](const MotRow& row) { return row.frame == 0; });
    const int firstFrame = hasZero ? 0 : givenFirstFrame.value_or(context.firstFrame.value_or(1));
    if (hasZero && context.firstFrame == 1) {
        builder.data.notes.append(Tr::tr(
            "The file has a frame 0, so its frames count from 0, though those of the clip's labels counted from 1."));
    } else if (hasZero && !givenFirstFrame && !context.firstFrame) {
        builder.data.notes.append(
            Tr::tr("The file has a frame 0, so its frames count from 0, not from 1 as in MOTChallenge."));
    } else if (!hasZero && firstFrame != givenFirstFrame.value_or(1)) {
        builder.data.notes.append(
            filled(Tr::tr("Its frames count from %1, as those of the clip's labels did."), firstFrame));
    }
    builder.clip().firstFrame = firstFrame;
    RETURN_IF_FAILED(checkMotFrames(rows, firstFrame, source, context));
    const bool hasConfidences =
        std::ranges::any_of(
            rows, [](const MotRow& row) { return row.columns > 6 && row.values[6] != 0 && row.values[6] != 1; }) ||
        std::ranges::all_of(rows, &MotRow::isDetection);

    const std::int64_t firstId = firstRisingId();
    std::map<std::int64_t, std::vector<const MotRow*>> people;
    for (const MotRow& row : rows) {
        if (row.isDetection()) {
            labels.detections.append(
                {.id = {firstId + row.line}, .key = keyOf(row, firstFrame, hasConfidences), .label = person});
        } else {
            people[row.id].push_back(&row);
        }
    }
    for (auto& [id, ownRows] : people) {
        std::ranges::stable_sort(ownRows, {}, &MotRow::frame);
        ASSIGN_OR_RETURN(Track track, trackOf(ownRows, source.name, firstFrame, hasConfidences));
        track.header.label = person;
        labels.tracks.append(std::move(track));
    }
    return builder.finish();
}

} // namespace kinemark
