#include "assist/accepting.h"
#include "eval/sides.h"

#include <ranges>

namespace kinemark {
namespace {

constexpr double sameOverlap = 0.5;

/// Ids are unique in the whole project, and accepting twice must come to the same one.
template <class SomeId> SomeId acceptedId(std::int64_t predicted)
{
    Hasher hasher;
    hasher.add(predicted);
    return hasher.digest().asId<SomeId>();
}

/// The person whom a prediction lies on best.
const Track* personAt(const Annotations& labels, const Instance& predicted)
{
    const Track* found = nullptr;
    double best = sameOverlap;
    for (const Track& person : labels.tracks) {
        if (const double overlap = intersectionOverUnion(person.boxes.at(predicted.frame()).value_or(Box()),
                                                         Box::around(predicted.area()));
            overlap >= best) {
            best = overlap;
            found = &person;
        }
    }
    return found;
}

/// Whether it lies on a person whom no other predicted track fits better, as one does where two people cross.
bool standsForSomebody(const Annotations& labels, const Annotations& layer, const Instance& predicted)
{
    const Track* person = personAt(labels, predicted);
    if (person == nullptr) {
        return false;
    }
    const Box box = person->boxes.at(predicted.frame()).value_or(Box());
    const double own = intersectionOverUnion(box, Box::around(predicted.area()));
    return std::ranges::none_of(layer.tracks, [&](const Track& other) {
        return other.id != predicted.track->id &&
               intersectionOverUnion(box, other.boxes.at(predicted.frame()).value_or(Box())) > own;
    });
}

struct Agreement {
    std::ptrdiff_t hits = 0;
    std::ptrdiff_t misses = 0;
};

Agreement agreementOf(const Track& person, std::span<const Instance> predicted, std::ptrdiff_t stride)
{
    Agreement agreement;
    for (const Instance& each : predicted | std::views::stride(stride)) {
        if (const auto box = person.boxes.at(each.frame())) {
            ++(intersectionOverUnion(*box, Box::around(each.area())) >= sameOverlap ? agreement.hits
                                                                                    : agreement.misses);
        }
    }
    return agreement;
}

/// The person whom a predicted track lies on for most of the frames that they share, and not only in passing.
const Track* personFollowedBy(const Annotations& labels, std::span<const Instance> predicted)
{
    constexpr std::ptrdiff_t glances = 32;
    const std::ptrdiff_t fewestHits = std::min<std::ptrdiff_t>(10, (std::ssize(predicted) + 1) / 2);
    const Track* found = nullptr;
    std::ptrdiff_t mostHits = 0;
    for (const Track& person : labels.tracks) {
        const FrameRange span = person.span();
        const std::span shared(std::ranges::lower_bound(predicted, span.first, {}, &Instance::frame),
                               std::ranges::lower_bound(predicted, span.end, {}, &Instance::frame));
        // In a crowd nearly everybody is somewhere else, which a few frames show.
        if (const Agreement glance = agreementOf(person, shared, std::ssize(shared) / glances + 1);
            glance.hits == 0 && glance.misses >= glances / 2) {
            continue;
        }
        if (const auto [hits, misses] = agreementOf(person, shared, 1);
            hits >= fewestHits && hits > misses && hits > mostHits) {
            mostHits = hits;
            found = &person;
        }
    }
    return found;
}

/// So that its keys fill no frames before their own.
void keepGapBefore(Track& track, const Instance& predicted)
{
    const Frame frame = predicted.frame();
    if (!track.boxes.at(frame - 1)) {
        track.boxes.linkInto(frame, Link::Gap);
    }
    if (predicted.pose.isSeen() && !track.poses.at(frame - 1)) {
        track.poses.linkInto(frame, Link::Gap);
    }
}

enum class NewPerson { Allowed, Unwanted };

class Taking {
public:
    Taking(const Annotations& labels, const Proposals& proposals)
        : m_before(labels), m_after(labels), m_proposals(proposals), m_number(labels.unusedNumber())
    {
    }

