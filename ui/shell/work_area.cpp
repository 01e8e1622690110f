#include "ui/shell/work_area.h"
#include "ui/review/finding_list.h"

#include "ui/annotate/annotate_panel.h"
#include "ui/review/review_panel.h"
#include "ui/review/submit_box.h"
#include "ui/shell/clip_list.h"
#include "ui/shell/message_page.h"
#include "ui/shell/notices.h"
#include "ui/shell/place_keeper.h"
#include "ui/shell/top_bar.h"
#include "ui/style/icons.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"
#include "ui/timeline/timeline.h"
#include "ui/transfer/no_video_page.h"
#include "ui/viewer/playback_commands.h"
#include "ui/viewer/transport_bar.h"
#include "ui/viewer/viewer.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/preferences.h"

#include <QSplitter>
#include <QStackedWidget>

namespace kinemark {
namespace {

/// `stretching` takes all change in size; the others start at their `sizes`, or where the user left them.
QSplitter* makeSplitter(const QString& name, Workspace& workspace, Qt::Orientation orientation,
                        const QList<QWidget*>& parts, int stretching, const QList<int>& sizes)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    for (QWidget* part : parts) {
        splitter->addWidget(part);
    }
    splitter->setStretchFactor(stretching, 1);
    splitter->setSizes(sizes);
    splitter->restoreState(preferences::layout(name));
    QObject::connect(&workspace, &Workspace::leavingClip, splitter, [name, splitter] {
        if (splitter->isVisible()) {
            preferences::setLayout(name, splitter->saveState());
        }
    });
    return splitter;
}

QWidget* stacked(const QList<QWidget*>& parts)
{
    auto* whole = new QWidget;
    auto* column = makeLayout<QVBoxLayout>(whole);
    for (QWidget* part : parts) {
        column->addWidget(part, part == parts.last() ? 1 : 0);
    }
    return whole;
}

} // namespace

WorkArea::WorkArea(Workspace& workspace, Commands& commands)
    : m_workspace(workspace), m_viewer(new Viewer(workspace, commands)), m_board(workspace),
      m_desk(workspace, commands, m_board), m_editor(workspace, commands, *m_viewer)
{
    bindPlaybackCommands(workspace, commands);
    QWidget* picture = stacked({new Banner(workspace), makeStage(commands)});
    auto* timeline = new Timeline(workspace, commands, m_board);
    (new PlaceKeeper(workspace, *m_viewer, *timeline))->setParent(this);
    QWidget* time = stacked({new TransportBar(workspace, commands, *m_viewer), timeline});
    QSplitter* middle = makeSplitter("rows", workspace, Qt::Vertical, {picture, time}, 0, {1, 236});
    QWidget* side = makeSidePanel(commands);
    connect(&workspace, &Workspace::clipChanged, this, [this, time, side] {
        time->setVisible(m_workspace.clip() != nullptr);
        side->setVisible(m_workspace.clip() != nullptr);
    });
    auto* column = makeLayout<QVBoxLayout>(this);
    column->addWidget(new TopBar(workspace, commands));
    column->addWidget(makeSplitter("columns", workspace, Qt::Horizontal,
                                   {new ClipList(workspace, commands), middle, side}, 1, {220, 1, 312}),
                      1);
    column->addWidget(makeStatusLine());
}

QWidget* WorkArea::makeStage(Commands& commands)
{
    auto* noClips = new MessagePage(
        Tr::tr("No clips yet"),
        Tr::tr("Add the videos that you want to label. They stay where they are. Labels can also come first."),
        {commands.action(CommandId::AddVideos), commands.action(CommandId::AddFolder),
         commands.action(CommandId::Import)},
        icon("film", theme().faint));
    auto* noVideo = new MessagePage(Tr::tr("The video cannot be shown"), {}, {commands.action(CommandId::Relink)},
                                    icon("film", theme().faint));
    QWidget* onlyLabels = makeNoVideoPage(m_workspace, commands);
    auto* stage = new QStackedWidget;
    for (QWidget* page : std::initializer_list<QWidget*>{m_viewer, noClips, noVideo, onlyLabels}) {
        stage->addWidget(page);
    }
    auto* toast = new Toast(m_workspace, stage);
    connect(&m_workspace, &Workspace::clipChanged, this, [=, this] {
        noVideo->setProblem(m_workspace.videoProblem());
        QWidget* instead = m_workspace.view().catalog.clips.isEmpty() ? noClips : noVideo;
        instead = m_workspace.clip() != nullptr && !m_workspace.clip()->hasVideo() ? onlyLabels : instead;
        stage->setCurrentWidget(m_workspace.player().video() ? m_viewer : instead);
        toast->raise();
        m_viewer->setFocus();
    });
    return stage;
}

QWidget* WorkArea::makeSidePanel(Commands& commands)
{
    auto* checks = new CheckBoard(m_workspace);
    checks->setParent(this);
    auto* annotate = new AnnotatePanel(m_workspace, commands, m_editor, new FindingList(m_workspace, commands, *checks),
                                       new SubmitBox(m_workspace, commands, m_desk, *checks));
    auto* review = new ReviewPanel(m_workspace, commands, m_desk);
    auto* side = new QStackedWidget;
    side->setMinimumWidth(300);
    side->addWidget(annotate);
    side->addWidget(review);
    connect(review, &ReviewPanel::commentTyped, m_viewer, qOverload<>(&QWidget::setFocus));
    connect(&m_workspace, &Workspace::modeChanged, this,
            [this, side] { side->setCurrentIndex(m_workspace.mode() == Mode::Annotate ? 0 : 1); });
    return side;
}

QWidget* WorkArea::makeStatusLine()
{
    auto* status = new StatusLine(m_workspace);
    connect(&m_editor, &Editor::hintChanged, status, [this, status] {
        const QString checking =
            Tr::tr("{ScoreDigit} scores  ·  {ScoreTen} scores 10  ·  {Comment} comments  ·  {PreviousSample} and "
                   "{NextSample} go through the samples  ·  {SteadyPace}: 5 frames a second");
        status->setHint(m_workspace.mode() == Mode::Review ? withKeys(checking) : m_editor.hint());
    });
    return status;
}

} // namespace kinemark
