#include "tests/support/test_server.h"
#include "team/relay_setup.h"
#include "tests/support/harness.h"
#include <QRandomGenerator>
#include <csignal>
#include <pwd.h>
#include <sys/prctl.h>
#include <unistd.h>

namespace kinemark::testing {

TestServer::TestServer()
{
    const QString passwordFile = writeFile(m_folder.filePath("password"), passwordOf(administrator).toUtf8());
    // PostgreSQL refuses to run as root.
    const passwd* owner = geteuid() == 0 ? getpwnam("postgres") : nullptr;
    const auto account = owner != nullptr ? std::pair(owner->pw_uid, owner->pw_gid) : std::pair(geteuid(), getegid());
    if (chown(qPrintable(m_folder.path()), account.first, account.second) != 0) {
        throw std::runtime_error("The server cannot be given its folder");
    }
    m_process.setChildProcessModifier([account] {
        if (setgid(account.second) != 0 || setuid(account.first) != 0 || prctl(PR_SET_PDEATHSIG, SIGQUIT) != 0) {
            _exit(1);
        }
    });
    m_process.setWorkingDirectory(m_folder.path());
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardOutputFile(m_folder.filePath("log"));
    launch("initdb", {"--no-sync", "--no-locale", "--auth=scram-sha-256", "--username", administrator, "--pwfile",
                      passwordFile, "data"});
    m_process.waitForFinished();
    // Below the ports that the system hands out.
    m_port = QRandomGenerator::system()->bounded(20'000, 32'000);
    start();
    must(prepareRelay(must(ServerAddress::parse(urlOf(administrator))), passwordOf(administrator)));
}

void TestServer::launch(const QString& program, const QStringList& arguments)
{
    QFile::remove(m_folder.filePath("log"));
    m_process.start(KINEMARK_POSTGRESQL "/" + program, arguments);
    if (!m_process.waitForStarted()) {
        throw std::runtime_error(
            filled("%1 cannot be run: %2", m_process.program(), m_process.errorString()).toStdString());
    }
}

void TestServer::start()
{
    launch("postgres", {"-D", "data", "-F", "-h", "127.0.0.1", "-p", toText(m_port), "-k", ""});
    while (!contentOf(m_folder.filePath("log")).contains("ready to accept connections")) {
        if (m_process.state() == QProcess::NotRunning || m_process.waitForFinished(20)) {
            throw std::runtime_error("PostgreSQL has not started: " +
                                     contentOf(m_folder.filePath("log")).toStdString());
        }
    }
}

void TestServer::crash()
{
    if (const auto server = static_cast<pid_t>(m_process.processId()); server > 0) {
        kill(server, SIGQUIT);
        m_process.waitForFinished();
    }
}

QString TestServer::urlOf(const QString& login) const
{
    return filled("postgresql://%1@127.0.0.1:%2/team", login, m_port);
}

std::unique_ptr<DatabaseServer> TestServer::connectionOf(const QString& login) const
{
    return must(DatabaseServer::connect(must(ServerAddress::parse(urlOf(login))), passwordOf(login)));
}

Result<std::unique_ptr<Relay>> TestServer::relayOf(const QString& login) const
{
    return Relay::connect(must(ServerAddress::parse(urlOf(login))), passwordOf(login));
}

void TestServer::publish(Project& project) const
{
    const auto server = connectionOf(administrator);
    for (const User& user : project.catalog().users) {
        must(admitMember(*server, user, user.name, [&] { return passwordOf(user.name); }, false));
    }
    must(linkToRelay(project, *must(relayOf(project.userName())), urlOf(project.userName()), {}));
    must(synchronise(project));
}

std::unique_ptr<Project> TestServer::join(const QString& login, const QString& path, const QString& videos) const
{
    must(joinRelay(path, *must(relayOf(login)), urlOf(login), videos));
    auto project = must(Project::open(path));
    project->switchUser(login);
    return project;
}

Result<SyncSummary> TestServer::synchronise(Project& project, const Progress& progress) const
{
    ASSIGN_OR_RETURN(const auto relay, relayOf(project.userName()));
    auto summary = kinemark::synchronise(project, *relay, progress);
    must(project.refresh());
    return summary;
}

} // namespace kinemark::testing
