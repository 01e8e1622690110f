#include "ui/review/user_button.h"
#include "ui/setup/team_pages.h"

#include "ui/style/form_dialog.h"
#include "ui/style/icons.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>

namespace kinemark {
namespace {

QString userText(const User& user)
{
    return asMenuText(
        filled(user.isLead ? Tr::tr("%1 · group %2 · lead") : Tr::tr("%1 · group %2"), user.name, user.group));
}

} // namespace

UserButton::UserButton(Workspace& workspace, Commands& commands) : m_workspace(workspace)
{
    setAccessibleName(Tr::tr("User"));
    setToolTip(Tr::tr("Switch or add a user"));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setFocusPolicy(Qt::NoFocus);
    setMaximumWidth(280);
    setPopupMode(InstantPopup);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, [this, &commands] {
        fillMenu({commands.action(CommandId::AddUser), commands.action(CommandId::EditTeam)});
    });
    commands.bind(CommandId::AddUser, [this] { addUser(); });
    connect(&workspace, &Workspace::projectChanged, this, [this] {
        const User* user = m_workspace.user();
        setText(u' ' + (user != nullptr ? userText(*user) : Tr::tr("Who are you?")));
        setIcon(kinemark::icon("person-circle", user != nullptr ? QColor() : theme().warning));
    });
}

void UserButton::fillMenu(const QList<QAction*>& more)
{
    menu()->clear();
    for (const User& user : m_workspace.view().catalog.users) {
        QAction* action =
            menu()->addAction(userText(user), this, [this, name = user.name] { m_workspace.switchUser(name); });
        action->setEnabled(m_workspace.view().catalog.owner.value_or(user.id) == user.id);
        action->setCheckable(true);
        action->setChecked(&user == m_workspace.user());
    }
    menu()->addSeparator();
    menu()->addActions(more);
}

void UserButton::addUser()
{
    auto* dialog = new FormDialog(window(), Tr::tr("Add a user"),
                                  Tr::tr("One group labels and another checks. Nobody scores their own group's work."),
                                  Tr::tr("Add"));
    auto* name = dialog->addField(Tr::tr("Name"), new QLineEdit);
    auto* group = dialog->addField(Tr::tr("Group"), new QComboBox);
    auto* isLead = dialog->addField({}, new QCheckBox(Tr::tr("Lead: adds users and decides escalated samples")));
    auto* switches = dialog->addField({}, new QCheckBox(Tr::tr("Switch to this user now")));
    group->setEditable(true);
    group->addItems(groupChoices(m_workspace.view().catalog.users));
    group->setCurrentIndex(m_workspace.user() != nullptr && m_workspace.user()->group == "B" ? 0 : 1);
    dialog->ask([=, this]() -> Result<> {
        RETURN_IF_FAILED(m_workspace.write({}, Duration::Short, [&](Project& project, const Progress&) {
            return project.addUser(name->text(), group->currentText(), isLead->isChecked());
        }));
        if (switches->isChecked()) {
            m_workspace.switchUser(name->text());
        }
        return {};
    });
}

} // namespace kinemark
