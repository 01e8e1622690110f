#include "edit/identity_edits.h"
#include "project/clip_listing.h"
#include "team/relay_setup.h"
#include "tests/support/command_line.h"
#include "tests/support/test_server.h"
#include "tests/team/copies.h"

namespace kinemark::testing {

class RelayTest : public QObject {
    Q_OBJECT

    TestServer m_server;
    TeamProject m_team;
    std::unique_ptr<Project> m_author;
    std::unique_ptr<Project> m_checker;

private slots:
    void initTestCase()
    {
        m_server.publish(*m_team.project);
        m_author = m_server.join("author", m_team.folder.filePath("author.kinemark"), m_team.folder.path());
        m_checker = m_server.join("checker", m_team.folder.filePath("checker.kinemark"), m_team.folder.path());
    }

    void aMemberGetsTheProjectAndFindsTheVideos()
    {
        QCOMPARE(labelsOf(*m_author), m_team.labels());
        QCOMPARE(m_author->catalog().clips.first().videoPath, m_team.video);
        QVERIFY(m_author->catalog().schema == m_team.project->catalog().schema);
    }

    void workGoesOnWithoutTheServer()
    {
        m_server.crash();
        moveWalker(*m_author, 10, 30);
        editIn(*m_team.project, deletePerson(m_team.labels(), walker));
        QVERIFY(!m_server.synchronise(*m_author));
        m_server.start();
        must(m_server.synchronise(*m_author));
        QCOMPARE(must(m_server.synchronise(*m_team.project)).pulled.conflicts, 1);
        must(m_server.synchronise(*m_checker));
        QCOMPARE(labelsOf(*m_checker), labelsOf(*m_author));
        QCOMPARE(must(openConflictsOf(*m_checker)).size(), 1);
    }

    void theServerKeepsTheRules()
    {
        must(submitForReview(*m_author, {}));
        must(m_server.synchronise(*m_author));
        const auto author = m_server.connectionOf("author");
        const auto insert = [&](int kind, const QString& name, std::int64_t subject) {
            return messageOf(author->run(filled("INSERT INTO kinemark.record (id, parcel, kind, author, subject, step, "
                                                "facts, body) VALUES (1, 1, %1, %2, %3, 1, '{}', '')",
                                                kind, m_author->catalog().findUser(name)->id.value, subject)));
        };
        VERIFY_CONTAINS(insert(1, "checker", 0), "one's own name");
        VERIFY_CONTAINS(insert(2, "author", itemsOf(*m_author).front().sample.id.value), "their own group");
        VERIFY_CONTAINS(insert(0, "author", 0), "only a lead");
        VERIFY_CONTAINS(messageOf(author->run("UPDATE kinemark.person SET is_lead = true")), "permission denied");
        VERIFY_CONTAINS(messageOf(author->run("DELETE FROM kinemark.record")), "permission denied");
        VERIFY_CONTAINS(messageOf(m_server.connectionOf(TestServer::administrator)->run("DELETE FROM kinemark.record")),
                        "append-only");
        must(m_server.synchronise(*m_checker));
        must(scoreSample(*m_checker, itemsOf(*m_checker).front(), Score{10}));
        must(m_server.synchronise(*m_checker));
        must(m_server.synchronise(*m_author));
        QCOMPARE(statesIn(*m_author).first(), "accepted");
    }

    void aMergeThatWasSentIsUndoneAsAnEditAndComesBack()
    {
        must(m_server.synchronise(*m_team.project));
        const auto package = m_team.packFor("author");
        moveWalker(*package, 19, 44);
        const Annotations before = m_team.labels();
        mergeInto(*m_team.project, *package);
        for (const Annotations& wanted : {before, labelsOf(*package), before}) {
            must(m_server.synchronise(*m_team.project));
            must(undoMerge(*m_team.project));
            must(m_server.synchronise(*m_team.project));
            must(m_server.synchronise(*m_checker));
            QCOMPARE(labelsOf(*m_checker), wanted);
        }
        moveWalker(*package, 0, 5);
        VERIFY_CONTAINS(messageOf(mergePackage(*m_checker, package->path(), Merging::ForReal)), "only from a lead");
        must(m_server.synchronise(*m_author));
        QCOMPARE(mergeInto(*m_author, *package).edits, 1);
        must(m_server.synchronise(*m_author));
    }

