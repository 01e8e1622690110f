#include "ui/shell/main_window.h"

#include "ui/shell/message_page.h"
#include "ui/shell/small_dialogs.h"
#include "ui/shell/work_area.h"
#include "ui/style/icons.h"
#include "ui/style/widgets.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QScreen>
#include <QStackedWidget>

namespace kinemark {

MainWindow::MainWindow(const QString& userName, DemoMaker makeDemo)
    : m_workspace(this), m_commands(m_workspace, this),
      m_projectFiles(m_workspace, m_commands, this, userName, std::move(makeDemo)),
      m_labelFiles(m_workspace, m_commands, this),
      m_startPage(new MessagePage(
          "Kinemark", Tr::tr("Label and review people in video. Open one to begin; every edit saves itself."),
          {m_commands.action(CommandId::Open), m_commands.action(CommandId::OpenFolder),
           m_commands.action(CommandId::NewProject), m_commands.action(CommandId::OpenDemo)},
          applicationIcon()))
{
    setWindowIcon(applicationIcon());
    setContextMenuPolicy(Qt::NoContextMenu);
    m_commands.fill(*menuBar());
    auto* pages = new QStackedWidget;
    pages->addWidget(m_startPage);
    auto* area = new WorkArea(m_workspace, m_commands);
    pages->addWidget(area);
    // Styles, fonts and icons load at the first painting; this has them ready while a video is chosen or opened.
    QTimer::singleShot(0, area, [area, pages] {
        area->resize(pages->size());
        area->grab();
    });
    setCentralWidget(pages);

    m_commands.bind(CommandId::Quit, [this] { close(); });
    m_commands.bind(CommandId::Preferences, [this] { showPreferences(this); });
    m_commands.bind(CommandId::ShortcutSheet, [this] { showShortcutSheet(this); });
    m_commands.bind(CommandId::About, [this] { showAbout(this); });
    connect(&m_projectFiles, &ProjectFiles::failed, this, &MainWindow::showFailure);
    connect(&m_labelFiles, &LabelFiles::failed, this, &MainWindow::showFailure);
    connect(&m_workspace, &Workspace::clipChanged, pages, [pages] { pages->setCurrentIndex(1); });
    connect(&m_workspace, &Workspace::projectChanged, this, &MainWindow::showTitle);
    showTitle();
}

MainWindow::~MainWindow()
{
    // The panels refer to the workspace, which would otherwise go first.
    delete takeCentralWidget();
}

void MainWindow::showFitted()
{
    constexpr QSize roomy{1760, 1020};
    const QSize room = screen()->availableSize();
    resize(room.boundedTo(roomy));
    // The title bar needs room too, and only the window manager knows how much.
    room.width() > roomy.width() + 40 && room.height() > roomy.height() + 80 ? show() : showMaximized();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    emit m_workspace.interrupted();
    event->accept();
}

void MainWindow::showFailure(const QString& message)
{
    m_workspace.hasProject() ? showProblem(this, "Kinemark", message) : m_startPage->setProblem(message);
    emit failed(message);
}

void MainWindow::showTitle()
{
    const Clip* clip = m_workspace.clip();
    QStringList parts{clip != nullptr ? QFileInfo(clip->videoPath).fileName() : QString(),
                      QFileInfo(m_workspace.view().path).fileName(), "Kinemark"};
    parts.removeAll(QString());
    setWindowTitle(parts.join(" — ").replace("[*]", "[*][*]"));
}

} // namespace kinemark
