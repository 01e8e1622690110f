#include "tests/support/test_server.h"
#include "tests/team/copies.h"
#include "tests/ui/driver.h"
#include <QSettings>

namespace kinemark::testing {

class ShareTest : public QObject {
    Q_OBJECT

    static void waitForText(const char* text)
    {
        Driver::waitFor(text, [&] { return Driver::visibleText().contains(text); });
    }

private slots:
    void init() { QSettings().clear(); }

    void aPackageIsPreviewedMergedAndItsConflictResolved()
    {
        const TeamProject team;
        const auto package = team.packFor("author");
        moveWalker(*team.project, 10, 20);
        moveWalker(*package, 10, 30);
        Driver user(team.path, "lead");
        user.waitUntilVerified();
        Driver::answerFileDialog([&] { user.run("Merge a package"); }, package->path());
        waitForText("1 edit, 1 conflict");
        QCOMPARE(must(openConflictsOf(*team.project)).size(), 0);
        user.choose("Merge");
        waitForText("Merged:");
        Driver::waitFor("the count", [] { return Driver::visibleText().split(u'\n').contains("1 conflict"); });
        user.run("Conflicts");
        waitForText("Person 1 in clip");
        user.choose("Take this version");
        waitForText("All conflicts are resolved");
        QCOMPARE(xOf(user.labels(), 10), 30);
    }

    void theWindowKeepsInStepAndOutlastsTheServer()
    {
        TestServer server;
        const TeamProject team;
        server.publish(*team.project);
        const QString path = server.join("author", team.folder.filePath("author.kinemark"), team.folder.path())->path();
        Driver user(path);
        user.waitUntilVerified();
        waitForText("Sign in to the relay");
        user.run("Connect this project");
        user.fill("Password", TestServer::passwordOf("author"));
        waitForText("In step with the team");
        moveWalker(*team.project, 10, 20);
        must(server.synchronise(*team.project));
        Driver::waitFor("the lead's edit", [&] { return xOf(user.labels(), 10) == 20; });
        must(must(server.relayOf("lead"))->othersIn(team.clip.id));
        waitForText("Also in this clip: lead");
        server.crash();
        user.press("N");
        user.drag({40, 10}, {70, 40});
        waitForText("Offline: 1 change waits");
        server.start();
        waitForText("In step with the team");
        must(server.synchronise(*team.project));
        QCOMPARE(team.labels().tracks.size(), 2);
    }
};

KINEMARK_SUITE(ShareTest);

} // namespace kinemark::testing

#include "share_test.moc"
