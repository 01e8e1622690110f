#include "cli/application.h"

#include <QGuiApplication>

namespace kinemark::cli {
namespace {

struct Running {
    int count = 1; ///< Qt gets no arguments: it would take some that look like its own.
    char** arguments = nullptr;
    std::unique_ptr<QCoreApplication> application;
};

Running& running()
{
    static Running only;
    return only;
}

} // namespace

Application::Application(char** arguments)
{
    running().arguments = arguments;
    running().application = std::make_unique<QCoreApplication>(running().count, arguments);
}

Application::~Application()
{
    running().application.reset();
}

void Application::prepareToDraw()
{
    running().application.reset();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    running().application = std::make_unique<QGuiApplication>(running().count, running().arguments);
}

} // namespace kinemark::cli