    qsizetype newPeople() const { return m_after.tracks.size() - m_before.tracks.size(); }

    /// Gives the person whom it went to, unless nothing of it is new and sure enough.
    std::optional<PersonNumber> addTrack(const Track& predicted, NewPerson newPerson)
    {
        const std::vector<const Action*> tubes = m_proposals.predicted.actionsOf(predicted.id);
        const Annotations part{.tracks = {predicted}};
        std::vector<Instance> instances = instancesOf(part);
        std::erase_if(instances, [&](const Instance& each) {
            return !isSure(confidenceOf(each.key, tubes.size() == 1 ? tubes.front()->confidence : std::nullopt));
        });
        auto id = acceptedId<TrackId>(predicted.id.value);
        const Track* host = m_before.find(id) == nullptr ? personFollowedBy(m_before, instances) : nullptr;
        if (host == nullptr && newPerson == NewPerson::Unwanted) {
            return std::nullopt;
        }
        id = host != nullptr ? host->id : id;
        Track track =
            m_after.find(id) != nullptr ? *m_after.find(id) : Track{id, {m_number, labelFor(predicted.header.label)}};
        if (host != nullptr) {
            std::erase_if(instances, [&](const Instance& each) {
                return track.boxes.at(each.frame()) || standsForSomebody(m_before, m_proposals.predicted, each);
            });
        }
        for (const Instance& each : instances) {
            if (host != nullptr) {
                keepGapBefore(track, each);
            }
            const bool goesOn = &each != &instances.back() && std::next(&each)->frame() == each.frame() + 1;
            if (const Key<Box>* own = track.boxes.keyAt(each.frame()); own == nullptr || !own->isAuthored()) {
                put(track, each, goesOn ? Link::Linear : Link::Gap);
            }
        }
        if (instances.empty()) {
            return std::nullopt;
        }
        for (const Action* tube : m_after.actionsOf(id).empty() ? tubes : std::vector<const Action*>()) {
            addAction(*tube, &track);
        }
        return keep(std::move(track));
    }

    void addAction(Action action, const Track* actor)
    {
        action.frames = actor != nullptr ? action.frames.intersected(actor->span()) : action.frames;
        if (isSure(std::exchange(action.confidence, std::nullopt).value_or(1)) && !action.frames.isEmpty()) {
            action.id = acceptedId<ActionId>(action.id.value);
            action.actor = actor != nullptr ? std::optional(actor->id) : std::nullopt;
            putRow(m_after.actions, std::move(action));
        }
    }

    void addDetection(const Detection& predicted)
    {
        if (isSure(confidenceOf(predicted.key))) {
            const LabelId label = labelFor(predicted.label);
            m_after.detections.append(
                {acceptedId<DetectionId>(predicted.id.value),
                 {predicted.key.frame, Box::around(predicted.key.shape.rect()), Origin::Predicted, Link::Gap},
                 poseFor(label, predicted),
                 label,
                 predicted.actionClass,
                 predicted.hasBox});
        }
    }

    PersonNumber addShape(const Instance& predicted, TrackId person)
    {
        Track track = m_before.find(person) != nullptr ? *m_before.find(person)
                                                       : Track{person, {m_number, labelFor(predicted.label)}};
        const auto there = track.boxes.keyOrSampleAt(predicted.frame());
        const Key<Box>* earlier = track.boxes.keyBefore(predicted.frame());
        if (!there && track.boxes.keyAfter(predicted.frame()) == nullptr && earlier != nullptr &&
            earlier->origin == Origin::Predicted) {
            track.boxes.linkInto(predicted.frame(), Link::Linear);
        }
        put(track, predicted,
            there ? there->next
                  : (earlier != nullptr && track.boxes.keyAfter(predicted.frame()) != nullptr ? Link::Gap
                                                                                              : Link::Linear));
        return keep(std::move(track));
    }

