#include "project/opening.h"
#include "tests/support/command_line.h"
#include "tests/support/hardship.h"
#include "tests/support/harness.h"
#include "tests/ui/driver.h"
#include "ui/workspace/preferences.h"

#include <QProcess>
#include <QSettings>

#include <csignal>

namespace kinemark::testing {

class SafetyTest : public QObject {
    Q_OBJECT

    static void drawPerson(Driver& user)
    {
        user.waitUntilVerified();
        user.press("N");
        user.drag({10, 8}, {30, 40});
    }

    std::optional<QTemporaryDir> m_folder;
    QString m_video;

private slots:
    void init()
    {
        m_folder.emplace();
        m_video = copyFile(casePath("clip20.mp4"), m_folder->filePath("footage/clip.mp4"));
    }

    void aKilledWindowHasSavedEveryFinishedEdit()
    {
        // This test runs itself a second time, as the process to be killed.
        if (const QString video = qEnvironmentVariable("KINEMARK_TEST_VICTIM"); !video.isEmpty()) {
            Driver user(video);
            drawPerson(user);
            user.press("V");
            user.drag({20, 20}, {50, 20});
            user.press("1");
            user.press("S");
            user.click({50, 15});
            std::raise(SIGKILL);
        }
        qputenv("KINEMARK_TEST_VICTIM", m_video.toUtf8());
        qputenv("TMPDIR", m_folder->path().toUtf8());
        const Finished victim =
            runProgram(QCoreApplication::applicationFilePath(), {"ui/safety", QTest::currentTestFunction()});
        qunsetenv("KINEMARK_TEST_VICTIM");
        qunsetenv("TMPDIR");
        QCOMPARE(victim.status, -1);
        Driver user(m_video);
        QCOMPARE(user.labels().tracks.size(), 1);
        QCOMPARE(user.labels().tracks.first().boxes.keys().size(), 2);
        QCOMPARE(user.labels().actions.size(), 1);
        QVERIFY(user.labels().tracks.first().poses.isEmpty());
    }

    void aReadOnlyFolderAsksWhereAndRemembers()
    {
        Driver user(m_video);
        const QString elsewhere = m_folder->filePath("labels");
        {
            QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_folder->path());
            QFile::setPermissions(m_folder->path(), QFile::Permissions(0x7777));
            user.waitUntilVerified();
            const auto locked = makeReadOnly(m_folder->filePath("footage"));
            Driver::answerFileDialog([&] { drawPerson(user); }, {});
            VERIFY_CONTAINS(Driver::visibleText(), "The edit was not made");
            QVERIFY(user.labels().isEmpty());
            Driver::answerFileDialog([&] { drawPerson(user); }, elsewhere);
        }
        QCOMPARE(user.workspace().view().path, elsewhere + ".kinemark");
        QCOMPARE(must(openProjectOrVideo(m_video, "author", preferences::projectOf)).project->path(),
                 elsewhere + ".kinemark");
        user.window().projectFiles().open(m_video);
        QCOMPARE(user.labels().tracks.size(), 1);
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, qEnvironmentVariable("XDG_CONFIG_HOME"));
    }

    void badFilesAreExplainedAndChangeNothing()
    {
        Driver user(m_folder->filePath("<b>missing.mp4"));
        VERIFY_CONTAINS(Driver::visibleText(), "<b>missing.mp4\". Check the name");
        user.window().projectFiles().open(m_video);
        Driver::answerFileDialog([&] { user.press("Ctrl+O"); }, writeFile(m_folder->filePath("empty.mp4"), {}));
        VERIFY_CONTAINS(Driver::visibleText(), "empty.mp4\" is empty");
        user.press("Return");
        Driver::answerFileDialog([&] { user.press("Ctrl+I"); }, casePath("08_fraction_id.txt"));
        VERIFY_CONTAINS(Driver::visibleText(), "08_fraction_id.txt:2: column 2");
        QCOMPARE(user.workspace().clip()->name, "clip");
        QCOMPARE(QDir(m_folder->filePath("footage")).entryList(QDir::Files), QStringList{"clip.mp4"});
    }

    void movingOnKeepsPlacedJointsAndEscapeDropsThem()
    {
        Driver user(m_video);
        drawPerson(user);
        for (const char* ending : {"Esc", "F"}) {
            QVERIFY(user.labels().tracks.first().poses.isEmpty());
            user.press("S");
            user.click({20, 12});
            user.press("Del");
            user.click({15, 18});
            user.press(ending);
        }
        const Pose pose = user.labels().tracks.first().poseAt(Frame{0}).value();
        QCOMPARE(std::ranges::count_if(pose.joints, &Keypoint::isPlaced), 2);
        QVERIFY(!pose.joints[1].isPlaced());
    }

    void oneDeleteTooManyLeavesThePerson()
    {
        Driver user(m_video);
        drawPerson(user);
        user.press("S");
        user.click({20, 12});
        user.click({80, 40});
        for (int press = 0; press < 15; ++press) {
            user.press("Del");
        }
        QCOMPARE(user.labels().tracks.size(), 1);
        QCOMPARE(user.labels().tracks.first().poses.keys().size(), 1);
    }

    void aClickMakesNoKey()
    {
        Driver user(m_video);
        drawPerson(user);
        user.press("V");
        user.click({20, 20});
        QCOMPARE(user.labels().tracks.first().boxes.keys().size(), 1);
    }

    void theWindowSeesWhatTheCommandLineImports()
    {
        Driver user(m_video);
        drawPerson(user);
        QCOMPARE(cli({"import", user.workspace().view().path, casePath("02_gap.txt"), "--user", "author"}).status, 0);
        QTRY_COMPARE_WITH_TIMEOUT(user.labels().tracks.size(), 2, 30'000);
        user.press("Ctrl+Z");
        QCOMPARE(user.labels().tracks.first().header.number, PersonNumber{3});
    }

    void aLostVideoIsRelinkedAndAStrangerCannotEdit()
    {
        {
            Driver author(m_video);
            drawPerson(author);
        }
        const QString moved = copyFile(m_video, m_folder->filePath("far/away/film.mp4"));
        QFile::remove(m_video);
        Driver user(m_folder->filePath("footage/clip.kinemark"), "stranger");
        VERIFY_CONTAINS(Driver::visibleText(), "The labels are safe");
        Driver::answerFileDialog([&] { user.choose("Relink"); }, moved);
        QCOMPARE(user.player().video()->facts().path, moved);
        drawPerson(user);
        VERIFY_CONTAINS(Driver::visibleText(), "not a user of this project");
        QCOMPARE(user.labels().tracks.size(), 1);
    }

    void theDemoSaysThatItIsSynthetic()
    {
        Driver user;
        user.choose("Open the demo");
        VERIFY_CONTAINS(Driver::visibleText(), "Synthetic demo");
        user.samples();
        user.choose("Review");
        VERIFY_CONTAINS(Driver::visibleText(), "samples wait for you");
    }
};

KINEMARK_SUITE(SafetyTest);

} // namespace kinemark::testing

#include "safety_test.moc"
