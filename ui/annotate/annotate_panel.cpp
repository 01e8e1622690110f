#include "ui/annotate/annotate_panel.h"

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

AnnotatePanel::AnnotatePanel(Workspace& workspace, Commands& commands, Editor& editor, QWidget* footer)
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
    tabs->addTab(tubes, tubes->accessibleName());
    connect(tubes, &TubeList::countChanged, tabs, [tabs, tubes] {
        tabs->setTabText(tabs->indexOf(tubes), tubes->count() > 0
                                                   ? filled("%1 (%2)", tubes->accessibleName(), tubes->count())
                                                   : tubes->accessibleName());
    });
    commands.bind(CommandId::NextTubeToFill, [tabs, tubes] { tabs->setCurrentWidget(tubes); });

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
