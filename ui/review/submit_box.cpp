#include "ui/review/submit_box.h"
#include "ui/review/check_board.h"
#include "ui/workspace/key_map.h"

#include "ui/review/inbox.h"
#include "ui/review/sample_rows.h"
#include "ui/style/widgets.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

namespace kinemark {

namespace {

/// Shows while an edit to what is selected would void a score.
QLabel* makeApprovalWarning(Workspace& workspace, const ReviewBoard& board)
{
    QLabel* warning = makeWrappedLabel({}, "warning");
    warning->hide();
    const auto refresh = [warning, &workspace, &board] {
        const Selection& selection = workspace.selection();
        const auto own = board.survey().beyondDraft.find(selection.person);
        FrameRange accepted;
        bool isOnlyActions = true;
        for (const ReviewItem* item :
             own != board.survey().beyondDraft.end() ? own->second : std::vector<const ReviewItem*>()) {
            const Sample& sample = item->sample;
            const bool isInHand = selection.action ? sample.action == selection.action
                                                   : selection.person && sample.frames.contains(workspace.frame());
            if (isInHand && item->standing.state == ReviewState::Accepted) {
                accepted = accepted.united(sample.frames);
                isOnlyActions = isOnlyActions && sample.action;
            }
        }
        warning->setText(filled(isOnlyActions ? Tr::tr("The action is accepted on %1. An edit here voids that.")
                                              : Tr::tr("Accepted on %1. An edit here voids that."),
                                framesText(accepted)));
        warning->setVisible(!accepted.isEmpty());
    };
    QObject::connect(&board, &ReviewBoard::changed, warning, refresh);
    QObject::connect(&workspace, &Workspace::selectionChanged, warning, refresh);
    QObject::connect(&workspace.player(), &Player::shownChanged, warning, refresh);
    return warning;
}

/// Empty if nothing about the open clip is assigned.
QString assignmentText(const Workspace& workspace)
{
    const Catalog& catalog = workspace.view().catalog;
    QStringList classes;
    for (const ActionClass& each :
         catalog.policy.assignments.isEmpty() ? QList<ActionClass>() : catalog.schema.classes) {
        const auto assignee = catalog.policy.assigneeOf(Duty::Label, {}, each.id);
        classes += assignee && workspace.user() != nullptr && assignee->includes(*workspace.user())
                       ? QStringList{each.fullName()}
                       : QStringList();
    }
    if (!classes.isEmpty()) {
        return filled(Tr::tr("Your actions: %1."), listed(classes, 4));
    }
    const auto assignee =
        workspace.clip() != nullptr ? catalog.policy.assigneeOf(Duty::Label, workspace.clip()->id) : std::nullopt;
    return assignee ? filled(Tr::tr("This clip is for %1 to label."), catalog.nameOf(*assignee)) : QString();
}

QString summaryText(const Workspace& workspace, const ReviewBoard& board, const CheckBoard& checks)
{
    QStringList parts{workspace.labels().isEmpty() ? Tr::tr("Submit once people are labelled.")
                                                   : filled(Tr::tr("Samples: %1"), tallyText(board.survey()))};
    if (const qsizetype found = std::ssize(checks.findings()); found > 0) {
        parts.append(
            withKeys(counted(found, Tr::tr("%1 finding ({NextFinding})"), Tr::tr("%1 findings ({NextFinding})")))
                .replace(u' ', QChar::Nbsp));
    }
    return parts.join(" · ");
}

} // namespace

SubmitBox::SubmitBox(Workspace& workspace, Commands& commands, Inbox& inbox, const ReviewBoard& board,
                     const CheckBoard& checks)
{
    auto* returned = new RowList(Tr::tr("Inbox"), RowList::Lines::Two, {});
    returned->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    QLabel* heading = makeHeading({});
    QLabel* assignment = makeWrappedLabel();
    QLabel* tally = makeWrappedLabel();
    auto* column = makeLayout<QVBoxLayout>(this, {}, 6);
    column->addWidget(heading);
    column->addWidget(returned);
    auto* inset = makeLayout<QVBoxLayout>(nullptr, {6, 0, 6, 0}, 8);
    inset->addWidget(makeApprovalWarning(workspace, board));
    inset->addWidget(assignment);
    inset->addWidget(tally);
    inset->addWidget(makeButton(commands.action(CommandId::Submit), "primary"));
    column->addLayout(inset);

    const auto rowAt = [&inbox, &workspace](qsizetype place) {
        const Inbox::Entry& entry = inbox.entries().at(place);
        ListRow row = rowOf(entry.item, workspace);
        const Remark remark = entry.remark();
        QStringList details{remark.text, remark.frames.isEmpty() ? QString() : framesText(remark.frames), row.detail};
        details.removeAll(QString());
        row.detail = details.join(" · ");
        // An edit for one of the checker's reasons says nothing about the others.
        if (entry.item.standing.verdict()->remarks.size() > 1 && !inbox.wasTended(entry)) {
            row.status = titleOf(ReviewState::Returned);
            row.statusColour = colourOf(ReviewState::Returned);
        }
        return row;
    };
    const auto refresh = [=, this, &inbox, &board, &workspace, &checks] {
        const qsizetype count = std::ssize(inbox.entries());
        returned->setRows(count, rowAt);
        returned->setMarkedRow(inbox.openRow());
        heading->setText(filled(withKeys(Tr::tr("Returned to you: %1  (“{NextSample}” goes to the next)")), count));
        heading->setVisible(count > 0);
        returned->setVisible(count > 0);
        // A fifth of the window at most: the people and their actions need the rest.
        const int rowHeight = std::max(1, returned->sizeHintForRow(0));
        const qsizetype mostRows = std::max(2, window()->height() / 5 / rowHeight);
        returned->setFixedHeight(static_cast<int>(std::min(count, mostRows)) * rowHeight + 2);
        assignment->setText(assignmentText(workspace));
        assignment->setVisible(!assignment->text().isEmpty());
        tally->setText(summaryText(workspace, board, checks));
    };
    connect(returned, &RowList::rowClicked, &inbox, &Inbox::open);
    connect(&checks, &CheckBoard::changed, this, refresh);
    connect(&inbox, &Inbox::changed, this, refresh);
}

} // namespace kinemark
