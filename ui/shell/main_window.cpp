#include "ui/shell/main_window.h"
#include "ui/setup/team_editor.h"
#include "ui/share/share_commands.h"

#include "model/lists.h"
#include "project/label_search.h"
#include "project/opening.h"
#include "ui/setup/key_editor.h"
#include "ui/setup/schema_editor.h"
#include "ui/shell/command_dialogs.h"
#include "ui/shell/history_window.h"
#include "ui/shell/small_dialogs.h"
#include "ui/shell/start_page.h"
#include "ui/shell/tour.h"
#include "ui/shell/work_area.h"
#include "ui/style/icons.h"
#include "ui/style/widgets.h"
#include "ui/workspace/preferences.h"
#include "video/preloading.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>

namespace kinemark {

MainWindow::MainWindow(const QString& userName, DemoMaker makeDemo)
    : m_workspace(this), m_commands(m_workspace, this),
      m_projectFiles(m_workspace, m_commands, this, userName, std::move(makeDemo)),
      m_labelFiles(m_workspace, m_commands, m_projectFiles, this), m_teamLink(m_workspace),
      m_backups(m_workspace, m_commands, m_projectFiles, this), m_walker(m_commands, this),
      m_startPage(new StartPage(m_commands)), m_tour(new Tour(this))
{
    preloadFFmpeg();
    setWindowIcon(applicationIcon());
    setContextMenuPolicy(Qt::NoContextMenu);
    m_commands.fill(*menuBar());
    auto* pages = new QStackedWidget;
    pages->addWidget(markAs(Panel::Start, m_startPage));
    auto* area = new WorkArea(m_workspace, m_commands, m_teamLink);
    pages->addWidget(area);
    // Styles, fonts and icons load at the first painting; this has them ready while a video is chosen or opened.
    QTimer::singleShot(0, area, [area, pages] {
        area->resize(pages->size());
        area->grab();
    });
    setCentralWidget(pages);

    setAcceptDrops(true);
    bindCommands();
    connect(m_startPage, &StartPage::chosen, &m_projectFiles, &ProjectFiles::open);
    connect(&m_projectFiles, &ProjectFiles::failed, this, &MainWindow::showFailure);
    connect(&m_projectFiles, &ProjectFiles::dataSetChosen, this,
            [this](const QString& path) { m_labelFiles.importLabels({path}); });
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

void MainWindow::bindCommands()
{
    bindShareCommands(
        m_workspace, m_commands, m_teamLink, [this](const QString& path) { return m_projectFiles.open(path); }, this);
    m_commands.bind(CommandId::Quit, [this] { close(); });
    m_commands.bind(CommandId::Preferences, [this] { showPreferences(this); });
    m_commands.bind(CommandId::FindCommand, [this] { askForCommand(m_commands, this); });
    m_commands.bind(CommandId::ShortcutSheet, [this] { showShortcutSheet(m_commands, this); });
    m_commands.bind(CommandId::ChangeKeys, [this] { (new KeyEditor(m_commands, this))->open(); });
    m_commands.bind(CommandId::EditSchema, [this] { (new SchemaEditor(m_workspace, this))->open(); });
    m_commands.bind(CommandId::EditTeam, [this] { (new TeamEditor(m_workspace, this))->open(); });
    m_commands.bind(CommandId::Tour, [this] {
        m_workspace.setMode(Mode::Annotate);
        m_tour->start();
    });
    m_commands.bind(CommandId::About, [this] { showAbout(this); });
    m_commands.bind(CommandId::History, [this] {
        delete findChild<HistoryWindow*>();
        (new HistoryWindow(m_workspace, this))->show();
    });
    m_commands.action(CommandId::LightTheme)->setChecked(preferences::brightness() == Brightness::Light);
    m_commands.bind(CommandId::LightTheme, [this] {
        preferences::setBrightness(m_commands.isOn(CommandId::LightTheme) ? Brightness::Light : Brightness::Dark);
        applyTheme(preferences::brightness());
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    if (!urls.isEmpty() && std::ranges::all_of(urls, &QUrl::isLocalFile) &&
        QApplication::activeModalWidget() == nullptr) {
        // Never a move, after which a file manager would delete the original.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    QStringList paths = listOf(event->mimeData()->urls(), &QUrl::toLocalFile);
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // The program that the files came from waits until this returns.
    QTimer::singleShot(0, this, [this, paths] { takeFiles(paths); });
}

void MainWindow::takeFiles(const QStringList& paths)
{
    QStringList projects;
    QStringList videos;
    QStringList labels;
    for (const QString& path : paths) {
        QStringList& media = namesProject(path) ? projects : videos;
        (isLabelFile(path) || isDataSetFolder(path) ? labels : media).append(path);
    }
    if (projects.size() > 1) {
        showFailure(Tr::tr("A window holds one project. Drop only one."));
    } else if ((projects.isEmpty() || m_projectFiles.open(projects.first())) && m_projectFiles.takeVideos(videos) &&
               !labels.isEmpty()) {
        m_workspace.mode() == Mode::Inspect ? m_labelFiles.importPredictions(labels)
                                            : m_labelFiles.importLabels(labels);
    }
}

void MainWindow::showFitted()
{
    if (restoreGeometry(preferences::layout("window"))) {
        show();
        return;
    }
    constexpr QSize roomy{1760, 1020};
    const QSize room = screen()->availableSize();
    resize(room.boundedTo(roomy));
    // The title bar needs room too, and only the window manager knows how much.
    room.width() > roomy.width() + 40 && room.height() > roomy.height() + 80 ? show() : showMaximized();
}

void MainWindow::offerTourOnce()
{
    const auto offer = [this] {
        if (preferences::isOn(CommandId::Tour, true) && m_workspace.player().video() &&
            m_workspace.mode() == Mode::Annotate) {
            m_tour->start();
        }
    };
    connect(&m_workspace, &Workspace::clipOpened, this, offer, Qt::QueuedConnection);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    emit m_workspace.interrupted();
    emit m_workspace.leavingClip();
    preferences::setLayout("window", saveGeometry());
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
    QStringList parts{clip != nullptr ? clip->name : QString(), QFileInfo(m_workspace.view().path).fileName(),
                      "Kinemark"};
    parts.removeAll(QString());
    setWindowTitle(parts.join(" — ").replace("[*]", "[*][*]"));
}

} // namespace kinemark
