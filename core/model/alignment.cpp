#include "model/alignment.h"
#include <algorithm>

namespace kinemark {
namespace {

double along(const QList<Tie>& ties, double Tie::* from, double Tie::* to, double value)
{
    const auto later = std::ranges::upper_bound(ties.begin() + 1, ties.end() - 1, value, {}, from);
    const Tie& first = *(later - 1);
    const Tie& second = *later;
    return first.*to + (value - first.*from) * (second.*to - first.*to) / (second.*from - first.*from);
}

double paceBetween(const Tie& first, const Tie& second)
{
    return (second.moment - first.moment) / (second.seconds - first.seconds);
}

} // namespace

Alignment Alignment::through(QList<Tie> ties, AlignedBy source)
{
    std::ranges::sort(ties, {}, &Tie::seconds);
    return {ties, paceBetween(ties.first(), ties.last()), source};
}

double Alignment::momentAt(double seconds) const
{
    return ties.size() > 1 ? along(ties, &Tie::seconds, &Tie::moment, seconds)
                           : ties.first().moment + (seconds - ties.first().seconds) * pace;
}

double Alignment::secondsAt(double moment) const
{
    return ties.size() > 1 ? along(ties, &Tie::moment, &Tie::seconds, moment)
                           : ties.first().seconds + (moment - ties.first().moment) / pace;
}

Alignment Alignment::followedFrom(double start, double ratio, AlignedBy newSource) const
{
    Alignment follower{ties, pace * ratio, newSource};
    for (Tie& tie : follower.ties) {
        tie.seconds = (tie.seconds - start) / ratio;
    }
    return follower;
}

bool Alignment::hasSoundTies() const
{
    const auto fallsBack = [](const Tie& first, const Tie& second) {
        return second.seconds <= first.seconds || second.moment <= first.moment;
    };
    return !ties.isEmpty() && std::ranges::adjacent_find(ties, fallsBack) == ties.end();
}

bool Alignment::isPlausible(double usualPace) const
{
    const auto isAstray = [usualPace](const Tie& first, const Tie& second) {
        const double ratio = paceBetween(first, second) / usualPace;
        return !(second.seconds > first.seconds && ratio >= slowest && ratio <= fastest);
    };
    return std::ranges::adjacent_find(ties, isAstray) == ties.end();
}

} // namespace kinemark
