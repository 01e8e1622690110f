#pragma once

#include "model/catalog.h"
#include "model/change.h"
#include "model/review_records.h"

namespace kinemark {

enum class SampleKind : std::uint8_t {
    Person, ///< A person's boxes and joints over a stretch.
    Action, ///< A tube or an interval.
    Scene,  ///< A stretch of the whole clip: is anybody missing?
};

/// What gets one score. Its id follows from its subject and its cell on a fixed grid of frames, so that every
/// machine arrives at the same samples.
struct Sample {
    SampleId id;
    SampleKind kind = SampleKind::Person;
    std::optional<TrackId> track; ///< The person, or a tube's actor.
    std::optional<ActionId> action;
    FrameRange frames;
    Digest digest;            ///< Of what a checker sees. How it is keyed does not count.
    QList<TrackId> ancestors; ///< Of `track`: whoever edited them may have made what it now has.
};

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

/// The digest that `sample` has in `labels` as they are now.
Digest currentDigest(const Sample& sample, const Annotations& labels, const Policy& policy);

/// "Person 7", "Person 7: queuing", "Interval: queuing" or "Anybody missing?".
QString titleOf(const Sample& sample, const Annotations& labels, const Schema& schema);
QString keywordOf(SampleKind kind);

/// The frames whose look `change` alters, for each person and action. `before` is what it applies to.
std::vector<Authorship> authorshipOf(const Change& change, const Annotations& before, const QString& group);
bool touches(const Authorship& edit, const Sample& sample);

} // namespace kinemark
