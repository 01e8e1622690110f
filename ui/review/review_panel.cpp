#include "ui/review/review_panel.h"
#include "ui/review/review_desk.h"
#include "ui/review/sample_rows.h"
#include "ui/review/score_card.h"
#include "ui/style/choice_field.h"
#include "ui/style/widgets.h"
#include "ui/workspace/workspace.h"

namespace kinemark {

ReviewPanel::ReviewPanel(Workspace& workspace, Commands& commands, ReviewDesk& desk, const ReviewBoard& board)
{
    setRole(this, "panel");
    ReviewQueue& queue = desk.queue();
    auto* content = new ChoiceField(Tr::tr("Show"));
    content->addItems({QString(), Tr::tr("Escalated, in all clips"), Tr::tr("All samples of this clip")});
    auto* list = new RowList(Tr::tr("Samples"), RowList::Lines::Two, Tr::tr("There are none."));
    list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    list->setMinimumHeight(60);
    auto* column = makeLayout<QVBoxLayout>(this, {8, 10, 8, 10}, 7);
    column->addWidget(content);
    column->addWidget(list, 1);
    column->addWidget(makeRule());
    column->addWidget(new ScoreCard(workspace, commands, desk, board));

    const auto mark = [list, &desk, &queue] {
        list->setMarkedRow(desk.current() != nullptr ? queue.placeOf(desk.current()->item.sample.id) : -1);
    };
    connect(content, &QComboBox::activated, &queue,
            [&queue](int index) { queue.setContent(static_cast<ReviewQueue::Content>(index)); });
    connect(list, &RowList::rowClicked, &desk, [&desk, &queue](qsizetype row) {
        desk.open(queue.items().at(row)->clip, queue.items().at(row)->sample.id);
    });
    connect(&desk, &ReviewDesk::opened, list, mark);
    connect(&queue, &ReviewQueue::restarted, list, [list] {
        list->setMarkedRow(-1);
        list->scrollToTop();
    });
    connect(&queue, &ReviewQueue::changed, list, [=, &queue, &workspace] {
        content->setItemText(0, filled(Tr::tr("Waiting for me: %1"), queue.waitingCount()));
        content->setCurrentIndex(static_cast<int>(queue.content()));
        list->setRows(std::ssize(queue.items()),
                      [&queue, &workspace](qsizetype row) { return rowOf(*queue.items().at(row), workspace); });
        mark();
    });
}

} // namespace kinemark
