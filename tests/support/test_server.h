#pragma once

#include "project/syncing.h"
#include <QProcess>
#include <QTemporaryDir>

namespace kinemark::testing {

/// A PostgreSQL server, in a temporary folder and on loopback, with a prepared relay.
class TestServer {
public:
    TestServer();
    ~TestServer() { crash(); }

    /// Ends it at once, with no checkpoint, and with whatever was under way.
    void crash();
    void start();

    QString urlOf(const QString& login) const;
    static QString passwordOf(const QString& login) { return "secret of " + login; }
    std::unique_ptr<DatabaseServer> connectionOf(const QString& login) const;
    Result<std::unique_ptr<Relay>> relayOf(const QString& login) const;
    /// Gives each user of the project their name as a login, and sends the project.
    void publish(Project& project) const;
    std::unique_ptr<Project> join(const QString& login, const QString& path, const QString& videos) const;
    /// Over a new connection, as the copy's member.
    Result<SyncSummary> synchronise(Project& project, const Progress& progress = {}) const;

    static constexpr const char* administrator = "administrator";

private:
    void launch(const QString& program, const QStringList& arguments);

    QTemporaryDir m_folder;
    QProcess m_process;
    int m_port = 0;
};

} // namespace kinemark::testing
