#include "team/pieces.h"
#include "model/lists.h"

namespace kinemark {
namespace {

Frame frameOfRow(const Detection& detection)
{
    return detection.key.frame;
}
Frame frameOfRow(const Image& image)
{
    return image.frame;
}

template <class Row> QList<Row> rowsIn(const QList<Row>& rows, const FrameSet& frames)
{
    QList<Row> found;
    for (const FrameRange range : frames) {
        auto row = std::partition_point(rows.begin(), rows.end(),
                                        [&](const Row& each) { return frameOfRow(each) < range.first; });
        for (; row != rows.end() && frameOfRow(*row) < range.end; ++row) {
            found.append(*row);
        }
    }
    return found;
}

template <class Shape> QList<Key<Shape>> keysIn(const Channel<Shape>& channel, const FrameSet& frames)
{
    QList<Key<Shape>> keys;
    for (const FrameRange range : frames) {
        keys += channel.keysIn(range);
    }
    return keys;
}

template <class Shape> void takeKeys(Channel<Shape>& channel, const Channel<Shape>& source, const FrameSet& frames)
{
    if (frames == FrameSet{FrameRange::everything()}) {
        channel = source;
    } else {
        channel.patch({keysIn(channel, frames), keysIn(source, frames)});
    }
}

template <class Shape>
FrameSet keyDifferences(const Channel<Shape>& first, const Channel<Shape>& second, const FrameSet& frames)
{
    const auto delta = difference(first.keys(), second.keys());
    std::vector<FrameRange> ranges;
    for (const auto* keys : {&delta.before, &delta.after}) {
        std::ranges::for_each(*keys, [&](const Key<Shape>& key) { appendRun(ranges, FrameRange::only(key.frame)); });
    }
    return common(frameSetOf(std::move(ranges)), frames);
}

/// Detections that were imported twice have other ids, and are the same.
FrameSet looseDifferences(const Annotations& first, const Annotations& second, const FrameSet& frames)
{
    const auto delta = difference(rowsIn(first.detections, frames), rowsIn(second.detections, frames));
    const auto isAlike = [](Detection one, const Detection& other) {
        one.id = other.id;
        return one == other;
    };
    std::set<Frame> suspects;
    for (const Detection& detection : delta.before + delta.after) {
        suspects.insert(detection.key.frame);
    }
    std::vector<FrameRange> ranges;
    for (const Frame frame : suspects) {
        const auto one = first.detectionsIn(FrameRange::only(frame));
        const auto other = second.detectionsIn(FrameRange::only(frame));
        if (!std::is_permutation(one.begin(), one.end(), other.begin(), other.end(), isAlike)) {
            appendRun(ranges, FrameRange::only(frame));
        }
    }
    const auto images = difference(rowsIn(first.images, frames), rowsIn(second.images, frames));
    for (const Image& image : images.before + images.after) {
        ranges.push_back(FrameRange::only(image.frame));
    }
    return frameSetOf(std::move(ranges));
}

template <class SomeId, class Row> void takeRow(std::map<SomeId, Row>& rows, SomeId id, const Annotations& source)
{
    if (const Row* row = source.find(id)) {
        rows.insert_or_assign(id, *row);
    } else {
        rows.erase(id);
    }
}

/// The unit alone.
Annotations unitIn(const Annotations& labels, MergeUnit unit)
{
    LabelDraft draft({});
    draft.takeWhole(unit, labels);
    return draft.labels();
}

} // namespace

Reach reachOf(const Touches& touches)
{
    Reach reach;
    for (const Touch& touch : touches) {
        reach[touch.unit()][touch.part].push_back(touch.frames);
    }
    for (auto& [unit, parts] : reach) {
        for (auto& [part, frames] : parts) {
            frames = frameSetOf(std::move(frames));
        }
    }
    return reach;
}

std::set<MergeUnit> unitsOf(const Touches& touches)
{
    std::set<MergeUnit> units;
    std::ranges::for_each(touches, [&](const Touch& touch) { units.insert(touch.unit()); });
    return units;
}

std::optional<FrameRange> keyFramesOf(const Touches& touches)
{
    FrameRange frames;
    for (const Touch& touch : touches) {
        if (touch.part != Part::Boxes && touch.part != Part::Poses) {
            return std::nullopt;
        }
        frames = frames.united(touch.frames);
    }
    return frames;
}

Touches lastingTouchesOf(std::span<const Entry> entries)
{
    std::vector<const Entry*> lasting;
    std::size_t settled = 0;
    std::optional<std::int64_t> expected;
    for (const Entry& entry : entries) {
        settled = entry.revision && entry.revision == expected ? settled : lasting.size();
        expected = entry.revision ? std::optional(*entry.revision + 1) : std::nullopt;
        if (lasting.size() > settled && entry.undoes == lasting.back()->id) {
            lasting.pop_back();
        } else {
            lasting.push_back(&entry);
        }
    }
    Touches touches;
    std::ranges::for_each(lasting,
                          [&](const Entry* entry) { std::ranges::copy(entry->touches, std::back_inserter(touches)); });
    return touches;
}

std::set<UserId> authorsOf(const Records& records)
{
    std::set<UserId> authors;
    Records::forEachList(records, [&](const auto& list) {
        for (const auto& record : list) {
            if constexpr (requires { record.event; }) {
                authors.insert(record.event.user);
            } else if constexpr (requires { record.dismissal; }) {
                authors.insert(record.dismissal.user);
            } else {
                authors.insert(record.user);
            }
        }
    });
    return authors;
}

bool hasUnit(const Annotations& labels, MergeUnit unit)
{
    switch (unit.kind) {
    case UnitKind::Track:
        return labels.find(TrackId{unit.id}) != nullptr;
    case UnitKind::Action:
        return labels.find(ActionId{unit.id}) != nullptr;
    case UnitKind::Region:
        return labels.find(RegionId{unit.id}) != nullptr;
    case UnitKind::Loose:
        break;
    }
    return true;
}

FrameSet differencesIn(const Annotations& first, const Annotations& second, Part part, std::int64_t id,
                       const FrameSet& frames)
{
    if (frames.empty() || part == Part::Loose) {
        return frames.empty() ? frames : looseDifferences(first, second, frames);
    }
    const Track* one = first.find(TrackId{id});
    const Track* other = second.find(TrackId{id});
    if ((part == Part::Boxes || part == Part::Poses) && one != nullptr && other != nullptr) {
        return part == Part::Boxes ? keyDifferences(one->boxes, other->boxes, frames)
                                   : keyDifferences(one->poses, other->poses, frames);
    }
    const Annotations own = unitIn(first, Touch{part, id}.unit());
    LabelDraft changed(own);
    changed.takePart(part, id, frames, second);
    return changed.labels() != own ? frames : FrameSet();
}

LabelDraft::LabelDraft(const Annotations& labels) : m_loose{.detections = labels.detections, .images = labels.images}
{
    std::ranges::for_each(labels.tracks, [this](const Track& row) { tracks.emplace_hint(tracks.end(), row.id, row); });
    std::ranges::for_each(labels.actions,
                          [this](const Action& row) { actions.emplace_hint(actions.end(), row.id, row); });
    std::ranges::for_each(labels.regions, [this](const IgnoreRegion& row) { m_regions.emplace(row.id, row); });
}

void LabelDraft::takeWhole(MergeUnit unit, const Annotations& source)
{
    switch (unit.kind) {
    case UnitKind::Track:
        takeRow(tracks, TrackId{unit.id}, source);
        break;
    case UnitKind::Action:
        takeRow(actions, ActionId{unit.id}, source);
        break;
    case UnitKind::Region:
        takeRow(m_regions, RegionId{unit.id}, source);
        break;
    case UnitKind::Loose:
        m_loose = {.detections = source.detections, .images = source.images};
    }
}

void LabelDraft::takePart(Part part, std::int64_t id, const FrameSet& frames, const Annotations& source)
{
    const Track* track = source.find(TrackId{id});
    const Action* action = source.find(ActionId{id});
    if (frames.empty()) {
        return;
    }
    if (part == Part::Loose) {
        m_loose.detections =
            patched(m_loose.detections, {rowsIn(m_loose.detections, frames), rowsIn(source.detections, frames)});
        m_loose.images = patched(m_loose.images, {rowsIn(m_loose.images, frames), rowsIn(source.images, frames)});
    } else if (part == Part::Region) {
        takeRow(m_regions, RegionId{id}, source);
    } else if (part >= Part::ActionStart && action != nullptr) {
        Action& own = actions.at(action->id);
        const FrameRange ends{(part == Part::ActionStart ? *action : own).frames.first,
                              (part == Part::ActionEnd ? *action : own).frames.end};
        own = part == Part::ActionDetails ? *action : own;
        own.frames = ends;
    } else if (track != nullptr) {
        Track& own = tracks.at(track->id);
        if (part == Part::Number) {
            own.header.number = track->header.number;
        } else if (part == Part::Details) {
            own.header.label = track->header.label;
            own.header.attributes = track->header.attributes;
        } else if (part == Part::Ancestors) {
            own.header.ancestors = track->header.ancestors;
        } else if (part != Part::Presence) {
            part == Part::Boxes ? takeKeys(own.boxes, track->boxes, frames) : takeKeys(own.poses, track->poses, frames);
        }
    }
}

Annotations LabelDraft::labels() const
{
    const auto row = [](const auto& entry) { return entry.second; };
    return {listOf(tracks, row), listOf(actions, row), m_loose.detections, listOf(m_regions, row), m_loose.images};
}

Annotations overlaid(const Annotations& labels, const Annotations& source, const Touches& touches)
{
    LabelDraft draft(labels);
    for (const auto& [unit, parts] : reachOf(touches)) {
        if (!hasUnit(labels, unit) || !hasUnit(source, unit)) {
            draft.takeWhole(unit, source);
            continue;
        }
        for (const auto& [part, frames] : parts) {
            draft.takePart(part, unit.id, frames, source);
        }
    }
    return draft.labels();
}

Annotations piecesOf(const Annotations& labels, const Touches& touches)
{
    LabelDraft draft({});
    for (const auto& [unit, parts] : reachOf(touches)) {
        if (const Track* track = unit.kind == UnitKind::Track ? labels.find(TrackId{unit.id}) : nullptr) {
            draft.tracks[track->id] = {track->id, track->header};
        } else if (unit.kind != UnitKind::Loose) {
            draft.takeWhole(unit, labels);
            continue;
        }
        for (const auto& [part, frames] : parts) {
            draft.takePart(part, unit.id, frames, labels);
        }
    }
    return draft.labels();
}

} // namespace kinemark
