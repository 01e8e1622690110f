#include "project/backups.h"
#include "tests/support/command_line.h"
#include "tests/support/hardship.h"
#include "tests/support/raw_rows.h"
#include "tests/team/copies.h"
#include "tests/ui/driver.h"

#include <QProcess>
#include <QSettings>

namespace kinemark::testing {

class HardshipTest : public QObject {
    Q_OBJECT

    void open()
    {
        m_user.emplace(m_team->path, "lead");
        m_user->waitUntilVerified();
        m_user->samples();
    }

    void draw()
    {
        m_user->press("N");
        m_user->drag({40, 10}, {70, 40});
    }

    void checkThatWorkGoesOn(const QByteArray& before)
    {
        QCOMPARE(m_user->labels().tracks.size(), 1);
        QCOMPARE(contentOf(m_team->path), before);
        m_user->press("Esc");
        draw();
        QCOMPARE(labelsOf(*m_team->reopened()).tracks.size(), 2);
    }

    std::optional<TeamProject> m_team;
    std::optional<Driver> m_user;

private slots:
    void init()
    {
        m_user.reset();
        QSettings().clear();
        m_team.emplace();
    }

    void cleanupTestCase() { m_user.reset(); }

    void aFullDiskIsExplained_data()
    {
        QTest::addColumn<int>("room");
        QTest::newRow("for the journal") << 1000;
        QTest::newRow("in mid-commit") << 60'000;
    }
    void aFullDiskIsExplained()
    {
        QFETCH(int, room);
        open();
        const QByteArray before = contentOf(m_team->path);
        {
            const auto full = fillDiskAt(room);
            draw();
            VERIFY_CONTAINS(Driver::visibleText(), "Make room and try again");
        }
        // The next reader plays the journal back.
        QCOMPARE(rowsOf(m_team->path, "PRAGMA integrity_check"), QStringList{"ok"});
        checkThatWorkGoesOn(before);
    }

    void aReadOnlyProjectIsShownAndExplained()
    {
        open();
        const QByteArray before = contentOf(m_team->path);
        QFile::setPermissions(m_team->folder.path(), QFile::Permissions(0x7755));
        // Its own connection would lend the window a handle that can write.
        m_team->project.reset();
        m_user.emplace(QString(), "lead");
        {
            const auto locked = makeReadOnly(m_team->path);
            QVERIFY(m_user->window().projectFiles().open(m_team->path));
            m_user->waitForExactPicture();
            Driver::waitFor("a verified frame",
                            [&] { return m_user->player().video()->verifiedFrames().length() == 20; });
            draw();
            VERIFY_CONTAINS(Driver::visibleText(), "not read-only");
        }
        checkThatWorkGoesOn(before);
    }

    void theWindowAndTheCommandLineWorkAtOnce()
    {
        open();
        const QString program = KINEMARK_PROGRAMS "/kinemark-cli";
        QProcess script;
        script.start(
            "sh", {"-c", R"(for tag in 1 2 3 4 5; do "$0" users "$1" add "user$tag" --group B --user lead || exit; done
                                     "$0" import "$1" "$2" --user lead)",
                   program, m_team->path, casePath("02_gap.txt")});
        int nudges = 0;
        m_user->workspace().select(Selection::of({walker}));
        for (; script.state() != QProcess::NotRunning; ++nudges) {
            m_user->press("Shift+Right");
            script.waitForFinished(5);
        }
        QCOMPARE(script.exitCode(), 0);
        Driver::waitFor("the import", [&] { return m_user->labels().tracks.size() == 2; });
        Driver::waitFor("the last nudge", [&] { return !m_user->workspace().hasPreview(); });
        QCOMPARE(xOf(m_user->labels(), 0), 1 + nudges);
        Driver::waitFor("the users", [&] { return m_user->workspace().view().catalog.users.size() == 8; });
        QCOMPARE(labelsOf(*m_team->reopened()), m_user->labels());
        const QString exported = m_team->folder.filePath("out.txt");
        cli({"export", m_team->path, exported, "--to", "mot"});
        VERIFY_CONTAINS(contentOf(exported), filled("1,1,%1,1,9,9", 1 + nudges));
    }

    void aBackupIsMadeUnaskedAndRestored()
    {
        open();
        m_user->window().backups().backUpIfDue();
        Driver::waitFor("a backup", [&] { return !backupsOf(m_team->path).isEmpty(); });
        draw();
        m_user->run("Restore a backup");
        m_user->choose("Restore");
        Driver::waitFor("the restore", [&] { return Driver::visibleText().contains("Restored:"); });
        checkThatWorkGoesOn(contentOf(m_team->path));
    }

    void aDamagedProjectOffersItsBackups_data()
    {
        QTest::addColumn<QString>("table");
        QTest::newRow("found on opening") << "clip";
        QTest::newRow("found in a clip") << "box_key";
        QTest::newRow("emptied") << "";
    }
    void aDamagedProjectOffersItsBackups()
    {
        QFETCH(QString, table);
        must(backUp(m_team->path));
        m_team->project.reset();
        const int page = rowsOf(m_team->path, filled("SELECT rootpage FROM sqlite_schema WHERE name = '%1'", table))
                             .value(0)
                             .toInt();
        writeFile(m_team->path, page > 0 ? withDamagedPage(contentOf(m_team->path), page) : QByteArray());
        m_user.emplace(m_team->path, "lead");
        Driver::waitFor("the offer", [&] { return QApplication::activeModalWidget() != nullptr; });
        VERIFY_CONTAINS(Driver::visibleText(), page > 0 ? "is damaged" : "not a Kinemark project");
        m_user->choose("Restore");
        Driver::waitFor("the labels", [&] { return m_user->labels().tracks.size() == 1; });
    }
};

KINEMARK_SUITE(HardshipTest);

} // namespace kinemark::testing

#include "hardship_test.moc"