    /// On a frame where `person` has no box. No other frame gets one.
    PersonNumber addMissingShape(const Instance& predicted, Track person)
    {
        keepGapBefore(person, predicted);
        put(person, predicted, Link::Gap);
        return keep(std::move(person));
    }

    Result<Change> change(const QString& title)
    {
        sortRows(m_after.detections);
        Change change = difference(m_before, m_after, title);
        return change.isEmpty()
                   ? fail(Tr::tr("There is nothing to accept: it is under the confidence, or in the labels already."))
                   : Result<Change>(std::move(change));
    }

private:
    bool isSure(double confidence) const { return !(std::optional(confidence) < m_proposals.leastConfidence); }

    LabelId labelFor(LabelId predicted) const
    {
        const Schema& schema = m_proposals.schema;
        const QString name = nameInFiles(schema.label(predicted));
        const auto used = std::ranges::find_if(
            m_before.tracks, [&](const Track& track) { return nameInFiles(schema.label(track.header.label)) == name; });
        return used != m_before.tracks.end() ? used->header.label
                                             : std::ranges::find(schema.labels, name, nameInFiles)->id;
    }

    Pose poseFor(LabelId label, const Detection& predicted)
    {
        const auto move = m_moves.try_emplace({label, predicted.label});
        if (move.second) {
            move.first->second =
                m_proposals.schema.skeletonOf(label).placesIn(m_proposals.schema.skeletonOf(predicted.label));
        }
        return predicted.pose.isSeen() ? rearranged({predicted.pose.joints}, move.first->second) : Pose();
    }

    void put(Track& track, const Instance& predicted, Link next)
    {
        track.boxes.put({predicted.frame(), Box::around(predicted.area()), Origin::Predicted, next});
        if (const Pose pose = poseFor(track.header.label, predicted); pose.isSeen()) {
            track.poses.put({predicted.frame(), pose, Origin::Predicted, next});
        }
    }

    PersonNumber keep(Track track)
    {
        const PersonNumber number = track.header.number;
        m_number.value += number == m_number ? 1 : 0;
        putRow(m_after.tracks, std::move(track));
        return number;
    }

