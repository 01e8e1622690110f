#include "ui/review/submit_box.h"

#include "ui/review/review_desk.h"
#include "ui/review/sample_list.h"
#include "ui/style/widgets.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

namespace kinemark {

SubmitBox::SubmitBox(Workspace& workspace, Commands& commands, ReviewDesk& desk)
{
    auto* returned = new SampleList(Tr::tr("To do"), workspace, desk, SampleList::Which::Returned);
    returned->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    QLabel* heading = makeHeading(Tr::tr("To do: returned to you"));
    QLabel* verdict = makeWrappedLabel({}, "");
    QLabel* tally = makeWrappedLabel();
    auto* column = makeLayout<QVBoxLayout>(this, {}, 6);
    column->addWidget(heading);
    column->addWidget(returned);
    auto* inset = makeLayout<QVBoxLayout>(nullptr, {6, 0, 6, 0}, 8);
    inset->addWidget(verdict);
    inset->addWidget(tally);
    inset->addWidget(makeButton(commands.action(CommandId::Submit), "primary"));
    column->addLayout(inset);

    const auto refresh = [=, &desk, &workspace] {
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
    };
    connect(&desk.board(), &ReviewBoard::changed, this, refresh);
    connect(&desk, &ReviewDesk::currentChanged, this, refresh);
}

} // namespace kinemark
