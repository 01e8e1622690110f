#include "ui/setup/team_editor.h"
#include "ui/setup/editor_frame.h"
#include "ui/setup/team_pages.h"
#include "ui/style/widgets.h"
#include "ui/workspace/workspace.h"
#include <QTabWidget>

namespace kinemark {

TeamEditor::TeamEditor(Workspace& workspace, QWidget* window)
    : QDialog(window), m_workspace(workspace), m_before(workspace.view().catalog), m_catalog(m_before),
      m_problem(makeWrappedLabel({}, "problem"))
{
    setWindowTitle(Tr::tr("Team"));
    resize(760, 560);
    auto* tabs = new QTabWidget;
    m_pages = tabs;
    tabs->addTab(makeUserPage(m_catalog), Tr::tr("Users"));
    tabs->addTab(new AssignmentPage(m_catalog), Tr::tr("Assignments"));
    tabs->addTab(makePolicyPage(m_catalog.policy), Tr::tr("Policy"));
    frameEditor(*this, tabs, m_problem, workspace.user() != nullptr && workspace.user()->isLead);
}

TeamEditor::~TeamEditor()
{
    // They refer to the copy, which would otherwise go first.
    delete m_pages;
}

void TeamEditor::accept()
{
    QList<User> users = m_catalog.users;
    users.removeIf(
        [this](const User& user) { return user.name.trimmed().isEmpty() && m_before.find(user.id) == nullptr; });
    const Result<> saved = m_workspace.write({}, Duration::Short, [&](Project& project, const Progress&) {
        return project.changeTeam(m_before, users, m_catalog.policy);
    });
    saved ? QDialog::accept() : m_problem->setText(saved.error().message);
}

void TeamEditor::reject()
{
    closeEditor(*this, m_catalog.users != m_before.users || m_catalog.policy != m_before.policy);
}

} // namespace kinemark