    const Annotations& m_before;
    Annotations m_after;
    const Proposals& m_proposals;
    PersonNumber m_number;
    std::map<std::pair<LabelId, LabelId>, JointMap> m_moves;
};

/// The keys of the predicted tracks that lie on labelled people on most of their frames, and of such detections.
std::set<std::int64_t> alreadyLabelled(const Annotations& labels, const Annotations& predicted)
{
    std::map<std::int64_t, int> balances;
    const Sides sides({.truth = labels, .predicted = predicted}, {});
    for (const Sides::OnFrame& now : sides.frames()) {
        std::vector<QRectF> truths;
        std::ranges::transform(now.truths, std::back_inserter(truths), &Instance::area);
        for (const Instance& each : now.predictions) {
            const QRectF box = each.area();
            bool isOnSomebody = false;
            forEachOverlap({&box, 1}, truths,
                           [&](int, int, double overlap) { isOnSomebody = isOnSomebody || overlap >= sameOverlap; });
            balances[subjectOf(each).key()] += isOnSomebody ? 1 : -1;
        }
    }
    std::set<std::int64_t> keys;
    for (const auto& [key, balance] : balances) {
        if (balance > 0) {
            keys.insert(key);
        }
    }
    return keys;
}

bool hasInterval(const Annotations& labels, const Action& interval)
{
    return std::ranges::any_of(labels.actions, [&](const Action& own) {
        return !own.actor && own.actionClass == interval.actionClass &&
               own.frames.intersected(interval.frames).length() >=
                   sameOverlap * own.frames.united(interval.frames).length();
    });
}

} // namespace

Result<Change> acceptShape(const Annotations& labels, const Proposals& proposals, const Subject& subject, Frame frame)
{
    const Track* track = subject.track ? proposals.predicted.find(*subject.track) : nullptr;
    const auto near = proposals.predicted.detectionsIn(FrameRange::only(frame));
    const Annotations part{.tracks = track != nullptr ? QList{*track} : QList<Track>(),
                           .detections = {near.begin(), near.end()}};
    const std::vector<Instance> instances = instancesOf(part);
    const auto chosen = std::ranges::find_if(instances, [&](const Instance& each) {
        return each.frame() == frame && (each.track != nullptr || each.id == subject.detection);
    });
    if (chosen == instances.end()) {
        return fail(Tr::tr("That prediction is not on frame %1."), frame);
    }
    const auto own = acceptedId<TrackId>(subjectOf(*chosen).key());
    const Track* person = labels.find(own) != nullptr ? labels.find(own) : personAt(labels, *chosen);
    const Track* followed = labels.find(own) == nullptr && chosen->track != nullptr &&
                                    !standsForSomebody(labels, proposals.predicted, *chosen)
                                ? personFollowedBy(labels, instancesOf({.tracks = part.tracks}))
                                : nullptr;
    Taking taking(labels, proposals);
    const PersonNumber number = followed != nullptr && !followed->boxes.at(frame)
                                    ? taking.addMissingShape(*chosen, *followed)
                                    : taking.addShape(*chosen, person != nullptr ? person->id : own);
    return taking.change(filled(Tr::tr("Accept a prediction for person %1 on frame %2"), number, frame));
}

Result<Change> acceptWhole(const Annotations& labels, const Proposals& proposals, const Subject& subject)
{
    Taking taking(labels, proposals);
    if (const Track* track = subject.track ? proposals.predicted.find(*subject.track) : nullptr) {
        const PersonNumber person = taking.addTrack(*track, NewPerson::Allowed).value_or(PersonNumber());
        return taking.change(
            filled(Tr::tr("Accept the predicted track %1 for person %2"), track->header.number, person));
    }
    const Action* interval = subject.action ? proposals.predicted.find(*subject.action) : nullptr;
    if (interval == nullptr) {
        return fail(Tr::tr("This detection belongs to no track. Link the layer's detections into tracks first."));
    }
    taking.addAction(*interval, nullptr);
    return taking.change(
        filled(Tr::tr("Accept the predicted interval “%1”"), proposals.schema.nameOf(interval->actionClass)));
}

Result<Change> acceptAll(const Annotations& labels, const Proposals& proposals)
{
    const std::set<std::int64_t> known = alreadyLabelled(labels, proposals.predicted);
    Taking taking(labels, proposals);

    for (const Track* track : proposals.predicted.tracksByNumber()) {
        taking.addTrack(*track, known.contains(track->id.value) ? NewPerson::Unwanted : NewPerson::Allowed);
    }
    for (const Detection& detection : proposals.predicted.detections) {
        if (!known.contains(detection.id.value) &&
            findRow(labels.detections, std::pair(detection.key.frame, acceptedId<DetectionId>(detection.id.value))) ==
                nullptr) {
            taking.addDetection(detection);
        }
    }
    for (const Action& action : proposals.predicted.actions) {
        if (!action.actor && !hasInterval(labels, action) &&
            labels.find(acceptedId<ActionId>(action.id.value)) == nullptr) {
            taking.addAction(action, nullptr);
        }
    }
    const qsizetype people = taking.newPeople();
    const QString title = people > 0 ? counted(people, Tr::tr("Accept predictions: %1 new person"),
                                               Tr::tr("Accept predictions: %1 new people"))
                                     : Tr::tr("Accept predictions");
    return taking.change(title).transform([&](Change change) {
        const qsizetype longer = std::ssize(change.tracks) - people;
        change.title = longer > 0 ? filled(Tr::tr("%1; people with more frames: %2"), title, longer) : title;
        return change;
    });
}

} // namespace kinemark
