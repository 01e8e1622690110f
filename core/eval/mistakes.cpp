#include "eval/mistakes.h"
#include <array>

namespace kinemark {
namespace {

QString nameOf(const Subject& subject, const Schema& schema)
{
    const QString who = subject.number ? filled(Tr::tr("Person %1"), *subject.number) : QString();
    const QString what = subject.actionClass ? schema.nameOf(*subject.actionClass) : QString();
    if (who.isEmpty() || what.isEmpty()) {
        return who.isEmpty() && what.isEmpty() ? Tr::tr("Somebody") : who + what;
    }
    return filled("%1, %2", who, what);
}

/// The labelled thing that is wrong; nothing for a prediction that answers to none.
std::int64_t wrongedIn(const Mistake& mistake)
{
    return mistake.kind == MistakeKind::Repeat ? 0 : mistake.truth.key();
}

bool isSameFalse(const Mistake& first, const Mistake& second)
{
    constexpr double leastOverlap = 0.3;
    const bool areWholePictures = first.area.isEmpty() && second.area.isEmpty();
    return first.frames.overlaps(second.frames) && first.predicted.actionClass == second.predicted.actionClass &&
           (areWholePictures || overlapOf(first.area, second.area) >= leastOverlap);
}

/// The longest stretch of `mistake` that none of `same` covers. They are by first frame.
FrameRange ownFrames(const Mistake& mistake, const std::vector<const Mistake*>& same)
{
    FrameRange longest;
    Frame from = mistake.frames.first;
    const auto consider = [&](Frame end) {
        const FrameRange free = FrameRange{from, end}.intersected(mistake.frames);
        longest = free.length() > longest.length() ? free : longest;
    };
    for (const Mistake* other : same) {
        if (other->kind != MistakeKind::Joint || (mistake.kind == MistakeKind::Joint && other->part == mistake.part)) {
            consider(other->frames.first);
            from = std::max(from, other->frames.end);
        }
    }
    consider(mistake.frames.end);
    return longest;
}

} // namespace

QString keywordOf(MistakeKind kind)
{
    return std::array{"ignored", "switch", "joint",      "missed",      "false",      "repeat",          "place",
                      "class",   "time",   "class-time", "class-place", "time-place", "class-time-place"}
        .at(static_cast<std::size_t>(kind));
}

QString titleOf(MistakeKind kind)
{
    return std::array{Tr::tr("Ignored"),
                      Tr::tr("Switched"),
                      Tr::tr("Joint off"),
                      Tr::tr("Missed"),
                      Tr::tr("False"),
                      Tr::tr("Repeated"),
                      Tr::tr("Place"),
                      Tr::tr("Class"),
                      Tr::tr("Boundaries"),
                      Tr::tr("Class, time"),
                      Tr::tr("Class, place"),
                      Tr::tr("Time, place"),
                      Tr::tr("Class, time, place")}
        .at(static_cast<std::size_t>(kind));
}

std::int64_t Subject::key() const
{
    return action ? action->value : track.value_or(TrackId{detection.value_or(DetectionId()).value}).value;
}

QString textOf(const Mistake& mistake, const Schema& schema)
{
    const Subject& predicted = mistake.predicted;
    const QString name = nameOf(mistake.truth, schema);
    if (mistake.kind == MistakeKind::Switch) {
        return filled(Tr::tr("%1: %2 becomes %3"), name, mistake.earlier ? toText(*mistake.earlier) : QString("?"),
                      predicted.number ? toText(*predicted.number) : QString("?"));
    }
    if (mistake.kind == MistakeKind::Joint) {
        return filled(Tr::tr("%1: %2, %3 px"), name, mistake.part, qRound(mistake.size));
    }
    if (!mistake.truth.exists()) {
        return predicted.actionClass
                   ? schema.nameOf(*predicted.actionClass)
                   : (predicted.number ? filled(Tr::tr("Track %1"), *predicted.number) : Tr::tr("Detection"));
    }
    if (predicted.actionClass && predicted.actionClass != mistake.truth.actionClass) {
        return filled(Tr::tr("%1, taken for %2"), name, schema.nameOf(*predicted.actionClass));
    }
    return mistake.kind > MistakeKind::Repeat
               ? filled(Tr::tr("%1: overlap %2"), name, QString::number(mistake.size, 'f', 2))
               : name;
}

std::size_t MistakeLog::add(Mistake mistake)
{
    if (!m_isWanted) {
        return 0;
    }
    mistake.clip = m_clip;
    // Detections have no identity, so only what they answer to tells them to be the same.
    const std::int64_t predicted = mistake.predicted.detection && mistake.truth.exists() ? 0 : mistake.predicted.key();
    const auto key = static_cast<std::int64_t>(
        qHashMulti(0, mistake.truth.key(), predicted, static_cast<int>(mistake.kind), mistake.part));
    const auto entry = m_latest.try_emplace(key, m_mistakes.size());
    if (Mistake* latest = entry.second ? nullptr : &m_mistakes[entry.first->second];
        latest != nullptr && mistake.kind != MistakeKind::Switch &&
        latest->frames.last() + m_step == mistake.frames.first) {
        latest->frames.end = mistake.frames.end;
        latest->weight += mistake.weight;
        latest->confidence = std::max(latest->confidence, mistake.confidence);
        latest->others += mistake.predicted.detection ? QList{*mistake.predicted.detection} : QList<DetectionId>();
        if (mistake.kind == MistakeKind::Joint && mistake.size > latest->size) {
            std::tie(latest->worst, latest->area, latest->size) = std::tie(mistake.worst, mistake.area, mistake.size);
        }
        return entry.first->second;
    }
    entry.first->second = m_mistakes.size();
    m_mistakes.push_back(std::move(mistake));
    return entry.first->second;
}

void MistakeLog::lengthen(std::size_t place, Frame through)
{
    if (m_isWanted) {
        m_mistakes[place].frames.end = through + 1;
        ++m_mistakes[place].weight;
    }
}

std::vector<Mistake> notAmong(std::span<const Mistake> mistakes, std::span<const Mistake> others)
{
    constexpr int cell = 64;
    std::unordered_map<std::int64_t, std::vector<const Mistake*>> byTruth;
    std::map<std::pair<ClipId, int>, std::vector<const Mistake*>> falseByCell;
    for (const Mistake& other : others) {
        if (wrongedIn(other) != 0) {
            byTruth[wrongedIn(other)].push_back(&other);
        }
        for (int place = other.frames.first.index / cell;
             wrongedIn(other) == 0 && place <= other.frames.last().index / cell; ++place) {
            falseByCell[{other.clip, place}].push_back(&other);
        }
    }
    for (auto& entry : byTruth) {
        std::ranges::sort(entry.second, {}, [](const Mistake* other) { return other->frames.first; });
    }
    std::vector<Mistake> own;
    for (Mistake mistake : mistakes) {
        const std::vector<const Mistake*>& same = wrongedIn(mistake) != 0
                                                      ? byTruth[wrongedIn(mistake)]
                                                      : falseByCell[{mistake.clip, mistake.worst.index / cell}];
        if (wrongedIn(mistake) != 0 && !mistake.truth.action) {
            const FrameRange frames = ownFrames(mistake, same);
            mistake.weight *= static_cast<double>(frames.length()) / mistake.frames.length();
            mistake.frames = frames;
            mistake.worst = frames.clamped(mistake.worst);
        } else if (std::ranges::any_of(same, [&](const Mistake* other) {
                       return wrongedIn(mistake) != 0 ? other->kind == MistakeKind::Missed
                                                      : isSameFalse(mistake, *other);
                   })) {
            mistake.frames = {};
        }
        if (!mistake.frames.isEmpty() && mistake.kind != MistakeKind::Ignored) {
            own.push_back(std::move(mistake));
        }
    }
    std::ranges::stable_sort(own, std::greater(), &Mistake::weight);
    return own;
}

Outcomes::Outcomes(std::span<const Mistake> mistakes, ClipId clip)
{
    for (const Mistake& mistake : mistakes) {
        if (mistake.clip != clip) {
            continue;
        }
        const auto mark = [&](const Subject& subject, Outcome outcome) {
            m_byKey[subject.key()].emplace_back(mistake.frames, outcome);
            // A tube is drawn by its person's boxes.
            if (subject.action && subject.track) {
                m_byKey[subject.track->value].emplace_back(mistake.frames, outcome);
            }
        };
        if (mistake.kind == MistakeKind::Ignored) {
            mark(mistake.truth.exists() ? mistake.truth : mistake.predicted, Outcome::Ignored);
            continue;
        }
        if (mistake.kind == MistakeKind::Missed) {
            mark(mistake.truth, Outcome::Missed);
        } else if (mistake.kind != MistakeKind::Joint) {
            mark(mistake.predicted, mistake.kind == MistakeKind::Switch ? Outcome::Switched : Outcome::False);
            for (const DetectionId other : mistake.others) {
                mark({.detection = other}, Outcome::False);
            }
        }
        // A switch is one mistake, on its first frame.
        const FrameRange counted =
            mistake.kind == MistakeKind::Switch ? FrameRange::only(mistake.frames.first) : mistake.frames;
        m_counts.resize(std::max<std::size_t>(m_counts.size(), counted.end.index + 1));
        ++m_counts[counted.first.index];
        --m_counts[counted.end.index];
    }
    std::partial_sum(m_counts.begin(), m_counts.end(), m_counts.begin());
}

Outcome Outcomes::of(std::int64_t key, Frame frame) const
{
    Outcome worst = Outcome::Hit;
    if (const auto own = m_byKey.find(key); own != m_byKey.end()) {
        for (const auto& [frames, outcome] : own->second) {
            worst = frames.contains(frame) && (worst == Outcome::Hit || worst == Outcome::Switched) ? outcome : worst;
        }
    }
    return worst;
}

} // namespace kinemark
