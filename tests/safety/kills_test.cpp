#include "edit/box_edits.h"
#include "project/importing.h"
#include "project/merging.h"
#include "tests/project/sample_project.h"
#include "tests/support/raw_rows.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QRandomGenerator>
#include <QThread>

#include <print>

namespace kinemark::testing {

class KillsTest : public QObject {
    Q_OBJECT

    enum Job { Import, Edit, Submit, Rate, Merge, JobCount };
    static constexpr int stepCount = 6 * JobCount;

    static QString labelFile(const QDir& folder, const QString& name)
    {
        QByteArray rows;
        for (int row = 0; row < 2000; ++row) {
            rows += filled("%1,%2,%3,5,10,20,1,1,1\n", row % 200 + 1, row / 200 + 1, row).toUtf8();
        }
        return writeFile(folder.filePath(name + ".txt"), rows);
    }

    static std::unique_ptr<Project> newProject(const QString& path)
    {
        auto project = must(Project::draft("hieve", "lead"));
        must(project->saveAs(path));
        must(project->addUser("checker", "B", false));
        return project;
    }

    /// Each is one transaction, and leaves the same rows whenever it is taken.
    static void takeStep(Project& project, const QDir& folder, int step)
    {
        const QString round = toText(step / JobCount);
        const auto job = static_cast<Job>(step % JobCount);
        project.switchUser(job == Rate ? "checker" : "lead");
        if (job == Import) {
            must(importFiles(project, {.files = {folder.filePath("own" + round + ".txt")}, .isByNameAlone = true}));
            return;
        }
        const Clip clip = must(project.catalog().clipNamed("own" + round));
        if (job == Edit) {
            const Annotations before = must(project.annotations(clip.labels));
            Annotations after = before;
            for (Track& track : after.tracks) {
                for (Key<Box> key : track.boxes.keys()) {
                    key.shape.x += 1;
                    track.boxes.put(key);
                }
            }
            must(project.submit(clip.labels, difference(before, after, "Move all")));
        } else if (job == Submit) {
            must(submitForReview(project, clip.id));
        } else if (job == Rate) {
            must(scoreSample(project, must(ProjectReview::read(project)).of(clip.id)->items.front(), Score{10}));
        } else {
            must(mergePackage(project, folder.filePath("package" + round + ".kinemark"), Merging::ForReal));
        }
    }

    /// Of every table but the caches.
    static QStringList stateOf(const QString& path)
    {
        QStringList state = rowsOf(path, "PRAGMA integrity_check") + rowsOf(path, "SELECT total(x) FROM box_key");
        for (const QString& table :
             rowsOf(path,
                    "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('sample', 'sample_list')")) {
            state += rowsOf(path, filled("SELECT '%1', count(*) FROM %1", table));
        }
        return state;
    }

    static void workUntilKilled(const QDir& folder, int first)
    {
        const auto project = must(Project::open(folder.filePath("work.kinemark")));
        for (int step = first;; ++step) {
            std::println("before {}.", step);
            std::ignore = std::fflush(stdout);
            step < stepCount ? takeStep(*project, folder, step) : QThread::sleep(600);
        }
    }

    /// Gives the number of steps that were acknowledged by then.
    static int killWorker(const QDir& folder, int first, qint64 microseconds)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("KINEMARK_TEST_VICTIM", toText(first));
        environment.insert("TMPDIR", folder.path());
        QProcess worker;
        worker.setProcessEnvironment(environment);
        worker.start(QCoreApplication::applicationFilePath(), {"safety/kills"});
        QString output;
        while (!output.contains("before ") && worker.waitForReadyRead(120'000)) {
            output += worker.readAll();
        }
        QThread::usleep(static_cast<unsigned long>(microseconds));
        worker.kill();
        worker.waitForFinished();
        output += worker.readAll();
        if (!output.contains("before ") || output.contains("FAIL")) {
            throw std::runtime_error(output.toStdString());
        }
        return output.section("before ", -1).section(u'.', 0, 0).toInt();
    }

private slots:
    void twoHundredKillsLoseNothingAndLeaveNothingHalfDone()
    {
        // This test runs itself again, as the process to be killed.
        if (qEnvironmentVariableIsSet("KINEMARK_TEST_VICTIM")) {
            workUntilKilled(QDir::temp(), qEnvironmentVariableIntValue("KINEMARK_TEST_VICTIM"));
        }
        const QTemporaryDir temporary;
        const QDir folder(temporary.path());
        for (int round = 0; round < stepCount / JobCount; ++round) {
            labelFile(folder, "own" + toText(round));
            must(importFiles(*newProject(folder.filePath(filled("package%1.kinemark", round))),
                             {.files = {labelFile(folder, "their" + toText(round))}}));
        }
        const auto undisturbed = newProject(folder.filePath("undisturbed.kinemark"));
        const QByteArray blank = contentOf(undisturbed->path());
        QList<QStringList> states{stateOf(undisturbed->path())};
        QList<qint64> lengths;
        for (int step = 0; step < stepCount; ++step) {
            QElapsedTimer clock;
            clock.start();
            takeStep(*undisturbed, folder, step);
            lengths.append(clock.nsecsElapsed() / 1000);
            states.append(stateOf(undisturbed->path()));
        }

        const QString path = folder.filePath("work.kinemark");
        QRandomGenerator random(2027);
        std::set<int> jobsHit;
        int inMidWrite = 0;
        int step = stepCount;
        for (int kill = 0; kill < 200; ++kill) {
            if (step == stepCount) {
                QFile::remove(path + "-journal");
                writeFile(path, blank);
                step = 0;
            }
            const int acknowledged =
                killWorker(folder, step, random.bounded(2 * lengths[step] + lengths.value(step + 1) / 2));
            jobsHit.insert(acknowledged % JobCount);
            inMidWrite += QFile::exists(path + "-journal") ? 1 : 0;
            QCOMPARE(messageOf(Project::open(path)), QString());
            const QStringList state = stateOf(path);
            step = state == states.value(acknowledged + 1) ? acknowledged + 1 : acknowledged;
            QCOMPARE(state, states[step]);
        }
        qInfo("%d kills fell in mid-write", inMidWrite);
        QVERIFY(inMidWrite > 0 && jobsHit.size() == JobCount);
    }
};

KINEMARK_SUITE(KillsTest);

} // namespace kinemark::testing

#include "kills_test.moc"
