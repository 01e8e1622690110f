#include "ui/review/sample_list.h"

#include "render/colours.h"
#include "ui/review/review_desk.h"
#include "ui/style/theme.h"
#include "ui/workspace/workspace.h"

namespace kinemark {

SampleList::SampleList(const QString& name, const QString& emptyText, Workspace& workspace, ReviewDesk& desk,
                       Filter wanted)
    : RowList(name, Lines::Two, emptyText), m_workspace(workspace), m_desk(desk), m_wanted(std::move(wanted))
{
    connect(this, &RowList::rowClicked, this, [this](qsizetype row) { m_desk.open(m_listed[row]); });
    connect(&desk.board(), &ReviewBoard::changed, this, &SampleList::refresh);
    connect(&desk, &ReviewDesk::currentChanged, this, &SampleList::refresh);
}

void SampleList::refresh()
{
    const Annotations& labels = m_workspace.labels();
    QList<ListRow> listed;
    m_listed.clear();
    for (const ReviewItem& item : m_desk.board().items()) {
        if (!m_wanted(item)) {
            continue;
        }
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
        m_listed.append(item.sample.id);
        listed.append({.colour = track != nullptr ? colourOf(track->header.number) : theme().faint,
                       .title = titleOf(item.sample, labels, m_workspace.schema()),
                       .detail = details.join(" · "),
                       .status = isMended ? Tr::tr("Edited") : titleOf(standing.state),
                       .statusColour = colourOf(standing.state)});
    }
    setRows(listed);
    setMarkedRow(m_desk.current() != nullptr ? m_listed.indexOf(m_desk.current()->sample.id) : -1);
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

QString tallyText(std::span<const ReviewItem> items)
{
    std::map<ReviewState, int> counts;
    for (const ReviewItem& item : items) {
        ++counts[item.standing.state];
    }
    QStringList parts;
    for (const auto& [state, count] : counts) {
        parts.append(filled("%1\u00a0%2", count, titleOf(state).toLower()));
    }
    return parts.join(" · ");
}

} // namespace kinemark
