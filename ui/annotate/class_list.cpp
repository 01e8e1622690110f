#include "ui/annotate/class_list.h"

#include "ui/annotate/class_keys.h"
#include "ui/style/choice_field.h"
#include "ui/style/widgets.h"
#include "ui/workspace/key_map.h"
#include "ui/workspace/workspace.h"

namespace kinemark {

ClassList::ClassList(Workspace& workspace, ClassKeys& keys)
    : m_workspace(workspace), m_keys(keys), m_groups(new ChoiceField(Tr::tr("Group of classes"))),
      m_list(new RowList(Tr::tr("Actions"), RowList::Lines::One,
                         Tr::tr("This project has no action classes. A lead adds them under File > Schema."))),
      m_definition(makeWrappedLabel()), m_definitionArea(scrolling(m_definition))
{

    m_definition->setAlignment(Qt::AlignTop);
    m_definition->setContentsMargins(6, 0, 6, 0);
    // Fixed, so that the rows stay under the pointer whatever the definition's length.
    m_definitionArea->setFixedHeight(52);
    auto* column = makeLayout<QVBoxLayout>(this, {0, 6, 0, 0}, 6);
    column->addWidget(m_groups);
    column->addWidget(m_list, 1);
    column->addWidget(m_definitionArea);

    connect(m_groups, &QComboBox::activated, this,
            [this](int place) { m_keys.setGroup(m_workspace.schema().classGroups().value(place)); });
    connect(m_list, &RowList::rowClicked, this, [this](qsizetype row) {
        const ClassId chosen = m_listed[row].id;
        emit m_workspace.interrupted();
        m_keys.give(chosen);
    });
    connect(m_list, &RowList::rowHovered, this, [this](qsizetype row) {
        m_hovered = row;
        showCurrent();
    });
    connect(&keys, &ClassKeys::groupChanged, this, &ClassList::showClasses);
    connect(&workspace, &Workspace::schemaChanged, this, &ClassList::showClasses);
    connect(&workspace, &Workspace::selectionChanged, this, &ClassList::showCurrent);
    connect(&workspace, &Workspace::labelsChanged, this, &ClassList::showCurrent);
    connect(&workspace.player(), &Player::shownChanged, this, &ClassList::showCurrent);
}

void ClassList::showClasses()
{
    const Schema& schema = m_workspace.schema();
    m_groups->clear();
    for (const QString& group : schema.classGroups()) {
        m_groups->addItem(group.isEmpty() ? Tr::tr("Without a group") : group);
    }
    m_groups->setCurrentIndex(static_cast<int>(schema.classGroups().indexOf(m_keys.group())));
    m_groups->setVisible(m_groups->count() > 1);
    m_groups->setToolTip(
        withKeys(Tr::tr("The digits stand for this group's classes. {NextClassGroup} goes to the next group.")));
    m_definitionArea->setVisible(
        std::ranges::any_of(schema.classes, [](const ActionClass& entry) { return !entry.definition.isEmpty(); }));
    m_listed = schema.classesIn(m_keys.group());
    m_list->setRows(m_listed.size(), [this](qsizetype row) { return m_keys.rowOf(m_listed[row]); });
    showCurrent();
}

void ClassList::showCurrent()
{
    const Action* action = m_workspace.actionInHand();
    const ActionClass* current =
        action != nullptr ? findById(m_workspace.schema().classes, action->actionClass) : nullptr;
    m_list->setMarkedRow(current != nullptr ? m_listed.indexOf(*current) : -1);
    const ActionClass* explained = m_hovered >= 0 && m_hovered < m_listed.size() ? &m_listed.at(m_hovered) : current;
    if (explained == nullptr) {
        m_definition->setText(Tr::tr("Point at a class to read where it starts and ends."));
    } else {
        m_definition->setText(
            filled("%1: %2", explained->name,
                   explained->definition.isEmpty() ? Tr::tr("no definition") : explained->definition));
    }
}

} // namespace kinemark
