#include "ui/annotate/annotate_panel.h"
#include "ui/review/finding_list.h"

#include "model/text.h"
#include "ui/annotate/class_list.h"
#include "ui/annotate/details_form.h"
#include "ui/annotate/editor.h"
#include "ui/annotate/people_list.h"
#include "ui/annotate/person_card.h"
#include "ui/annotate/tube_list.h"
#include "ui/style/widgets.h"
#include "ui/workspace/commands.h"

#include <QTabBar>
#include <QTabWidget>

namespace kinemark {

AnnotatePanel::AnnotatePanel(Workspace& workspace, Commands& commands, Editor& editor, FindingList* findings,
                             QWidget* footer)
{
    setRole(this, "panel");
    auto* people = new PeopleList(workspace, commands);
    auto* tubes = new TubeList(workspace, commands);
    auto* tabs = new QTabWidget;
    tabs->setFocusPolicy(Qt::NoFocus);
    tabs->tabBar()->setFocusPolicy(Qt::NoFocus);
    tabs->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    tabs->setMinimumHeight(110);
    tabs->addTab(new ClassList(workspace, editor.classKeys()), Tr::tr("Actions"));
    tabs->addTab(scrolling(new DetailsForm(workspace)), Tr::tr("Details"));
    const auto addCounted = [&]<class List>(List* list, const QString& title, CommandId next) {
        tabs->setTabToolTip(tabs->addTab(list, title), list->accessibleName());
        connect(list, &List::countChanged, tabs, [tabs, list, title] {
            const QString count = list->count() > 99 ? QString("99+") : toText(list->count());
            tabs->setTabText(tabs->indexOf(list), list->count() > 0 ? filled("%1 %2", title, count) : title);
        });
        commands.bind(next, [tabs, list] { tabs->setCurrentWidget(list); });
    };
    addCounted(tubes, Tr::tr("Tubes"), CommandId::NextTubeToFill);
    addCounted(findings, Tr::tr("To do"), CommandId::NextFinding);

    auto* column = makeLayout<QVBoxLayout>(this, {8, 12, 8, 10}, 7);
    column->addWidget(makeHeading(people->accessibleName()));
    column->addWidget(people, 1);
    column->addWidget(makeRule());
    column->addWidget(new PersonCard(workspace, commands, editor));
    column->addWidget(tabs, 2);
    column->addWidget(makeRule());
    column->addWidget(footer);
}

} // namespace kinemark
