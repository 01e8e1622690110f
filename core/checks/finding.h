#pragma once

#include "model/annotations.h"

namespace kinemark {

/// The values go into the ids of findings, which project files store.
enum class Rule : std::uint8_t {
    BoxJump,
    DuplicateBox,
    IdentitySwap,
    EmptyBox,
    BoxOutside,
    SideFlip,
    BoneJump,
    JointOutside,
    PoseMissing,
    PoseTooSmall,
    ActionMissing,
    TubeWithoutBoxes,
    OverlappingActions,
    ReversedInterval,
    UnusualLength,
    ViewMissing,
    ViewClass,
    ViewBoundary,
};

/// The stable word for scripts, and the translated title for the window.
QString keywordOf(Rule rule);
QString titleOf(Rule rule);

/// Something that may be a fault.
struct Finding {
    Rule rule = Rule::BoxJump;
    FrameRange frames;
    QString message;
    std::optional<TrackId> person;
    std::optional<ActionId> action;
    std::optional<JointIndex> joint;
    std::optional<TrackId> other;

    /// The same on every machine, and for as long as it has the same subject and frames.
    FindingId id() const;
};

/// Adds `finding`, or lengthens the latest if that is the same but for ending up to `reach` frames earlier.
void addOrExtend(std::vector<Finding>& findings, Finding finding, int reach = 0);

} // namespace kinemark
