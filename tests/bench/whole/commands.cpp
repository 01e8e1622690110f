#include "tests/bench/whole/rounds.h"

#include <QProcess>
#include <QScreen>
#include <QTest>

#include <sys/times.h>
#include <unistd.h>

namespace kinemark::bench {
namespace {

/// In milliseconds, of all commands so far. It leaves out the system's time and the disk's.
double computingTime()
{
    tms used{};
    times(&used);
    return 1000.0 * static_cast<double>(used.tms_cutime) / static_cast<double>(sysconf(_SC_CLK_TCK));
}

void timeCommand(const QDir& folder, const QString& line)
{
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.setStandardOutputFile(QProcess::nullDevice());
    int peak = 0;
    const double computed = computingTime();
    const double time = timed([&] {
        process.start(QCoreApplication::applicationDirPath() + "/kinemark-cli",
                      line.split(u' ') + QStringList{"--user", "bench"});
        while (!process.waitForFinished(10)) {
            peak = std::max(peak, megabytesOf("VmHWM", toText(process.processId())));
        }
    });
    // `check` has the status 1 when it finds anything.
    const bool hasFailed =
        process.exitStatus() != QProcess::NormalExit || (process.exitCode() != 0 && !line.startsWith("check"));
    report(qPrintable(line.left(52)),
           hasFailed ? "FAILED: " + process.readAllStandardError()
                     : filled("%1 ms (%2 computing), %3 MB", figure(time), figure(computingTime() - computed), peak));
}

} // namespace

void timeCommands(const QString& project)
{
    for (const char* line : {"stats %1",
                             "export %1 boxes --to mot",
                             "export %1 poses --to posetrack",
                             "new other.kinemark",
                             "import other.kinemark poses",
                             "check %1",
                             "review %1 submit",
                             "review %1 list",
                             "review %1 report report.html",
                             "users %1 add checker --group B",
                             "pack %1 out.kinemark --clip clip-1",
                             "merge %1 out.kinemark",
                             "backup %1",
                             "import %1 boxes --predictions model",
                             "eval tracking %1 model",
                             "convert boxes tracks --to hieve-tracks",
                             "fill %1",
                             "render %1 clip.mp4 --clip clip-1 --range 0:199 --layer model",
                             "views %1 list",
                             "conflicts %1",
                             "review %1 log"}) {
        timeCommand(QFileInfo(project).dir(), QString(line).replace("%1", QFileInfo(project).fileName()));
    }
}

void timeLaunch(const QString& project)
{
    // The middle of the screen is in the picture, and is not as dark as the window.
    const auto isShown = [screen = QGuiApplication::primaryScreen()] {
        const QPoint spot = screen->geometry().center() - QPoint(200, 200);
        return screen->grabWindow(0, spot.x(), spot.y(), 64, 64)
                   .toImage()
                   .scaled(1, 1, {}, Qt::SmoothTransformation)
                   .pixelColor(0, 0)
                   .value() > 70;
    };
    Timings timings;
    for (int round = 0; round < 7; ++round) {
        QProcess process;
        timings.add(timed([&] {
            process.start(QCoreApplication::applicationDirPath() + "/kinemark", {project, "--user", "bench"});
            while (!isShown() && !process.waitForFinished(5)) {
            }
        }));
        process.kill();
        process.waitForFinished();
        // The window behind must first paint over what is left on the screen.
        std::ignore = QTest::qWaitFor([&] { return !isShown(); });
        QTest::qWait(300);
    }
    report("Launch to the first picture",
           filled("median %1 ms, at most %2 ms", figure(timings.median()), figure(timings.percentile(100))));
}

} // namespace kinemark::bench
