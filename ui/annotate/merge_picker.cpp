#include "ui/annotate/merge_picker.h"

#include "edit/identity_edits.h"
#include "render/colours.h"
#include "ui/annotate/crop_view.h"
#include "ui/style/picker.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"
#include "ui/workspace/workspace.h"

#include <QCheckBox>

namespace kinemark {
namespace {

int gapOf(const MergeCandidate& candidate)
{
    return std::max(0, candidate.laterStart - candidate.earlierEnd - 1);
}

ListRow candidateRow(const Track& other, const MergeCandidate& candidate)
{
    const bool overlaps = candidate.sharedFrames > 0;
    const QString gap = gapOf(candidate) == 0
                            ? Tr::tr("no gap")
                            : counted(gapOf(candidate), Tr::tr("gap of %1 frame"), Tr::tr("gap of %1 frames"));
    return {.badge = toText(other.header.number),
            .colour = colourOf(other.header.number),
            .title = framesText(other.span()),
            .status = overlaps
                          ? counted(candidate.sharedFrames, Tr::tr("both on %1 frame"), Tr::tr("both on %1 frames"))
                          : gap,
            .statusColour = overlaps ? theme().warning : QColor()};
}

} // namespace

void askWhomToMerge(Workspace& workspace, const Track& person, QWidget* over)
{
    std::vector<MergeCandidate> candidates = mergeCandidates(workspace.labels(), person);
    if (const QList<TrackId>& others = workspace.selection().others; others.size() == 1) {
        std::erase_if(candidates, [&](const MergeCandidate& candidate) { return candidate.other != others.first(); });
    }
    if (candidates.empty()) {
        workspace.tell(Tr::tr("There is nobody else with the same label to merge with."));
        return;
    }
    auto* picker = new Picker(over, filled(Tr::tr("Who else is person %1?"), person.header.number));
    auto* crops = new QWidget;
    auto* before = new CropView(workspace.player().video());
    auto* after = new CropView(workspace.player().video());
    auto* row = makeLayout<QHBoxLayout>(crops, {}, 8);
    row->addWidget(before);
    row->addWidget(after);
    QLabel* outcome = makeWrappedLabel();
    auto* bridges = new QCheckBox(Tr::tr("&Interpolate the boxes through the gap"));
    bridges->setFocusPolicy(Qt::NoFocus);
    for (QWidget* part : std::initializer_list<QWidget*>{crops, outcome, bridges}) {
        picker->addFooter(part);
    }

    QList<Offer> offers;
    for (const MergeCandidate& candidate : candidates) {
        const Track& other = *workspace.labels().find(candidate.other);
        const auto ends = inOrderOfAppearance(person, other);
        const auto show = [=, earlier = *ends.first, later = *ends.second] {
            before->showPerson(earlier, candidate.earlierEnd);
            after->showPerson(later, candidate.laterStart);
            bridges->setEnabled(gapOf(candidate) > 0);
            outcome->setText(filled(candidate.sharedFrames > 0
                                        ? Tr::tr("They become person %1. Where both are, person %2's shapes go.")
                                        : Tr::tr("Person %2 becomes part of person %1."),
                                    earlier.header.number, later.header.number));
        };
        const auto merge = [&workspace, bridges, kept = ends.first->id, added = ends.second->id] {
            if (workspace.submit(mergePeople(workspace.labels(), workspace.schema(), kept, added,
                                             bridges->isChecked() ? Link::Linear : Link::Gap))) {
                workspace.select({.person = kept});
            }
        };
        offers.append(
            {candidateRow(other, candidate), toText(other.header.number), {toText(other.header.number)}, merge, show});
    }
    picker->ask(offers, {480, 400 + 26 * static_cast<int>(std::clamp<qsizetype>(offers.size(), 2, 5))});
}

} // namespace kinemark
