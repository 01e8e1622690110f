#include "checks/finding.h"
#include "model/digest.h"
#include "model/text.h"

namespace kinemark {

QString keywordOf(Rule rule)
{
    return std::array{
        "box-jump",       "duplicate-box",      "identity-swap",       "empty-box",         "box-outside",
        "side-flip",      "bone-jump",          "joint-outside",       "pose-missing",      "pose-too-small",
        "action-missing", "tube-without-boxes", "overlapping-actions", "reversed-interval", "unusual-length",
        "view-missing",   "view-class",         "view-boundary"}
        .at(static_cast<std::size_t>(rule));
}

QString titleOf(Rule rule)
{
    return std::array{Tr::tr("Box jumps"),
                      Tr::tr("Labelled twice"),
                      Tr::tr("Identities swapped"),
                      Tr::tr("Empty box"),
                      Tr::tr("Box outside the picture"),
                      Tr::tr("Left and right flip"),
                      Tr::tr("Bone changes length"),
                      Tr::tr("Joint outside the box"),
                      Tr::tr("No pose"),
                      Tr::tr("Too small for a pose"),
                      Tr::tr("No action"),
                      Tr::tr("Tube lacks boxes"),
                      Tr::tr("Actions overlap"),
                      Tr::tr("Interval reversed"),
                      Tr::tr("Unusual length"),
                      Tr::tr("Missing in a view"),
                      Tr::tr("Views differ in class"),
                      Tr::tr("Views differ in timing")}
        .at(static_cast<std::size_t>(rule));
}

FindingId Finding::id() const
{
    Hasher hasher;
    hasher.add(rule, frames, person.value_or(TrackId()), action.value_or(ActionId()), joint.value_or(-1),
               other.value_or(TrackId()));
    return hasher.digest().asId<FindingId>();
}

void addOrExtend(std::vector<Finding>& findings, Finding finding, int reach)
{
    if (Finding* latest = findings.empty() ? nullptr : &findings.back();
        latest != nullptr && latest->rule == finding.rule && latest->person == finding.person &&
        latest->other == finding.other && latest->joint == finding.joint &&
        finding.frames.first <= latest->frames.end + reach) {
        latest->frames = latest->frames.united(finding.frames);
    } else {
        findings.push_back(std::move(finding));
    }
}

} // namespace kinemark
