#include "eval/action_matching.h"
#include <cmath>

namespace kinemark {
namespace {

constexpr std::array higherAsProducts{2, 5, 6, 11, 13, 16, 18};

double thresholdOf(int bit)
{
    return bit < overlapCount ? (bit + 1.0) / overlapCount : (higherAsProducts.at(bit - overlapCount) + 1) * 0.05;
}

/// The first of the largest among those that `isWanted`. Null if there is none.
template <class Predicate> const Overlap* largest(const std::vector<Overlap>& overlaps, Predicate isWanted)
{
    const Overlap* best = nullptr;
    for (const Overlap& overlap : overlaps) {
        best = overlap.whole() > (best != nullptr ? best->whole() : 0) && isWanted(overlap) ? &overlap : best;
    }
    return best;
}

/// For a prediction that has no match. Gives the truth that it is about too, or null.
std::pair<MistakeKind, const Overlap*> kindOf(const DeedGroup& group, int prediction, double threshold)
{
    using enum MistakeKind;
    const auto isOwnClass = [&](const Overlap& overlap) {
        return group.truths[overlap.truth].subject.actionClass == group.predictions[prediction].subject.actionClass;
    };
    const std::vector<Overlap>& overlaps = group.overlaps[prediction];
    if (const Overlap* same = largest(overlaps, isOwnClass); same != nullptr && same->whole() >= threshold) {
        return {Repeat, same};
    }
    const Overlap* best = largest(overlaps, [](const Overlap&) { return true; });
    if (best == nullptr || best->whole() >= threshold) {
        return {best == nullptr ? False : Class, best};
    }
    const std::array kinds = isOwnClass(*best) ? std::array{Place, Time, TimeAndPlace}
                                               : std::array{ClassAndPlace, ClassAndTime, ClassTimeAndPlace};
    if (best->inTime >= std::sqrt(threshold)) {
        return {kinds[0], best};
    }
    return {best->inSpace >= std::sqrt(threshold) ? kinds[1] : kinds[2], best};
}

Frame middleOf(FrameRange frames)
{
    return frames.first + frames.length() / 2;
}

} // namespace

int productBitOf(int bit)
{
    const auto* found = std::ranges::find(higherAsProducts, bit);
    return found != higherAsProducts.end() ? overlapCount + static_cast<int>(found - higherAsProducts.begin()) : bit;
}

bool isLeftOutByMultiSports(const QString& className)
{
    return QStringList{"aerobic kick jump",    "aerobic off axis jump", "aerobic butterfly jump",
                       "aerobic balance turn", "basketball save",       "basketball jump ball"}
        .contains(className);
}

DeedMatcher::DeedMatcher(const EvaluatedClip& clip, int place, const Schema& schema, const Settings& settings,
                         int frameStep)
    : m_place(place), m_schema(schema), m_settings(settings), m_errorBit(bitOf(settings.errorOverlap)),
      m_log(clip.clip.id, settings.listsMistakes, frameStep)
{
}

Tally* DeedMatcher::tallyOf(const Deed& deed)
{
    const auto entry = m_tallies.try_emplace(deed.subject.actionClass.value_or(ClassId()));
    if (entry.second) {
        const QString name = m_schema.nameOf(entry.first->first);
        if (m_settings.rules == Rules::MultiSports && isLeftOutByMultiSports(name)) {
            m_result.notes.append(Tr::tr("These rules leave out six rare classes: kick jump, off axis jump, butterfly "
                                         "jump, balance turn, and basketball's save and jump ball."));
        } else {
            entry.first->second = &m_result.parts[name];
        }
    }
    return entry.first->second;
}

Guess DeedMatcher::guessOf(const DeedGroup& group, int prediction, std::vector<std::uint32_t>& taken) const
{
    const Deed& deed = group.predictions[prediction];
    Guess guess{.confidence = deed.confidence, .weight = static_cast<float>(group.weight), .clip = m_place};
    for (int bit = 0; bit < overlapCount + (m_settings.rules == Rules::PkuMmd ? std::ssize(higherAsProducts) : 0);
         ++bit) {
        const std::uint32_t mask = 1U << bit;
        // Only ActivityNet gives a prediction a second choice.
        const Overlap* best = largest(group.overlaps[prediction], [&](const Overlap& overlap) {
            return group.truths[overlap.truth].subject.actionClass == deed.subject.actionClass &&
                   (m_settings.rules != Rules::Standard || (taken[overlap.truth] & mask) == 0);
        });
        if (best != nullptr && best->whole() >= thresholdOf(bit)) {
            ((taken[best->truth] & mask) == 0 ? guess.hits : guess.repeats) |= mask;
            taken[best->truth] |= mask;
        }
    }
    return guess;
}

void DeedMatcher::logPrediction(const DeedGroup& group, int prediction, MistakeKind kind, const Overlap* nearest)
{
    const Deed& deed = group.predictions[prediction];
    Mistake mistake{.kind = kind,
                    .frames = deed.frames,
                    .worst = middleOf(deed.frames),
                    .before = deed.frames.first - 1,
                    .area = deed.area,
                    .predicted = deed.subject,
                    .part = m_schema.nameOf(deed.subject.actionClass.value_or(ClassId())),
                    .confidence = deed.confidence,
                    .weight = std::clamp(deed.confidence, 0.01, 1.0)};
    if (nearest != nullptr) {
        const Deed& truth = group.truths[nearest->truth];
        mistake.truth = truth.subject;
        mistake.size = nearest->whole();
        mistake.area |= truth.area;
        if (kind == MistakeKind::Time) {
            // The end that is further off, in the labels and as predicted.
            const bool isStart =
                std::abs(truth.frames.first - deed.frames.first) >= std::abs(truth.frames.end - deed.frames.end);
            mistake.before = isStart ? truth.frames.first : truth.frames.last();
            mistake.worst = isStart ? deed.frames.first : deed.frames.last();
        }
    }
    m_log.add(std::move(mistake));
}

void DeedMatcher::addTruths(const DeedGroup& group, std::span<const int> ranked,
                            const std::vector<std::uint32_t>& taken)
{
    std::vector<std::optional<ClassId>> takenFor(group.truths.size());
    for (const int prediction : ranked) {
        for (const Overlap& overlap : group.overlaps[prediction]) {
            if (!takenFor[overlap.truth] && overlap.whole() >= thresholdOf(m_errorBit)) {
                takenFor[overlap.truth] = group.predictions[prediction].subject.actionClass;
            }
        }
    }
    for (std::size_t place = 0; place < group.truths.size(); ++place) {
        const Deed& truth = group.truths[place];
        Tally* tally = tallyOf(truth);
        if (tally == nullptr) {
            continue;
        }
        const ClassId own = truth.subject.actionClass.value_or(ClassId());
        const bool isFound = (taken[place] >> m_errorBit & 1U) != 0;
        // A prediction of its own class that another truth has taken leaves it missed.
        const std::optional<ClassId> other = takenFor[place] == own ? std::nullopt : takenFor[place];
        ++tally->truths[0];
        tally->truths[1] += group.weight;
        ++tally->truthsByClip[m_place];
        ++m_result.confusion[{own, isFound ? own : other}];
        if (!isFound && m_log.isWanted()) {
            // Under a sure mistake, and the longer the higher.
            const double length = truth.frames.length();
            m_log.add({.frames = truth.frames,
                       .worst = middleOf(truth.frames),
                       .before = truth.frames.first - 1,
                       .area = truth.area,
                       .truth = truth.subject,
                       .predicted = {.actionClass = other},
                       .part = m_schema.nameOf(own),
                       .weight = 0.5 + 0.4 * length / (length + 100)});
        }
    }
}

void DeedMatcher::add(const DeedGroup& group)
{
    std::vector<int> ranked(group.predictions.size());
    std::iota(ranked.begin(), ranked.end(), 0);
    std::ranges::stable_sort(ranked, std::greater(), [&](int place) { return group.predictions[place].confidence; });
    std::vector<std::uint32_t> taken(group.truths.size());
    for (const int prediction : ranked) {
        Tally* tally = tallyOf(group.predictions[prediction]);
        if (tally == nullptr) {
            continue;
        }
        Guess& guess = tally->guesses.emplace_back(guessOf(group, prediction, taken));
        if ((guess.hits >> m_errorBit & 1U) == 0) {
            const auto found = kindOf(group, prediction, thresholdOf(m_errorBit));
            guess.kind = found.first;
            if (m_log.isWanted()) {
                logPrediction(group, prediction, found.first, found.second);
            }
        }
    }
    addTruths(group, ranked, taken);
}

ClipTally DeedMatcher::finish()
{
    m_result.mistakes = m_log.take();
    return std::move(m_result);
}

std::optional<double> meanPrecision(Tallies tallies, int bit, bool isWeighted)
{
    return meanOver(tallies, [&](const Tally& tally) {
        return Curve(tally.guesses, tally.truths.at(isWeighted ? 1 : 0), {bit, isWeighted}).area();
    });
}

std::optional<double> meanPrecisionOver(Tallies tallies, double first, double last, int step)
{
    std::vector<std::optional<double>> values;
    for (int bit = bitOf(first); bit <= bitOf(last); bit += step) {
        values.push_back(meanPrecision(tallies, bit));
    }
    return meanOf(values);
}

} // namespace kinemark
