#include "tests/support/harness.h"

#include "demo/demo_project.h"

#include <QApplication>
#include <QProcess>

#include <map>

namespace kinemark::testing {
namespace {

std::map<QString, SuiteMaker>& suites()
{
    static std::map<QString, SuiteMaker> registered;
    return registered;
}

const QTemporaryDir& privateHome()
{
    static const QTemporaryDir home;
    return home;
}

} // namespace

bool registerSuite(const char* file, SuiteMaker make)
{
    return suites().emplace(QString(file).section(u'/', -2).remove("_test.cpp"), std::move(make)).second;
}

QString casePath(const QString& name)
{
    return KINEMARK_TEST_DATA "/" + name;
}

QString referencePath(const QString& name)
{
    return qEnvironmentVariable("KINEMARK_REFERENCE_DATA") + u'/' + name;
}

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw std::runtime_error("cannot read " + path.toStdString());
    }
    return file.readAll();
}

QString writeFile(const QString& path, const QByteArray& content)
{
    QFileInfo(path).dir().mkpath(".");
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size()) {
        throw std::runtime_error("cannot write " + path.toStdString());
    }
    return path;
}

QString copyFile(const QString& from, const QString& to)
{
    return writeFile(to, contentOf(from));
}

QString demoClip()
{
    QString path = privateHome().filePath("demo.mp4");
    if (!QFileInfo::exists(path)) {
        must(demo::writeClip(path));
    }
    return path;
}

Finished runProgram(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    const bool hasExited = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

void runFFmpeg(const QStringList& arguments)
{
    if (const Finished run = runProgram("ffmpeg", QStringList{"-nostdin", "-v", "error", "-y"} + arguments);
        run.status != 0) {
        throw std::runtime_error("ffmpeg failed: " + run.errors.toStdString());
    }
}

} // namespace kinemark::testing

/// Usage: PROGRAM FOLDER/NAME [Qt Test arguments]
int main(int count, char** arguments)
{
    using namespace kinemark::testing;
    const QString name = count > 1 ? arguments[1] : "";
    if (!suites().contains(name)) {
        for (const auto& suite : suites()) {
            qInfo("%s", qPrintable(suite.first));
        }
        return 2;
    }
    if (name.contains("reference") && qEnvironmentVariableIsEmpty("KINEMARK_REFERENCE_DATA")) {
        qInfo("Skipped: KINEMARK_REFERENCE_DATA is not set.");
        return 77;
    }
    // No test may see or touch the user's own settings, cache or screen.
    for (const char* variable : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, privateHome().path().toUtf8());
    }
    qputenv("QT_QPA_PLATFORM", "offscreen" + qgetenv("KINEMARK_TEST_SCREEN"));
    qputenv("QT_QPA_PLATFORMTHEME", "");
    if (qEnvironmentVariableIsEmpty("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=20270102");
    }
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    const QApplication application(count, arguments);
    QApplication::setOrganizationName("kinemark");
    QApplication::setQuitOnLastWindowClosed(false);
    return QTest::qExec(suites().at(name)().get(), QApplication::arguments().mid(1));
}
