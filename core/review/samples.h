#pragma once

#include "model/catalog.h"
#include "model/change.h"
#include "model/review_records.h"

namespace kinemark {

/// Every sample of a clip, by person and time, then intervals, then scenes. A clip with no labels has only scenes.
std::vector<Sample> samplesOf(const Clip& clip, const Annotations& labels, const Policy& policy);

/// Gives the same as `samplesOf`, but digests only what differs from the call before.
class SampleCache {
public:
    std::vector<Sample> samplesOf(const Clip& clip, const Annotations& labels, const Policy& policy);

private:
    struct Person {
        Track track;
        QList<Action> tubes;
        std::vector<Sample> samples;
    };

    static void digest(Person& person, const Person& old, const Annotations& labels, const Policy& policy);

    std::map<TrackId, Person> m_people;
    int m_sampleLength = 0;
};

/// Their box, or where they were last seen; without any, the bounds of their joints.
QRectF placeOf(const Track& track, Frame frame);
/// All the ground that the person covers on `frames`.
QRectF areaOf(const Track& track, FrameRange frames);

/// The cell of the grid that `frame` lies in.
FrameRange cellAround(Frame frame, const Policy& policy);
SampleId personSampleId(TrackId person, FrameRange cell);
/// All frames on which an edit can change the sample's digest.
FrameRange reachOf(const Sample& sample, const Policy& policy);

/// The digest that `sample` has in `labels` as they are now: that of a deleted one if it has nothing left.
Digest currentDigest(const Sample& sample, const Annotations& labels, const Policy& policy);

/// "Person 7", "Person 7: queuing", "Interval: queuing" or "Anybody missing?".
QString titleOf(const Sample& sample, const Schema& schema);
QString keywordOf(SampleKind kind);

} // namespace kinemark
