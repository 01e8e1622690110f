#include "ui/review/sample_list.h"

#include "render/colours.h"
#include "ui/review/review_desk.h"
#include "ui/style/theme.h"
#include "ui/workspace/workspace.h"

namespace kinemark {

SampleList::SampleList(const QString& name, Workspace& workspace, ReviewDesk& desk, Which which)
    : RowList(name, Lines::Two, {}), m_workspace(workspace), m_desk(desk), m_which(which)
{
    connect(this, &RowList::rowClicked, this, [this](qsizetype row) { m_desk.open(itemAt(row).sample.id); });
    connect(&desk.board(), &ReviewBoard::changed, this, &SampleList::refresh);
    connect(&desk, &ReviewDesk::currentChanged, this, &SampleList::refresh);
}

const ReviewItem& SampleList::itemAt(qsizetype row) const
{
    const Survey& survey = m_desk.board().survey();
    return m_which == Which::All ? survey.items.at(row) : *survey.returned.at(row);
}

ListRow SampleList::rowOf(const ReviewItem& item) const
{
    const Annotations& labels = m_workspace.labels();
    const Standing& standing = item.standing;
    const Track* track = item.sample.track ? labels.find(*item.sample.track) : nullptr;
    QStringList details{toText(item.sample.frames)};
    if (standing.round > 1) {
        details.append(filled(Tr::tr("round %1"), standing.round));
    }
    if (standing.verdict && (standing.isVerdictLatest || standing.awaitsResubmission)) {
        details.append(verdictText(standing));
    }
    const bool isMended = standing.awaitsResubmission && standing.state == ReviewState::Draft;
    return {.colour = track != nullptr ? colourOf(track->header.number) : theme().faint,
            .title = titleOf(item.sample, labels, m_workspace.schema()),
            .detail = details.join(" · "),
            .status = isMended ? Tr::tr("Edited") : titleOf(standing.state),
            .statusColour = colourOf(standing.state)};
}

void SampleList::refresh()
{
    const Survey& survey = m_desk.board().survey();
    const ReviewItem* open = m_desk.current();
    setRows(m_which == Which::All ? std::ssize(survey.items) : std::ssize(survey.returned),
            [this](qsizetype row) { return rowOf(itemAt(row)); });
    if (open == nullptr) {
        setMarkedRow(-1);
    } else {
        setMarkedRow(m_which == Which::All ? open - survey.items.data()
                                           : std::ranges::find(survey.returned, open) - survey.returned.begin());
    }
}

QString verdictText(const Standing& standing)
{
    if (!standing.verdict) {
        return {};
    }
    const ReviewEvent& verdict = *standing.verdict;
    const QString mark =
        verdict.step == ReviewStep::Score ? filled(Tr::tr("scored %1"), verdict.score.value) : Tr::tr("decided");
    return verdict.comment.isEmpty() ? mark : filled("%1: %2", mark, verdict.comment);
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
