#include "edit/import_edits.h"

#include "model/text.h"

#include <cmath>
#include <map>
#include <set>

namespace kinemark {
namespace {

using TrackMoves = std::map<TrackId, TrackId>;

/// Formats round what was interpolated.
bool isSame(double first, double second)
{
    return std::abs(first - second) <= 0.011;
}

bool isSame(const Box& first, const Box& second)
{
    return isSame(first.x, second.x) && isSame(first.y, second.y) && isSame(first.width, second.width) &&
           isSame(first.height, second.height);
}

bool isSame(const Pose& first, const Pose& second)
{
    for (JointIndex joint = 0; joint < std::max(first.joints.size(), second.joints.size()); ++joint) {
        const Keypoint one = first.at(joint);
        const Keypoint other = second.at(joint);
        if (one.isPlaced() != other.isPlaced() || !isSame(one.x, other.x) || !isSame(one.y, other.y)) {
            return false;
        }
    }
    return true;
}

/// How many of the keys of `part` are in `whole`, as keys or in between.
template <class Shape> qsizetype sharedKeys(const Channel<Shape>& whole, const Channel<Shape>& part)
{
    return std::count_if(part.keys().begin(), part.keys().end(), [&](const Key<Shape>& key) {
        const auto shape = whole.at(key.frame);
        return shape && isSame(*shape, key.shape) && shape->isSeen() == key.shape.isSeen();
    });
}

template <class Shape> bool covers(const Channel<Shape>& whole, const Channel<Shape>& part)
{
    return sharedKeys(whole, part) == part.keys().size();
}

/// As after an edit on either side: no two people have most of their shapes in common.
bool isOtherVersion(const Track& known, const Track& incoming)
{
    return known.header.label == incoming.header.label &&
           (2 * sharedKeys(known.boxes, incoming.boxes) > incoming.boxes.keys().size() ||
            (incoming.boxes.isEmpty() && 2 * sharedKeys(known.poses, incoming.poses) > incoming.poses.keys().size()));
}

/// `known` with what `incoming` adds, if the two are one person: they share shapes, and differ in none.
std::optional<Track> united(Track known, const Track& incoming)
{
    const bool sharesBoxes = !known.boxes.isEmpty() && !incoming.boxes.isEmpty();
    const bool sharesPoses = !known.poses.isEmpty() && !incoming.poses.isEmpty();
    const AttributeValues& values = incoming.header.attributes;
    if ((!sharesBoxes && !sharesPoses) || known.header.label != incoming.header.label ||
        (sharesBoxes && !covers(known.boxes, incoming.boxes)) ||
        (sharesPoses && !covers(known.poses, incoming.poses)) ||
        (!values.isEmpty() && !known.header.attributes.isEmpty() && values != known.header.attributes)) {
        return std::nullopt;
    }
    known.boxes = known.boxes.isEmpty() ? incoming.boxes : known.boxes;
    known.poses = known.poses.isEmpty() ? incoming.poses : known.poses;
    known.header.attributes = values.isEmpty() ? known.header.attributes : values;
    return known;
}

/// Where a person starts, roughly.
std::pair<Frame, qint64> startOf(const Track& track)
{
    return {track.span().first, track.boxes.isEmpty() ? 0 : qRound64(track.boxes.keys().first().shape.x)};
}

void noteKnown(QStringList& notes, qsizetype count, const QString& one, const QString& many)
{
    if (count > 0) {
        notes.append(counted(count, one, many));
    }
}

TrackMoves addTracks(Annotations& merged, const Annotations& incoming, QStringList& notes)
{
    std::map<PersonNumber, qsizetype> numbered;
    std::multimap<std::pair<Frame, qint64>, qsizetype> starting;
    for (qsizetype place = 0; place < merged.tracks.size(); ++place) {
        numbered.emplace(merged.tracks.at(place).header.number, place);
        starting.emplace(startOf(merged.tracks.at(place)), place);
    }
    PersonNumber unused = std::max(merged.unusedNumber(), incoming.unusedNumber());
    QStringList renumbered;
    QStringList differing;
    TrackMoves moves;
    qsizetype completed = 0;
    for (const Track* track : incoming.tracksByNumber()) {
        const auto isTwin = [&](const auto& entry) {
            Track& known = merged.tracks[entry.second];
            // Under another number, a part of somebody's way may be a second person's.
            const bool mayBeTwin = known.header.number == track->header.number || known.span() == track->span();
            if (const auto both = mayBeTwin ? united(known, *track) : std::nullopt) {
                completed += std::exchange(known, *both) != *both ? 1 : 0;
                moves[track->id] = known.id;
            }
            return moves.contains(track->id);
        };
        const auto namesake = numbered.find(track->header.number);
        const auto others = starting.equal_range(startOf(*track));
        if ((namesake != numbered.end() && isTwin(*namesake)) || std::any_of(others.first, others.second, isTwin)) {
            continue;
        }
        if (namesake != numbered.end() && isOtherVersion(merged.tracks.at(namesake->second), *track)) {
            moves[track->id] = merged.tracks.at(namesake->second).id;
            differing.append(toText(track->header.number));
            continue;
        }
        merged.tracks.append(*track);
        if (namesake != numbered.end()) {
            renumbered.append(filled("%1 → %2", track->header.number, unused));
            merged.tracks.last().header.number = unused;
            ++unused.value;
        }
    }
    sortRows(merged.tracks);
    noteKnown(notes, std::ssize(moves) - completed - differing.size(),
              Tr::tr("%1 person was already in the clip and was not added again."),
              Tr::tr("%1 people were already in the clip and were not added again."));
    noteKnown(notes, completed, Tr::tr("%1 person was already in the clip, and gained what the file adds."),
              Tr::tr("%1 people were already in the clip, and gained what the file adds."));
    if (!differing.isEmpty()) {
        notes.append(filled(Tr::tr("People who are already in the clip, but differ from the file in places, stay as "
                                   "they are: %1. To take the file's version, replace the labels."),
                            listed(differing, 20)));
    }
    if (!renumbered.isEmpty()) {
        notes.append(
            filled(Tr::tr("Imported people whose numbers were in use got new ones: %1."), renumbered.join(", ")));
    }
    return moves;
}

void moveActors(QList<Action>& actions, const TrackMoves& moves)
{
    for (Action& action : actions) {
        action.actor = action.actor && moves.contains(*action.actor) ? moves.at(*action.actor) : action.actor;
    }
}

/// Adds the rows of `incoming` that `rows` lacks, and gives the number of the others. Rows that are the same but for
/// their ids have the same `placeOf`.
template <class Row, class Placer> qsizetype addRows(QList<Row>& rows, const QList<Row>& incoming, Placer placeOf)
{
    const QList<Row> known = rows;
    std::multimap<decltype(placeOf(incoming.first())), const Row*> places;
    for (const Row& row : known) {
        places.emplace(placeOf(row), &row);
    }
    for (const Row& row : incoming) {
        const auto others = places.equal_range(placeOf(row));
        const auto isTwin = [renamed = row](const auto& other) mutable {
            renamed.id = other.second->id;
            return renamed == *other.second;
        };
        if (std::none_of(others.first, others.second, isTwin)) {
            rows.append(row);
        }
    }
    sortRows(rows);
    return known.size() + incoming.size() - rows.size();
}

} // namespace

Annotations withImported(const Annotations& clip, const Annotations& incoming, QStringList& notes)
{
    if (clip == Annotations()) {
        return incoming;
    }
    Annotations merged = clip;
    QList<Action> actions = incoming.actions;
    moveActors(actions, addTracks(merged, incoming, notes));
    std::set<std::tuple<ClassId, Frame, Frame, std::optional<TrackId>>> doing;
    for (const Action& action : clip.actions) {
        doing.emplace(action.actionClass, action.frames.first, action.frames.end, action.actor);
    }
    const qsizetype knownActions = actions.removeIf([&](const Action& action) {
        return doing.contains({action.actionClass, action.frames.first, action.frames.end, action.actor});
    });
    merged.actions += actions;
    sortRows(merged.actions);
    noteKnown(notes, knownActions, Tr::tr("%1 action was already in the clip and was not added again."),
              Tr::tr("%1 actions were already in the clip and were not added again."));
    noteKnown(notes,
              addRows(merged.detections, incoming.detections,
                      [](const Detection& each) { return std::pair(each.key.frame, each.key.shape.x); }),
              Tr::tr("%1 detection was already in the clip and was not added again."),
              Tr::tr("%1 detections were already in the clip and were not added again."));
    addRows(merged.regions, incoming.regions, [](const IgnoreRegion& region) { return region.frames.first; });
    std::ranges::copy_if(incoming.images, std::back_inserter(merged.images),
                         [&](const Image& image) { return findRow(clip.images, image.frame) == nullptr; });
    sortRows(merged.images);
    return merged;
}

Annotations replacedByImported(const Annotations& clip, Annotations incoming, bool speaksOfRegions)
{
    std::map<PersonNumber, TrackId> ids;
    for (const Track& track : clip.tracks) {
        ids.emplace(track.header.number, track.id);
    }
    TrackMoves moves;
    for (Track& track : incoming.tracks) {
        if (const auto known = ids.find(track.header.number); known != ids.end()) {
            moves[std::exchange(track.id, known->second)] = known->second;
        }
    }
    sortRows(incoming.tracks);
    moveActors(incoming.actions, moves);
    incoming.regions = speaksOfRegions ? incoming.regions : clip.regions;
    return incoming;
}

} // namespace kinemark
