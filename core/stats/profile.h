#pragma once

#include "formats/instances.h"
#include "model/view.h"
#include "report/report.h"
#include "stats/counts.h"

namespace kinemark {

/// How often each whole number occurs.
class Distribution {
public:
    void add(int value, std::int64_t times = 1);
    Distribution& operator+=(const Distribution& other);

    std::int64_t count() const;
    /// All are empty without a value.
    std::optional<double> mean() const;
    std::optional<double> median() const;
    std::optional<double> most() const;
    /// In up to about 20 bins of equal width.
    Chart asChart(const QString& title, const QString& counted) const;

private:
    std::map<int, std::int64_t> m_counts;
};

/// The mean, over the people with joints, of other people's joints inside their box for each of their own.
std::optional<double> crowdIndexOf(std::span<const Instance> people);

/// What some clips are like.
struct Profile {
    Counts counts;
    std::int64_t frames = 0;
    Distribution peoplePerFrame; ///< Over the frames with anybody on them.
    Distribution trackLengths;   ///< Frames on which the person is there.
    std::int64_t disconnectedTracks = 0;
    Distribution crowdIndices; ///< In thousandths.
    Distribution actionLengths;
    Distribution concurrentActions; ///< Over the frames with any.
    std::map<ClassId, Distribution> lengthsByClass;

    static Profile of(const Annotations& labels, int frameCount);
    Profile& operator+=(const Profile& other);
};

/// Of all clips, and of those with each tag.
struct DataSetProfile {
    Profile whole;
    std::map<QString, Profile> byTag;

    void add(const Annotations& labels, int frameCount, const QStringList& tags, const QList<Stream>& streams = {});
};

/// Its table "tags" starts with the row for all clips.
Report reportOf(const DataSetProfile& profile, const QString& name, const Schema& schema);

} // namespace kinemark
