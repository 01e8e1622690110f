#include "review/succession.h"

namespace kinemark {
namespace {

bool isInSamePlace(const Sample& first, const Sample& second)
{
    constexpr double leastOverlap = 0.3;
    return intersectionOverUnion(Box::around(first.area), Box::around(second.area)) >= leastOverlap;
}

bool replaces(const Sample& sample, bool isNew, const Vacancy& vacancy)
{
    const Sample& old = *vacancy.then;
    const FrameRange shared = old.frames.intersected(sample.frames);
    if (old.id == sample.id || old.kind != sample.kind || shared.isEmpty() ||
        (vacancy.now != nullptr && (!isNew || vacancy.now->frames.overlaps(shared)))) {
        return false;
    }
    if (sample.kind == SampleKind::Person) {
        return isNew && isInSamePlace(old, sample);
    }
    if (!old.track || !sample.track) {
        // Intervals of different classes may well lie on the same frames.
        return old.track == sample.track &&
               (old.actionClass == sample.actionClass || (isNew && vacancy.now == nullptr));
    }
    return old.track == sample.track || sample.ancestors.contains(*old.track) || (isNew && isInSamePlace(old, sample));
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
    for (; cell.first < sample.frames.end; cell = cellAround(cell.end, m_policy)) {
        const auto near = m_byCell.equal_range(cell.first);
        for (auto entry = near.first; entry != near.second; ++entry) {
            if (replaces(sample, then == nullptr, entry->second)) {
                found.append(entry->second.then->id);
            }
        }
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

} // namespace kinemark
