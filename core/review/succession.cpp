#include "review/succession.h"

namespace kinemark {
namespace {

constexpr double leastLikeness = 0.3;

Box placeOn(const Sample& sample, double frame)
{
    const double along = (frame - sample.frames.first.index) / std::max(1, sample.frames.length() - 1) *
                         static_cast<double>(sample.path.size() - 1);
    const auto before = std::min(static_cast<qsizetype>(along), sample.path.size() - 2);
    return interpolated(Box::around(sample.path[before]), Box::around(sample.path[before + 1]),
                        along - static_cast<double>(before));
}

/// How far the two people overlap on the frames that they share, from 0 to 1.
double likenessOf(const Sample& first, const Sample& second)
{
    constexpr int steps = 3;
    const FrameRange shared = first.frames.intersected(second.frames);
    double sum = 0;
    for (int step = 0; step <= steps && !shared.isEmpty() && first.path.size() > 1 && second.path.size() > 1; ++step) {
        const double frame = shared.first.index + (shared.length() - 1.0) * step / steps;
        sum += intersectionOverUnion(placeOn(first, frame), placeOn(second, frame));
    }
    return sum / (steps + 1);
}

/// Above 0 if `sample` may have taken the place; the higher, the likelier.
double claimOn(const Sample& sample, bool isNew, const Vacancy& vacancy)
{
    const Sample& old = *vacancy.then;
    const FrameRange shared = old.frames.intersected(sample.frames);
    if (old.id == sample.id || old.kind != sample.kind || shared.isEmpty()) {
        return 0;
    }
    const bool isStillThere = vacancy.now != nullptr && vacancy.now->frames.overlaps(shared) &&
                              (old.action || likenessOf(old, *vacancy.now) >= leastLikeness);
    if (isStillThere || (vacancy.now != nullptr && !isNew)) {
        return 0;
    }
    if (old.action && (!old.track || !sample.track)) {
        // Intervals of different classes may well lie on the same frames.
        const double overlap = static_cast<double>(shared.length()) / old.frames.united(sample.frames).length();
        const double ofOtherClass = isNew && vacancy.now == nullptr ? overlap : 0;
        return old.track != sample.track ? 0 : (old.actionClass == sample.actionClass ? 1 + overlap : ofOtherClass);
    }
    if (old.action && (old.track == sample.track || sample.ancestors.contains(*old.track))) {
        return 2;
    }
    const double likeness = isNew ? likenessOf(old, sample) : 0;
    return likeness >= leastLikeness ? likeness : 0;
}

} // namespace

Succession::Succession(std::span<const Vacancy> vacancies, const Policy& policy) : m_policy(policy)
{
    for (const Vacancy& vacancy : vacancies) {
        m_byId.emplace(vacancy.then->id, vacancy);
        for (FrameRange cell = cellAround(vacancy.then->frames.first, policy); cell.first < vacancy.then->frames.end;
             cell = cellAround(cell.end, policy)) {
            m_byCell.emplace(cell.first, vacancy);
        }
    }
}

QList<SampleId> Succession::predecessorsOf(const Sample& sample, const Sample* then) const
{
    QList<SampleId> found;
    if (m_byId.empty() || sample.kind == SampleKind::Scene) {
        return found;
    }
    FrameRange cell = cellAround(sample.frames.first, m_policy);
    for (const TrackId ancestor : sample.action ? QList<TrackId>() : sample.ancestors) {
        const auto vacancy = m_byId.find(personSampleId(ancestor, cell));
        if (vacancy != m_byId.end() && (then == nullptr || !then->ancestors.contains(ancestor)) &&
            (vacancy->second.then->area.isEmpty() || vacancy->second.then->area.intersects(sample.area))) {
            found.append(vacancy->first);
        }
    }
    // An import can give one person's number to another.
    const bool isNew =
        then == nullptr || (!sample.action && !then->path.isEmpty() && likenessOf(*then, sample) < leastLikeness);
    std::vector<std::pair<double, const Sample*>> claims;
    for (; cell.first < sample.frames.end; cell = cellAround(cell.end, m_policy)) {
        const auto near = m_byCell.equal_range(cell.first);
        for (auto entry = near.first; entry != near.second; ++entry) {
            if (const double claim = claimOn(sample, isNew, entry->second); claim > 0) {
                claims.emplace_back(claim, entry->second.then);
            }
        }
    }
    // On any one frame it stands for only one other.
    std::ranges::sort(claims, std::greater(),
                      [](const auto& claim) { return std::pair(claim.first, claim.second->id); });
    std::vector<FrameRange> taken;
    for (const auto& claim : claims) {
        if (std::ranges::none_of(taken, [&](FrameRange frames) { return frames.overlaps(claim.second->frames); })) {
            taken.push_back(claim.second->frames);
            found.append(claim.second->id);
        }
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

} // namespace kinemark
