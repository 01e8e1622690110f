#include "ui/review/sample_rows.h"
#include "render/colours.h"
#include "review/risk.h"
#include "ui/style/theme.h"
#include "ui/workspace/workspace.h"

namespace kinemark {

ListRow rowOf(const ReviewItem& item, const Workspace& workspace)
{
    const Standing& standing = item.standing;
    const Clip* clip = workspace.view().catalog.find(item.clip);
    QStringList details{toText(item.sample.frames)};
    if (standing.round > 1) {
        details.append(filled(Tr::tr("round %1"), standing.round));
    }
    if (standing.isVerdictLatest) {
        details.append(deedOf(*standing.verdict()));
    }
    // Last, since a long name is what can best be cut short.
    if (clip != nullptr && clip != workspace.clip()) {
        details.append(clip->name);
    }
    ListRow row{.colour = item.sample.person ? colourOf(*item.sample.person) : theme().faint,
                .title = titleOf(item.sample, workspace.schema()),
                .detail = details.join(" · "),
                .status = titleOf(standing.state),
                .statusColour = colourOf(standing.state)};
    if (standing.awaitsResubmission() && (standing.state == ReviewState::Draft || standing.isAnswered())) {
        row.status = standing.state == ReviewState::Draft ? Tr::tr("Edited") : Tr::tr("Answered");
        row.statusColour = theme().muted;
    } else if (standing.state == ReviewState::Submitted && standing.request()->step == ReviewStep::Correct) {
        row.status = Tr::tr("Corrected");
    } else if (standing.state == ReviewState::Submitted && standing.request()->risk >= notableRisk) {
        row.status = Tr::tr("Suspect");
        row.statusColour = theme().warning;
    }
    return row;
}

QString textOf(const ReviewEvent& event, const Catalog& catalog)
{
    const QString deed = filled("%1 %2", catalog.nameOf(event.user), deedOf(event));
    return event.remarks.isEmpty() ? deed : filled("%1: %2", deed, remarksOf(event, catalog.schema));
}

QString tallyText(const Survey& survey)
{
    QStringList parts;
    for (const auto& [state, count] : survey.tally) {
        parts.append(filled("%1\u00a0%2", count, titleOf(state).toLower()));
    }
    return parts.join(" · ");
}

} // namespace kinemark
