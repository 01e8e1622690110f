#include "ui/views/pane_grid.h"
#include "ui/style/theme.h"
#include "ui/viewer/viewer.h"
#include "ui/views/picture_pane.h"
#include "ui/views/skeleton_pane.h"
#include "ui/views/viewer_streams.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/preferences.h"
#include "ui/workspace/view_set.h"
#include "ui/workspace/workspace.h"
#include "views/view_names.h"
#include <QMouseEvent>
#include <QStackedWidget>

namespace kinemark {
namespace {

/// In rows that are as full as can be, with the number of columns that makes a wide picture the largest.
std::vector<QRect> cellsIn(QSize room, int count)
{
    constexpr int gap = 2;
    constexpr double usualShape = 1.6;
    constexpr int heading = 22;
    const auto rowsFor = [count](int columns) { return (count + columns - 1) / columns; };
    const auto pictureWidth = [&](int columns) {
        return std::min(1.0 * room.width() / columns, (1.0 * room.height() / rowsFor(columns) - heading) * usualShape);
    };
    int columns = 1;
    for (int more = 2; more <= count; ++more) {
        columns = pictureWidth(more) > pictureWidth(columns) ? more : columns;
    }
    const int rows = rowsFor(columns);
    const auto edge = [](int whole, int parts, int part) { return (whole + gap) * part / parts; };
    std::vector<QRect> cells;
    for (int cell = 0; cell < count; ++cell) {
        const int row = cell / columns;
        const int inRow = std::min(columns, count - row * columns);
        cells.emplace_back(QPoint(edge(room.width(), inRow, cell % columns), edge(room.height(), rows, row)),
                           QPoint(edge(room.width(), inRow, cell % columns + 1), edge(room.height(), rows, row + 1)) -
                               QPoint(gap + 1, gap + 1));
    }
    return cells;
}

/// The same camera's panes are chosen alike in every recording.
QString settingNameOf(const Clip& clip, std::optional<StreamKind> stream)
{
    return filled("%1/%2/%3", clip.view.recording.isEmpty() ? QString() : cameraOf(clip),
                  stream ? keywordOf(*stream) : QString(), clip.hasVideo() ? 1 : 0);
}

/// For a clip without a video, the stream that shows the most.
std::optional<StreamKind> leadingStreamOf(const Clip& clip)
{
    if (clip.hasVideo() || clip.view.streams.isEmpty()) {
        return std::nullopt;
    }
    return clip.view.find(StreamKind::Skeleton) != nullptr ? StreamKind::Skeleton : clip.view.streams.first().kind;
}

} // namespace

PaneGrid::PaneGrid(Workspace& workspace, Commands& commands, const ViewSet& views, Viewer& viewer,
                   QStackedWidget* stage)
    : m_workspace(workspace), m_commands(commands), m_views(views), m_stage(stage)
{
    stage->setParent(this);
    setMinimumSize(viewer.minimumSize());
    viewer.setMinimumSize(0, 0);
    stage->setMinimumSize(1, 1);
    viewer.installEventFilter(this);
    (new ViewerStreams(workspace, views, m_style, viewer))->setParent(this);
    workspace.player().waitFor(
        [this] { return std::ranges::all_of(m_panes, [](const auto& entry) { return entry.second->isReady(); }); });
    connect(&views, &ViewSet::clipsChanged, this, &PaneGrid::rebuild);
    connect(&views, &ViewSet::changed, this, &PaneGrid::follow);
    connect(&workspace, &Workspace::clipOpened, this, &PaneGrid::shareMemory);
    connect(&workspace.player(), &Player::othersShouldFollow, this, &PaneGrid::follow);
    connect(stage, &QStackedWidget::currentChanged, this, &PaneGrid::layOut);
    connect(commands.action(CommandId::SideBySide), &QAction::toggled, this, [this] {
        m_enlarged.reset();
        rebuild();
    });
    commands.bind(CommandId::EnlargeView, [this] {
        if (const auto key = m_enlarged ? m_enlarged : mainPane()) {
            toggleEnlarged(*key);
        }
    });
    for (const auto& [id, option] : {std::pair(CommandId::ShowBodies, &m_style.showsBodies),
                                     std::pair(CommandId::ShowLabels, &m_style.showsLabels)}) {
        *option = commands.isOn(id);
        connect(commands.action(id), &QAction::toggled, this, [this, flag = option](bool isOn) {
            *flag = isOn;
            emit m_style.changed();
        });
    }
}

PaneGrid::~PaneGrid()
{
    m_workspace.player().waitFor({});
}

std::vector<PaneKey> PaneGrid::possiblePanes() const
{
    std::vector<PaneKey> keys;
    for (const TimedView& view : m_views.views()) {
        if (view.clip.hasVideo()) {
            keys.push_back({view.clip.id});
        }
        for (const Stream& stream : view.clip.view.streams) {
            // One that is labelled as a view has that view's pane.
            if (std::ranges::none_of(m_views.views(),
                                     [&](const TimedView& other) { return other.clip.videoPath == stream.path; })) {
                keys.push_back({view.clip.id, stream.kind});
            }
        }
    }
    std::ranges::stable_sort(keys, {}, &PaneKey::stream);
    return keys;
}

bool PaneGrid::isChosen(const PaneKey& key) const
{
    const Recording& views = m_views.views();
    const Clip& clip = views.at(placeAmong(key.clip, views)).clip;
    // With everything on, nothing would be large enough to see.
    const bool isReference = key.clip == views[referencePlace(views)].clip.id;
    const bool isUsual = key.stream == leadingStreamOf(clip) || views.size() == 1 ||
                         (key.stream == StreamKind::Depth && (isReference || views.size() == 2)) ||
                         (key.stream == StreamKind::Skeleton && isReference);
    return preferences::showsPane(settingNameOf(clip, key.stream)).value_or(isUsual);
}

void PaneGrid::choose(const PaneKey& key, bool isChosen)
{
    if (const TimedView* view = m_views.find(key.clip)) {
        preferences::setShowsPane(settingNameOf(view->clip, key.stream), isChosen);
        m_enlarged.reset();
        m_commands.action(CommandId::SideBySide)->setChecked(true);
        rebuild();
    }
}

std::optional<PaneKey> PaneGrid::mainPane() const
{
    const TimedView* open = m_views.open();
    return open != nullptr && open->clip.hasFootage()
               ? std::optional(PaneKey{open->clip.id, leadingStreamOf(open->clip)})
               : std::nullopt;
}

QString PaneGrid::pathOf(const PaneKey& key) const
{
    const Clip& clip = m_views.views().at(placeAmong(key.clip, m_views.views())).clip;
    const Stream* stream = key.stream && key.stream != StreamKind::Skeleton ? clip.view.find(*key.stream) : nullptr;
    return stream != nullptr ? stream->path : key.stream ? QString() : clip.videoPath;
}

Pane* PaneGrid::makePane(const PaneKey& key)
{
    Pane* pane = nullptr;
    if (key.stream == StreamKind::Skeleton) {
        pane = new SkeletonPane(m_workspace, m_views, key);
    } else {
        auto* pictures = new PicturePane(m_workspace, m_views, m_style, key, pathOf(key));
        connect(pictures, &PicturePane::opened, this, &PaneGrid::shareMemory);
        pane = pictures;
    }
    pane->setParent(this);
    pane->setContextMenuPolicy(Qt::CustomContextMenu);
    // Queued, since opening another view can delete the pane.
    connect(pane, &Pane::clicked, this, [this, key] { openViewOf(key); }, Qt::QueuedConnection);
    connect(pane, &Pane::doubleClicked, this, [this, key] { toggleEnlarged(key); }, Qt::QueuedConnection);
    connect(pane, &QWidget::customContextMenuRequested, this, [this, key] { showMenu(key); }, Qt::QueuedConnection);
    return pane;
}

void PaneGrid::rebuild()
{
    const std::vector<PaneKey> possible = possiblePanes();
    const auto main = mainPane();
    m_chosen.clear();
    if (!main || m_commands.isOn(CommandId::SideBySide)) {
        std::ranges::copy_if(possible, std::back_inserter(m_chosen),
                             [this](const PaneKey& key) { return isChosen(key); });
    }
    // The view that the keys edit is never out of sight.
    if (main && std::ranges::count(m_chosen, main->clip, &PaneKey::clip) == 0) {
        m_chosen.insert(std::ranges::upper_bound(m_chosen, main->stream, {}, &PaneKey::stream), *main);
    }
    // Once enlarged, the views take turns in that place.
    if (m_enlarged && main && m_enlarged->clip != main->clip && m_workspace.mode() != Mode::Review) {
        const PaneKey same{main->clip, m_enlarged->stream};
        m_enlarged = std::ranges::count(m_chosen, same) > 0 ? same : main;
    }
    m_enlarged =
        m_enlarged && m_chosen.size() > 1 && std::ranges::count(m_chosen, *m_enlarged) > 0 ? m_enlarged : std::nullopt;
    const std::vector<PaneKey> needed =
        possible.size() > 1 || m_views.views().size() > 1 || (main && main->stream) ? m_chosen : std::vector<PaneKey>();
    std::erase_if(m_panes, [&](const auto& entry) {
        const auto* pictures = qobject_cast<PicturePane*>(entry.second);
        const bool isKept = std::ranges::count(needed, entry.first) > 0 &&
                            (pictures == nullptr || pictures->path() == pathOf(entry.first));
        if (!isKept) {
            delete entry.second;
        }
        return !isKept;
    });
    for (const PaneKey& key : needed) {
        if (!m_panes.contains(key)) {
            m_panes[key] = makePane(key);
        }
    }
    layOut();
    shareMemory();
}

std::vector<PaneKey> PaneGrid::shownPanes() const
{
    if (m_panes.empty() || m_stage->currentIndex() != 0) {
        return {};
    }
    return m_enlarged ? std::vector{*m_enlarged} : m_chosen;
}

void PaneGrid::layOut()
{
    const std::vector<PaneKey> shown = shownPanes();
    const std::vector<QRect> cells = cellsIn(size(), static_cast<int>(shown.size()));
    std::optional<QRect> stage = shown.empty() ? std::optional(rect()) : std::nullopt;
    for (const auto& [key, pane] : m_panes) {
        const auto place = std::ranges::find(shown, key);
        if (place != shown.end()) {
            pane->setGeometry(cells[place - shown.begin()]);
            stage = !key.stream && key == mainPane() ? pane->content().translated(pane->pos()) : stage;
        }
        pane->setVisible(place != shown.end());
    }
    if (!stage && m_stage->isVisible()) {
        // The focus would otherwise move on to a text field, which keeps the keys.
        window()->setFocus();
    }
    m_stage->setGeometry(stage.value_or(rect()));
    m_stage->setVisible(stage.has_value());
    m_stage->raise();
    follow();
}

void PaneGrid::follow()
{
    // While one clip gives way to another, the player has the new one and the views do not.
    if (m_views.open() != nullptr && m_workspace.clip() != nullptr &&
        m_views.open()->clip.id == m_workspace.clip()->id) {
        std::ranges::for_each(m_panes, [](const auto& entry) { entry.second->follow(); });
    }
}

void PaneGrid::shareMemory()
{
    follow();
    std::map<PictureFeed*, double> sizes;
    double total = 0;
    const auto count = [&](PictureFeed* feed) {
        if (feed != nullptr && !sizes.contains(feed)) {
            total += sizes[feed] = static_cast<double>(feed->video()->firstPicture().byteCount());
        }
    };
    Player& player = m_workspace.player();
    count(player.video() ? player.feedFor(player.video()).get() : nullptr);
    for (const auto& entry : m_panes) {
        const auto* pictures = qobject_cast<PicturePane*>(entry.second);
        count(pictures != nullptr ? pictures->feed() : nullptr);
    }
    for (const auto& [feed, bytes] : sizes) {
        feed->server().setMemoryShare(bytes / total);
    }
}

void PaneGrid::openViewOf(const PaneKey& key)
{
    // A checker looks at the other views without leaving the sample.
    if (m_workspace.mode() != Mode::Review && m_views.find(key.clip) != nullptr &&
        m_views.find(key.clip) != m_views.open() && !m_workspace.isLent()) {
        m_workspace.openClip(key.clip);
    }
}

void PaneGrid::toggleEnlarged(const PaneKey& key)
{
    const bool enlarges = !m_enlarged && m_chosen.size() > 1;
    openViewOf(key);
    m_enlarged = enlarges && m_panes.contains(key) ? std::optional(key) : std::nullopt;
    layOut();
}

void PaneGrid::showMenu(const PaneKey& key)
{
    using enum CommandId;
    openViewOf(key);
    m_commands.popUp({EnlargeView, ChoosePanes,
                      key.stream && key.stream != StreamKind::Skeleton ? EditShading : MatchMoment, EditProjection,
                      EditStreams});
}

void PaneGrid::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

void PaneGrid::showEvent(QShowEvent* /*event*/)
{
    layOut();
}

void PaneGrid::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), theme().line);
}

bool PaneGrid::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const auto main = mainPane();
    const bool enlarges = event->type() == QEvent::MouseButtonDblClick &&
                          static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton &&
                          m_workspace.tool() == ToolKind::Select && m_chosen.size() > 1 && main;
    if (enlarges) {
        toggleEnlarged(*main);
    }
    return enlarges;
}

} // namespace kinemark
