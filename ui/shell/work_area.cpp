#include "ui/shell/work_area.h"
#include "ui/inspect/chart_page.h"
#include "ui/overview/overview_page.h"
#include "ui/review/finding_list.h"
#include "ui/review/remark_bar.h"
#include "ui/review/sample_stage.h"
#include "ui/share/team_status.h"
#include "ui/transfer/label_preview.h"
#include "ui/views/pane_grid.h"
#include "ui/views/view_bar.h"
#include "ui/views/view_commands.h"

#include "ui/annotate/annotate_panel.h"
#include "ui/review/review_panel.h"
#include "ui/review/submit_box.h"
#include "ui/shell/clip_list.h"
#include "ui/shell/message_page.h"
#include "ui/shell/notices.h"
#include "ui/shell/panels.h"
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

WorkArea::WorkArea(Workspace& workspace, Commands& commands, const TeamLink& team)
    : m_workspace(workspace), m_viewer(new Viewer(workspace, commands)), m_views(workspace), m_board(workspace),
      m_checks(workspace, m_views), m_desk(workspace, commands, m_board, m_checks),
      m_inbox(workspace, commands, m_board), m_corrector(workspace, commands, m_desk, m_board),
      m_editor(workspace, commands, *m_viewer), m_inspector(workspace, commands, *m_viewer)
{
    bindPlaybackCommands(workspace, commands);
    QWidget* picture =
        stacked({new Banner(workspace), new RemarkBar(workspace, commands, m_inbox, m_corrector), makeStage(commands)});
    m_viewer->addOverlay([this](QPainter& painter, const QTransform& toView) {
        if (const Inbox::Entry* entry = m_inbox.openEntry()) {
            paintPin(painter, toView, m_workspace, entry->remark());
        }
    });
    connect(&m_inbox, &Inbox::changed, m_viewer, qOverload<>(&QWidget::update));
    auto* timeline = new Timeline(workspace, commands, m_board, m_inspector.layers(), m_views);
    connect(timeline, &Timeline::predictionClicked, &m_inspector.scene(), &LayerScene::pickAction);
    (new PlaceKeeper(workspace, m_views, *m_viewer, *timeline))->setParent(this);
    QWidget* time = stacked({new TransportBar(workspace, commands, *m_viewer), timeline});
    QWidget* middle = m_inspector.makeStage(makeSplitter(
        "rows", workspace, Qt::Vertical, {markAs(Panel::Picture, picture), markAs(Panel::Time, time)}, 0, {1, 236}));
    new Toast(workspace, markAs(Panel::Charts, middle->findChild<ChartPage*>()));
    QWidget* side = markAs(Panel::Side, makeSidePanel(commands));
    connect(&workspace, &Workspace::clipChanged, this, [this, time, side] {
        time->setVisible(m_workspace.clip() != nullptr);
        side->setVisible(m_workspace.clip() != nullptr);
    });
    auto* column = makeLayout<QVBoxLayout>(this);
    column->addWidget(markAs(Panel::Top, new TopBar(workspace, commands)));
    column->addWidget(
        makePages(commands,
                  makeSplitter("columns", workspace, Qt::Horizontal,
                               {markAs(Panel::Clips, new ClipList(workspace, commands, m_board)), middle, side}, 1,
                               {220, 1, 312})),
        1);
    column->addWidget(markAs(Panel::Status, makeStatusLine(makeTeamStatus(team, commands))));
}

WorkArea::~WorkArea()
{
    // Hiding it tells the desk, which would otherwise have gone first.
    hide();
}

