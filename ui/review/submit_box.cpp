#include "ui/review/submit_box.h"
#include "ui/review/check_board.h"
#include "ui/workspace/key_map.h"

#include "ui/review/review_desk.h"
#include "ui/review/sample_list.h"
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
        for (const ReviewItem* item :
             own != board.survey().beyondDraft.end() ? own->second : std::vector<const ReviewItem*>()) {
            const Sample& sample = item->sample;
            const bool isInHand = selection.action ? sample.action == selection.action
                                                   : selection.person && sample.frames.contains(workspace.frame());
            accepted =
                isInHand && item->standing.state == ReviewState::Accepted ? accepted.united(sample.frames) : accepted;
        }
        warning->setText(filled(Tr::tr("Accepted on %1. An edit here voids that."), framesText(accepted)));
        warning->setVisible(!accepted.isEmpty());
    };
    QObject::connect(&board, &ReviewBoard::changed, warning, refresh);
    QObject::connect(&workspace, &Workspace::selectionChanged, warning, refresh);
    QObject::connect(&workspace.player(), &Player::shownChanged, warning, refresh);
    return warning;
}

} // namespace

SubmitBox::SubmitBox(Workspace& workspace, Commands& commands, ReviewDesk& desk, const CheckBoard& checks)
{
    auto* returned = new SampleList(Tr::tr("To do"), workspace, desk, SampleList::Which::Returned);
    returned->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    QLabel* heading = makeHeading(Tr::tr("Returned to you"));
    QLabel* verdict = makeWrappedLabel({}, "");
    QLabel* tally = makeWrappedLabel();
    auto* column = makeLayout<QVBoxLayout>(this, {}, 6);
    column->addWidget(heading);
    column->addWidget(returned);
    auto* inset = makeLayout<QVBoxLayout>(nullptr, {6, 0, 6, 0}, 8);
    inset->addWidget(verdict);
    inset->addWidget(makeApprovalWarning(workspace, desk.board()));
    inset->addWidget(tally);
    inset->addWidget(makeButton(commands.action(CommandId::Submit), "primary"));
    column->addLayout(inset);

    const auto refresh = [=, &desk, &workspace, &checks] {
        constexpr qsizetype mostRows = 2;
        const qsizetype count = returned->count();
        heading->setVisible(count > 0);
        returned->setVisible(count > 0);
        returned->setFixedHeight(static_cast<int>(std::min(count, mostRows)) * returned->sizeHintForRow(0) + 2);
        const ReviewItem* open = desk.current();
        verdict->setVisible(open != nullptr && open->standing.awaitsResubmission && open->standing.verdict);
        if (open != nullptr && open->standing.verdict) {
            verdict->setText(filled("%1 %2", workspace.view().catalog.nameOf(open->standing.verdict->user),
                                    verdictText(open->standing)));
        }
        tally->setText(workspace.labels().isEmpty() ? Tr::tr("Submit once people are labelled.")
                                                    : filled(Tr::tr("Samples: %1"), tallyText(desk.board().survey())));
        if (const qsizetype found = std::ssize(checks.findings()); found > 0) {
            tally->setText(filled("%1 · %2", tally->text(),
                                  withKeys(counted(found, Tr::tr("%1\u00a0finding\u00a0({NextFinding})"),
                                                   Tr::tr("%1\u00a0findings\u00a0({NextFinding})")))));
        }
    };
    connect(&desk.board(), &ReviewBoard::changed, this, refresh);
    connect(&checks, &CheckBoard::changed, this, refresh);
    connect(&desk, &ReviewDesk::currentChanged, this, refresh);
}

} // namespace kinemark
