#include "cli/command.h"
#include "cli/console.h"
#include "cli/project_access.h"

#include <QJsonArray>
#include <QJsonObject>

namespace kinemark::cli {
namespace {

struct UsersArguments {
    QString project;
    QString name;
    QString group;
    bool isLead = false;
    bool asJson = false;
};

Result<> listUsers(const UsersArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    QList<QStringList> rows{{"name", "group", "role"}};
    QJsonArray objects;
    for (const User& user : project->catalog().users) {
        rows.append({user.name, user.group, user.isLead ? "lead" : "member"});
        objects.append(QJsonObject{{"name", user.name}, {"group", user.group}, {"lead", user.isLead}});
    }
    arguments.asJson ? printJson(objects) : printTable(rows);
    return {};
}

Result<> addUser(const UsersArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    RETURN_IF_FAILED(project->addUser(arguments.name, arguments.group, arguments.isLead));
    const User* user = project->catalog().findUser(arguments.name.simplified());
    printLine(filled(user->isLead ? Tr::tr("%1 is a lead, in group %2.") : Tr::tr("%1 is in group %2."), user->name,
                     user->group));
    return {};
}

} // namespace

void declareUsers(Command root)
{
    const auto arguments = std::make_shared<UsersArguments>();
    Command users = root.subcommand("users", "List or add a project's users");
    users.text("PROJECT", arguments->project, "The project file", Need::Required);
    users.subcommand("list", "List the users")
        .flag("--json", arguments->asJson, "Print JSON")
        .runs(arguments, listUsers);
    users.subcommand("add", "Add a user; for leads")
        .text("NAME", arguments->name, "The user's name", Need::Required)
        .text("--group", arguments->group, "Nobody scores their own group's work", Need::Required)
        .flag("--lead", arguments->isLead, "Leads add users and decide escalated samples")
        .runs(arguments, addUser);
}

} // namespace kinemark::cli