QWidget* WorkArea::makePages(Commands& commands, QWidget* clipPage)
{
    auto* overview = new OverviewPage(m_workspace, commands, m_board);
    auto* pages = new QStackedWidget;
    pages->addWidget(clipPage);
    pages->addWidget(markAs(Panel::Overview, overview));
    new Toast(m_workspace, overview);
    connect(&m_workspace, &Workspace::modeChanged, this, [this, pages] {
        window()->setFocus();
        pages->setCurrentIndex(m_workspace.mode() == Mode::Overview ? 1 : 0);
    });
    connect(overview, &OverviewPage::sampleChosen, this, [this](ClipId clip, SampleId sample) {
        m_workspace.setMode(Mode::Review);
        m_desk.open(clip, sample);
    });
    return pages;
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
    auto* preview = new LabelPreview;
    m_inspector.showOn(*preview);
    QWidget* onlyLabels = makeNoVideoPage(m_workspace, commands, preview);
    auto* picture = new PaneGrid(m_workspace, commands, m_views, *m_viewer,
                                 new SampleStage(m_workspace, commands, m_desk, m_viewer));
    bindViewCommands(m_workspace, commands, m_views, picture->streamStyle(), this);
    auto* stage = new QStackedWidget;
    for (QWidget* page : std::initializer_list<QWidget*>{picture, noClips, noVideo, onlyLabels}) {
        stage->addWidget(page);
    }
    auto* toast = new Toast(m_workspace, stage);
    connect(&m_workspace, &Workspace::clipChanged, this, [=, this] {
        noVideo->setProblem(m_workspace.videoProblem());
        QWidget* instead = m_workspace.view().catalog.clips.isEmpty() ? noClips : noVideo;
        instead = m_workspace.clip() != nullptr && !m_workspace.clip()->hasVideo() ? onlyLabels : instead;
        stage->setCurrentWidget(m_workspace.player().video() ? static_cast<QWidget*>(picture) : instead);
        toast->raise();
        m_viewer->isVisible() ? m_viewer->setFocus() : window()->setFocus();
    });
    return stacked({new ViewBar(m_workspace, commands, m_views, *picture), stage});
}

QWidget* WorkArea::makeSidePanel(Commands& commands)
{

    auto* annotate =
        new AnnotatePanel(m_workspace, commands, m_editor, new FindingList(m_workspace, commands, m_checks),
                          new SubmitBox(m_workspace, commands, m_inbox, m_board, m_checks));
    auto* review = new ReviewPanel(m_workspace, commands, m_desk, m_board);
    auto* side = new QStackedWidget;
    side->setMinimumWidth(300);
    side->addWidget(annotate);
    side->addWidget(review);
    side->addWidget(m_inspector.makePanel());

    const auto follow = [this, side] {
        side->setCurrentIndex(static_cast<int>(m_workspace.mode()));
        // A page that is not in use holds all its parts at once, and would keep the window too tall for a laptop.
        for (int page = 0; page < side->count(); ++page) {
            side->widget(page)->setSizePolicy(
                QSizePolicy::Preferred, page == side->currentIndex() ? QSizePolicy::Preferred : QSizePolicy::Ignored);
        }
    };
    connect(&m_workspace, &Workspace::modeChanged, this, follow);
    follow();
    return side;
}

QWidget* WorkArea::makeStatusLine(QWidget* teamStatus)
{
    auto* status = new StatusLine(m_workspace, teamStatus);
    connect(&m_editor, &Editor::hintChanged, status, [this, status] {
        const QString checking =
            Tr::tr("{ScoreDigit} and {ScoreTen} score  ·  A click or {MarkIn} {MarkOut} pins the next reason  ·  "
                   "{PreviousSample} and {NextSample} go through the samples  ·  {SteadyPace}: 5 frames a second");
        const QString inspecting = Tr::tr(
            "{PreviousSample} and {NextSample} go through the errors  ·  {Charts} metrics  ·  {BlinkLayers} blinks  ·  "
            "Click a prediction, then {AcceptShape} accepts it  ·  Solid: labels, dotted: predictions");
        const QString overseeing =
            Tr::tr("Click a clip's bar or an escalation to open it  ·  Click a heading to sort a table");

        if (m_workspace.mode() == Mode::Annotate) {
            status->setHint(m_editor.hint());
        } else {
            status->setHint(withKeys(
                std::array{checking, inspecting, overseeing}.at(static_cast<std::size_t>(m_workspace.mode()) - 1)));
        }
    });
    return status;
}

} // namespace kinemark
