#pragma once

#include "formats/data_set.h"

namespace kinemark {

/// One person on one frame, as most formats list them.
struct Instance : Detection {
    std::optional<PersonNumber> number; ///< Empty for a detection.
    const Track* track = nullptr;       ///< Only from `instancesOf`.

    Frame frame() const { return key.frame; }
    /// The box, or else the bounds of the joints.
    QRectF area() const { return hasBox ? key.shape.rect() : pose.bounds(); }
};

/// Every frame of every person, then the detections, by frame. Interpolated shapes are rounded to a thousandth of a
/// pixel. What a file said about one shape is left off those that were made from it.
std::vector<Instance> instancesOf(const Annotations& labels);

/// Calls `visit(some)` with those of each frame that has any. `instances` are by frame.
template <class Visitor> void forEachFrame(std::span<const Instance> instances, Visitor visit)
{
    while (!instances.empty()) {
        const auto end = std::ranges::find_if(
            instances, [&](const Instance& other) { return other.frame() != instances.front().frame(); });
        visit(std::span(instances.begin(), end));
        instances = {end, instances.end()};
    }
}

/// Each label's poses in the joints of one skeleton.
class PoseMover {
public:
    PoseMover(const Schema& schema, Skeleton target) : m_schema(schema), m_target(std::move(target)) {}

    Pose poseOf(const Detection& detection);
    /// Names the placed joints that had no place.
    void addNote(QStringList& notes) const;

private:
    const Schema& m_schema;
    Skeleton m_target;
    std::map<LabelId, JointMap> m_places;
    QStringList m_lost;
};

/// Makes tracks of the instances that have a number. A frame without one is a gap.
class Gatherer {
public:
    void reserve(qsizetype detections) { m_detections.reserve(detections); }
    void add(Instance instance);
    /// A second instance of a person on one frame is kept as a detection, which `builder` notes.
    void finishInto(Annotations& labels, DataSetBuilder& builder);

private:
    std::map<PersonNumber, QList<Detection>> m_people;
    QList<Detection> m_detections;
    std::int64_t m_nextId = firstRisingId();
};

/// Of the placed joints.
Box boundsOf(const Pose& pose);

std::optional<Box> headBoxIn(const Extras& extras);
void addHeadBox(Extras& extras, const Box& head);

/// By their clip's place and their number.
std::map<std::pair<qsizetype, PersonNumber>, TrackId> peopleOf(const DataSet& data);

} // namespace kinemark
