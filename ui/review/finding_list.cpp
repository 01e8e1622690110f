#include "ui/review/finding_list.h"
#include "render/colours.h"
#include "ui/style/form_dialog.h"
#include "ui/style/theme.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/key_map.h"
#include "ui/workspace/workspace.h"
#include <QLineEdit>

namespace kinemark {

FindingList::FindingList(Workspace& workspace, Commands& commands, CheckBoard& board)
    : RowList(Tr::tr("Findings"), Lines::Two, {}), m_workspace(workspace), m_board(board)
{
    connect(&board, &CheckBoard::changed, this, &FindingList::refresh);
    connect(&workspace, &Workspace::clipChanged, this, [this] { m_opened.reset(); });
    connect(this, &RowList::rowClicked, this, [this](qsizetype row) { open(m_board.findings().at(row)); });
    connect(this, &RowList::switchClicked, this, [this](qsizetype row) { askToDismiss(m_board.findings().at(row)); });
    commands.bind(CommandId::NextFinding, [this] { openNext(); });
    commands.bind(CommandId::DismissFinding, [this] {
        markedRow() >= 0 ? askToDismiss(*m_opened)
                         : m_workspace.tell(withKeys(Tr::tr("Go to a finding first, with {NextFinding}.")));
    });
}

void FindingList::refresh()
{
    const std::vector<Finding>& findings = m_board.findings();
    const qsizetype dismissed = m_board.dismissedCount();
    setEmptyText(!m_board.isCurrent() && dismissed == 0
                     ? Tr::tr("Checking…")
                     : Tr::tr("The automatic checks find nothing in this clip.") +
                           (dismissed > 0 ? filled(Tr::tr(" Dismissed: %1."), dismissed) : QString()));
    setRows(std::ssize(findings), [this](qsizetype row) { return rowOf(m_board.findings().at(row)); });
    const auto opened = m_opened ? std::ranges::find(findings, m_opened->id(), &Finding::id) : findings.end();
    setMarkedRow(opened == findings.end() ? -1 : opened - findings.begin());
    emit countChanged();
}

ListRow FindingList::rowOf(const Finding& finding) const
{
    const Track* track = finding.person ? m_workspace.labels().find(*finding.person) : nullptr;
    return {.badge = track != nullptr ? toText(track->header.number) : QString(),
            .colour = track != nullptr ? colourOf(track->header.number) : theme().faint,
            .title = titleOf(finding.rule),
            .detail = framesText(finding.frames),
            .switches = {{"check2", Tr::tr("Dismiss…")}}};
}

void FindingList::open(Finding finding)
{
    const Selection selection{.person = finding.person,
                              .others = finding.other ? QList{*finding.other} : QList<TrackId>(),
                              .joints = finding.joint && finding.person ? QList{*finding.joint} : QList<JointIndex>(),
                              .action = finding.action};
    m_workspace.goTo(selection.within(m_workspace.labels()), finding.frames.first);
    m_workspace.tell(
        filled(withKeys(Tr::tr("%1\n{NextFinding} goes on. {DismissFinding} dismisses it.")), finding.message));
    m_opened = std::move(finding);
    refresh();
}

void FindingList::openNext()
{
    const std::vector<Finding>& findings = m_board.findings();
    if (findings.empty()) {
        m_workspace.tell(m_board.isCurrent() ? Tr::tr("The automatic checks find nothing in this clip.")
                                             : Tr::tr("Still checking…"));
        return;
    }
    // After one that has been mended comes the first that is not before it.
    const auto later = std::ranges::find_if(
        findings, [this](const Finding& each) { return !m_opened || each.frames.first >= m_opened->frames.first; });
    const qsizetype next = markedRow() >= 0 ? markedRow() + 1 : later - findings.begin();
    open(findings[next % std::ssize(findings)]);
}

void FindingList::askToDismiss(const Finding& finding)
{
    auto* dialog = new FormDialog(this, Tr::tr("Dismiss the finding"), finding.message, Tr::tr("Dismiss"));
    auto* reason = dialog->addField(Tr::tr("Why it is no fault"), new QLineEdit);
    reason->setAccessibleName(Tr::tr("Reason"));
    dialog->ask([this, id = finding.id(), reason] { return m_board.dismiss(id, reason->text()); });
}

} // namespace kinemark
