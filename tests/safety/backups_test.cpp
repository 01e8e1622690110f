#include "project/backups.h"
#include "tests/support/command_line.h"
#include "tests/support/hardship.h"
#include "tests/support/raw_rows.h"
#include "tests/team/copies.h"

#include <QJsonArray>
#include <QJsonObject>

#include <future>

namespace kinemark::testing {

class BackupsTest : public QObject {
    Q_OBJECT

    static double xIn(const QString& path) { return xOf(labelsOf(*must(Project::open(path))), 10).value_or(-1); }

private slots:
    void aCopyOfTheOpenFileHoldsAllThatWasSaved()
    {
        const TeamProject team;
        for (int edit = 0; edit < 30; ++edit) {
            moveWalker(*team.project, edit % 20, edit + 2);
            const QString copy = copyFile(team.path, team.folder.filePath("copy.kinemark"));
            QCOMPARE(labelsOf(*must(Project::open(copy))), team.labels());
        }
    }

    void threeRecentAndFourDaysAreKept()
    {
        const TeamProject team;
        const QDateTime start(QDate(2027, 3, 1), QTime(9, 0));
        for (int made = 0; made < 7 * 4; ++made) {
            must(backUp(team.path, {}, start.addDays(made / 4).addSecs(3600LL * (made % 4))));
        }
        QStringList kept;
        for (const Backup& backup : backupsOf(team.path)) {
            kept.append(backup.time.toLocalTime().toString("d/h"));
        }
        QCOMPARE(kept, QStringList({"7/12", "7/11", "7/10", "6/12", "5/12", "4/12", "3/12"}));
        QVERIFY(QFile::exists(must(backUp(team.path, {}, start.addYears(-1))).path));
    }

    void oneIsDueOnlyAfterAChangeAndAQuarterOfAnHour()
    {
        const TeamProject team;
        const QDateTime now = QDateTime::currentDateTimeUtc();
        QVERIFY(isBackupDue(team.path));
        must(backUp(team.path, {}, now.addSecs(-600)));
        QVERIFY(!isBackupDue(team.path, now));
        QVERIFY(isBackupDue(team.path, now.addSecs(400)));
        must(backUp(team.path, {}, now.addSecs(400)));
        QVERIFY(!isBackupDue(team.path, now.addDays(1)));
    }

    void oneThatIsMadeDuringEditsIsWholeAndAsPrivateAsTheProject()
    {
        const TeamProject team;
        QFile::setPermissions(team.path, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup);
        auto making = std::async(std::launch::async, [&] { return backUp(team.path); });
        for (int x = 2; x < 40; ++x) {
            moveWalker(*team.project, 10, x);
        }
        const QString path = must(making.get()).path;
        // The walker came with three edits, and then went a pixel further with each.
        QCOMPARE(xIn(path) + 2, rowsOf(path, "SELECT count(*) FROM history").first().toDouble());
        QCOMPARE(QFile::permissions(path), QFile::permissions(team.path));
    }

    void aRestoreKeepsWhatItReplacesAndShutsOutWhoeverHadIt()
    {
        const TeamProject team;
        const QString backup = json({"backup", team.path})[0]["path"].toString();
        moveWalker(*team.project, 10, 30);
        QCOMPARE(cli({"backup", team.path, "--restore", backup}).errors, "");
        QCOMPARE(xIn(team.path), 1);
        QCOMPARE(must(Project::open(team.path))->catalog().clips.first().videoPath, team.video);
        QVERIFY(!team.project->submit(team.clip.labels, must(setBox(team.labels(), walker, Frame{3}, {7, 7, 7, 7}))));
        const QJsonValue replaced = json({"backup", team.path, "--list"})[0];
        QVERIFY(replaced["replaced"].toBool());
        QCOMPARE(xIn(replaced["path"].toString()), 30);
    }

    void aDamagedProjectIsNeitherBackedUpNorRestored()
    {
        TeamProject team;
        const Backup sound = must(backUp(team.path));
        team.project.reset();
        const int page = rowsOf(team.path, "SELECT rootpage FROM sqlite_schema WHERE name = 'box_key'").first().toInt();
        writeFile(team.path, withDamagedPage(contentOf(team.path), page));
        const auto refused = backUp(team.path);
        VERIFY_CONTAINS(messageOf(refused), "is damaged");
        QCOMPARE(refused.error().brokenProject, team.path);
        QCOMPARE(QFileInfo(sound.path).dir().entryList(QDir::Files).size(), 1);
        must(restoreBackup(team.path, sound.path));
        VERIFY_CONTAINS(messageOf(restoreBackup(team.path, backupsOf(team.path).first().path)), "is damaged");
        QCOMPARE(xIn(team.path), 1);
    }
};

KINEMARK_SUITE(BackupsTest);

} // namespace kinemark::testing

#include "backups_test.moc"
