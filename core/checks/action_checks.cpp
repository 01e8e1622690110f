#include "checks/checks.h"
#include "edit/action_search.h"
#include "model/text.h"
#include <set>

namespace kinemark {
namespace {

void checkGrid(const CheckedClip& clip, const Track& track, const std::vector<const Action*>& tubes,
               std::vector<Finding>& findings)
{
    const int grid = clip.schema.actionGrid;
    for (auto frame = firstWithoutAction(track, tubes, Frame{0}, grid); frame;
         frame = firstWithoutAction(track, tubes, *frame + 1, grid)) {
        addOrExtend(findings,
                    {Rule::ActionMissing, FrameRange::only(*frame),
                     filled(Tr::tr("%1 has no action on a frame that needs one."), clip.nameOf(track)), track.id},
                    grid);
    }
}

/// A person does one thing at a time. In a clip several things may happen at once, except in PKU-MMD's.
void checkOverlaps(const CheckedClip& clip, const std::vector<const Action*>& actions, std::vector<Finding>& findings)
{
    const bool isSolitary = clip.schema.isFrom("pku-mmd");
    std::map<ClassId, const Action*> latest;
    for (const Action* action : actions) {
        // AVA gives a person several actions on one instant.
        const bool excludesAll = action->actor ? !action->seconds : isSolitary;
        const Action*& earlier = latest[excludesAll ? ClassId() : action->actionClass];
        if (earlier != nullptr && earlier->frames.overlaps(action->frames)) {
            findings.push_back(
                {Rule::OverlappingActions, earlier->frames.intersected(action->frames),
                 filled(Tr::tr("“%1” starts before “%2” has ended."), clip.schema.nameOf(action->actionClass),
                        clip.schema.nameOf(earlier->actionClass)),
                 action->actor, action->id});
        }
        earlier = earlier == nullptr || action->frames.end > earlier->frames.end ? action : earlier;
    }
}

} // namespace

UsualLengths::UsualLengths(const Lengths& lengths)
{
    constexpr std::size_t fewest = 10;
    for (const auto& [actionClass, frames] : lengths) {
        if (frames.size() >= fewest) {
            const double median = std::log(std::max(1.0, medianOf(frames)));
            std::vector<double> deviations;
            std::ranges::transform(frames, std::back_inserter(deviations),
                                   [median](int length) { return std::abs(std::log(std::max(1, length)) - median); });
            m_spreads[actionClass] = {median, medianOf(deviations)};
        }
    }
}

std::optional<int> UsualLengths::missedBy(ClassId actionClass, int length) const
{
    const auto spread = m_spreads.find(actionClass);
    const bool isFar = spread != m_spreads.end() && std::abs(std::log(std::max(1, length)) - spread->median) >
                                                        std::max(std::log(3.0), 5.5 * spread->deviation);
    return isFar ? std::optional(qRound(std::exp(spread->median))) : std::nullopt;
}

void checkActions(const CheckedClip& clip, std::vector<Finding>& findings)
{
    const Annotations& labels = clip.labels;
    auto byActor = labels.actionsByActor();
    std::set<LabelId> acting;
    for (const auto& [actor, actions] : byActor) {
        checkOverlaps(clip, actions, findings);
        if (actor && !actions.empty()) {
            acting.insert(labels.find(*actor)->header.label);
        }
    }
    for (const Track& track : labels.tracks) {
        if (clip.schema.isFrom("hieve") && acting.contains(track.header.label)) {
            checkGrid(clip, track, byActor[track.id], findings);
        }
    }
    for (const UnfilledTube& tube : tubesToFill(labels)) {
        const Action& action = *labels.find(tube.id);
        findings.push_back(
            {Rule::TubeWithoutBoxes,
             {action.frames.clamped(tube.resumeFrom), action.frames.end},
             filled(Tr::tr("“%1” of %2 has frames without a box: %3."), clip.schema.nameOf(action.actionClass),
                    clip.nameOf(*labels.find(*action.actor)), tube.missing),
             action.actor,
             action.id});
    }
    for (const Action& action : labels.actions) {
        if (const auto usual = clip.lengths.missedBy(action.actionClass, action.frames.length())) {
            findings.push_back({Rule::UnusualLength, action.frames,
                                filled(Tr::tr("“%1” is %2 frames long here, and usually about %3."),
                                       clip.schema.nameOf(action.actionClass), action.frames.length(), *usual),
                                action.actor, action.id});
        }
    }
}

} // namespace kinemark
