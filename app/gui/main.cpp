#include "demo/demo_project.h"
#include "model/allocator.h"
#include "project/login_name.h"
#include "ui/shell/language.h"
#include "ui/shell/main_window.h"
#include "ui/style/theme.h"
#include "ui/workspace/preferences.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>

#include <cstdio>

namespace kinemark {
namespace {

void printProblem(const QString& message)
{
    std::fprintf(stderr, "%s\n", qUtf8Printable(message));
}

void declareArguments(QCommandLineParser& parser)
{
    parser.setApplicationDescription(Tr::tr("Label and review people in video."));
    parser.addPositionalArgument("PATH", Tr::tr("A project, a video or a folder of images."), "[PATH]");
    parser.addOptions(
        {{"labels", Tr::tr("Import this label file or data set's folder; may be repeated."), "FILE"},
         {"predictions", Tr::tr("Show this file as a read-only layer; may be repeated."), "FILE"},
         {"frame", Tr::tr("Start on this frame, counted from 0; by default where you left off."), "N", "0"},
         {"user", Tr::tr("Who is working; by default the login name."), "NAME", loginName()},
         {"demo", Tr::tr("Open the synthetic sample project.")},
         {{"h", "help"}, Tr::tr("Show this help.")},
         {"version", Tr::tr("Show the version.")}});
}

/// The exit status, if the arguments are wrong or ask only for text. Needs no display.
std::optional<int> answerWithoutWindow(QCommandLineParser& parser, int count, char** arguments)
{
    const QCoreApplication application(count, arguments);
    QString problem = parser.parse(QCoreApplication::arguments()) ? QString() : parser.errorText();
    const qsizetype sources = parser.positionalArguments().size() + (parser.isSet("demo") ? 1 : 0);
    bool isNumber = false;
    if (parser.value("frame").toInt(&isNumber) < 0 || !isNumber) {
        problem = Tr::tr("--frame takes a whole number from 0 on.");
    } else if (sources > 1) {
        problem = Tr::tr("Give one project, video or folder, or --demo.");
    } else if (sources == 0 && parser.isSet("predictions")) {
        problem = Tr::tr("Give the video that the predictions belong to.");
    }
    if (!problem.isEmpty()) {
        printProblem(filled(Tr::tr("%1\nRun with --help for more information."), problem));
        return 2;
    }
    if (parser.isSet("help") || parser.isSet("version")) {
        std::fputs(parser.isSet("help") ? qUtf8Printable(parser.helpText()) : "kinemark " KINEMARK_VERSION "\n",
                   stdout);
        return 0;
    }
    return std::nullopt;
}

void openArguments(MainWindow& window, const QCommandLineParser& parser)
{
    const QStringList paths = parser.positionalArguments();
    if (parser.isSet("demo") ? window.projectFiles().openDemo()
                             : !paths.isEmpty() && window.projectFiles().open(paths.first())) {
        if (parser.isSet("frame")) {
            window.workspace().player().seek(Frame{parser.value("frame").toInt()});
        }
        window.labelFiles().importIntoOpenClip(parser.values("labels"));
        window.labelFiles().importPredictions(parser.values("predictions"));
    } else if (paths.isEmpty() && !parser.isSet("demo")) {
        window.labelFiles().importLabels(parser.values("labels"));
    }
}

Result<QString> makeDemo(const QString& userName, const Progress& progress)
{
    return demo::ensureProject(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/kinemark/demo",
                               userName, progress);
}

} // namespace
} // namespace kinemark

int main(int count, char** arguments)
{
    using namespace kinemark;
    prepareAllocator();
    QCommandLineParser parser;
    declareArguments(parser);
    if (const auto status = answerWithoutWindow(parser, count, arguments)) {
        return *status;
    }
    const QApplication application(count, arguments);
    QApplication::setOrganizationName("kinemark");
    QApplication::setApplicationName("kinemark");
    QApplication::setDesktopFileName("org.kinemark.Kinemark");
    const QString language = preferences::language();
    installLanguage(QLocale(language.isEmpty() ? QLocale().uiLanguages().value(0) : language));
    applyTheme(preferences::brightness());
    MainWindow window(parser.value("user"), makeDemo);
    QObject::connect(&window, &MainWindow::failed, printProblem);
    window.showFitted();
    window.offerTourOnce();
    QMetaObject::invokeMethod(&window, [&] { openArguments(window, parser); }, Qt::QueuedConnection);
    return QApplication::exec();
}
