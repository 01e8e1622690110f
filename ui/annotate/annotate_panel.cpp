#include "ui/annotate/annotate_panel.h"

#include "render/figures.h"
#include "ui/annotate/action_commands.h"
#include "ui/annotate/class_picker.h"
#include "ui/annotate/person_card.h"
#include "ui/style/widgets.h"
#include "ui/workspace/workspace.h"

namespace kinemark {

AnnotatePanel::AnnotatePanel(Workspace& workspace, Commands& commands, Editor& editor, QWidget* footer)
    : m_workspace(workspace),
      m_people(new RowList(Tr::tr("People on this frame"), RowList::Lines::One,
                           Tr::tr("Nobody is labelled here. Press N, then drag a box around a person."))),
      m_classes(new RowList(Tr::tr("Actions"), RowList::Lines::One, Tr::tr("This project has no action classes.")))
{
    setRole(this, "panel");
    auto* column = makeLayout<QVBoxLayout>(this, {8, 12, 8, 10}, 8);
    column->addWidget(makeHeading(m_people->accessibleName()));
    column->addWidget(m_people, 2);
    column->addWidget(makeRule());
    column->addWidget(new PersonCard(workspace, commands, editor));
    column->addWidget(makeRule());
    column->addWidget(makeHeading(m_classes->accessibleName()));
    column->addWidget(m_classes, 3);
    column->addWidget(makeRule());
    column->addWidget(footer);

    connect(m_people, &RowList::rowClicked, this, [this](qsizetype row) {
        const TrackId person = m_listed[row];
        emit m_workspace.interrupted();
        m_workspace.select({.person = person});
    });
    connect(m_classes, &RowList::rowClicked, this, [this](qsizetype row) {
        emit m_workspace.interrupted();
        applyClass(m_workspace, m_workspace.schema().classes[row].id);
    });
    connect(&workspace, &Workspace::clipChanged, this, &AnnotatePanel::showClasses);
    connect(&workspace, &Workspace::selectionChanged, this, &AnnotatePanel::showPeople);
    connect(&workspace, &Workspace::labelsChanged, this, &AnnotatePanel::showPeople);
    connect(&workspace.player(), &Player::shownChanged, this, &AnnotatePanel::showPeople);
}

void AnnotatePanel::showPeople()
{
    const Schema& schema = m_workspace.schema();
    const Action* selectedAction = m_workspace.selectedAction();
    std::optional<ClassId> doing;
    QList<ListRow> rows;
    m_listed.clear();
    for (const Figure& figure : figuresAt(m_workspace.shownLabels(), schema, m_workspace.frame())) {
        if (figure.track && figure.number) {
            m_listed.append(*figure.track);
            rows.append({.badge = toText(*figure.number),
                         .colour = figure.colour,
                         .title = figure.actionClass ? schema.nameOf(*figure.actionClass) : QString(),
                         .detail = figure.actionClass ? QString() : Tr::tr("no action"),
                         .status = figure.box && !figure.box->visible ? Tr::tr("invisible") : QString()});
            doing = figure.track == m_workspace.selection().person ? figure.actionClass : doing;
        }
    }
    doing = selectedAction != nullptr ? selectedAction->actionClass : doing;
    m_people->setRows(rows);
    m_people->setMarkedRow(m_listed.indexOf(m_workspace.selection().person.value_or(TrackId())));
    m_classes->setMarkedRow(doing ? schema.placeOf(*doing).value_or(-1) : -1);
}

void AnnotatePanel::showClasses()
{
    QList<ListRow> rows;
    for (qsizetype place = 0; place < m_workspace.schema().classes.size(); ++place) {
        rows.append(classRow(m_workspace.schema(), place));
    }
    m_classes->setRows(rows);
}

} // namespace kinemark
