#include "cli/command.h"
#include "cli/merge_report.h"
#include "cli/passwords.h"
#include "cli/project_access.h"
#include "project/syncing.h"
#include "team/relay_setup.h"
#include <QFileInfo>

namespace kinemark::cli {
namespace {

struct SyncArguments {
    QString project;
    QString server;
    QString videos;
    QString name;
    QString login;
    bool resets = false;
    bool leaves = false;
    bool asJson = false;
};

/// First with what libpq finds by itself; then, on a terminal, with a typed password.
template <class Attempt> auto withPassword(const ServerAddress& address, Attempt attempt)
{
    auto outcome = attempt(QString());
    if (!outcome && asksForPassword(outcome.error()) && isInputATerminal()) {
        return attempt(readPassword(filled(Tr::tr("Password of %1:"), address.login)));
    }
    return outcome;
}

Result<SyncSummary> syncOrJoin(const SyncArguments& arguments)
{
    const bool joins = !QFileInfo::exists(arguments.project);
    ASSIGN_OR_RETURN(const auto project, joins && !arguments.server.isEmpty() ? std::unique_ptr<Project>()
                                                                              : Project::open(arguments.project));
    ASSIGN_OR_RETURN(const auto link, project ? relayLinkOf(*project) : std::nullopt);
    if (arguments.server.isEmpty() && !link) {
        return fail(Tr::tr("\"%1\" is on no relay yet. Give its address with --server."), arguments.project);
    }
    if (!arguments.videos.isEmpty() && !QFileInfo(arguments.videos).isDir()) {
        return fail(Tr::tr("There is no folder \"%1\"."), arguments.videos);
    }
    ASSIGN_OR_RETURN(const ServerAddress address,
                     ServerAddress::parse(arguments.server.isEmpty() ? link->url : arguments.server));
    ASSIGN_OR_RETURN(const auto relay,
                     withPassword(address, [&](const QString& password) { return Relay::connect(address, password); }));
    const Progress progress = terminalProgress(Tr::tr("Synchronising"));
    if (!project) {
        return joinRelay(arguments.project, *relay, address.url, arguments.videos, progress);
    }
    if (!arguments.server.isEmpty() || !arguments.videos.isEmpty()) {
        RETURN_IF_FAILED(linkToRelay(*project, *relay, address.url, arguments.videos));
    }
    return synchronise(*project, *relay, progress);
}

Result<> sync(const SyncArguments& arguments)
{
    if (arguments.leaves) {
        ASSIGN_OR_RETURN(const auto project, Project::open(arguments.project));
        return unlinkFromRelay(*project).transform(
            [] { printLine(Tr::tr("This copy is on no relay now. Its work stays in it.")); });
    }
    ASSIGN_OR_RETURN(const SyncSummary summary, syncOrJoin(arguments));
    QJsonObject facts = asJson(summary.pulled);
    facts["sent"] = summary.pushed;
    arguments.asJson ? printJson(facts)
                     : printLine(filled(Tr::tr("Received %1; sent %2."), describe(summary.pulled),
                                        counted(summary.pushed, Tr::tr("%1 record"), Tr::tr("%1 records"))));
    printNotesOf(summary.pulled);
    return {};
}

Result<> prepare(const SyncArguments& arguments)
{
    ASSIGN_OR_RETURN(const ServerAddress address, ServerAddress::parse(arguments.server));
    ASSIGN_OR_RETURN(const bool isNew,
                     withPassword(address, [&](const QString& password) { return prepareRelay(address, password); }));
    printLine(filled(isNew ? Tr::tr("The database \"%1\" is a relay now. Add its members next, a lead first.")
                           : Tr::tr("The database \"%1\" is a relay already, and was left as it is."),
                     address.database));
    return {};
}

Result<QString> newPasswordFor(const QString& login)
{
    constexpr qsizetype shortest = 8;
    const QString password = readPassword(filled(Tr::tr("New password for %1:"), login));
    if (password.size() < shortest) {
        return fail(Tr::tr("The member's password is read from standard input, and needs at least %1 characters."),
                    shortest);
    }
    return isInputATerminal() && readPassword(Tr::tr("Again:")) != password ? fail(Tr::tr("The two passwords differ."))
                                                                            : Result<QString>(password);
}

Result<> admitOrExpel(const SyncArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, Project::open(arguments.project));
    const User* user = project->catalog().findUser(arguments.name);
    if (user == nullptr) {
        return fail(Tr::tr("\"%1\" is not a user of this project. Add them with \"kinemark-cli users\" first."),
                    arguments.name);
    }
    ASSIGN_OR_RETURN(const ServerAddress address, ServerAddress::parse(arguments.server));
    ASSIGN_OR_RETURN(const auto server, withPassword(address, [&](const QString& password) {
                         return DatabaseServer::connect(address, password);
                     }));
    if (arguments.leaves) {
        return expelMember(*server, *user).transform([&] {
            printLine(filled(Tr::tr("%1 can no longer connect. Their work stays."), user->name));
        });
    }
    const QString login = arguments.login.isEmpty() ? user->name.toLower().replace(u' ', u'_') : arguments.login;
    ASSIGN_OR_RETURN(const bool isSet,
                     admitMember(*server, *user, login, [&] { return newPasswordFor(login); }, arguments.resets));
    printLine(filled(Tr::tr("%1 connects to %2"), user->name, address.urlFor(login)));
    printNotes(isSet ? QStringList()
                     : QStringList{filled(Tr::tr("The server had the login \"%1\" already, and it keeps its password."),
                                          login)});
    return {};
}

Result<> expel(const SyncArguments& arguments)
{
    SyncArguments leaving = arguments;
    leaving.leaves = true;
    return admitOrExpel(leaving);
}

} // namespace

void declareSync(Command root)
{
    const auto arguments = std::make_shared<SyncArguments>();
    root.subcommand("sync", "Exchange work with the team's relay; makes PROJECT if it does not exist")
        .text("PROJECT", arguments->project, "Your own copy", Need::Required)
        .text("--server", arguments->server, "postgresql://LOGIN@HOST/DATABASE; the project remembers it")
        .text("--videos", arguments->videos, "The folder that has the videos; by default the project's")
        .flag("--leave", arguments->leaves, "Take this copy off its relay")
        .flag("--json", arguments->asJson, "Print JSON")
        .runs(arguments, sync);
    Command relay = root.subcommand("relay", "Administer a relay, with a login that may create databases and roles");
    const char* server = "postgresql://ADMINISTRATOR@HOST/DATABASE";
    relay.subcommand("prepare", "Make the database and its tables")
        .text("--server", arguments->server, server, Need::Required)
        .runs(arguments, prepare);
    relay.subcommand("add", "Give a user of the project a login; its password is read from standard input")
        .text("PROJECT", arguments->project, "The lead's project", Need::Required)
        .text("NAME", arguments->name, "The user", Need::Required)
        .text("--server", arguments->server, server, Need::Required)
        .text("--login", arguments->login, "By default the name in lower case")
        .flag("--new-password", arguments->resets, "Also if the server has that login already")
        .runs(arguments, admitOrExpel);
    relay.subcommand("remove", "Take a member's access away")
        .text("PROJECT", arguments->project, "The lead's project", Need::Required)
        .text("NAME", arguments->name, "The user", Need::Required)
        .text("--server", arguments->server, server, Need::Required)
        .runs(arguments, expel);
}

} // namespace kinemark::cli