    void aRelayFromABackupGetsWhatItLacks()
    {
        const std::int64_t backedUp = must(must(m_server.relayOf("lead"))->lastPlace());
        moveWalker(*m_author, 10, 51);
        for (Project* member : {m_author.get(), m_checker.get(), m_team.project.get()}) {
            must(m_server.synchronise(*member));
        }
        must(m_server.connectionOf(TestServer::administrator)
                 ->run(filled("SET session_replication_role = replica; DELETE FROM kinemark.record WHERE place > %1",
                              backedUp)));
        moveWalker(*m_checker, 19, 52);
        VERIFY_CONTAINS(messageOf(m_server.synchronise(*m_checker)), "Ask a lead");
        for (Project* member : {m_team.project.get(), m_checker.get(), m_author.get()}) {
            must(m_server.synchronise(*member));
        }
        QCOMPARE(xOf(labelsOf(*m_author), 10), 51);
        QCOMPARE(xOf(labelsOf(*m_author), 19), 52);
    }

    void aRenamingAndARemovalReachMembersAndLoseNoWork()
    {
        must(renameClip(*m_team.project, m_team.clip.id, "gate"));
        must(removeClips(*m_team.project, {m_team.clip.id}));
        moveWalker(*m_author, 10, 53);
        const auto exchange = [this] {
            for (Project* member : {m_team.project.get(), m_author.get(), m_team.project.get()}) {
                must(m_server.synchronise(*member));
            }
        };
        exchange();
        QVERIFY(m_author->catalog().clips.isEmpty());
        must(bringBackClips(*m_team.project, {m_team.clip.id}));
        exchange();
        QCOMPARE(m_author->catalog().clips.at(0).name, "gate");
        QCOMPARE(xOf(m_team.labels(), 10), 53);
    }

    void membersSeeWhoElseIsInAClip()
    {
        QCOMPARE(must(must(m_server.relayOf("author"))->othersIn(m_team.clip.id)), QStringList());
        QCOMPARE(must(must(m_server.relayOf("checker"))->othersIn(m_team.clip.id)), QStringList{"author"});
    }

    void passwordsStayOutAndTlsIsTheDefault()
    {
        const QString path = m_team.folder.filePath("second.kinemark");
        const QStringList join{"sync", path, "--server", m_server.urlOf("author")};
        qputenv("PGPASSWORD", "wrong");
        VERIFY_CONTAINS(cli(join).errors, "password");
        QVERIFY(!QFile::exists(path));
        qputenv("PGPASSWORD", TestServer::passwordOf("author").toUtf8());
        QCOMPARE(cli(join).status, 0);
        qunsetenv("PGPASSWORD");
        QVERIFY(contentOf(path).contains("postgresql://author@") && !contentOf(path).contains("secret of"));
        const QString refusal = messageOf(ServerAddress::parse("postgresql://author:hidden@example.invalid/team"));
        QVERIFY(refusal.contains("password") && !refusal.contains("hidden"));
        QCOMPARE(must(ServerAddress::parse("postgresql://author@example.invalid/team")).tlsMode, "verify-full");
    }

    void aRemovedMemberStaysOut()
    {
        must(expelMember(*m_server.connectionOf(TestServer::administrator), must(m_checker->user())));
        VERIFY_CONTAINS(messageOf(m_server.synchronise(*m_checker)), "no member");
    }
};

KINEMARK_SUITE(RelayTest);

} // namespace kinemark::testing

#include "relay_test.moc"
