#include "stats/profile.h"

namespace kinemark {
namespace {

constexpr double thousand = 1000;

Distribution concurrencyOf(const Annotations& labels)
{
    std::map<Frame, int> steps;
    for (const Action& action : labels.actions) {
        ++steps[action.frames.first];
        --steps[action.frames.end];
    }
    Distribution found;
    int running = 0;
    Frame from;
    for (const auto& [frame, step] : steps) {
        if (running > 0) {
            found.add(running, frame - from);
        }
        running += step;
        from = frame;
    }
    return found;
}

} // namespace

void Distribution::add(int value, std::int64_t times)
{
    m_counts[value] += times;
}

Distribution& Distribution::operator+=(const Distribution& other)
{
    for (const auto& [value, times] : other.m_counts) {
        add(value, times);
    }
    return *this;
}

std::int64_t Distribution::count() const
{
    return std::accumulate(m_counts.begin(), m_counts.end(), std::int64_t{0},
                           [](std::int64_t sum, const auto& entry) { return sum + entry.second; });
}

std::optional<double> Distribution::mean() const
{
    double sum = 0;
    for (const auto& [value, times] : m_counts) {
        sum += static_cast<double>(value) * static_cast<double>(times);
    }
    return m_counts.empty() ? std::nullopt : std::optional(sum / static_cast<double>(count()));
}

std::optional<double> Distribution::median() const
{
    const std::int64_t total = count();
    std::int64_t passed = 0;
    std::optional<double> lower;
    for (const auto& [value, times] : m_counts) {
        passed += times;
        lower = !lower && 2 * passed >= total ? value : lower;
        if (2 * passed > total) {
            return (lower.value_or(value) + value) / 2;
        }
    }
    return std::nullopt;
}

std::optional<double> Distribution::most() const
{
    return m_counts.empty() ? std::nullopt : std::optional<double>(m_counts.rbegin()->first);
}

Chart Distribution::asChart(const QString& title, const QString& counted) const
{
    constexpr double mostBins = 20;
    Chart chart{.title = title, .kind = Chart::Kind::Columns, .series = {{counted}}};
    if (m_counts.empty()) {
        return chart;
    }
    const int width =
        static_cast<int>(roundStep(std::max(1.0, (m_counts.rbegin()->first - m_counts.begin()->first) / mostBins)));
    const int first = m_counts.begin()->first / width;
    for (int bin = first; bin <= m_counts.rbegin()->first / width; ++bin) {
        chart.categories.append(toText(bin * width) + (width > 1 ? "+" : ""));
    }
    QList<double>& values = chart.series.first().values;
    values.resize(chart.categories.size());
    for (const auto& [value, times] : m_counts) {
        values[value / width - first] += static_cast<double>(times);
    }
    return chart;
}

std::optional<double> crowdIndexOf(std::span<const Instance> people)
{
    // From left to right, so that a box is tried only with those above and below it.
    std::vector<Keypoint> joints;
    for (const Instance& person : people) {
        std::ranges::copy_if(person.pose.joints, std::back_inserter(joints), &Keypoint::isPlaced);
    }
    std::ranges::stable_sort(joints, {}, &Keypoint::x);
    double sum = 0;
    int posed = 0;
    for (const Instance& person : people) {
        const auto own = static_cast<double>(std::ranges::count_if(person.pose.joints, &Keypoint::isPlaced));
        const QRectF box = person.area();
        posed += own > 0 ? 1 : 0;
        if (own == 0 || box.isEmpty()) {
            continue;
        }
        const auto isLevel = [&](const Keypoint& joint) { return joint.y >= box.top() && joint.y <= box.bottom(); };
        const auto isInside = [&](const Keypoint& joint) {
            return joint.isPlaced() && joint.x >= box.left() && joint.x <= box.right() && isLevel(joint);
        };
        const auto inside = std::count_if(std::ranges::lower_bound(joints, box.left(), {}, &Keypoint::x),
                                          std::ranges::upper_bound(joints, box.right(), {}, &Keypoint::x), isLevel);
        sum += static_cast<double>(inside - std::ranges::count_if(person.pose.joints, isInside)) / own;
    }
    return posed == 0 ? std::nullopt : std::optional(sum / posed);
}

Profile Profile::of(const Annotations& labels, int frameCount)
{
    Profile profile{.counts = countsOf(labels),
                    .frames = std::max(frameCount, labels.span().end.index),
                    .concurrentActions = concurrencyOf(labels)};
    forEachFrame(instancesOf(labels), [&](std::span<const Instance> people) {
        profile.peoplePerFrame.add(static_cast<int>(people.size()));
        if (const auto index = crowdIndexOf(people)) {
            profile.crowdIndices.add(qRound(*index * thousand));
        }
    });
    for (const Track& track : labels.tracks) {
        const std::vector<FrameRange> runs = track.runs();
        profile.trackLengths.add(
            std::accumulate(runs.begin(), runs.end(), 0, [](int sum, FrameRange run) { return sum + run.length(); }));
        profile.disconnectedTracks += runs.size() > 1 ? 1 : 0;
    }
    for (const Action& action : labels.actions) {
        profile.actionLengths.add(action.frames.length());
        profile.lengthsByClass[action.actionClass].add(action.frames.length());
    }
    return profile;
}

Profile& Profile::operator+=(const Profile& other)
{
    counts += other.counts;
    frames += other.frames;
    disconnectedTracks += other.disconnectedTracks;
    for (const auto part : {&Profile::peoplePerFrame, &Profile::trackLengths, &Profile::crowdIndices,
                            &Profile::actionLengths, &Profile::concurrentActions}) {
        this->*part += other.*part;
    }
    for (const auto& [actionClass, lengths] : other.lengthsByClass) {
        lengthsByClass[actionClass] += lengths;
    }
    return *this;
}

void DataSetProfile::add(const Annotations& labels, int frameCount, const QStringList& tags,
                         const QList<Stream>& streams)
{
    Profile own = Profile::of(labels, frameCount);
    own.counts.poses += poseCountOf(streams);
    whole += own;
    for (const QString& tag : tags) {
        byTag[tag] += own;
    }
}

} // namespace kinemark
