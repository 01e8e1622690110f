#include "ui/timeline/timeline_rows.h"

namespace kinemark {
namespace {

template <class Item>
void addLanes(std::vector<TimelineRow>& rows, QList<Item> items, QList<Item> TimelineRow::* lane, const QString& title)
{
    std::ranges::stable_sort(items, {}, [](const Item& item) { return item.frames.first; });
    const std::ptrdiff_t first = std::ssize(rows);
    rows.push_back({.title = title});
    for (const Item& item : std::as_const(items)) {
        const auto free = std::find_if(rows.begin() + first, rows.end(), [&](const TimelineRow& row) {
            return (row.*lane).isEmpty() || (row.*lane).last().frames.end <= item.frames.first;
        });
        ((free == rows.end() ? rows.emplace_back() : *free).*lane).append(item);
    }
}

/// Whom the tube lies on at its middle frame.
std::optional<TrackId> ownerOf(const Action& tube, const Annotations& predicted, const Annotations& labels)
{
    const Frame middle = tube.frames.first + tube.frames.length() / 2;
    const Track* actor = predicted.find(tube.actor.value_or(TrackId()));
    const Box box = actor != nullptr ? actor->nearestBox(middle).value_or(Box()) : Box();
    std::optional<TrackId> owner;
    double best = 0.2;
    for (const Track& track : labels.tracks) {
        if (const double overlap = intersectionOverUnion(track.boxes.at(middle).value_or(Box()), box); overlap > best) {
            best = overlap;
            owner = track.id;
        }
    }
    return owner;
}

/// Each layer's actions, by the person under whom they go.
class PredictedLanes {
public:
    PredictedLanes(std::span<const ShownLayer> layers, const Annotations& labels)
        : m_layers(layers), m_intervals(layers.size()), m_tubes(layers.size())
    {
        for (std::size_t layer = 0; layer < layers.size(); ++layer) {
            for (const Action& action : layers[layer].predicted.actions) {
                (action.actor ? m_tubes[layer][ownerOf(action, layers[layer].predicted, labels)] : m_intervals[layer])
                    .append(action);
            }
        }
    }

    void addIntervals(std::vector<TimelineRow>& rows) const
    {
        for (std::size_t layer = 0; layer < m_layers.size(); ++layer) {
            add(rows, layer, m_intervals[layer], m_layers[layer].name);
        }
    }

    void addTubes(std::vector<TimelineRow>& rows, std::optional<TrackId> owner)
    {
        for (std::size_t layer = 0; layer < m_layers.size(); ++layer) {
            add(rows, layer, m_tubes[layer][owner],
                owner ? m_layers[layer].name : filled(Tr::tr("%1, on nobody"), m_layers[layer].name));
        }
    }

private:
    static void add(std::vector<TimelineRow>& rows, std::size_t layer, const QList<Action>& actions,
                    const QString& title)
    {
        const std::ptrdiff_t first = std::ssize(rows);
        if (!actions.isEmpty()) {
            addLanes(rows, actions, &TimelineRow::actions, title);
        }
        std::for_each(rows.begin() + first, rows.end(), [layer](TimelineRow& row) { row.layer = layer; });
    }

    std::span<const ShownLayer> m_layers;
    std::vector<QList<Action>> m_intervals;
    std::vector<std::map<std::optional<TrackId>, QList<Action>>> m_tubes;
};

} // namespace

QRectF TimelineRow::barOf(FrameRange frames, const TimeAxis& axis, double y) const
{
    if (layer || view) {
        return axis.span(frames, y + 2, 15);
    }
    return person ? axis.span(frames, y + 23, 15) : axis.span(frames, y + 4, 17);
}

std::vector<TimelineRow> RowLayout::rowsOf(const Annotations& labels, const RowSieve& sieve, const Selection& selection,
                                           std::span<const ShownLayer> layers, std::span<const ViewLane> views,
                                           bool hasMotion)
{
    const Delta<Action> delta = difference(std::exchange(m_actions, labels.actions), labels.actions);
    std::map<std::optional<TrackId>, Delta<Action>> deltas;
    for (const Action& action : delta.before) {
        deltas[action.actor].before.append(action);
    }
    for (const Action& action : delta.after) {
        deltas[action.actor].after.append(action);
    }
    for (const auto& [actor, own] : deltas) {
        m_byActor[actor] = patched(m_byActor[actor], own);
    }

    std::vector<TimelineRow> rows;
    PredictedLanes predicted(layers, labels);
    for (const ShownLayer& layer : layers) {
        rows.push_back({.title = filled(Tr::tr("Errors, %1"), layer.name), .layer = rows.size()});
    }
    QList<Action> intervals = m_byActor[std::nullopt];
    intervals.removeIf(
        [&](const Action& interval) { return !sieve.passes(interval) && interval.id != selection.action; });
    addLanes(rows, intervals, &TimelineRow::actions, Tr::tr("Intervals"));
    rows[layers.size()].isFiltered = intervals.size() < m_byActor[std::nullopt].size();
    for (const ViewLane& lane : views) {
        const std::ptrdiff_t first = std::ssize(rows);
        intervals = lane.intervals;
        intervals.removeIf([&](const Action& interval) { return !sieve.passes(interval); });
        addLanes(rows, intervals, &TimelineRow::actions, lane.title);
        std::for_each(rows.begin() + first, rows.end(), [&](TimelineRow& row) { row.view = lane.clip; });
    }
    if (hasMotion) {
        rows.push_back({.title = Tr::tr("Motion"), .isMotion = true});
    }
    predicted.addIntervals(rows);
    if (!labels.regions.isEmpty()) {
        addLanes(rows, labels.regions, &TimelineRow::regions, Tr::tr("Ignore regions"));
    }
    std::vector<const Track*> tracks = labels.tracksByNumber();
    sieve.sort(tracks);
    for (const Track* track : tracks) {
        if (const QList<Action>& tubes = m_byActor[track->id];
            selection.includes(track->id) || sieve.passes(*track, tubes)) {
            rows.push_back({.person = track->id, .actions = tubes});
            predicted.addTubes(rows, track->id);
        }
    }
    predicted.addTubes(rows, std::nullopt);
    int top = 0;
    for (TimelineRow& row : rows) {
        row.top = top;
        row.height = row.person && !row.actions.empty() ? 44 : 26;
        row.height = row.layer || row.view ? 20 : row.height;
        row.height = row.isMotion ? 36 : row.height;
        top += row.height;
    }
    return rows;
}

} // namespace kinemark
