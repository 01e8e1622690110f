#include "ui/viewer/viewer.h"

#include "ui/style/theme.h"
#include "ui/viewer/guides.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace kinemark {

Viewer::Viewer(Workspace& workspace, Commands& commands)
    : m_workspace(workspace), m_commands(commands), m_overlay(font()),
      m_follow(commands.action(CommandId::ZoomToPerson))
{
    setAccessibleName(Tr::tr("Picture"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(320, 180);
    bindCommands(commands);
    connect(&workspace.player(), &Player::shownChanged, this, [this] {
        takeSizes();
        followSelection(false);
    });
    connect(&workspace, &Workspace::selectionChanged, this, [this, followed = std::optional<TrackId>()]() mutable {
        // Not after a click on the picture, which would pull it away from under the pointer.
        if (std::exchange(followed, m_workspace.selection().person) != m_workspace.selection().person &&
            QGuiApplication::mouseButtons() == Qt::NoButton) {
            followSelection(true);
        }
        update();
    });
    connect(&workspace, &Workspace::shownLabelsChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::setAsideChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::modeChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::schemaChanged, this, [this] { m_paintedScene.reset(); });
    connect(&workspace, &Workspace::clipChanged, this, [this] {
        m_transform.fit();
        viewMoved();
    });
    connect(&workspace, &Workspace::focusRequested, this, [this](const QRectF& area) {
        area.isEmpty() ? m_transform.fit() : m_transform.focusOn(area);
        viewMoved();
    });
}

void Viewer::bindCommands(Commands& commands)
{
    const auto zoom = [this](double factor) {
        m_transform.zoomBy(factor, underMouse() ? inPane(mapFromGlobal(QCursor::pos())) : placeOfPane(0).center());
        viewMoved();
    };
    commands.bind(CommandId::ZoomIn, [zoom] { zoom(1.4); });
    commands.bind(CommandId::ZoomOut, [zoom] { zoom(1 / 1.4); });
    const auto fit = [this] {
        m_follow->setChecked(false);
        m_transform.fit();
        viewMoved();
    };
    commands.bind(CommandId::ZoomToFit, fit);
    commands.bind(CommandId::ZoomToPerson, [this, fit] {
        if (m_follow->isChecked() && m_workspace.selectedTrack() == nullptr) {
            m_workspace.tell(Tr::tr("Click a person first; the view then follows them."));
        }
        m_follow->isChecked() && m_workspace.selectedTrack() != nullptr ? followSelection(true) : fit();
    });
    for (const CommandId option : {CommandId::ShowLabels, CommandId::ShowPredictions, CommandId::DimOthers,
                                   CommandId::OnionSkin, CommandId::Trail, CommandId::InheritMode}) {
        connect(commands.action(option), &QAction::toggled, this, qOverload<>(&QWidget::update));
    }
}

void Viewer::setTool(Tool* tool)
{
    m_tool = tool != nullptr ? tool : m_restingTool;
    toolActed();
}

void Viewer::setRestingTool(Tool* tool)
{
    if (m_tool == std::exchange(m_restingTool, tool)) {
        setTool(nullptr);
    }
}

void Viewer::setPaneCount(int count)
{
    if (std::exchange(m_paneCount, std::max(1, count)) != std::max(1, count)) {
        takeSizes();
    }
}

QRect Viewer::placeOfPane(int pane) const
{
    constexpr int gap = 2;
    const int columns = m_paneCount == 3 ? 3 : qCeil(std::sqrt(m_paneCount));
    const int rows = (m_paneCount + columns - 1) / columns;
    const QSize slot((width() + gap) / columns, (height() + gap) / rows);
    return {QPoint(pane % columns * slot.width(), pane / columns * slot.height()), slot - QSize(gap, gap)};
}

int Viewer::paneAt(QPointF position) const
{
    for (int pane = 1; pane < m_paneCount; ++pane) {
        if (placeOfPane(pane).contains(position.toPoint())) {
            return pane;
        }
    }
    return 0;
}

void Viewer::setStandIn(std::optional<StandIn> standIn)
{
    m_standIn = std::move(standIn);
    update();
}

const Annotations& Viewer::labels() const
{
    return m_standIn ? m_standIn->labels : m_workspace.shownLabels();
}

void Viewer::setExposure(Exposure exposure)
{
    m_picture.setExposure(exposure);
    update();
}

void Viewer::restoreView(double zoom, QPointF centre)
{
    m_transform.restore(zoom, centre);
    viewMoved();
}

void Viewer::takeSizes()
{
    if (const auto& shown = m_workspace.player().shown()) {
        m_transform.setSizes(placeOfPane(0).size(), shown->picture.geometry().size(),
                             shown->picture.geometry().pixelAspect());
    }
    viewMoved();
}

void Viewer::followSelection(bool zooms)
{
    const Track* track = m_follow->isChecked() ? m_workspace.selectedTrack() : nullptr;
    if (const auto box = track != nullptr ? track->nearestBox(m_workspace.frame()) : std::nullopt) {
        zooms ? m_transform.focusOn(box->rect()) : m_transform.centreOn(box->rect().center());
        viewMoved();
    }
}

void Viewer::viewMoved()
{
    update();
    emit zoomChanged();
}

void Viewer::toolActed()
{
    const Qt::CursorShape resting = m_tool != nullptr ? m_tool->cursor() : Qt::ArrowCursor;
    if (const Qt::CursorShape shape = m_panFrom ? Qt::ClosedHandCursor : resting; shape != cursor().shape()) {
        setCursor(shape);
    }
    update();
    emit toolUsed();
}

std::vector<Figure> Viewer::figures() const
{
    const Frame frame = m_workspace.frame();
    std::vector<Figure> figures = figuresAt(labels(), m_workspace.schema(), frame);
    const Selection selection = m_standIn ? Selection{m_standIn->person} : m_workspace.selection();
    const SetAside& aside = m_workspace.setAside();
    const bool dims = selection.person && (m_workspace.mode() == Mode::Review || m_commands.isOn(CommandId::DimOthers));
    // A checker must see everyone, and an annotator whoever the keys would edit.
    std::erase_if(figures, [&](const Figure& figure) {
        return m_workspace.mode() == Mode::Annotate && figure.track && aside.hidden.contains(*figure.track) &&
               !selection.includes(figure.track);
    });
    for (Figure& figure : figures) {
        const Emphasis others = dims ? Emphasis::Dimmed : Emphasis::Normal;
        figure.emphasis = selection.includes(figure.track) ? Emphasis::Selected : others;
        if (figure.track && aside.locked.contains(*figure.track)) {
            figure.caption = filled(Tr::tr("%1  (locked)"), figure.caption);
        }
    }
    if (m_tool != nullptr) {
        m_tool->decorate(figures);
    }
    return figures;
}

void Viewer::paintGuides(QPainter& painter) const
{
    const Annotations& labels = this->labels();
    const Selection& selection = m_workspace.selection();
    for (const Direction side : {Direction::Backward, Direction::Forward}) {
        if (m_commands.isOn(CommandId::OnionSkin) && !m_workspace.player().isPlaying()) {
            auto neighbours = figuresAt(labels, m_workspace.schema(), m_workspace.frame() + signOf(side));
            std::erase_if(neighbours, [&](const Figure& figure) {
                return !figure.track || m_workspace.setAside().hidden.contains(*figure.track) ||
                       (selection.person && !selection.includes(figure.track));
            });
            paintOnionSkin(painter, m_transform.toView(), neighbours, side);
        }
    }
    // More would be a tangle.
    constexpr qsizetype mostTrails = 10;
    for (const TrackId person :
         m_commands.isOn(CommandId::Trail) ? selection.people().mid(0, mostTrails) : QList<TrackId>()) {
        if (const Track* track = labels.find(person)) {
            paintTrail(painter, m_transform.toView(), *track, m_workspace.frame());
        }
    }
}

QString Viewer::paintLabels(QPainter& painter, int pane)
{
    for (const IgnoreRegion& region : labels().regions) {
        if (region.frames.contains(m_workspace.frame())) {
            paintRegion(painter, m_transform.toView().map(QPolygonF(region.corners)),
                        region.id == m_workspace.selection().region ? Emphasis::Selected : Emphasis::Normal);
        }
    }
    paintGuides(painter);
    std::vector<Figure> shown = figures();
    QString caption = m_dresser ? m_dresser(pane, shown) : QString();
    const std::pair scene(m_workspace.frame(), m_transform.toView());
    std::exchange(m_paintedScene, scene) == scene&& m_paneCount == 1
        ? m_overlay.paintAgain(painter, scene.second, shown)
        : m_overlay.paint(painter, scene.second, shown);
    for (const Overlay& overlay : m_overlays) {
        overlay(painter, m_transform.toView());
    }
    return caption;
}

QString Viewer::notice() const
{
    if (!m_commands.isOn(CommandId::ShowLabels)) {
        return withKeys(Tr::tr("Labels are hidden ({ShowLabels})"));
    }
    if (m_standIn) {
        return m_standIn->notice;
    }
    QStringList parts;
    if (m_commands.isOn(CommandId::InheritMode)) {
        parts.append(withKeys(Tr::tr("Inheriting on each step forward ({InheritMode})")));
    }
    if (const auto hidden = std::ranges::count_if(
            m_workspace.setAside().hidden, [this](TrackId id) { return m_workspace.labels().find(id) != nullptr; })) {
        parts.append(filled(withKeys(Tr::tr("%1 hidden ({ShowEveryone} shows)")), hidden));
    }
    return m_workspace.mode() == Mode::Annotate ? parts.join("  ·  ") : QString();
}

void Viewer::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_paneCount == 1) {
        paintPane(painter, 0);
        return;
    }
    painter.fillRect(rect(), theme().line);
    for (int pane = 0; pane < m_paneCount; ++pane) {
        painter.save();
        painter.setClipRect(placeOfPane(pane));
        painter.translate(placeOfPane(pane).topLeft());
        paintPane(painter, pane);
        painter.restore();
    }
}

void Viewer::paintPane(QPainter& painter, int pane)
{
    const auto& shown = m_workspace.player().shown();

    if (!shown) {
        painter.fillRect(rect(), theme().stage);
        return;
    }
    const QRectF target = m_transform.pictureInView();
    paintStageAround(painter, rect(), target);
    m_picture.paint(painter, shown->picture, target);
    if (shown->exactness == Exactness::Unverified) {
        // Labels on a guessed frame would be a lie.
        paintTag(painter, {14, 14}, Tr::tr("Preview: not verified yet, so labels are off"), darkTheme().warning);
        return;
    }
    if (shown->exactness == Exactness::Missing) {
        paintTag(painter, {14, 14}, Tr::tr("This frame cannot be read"), darkTheme().bad);
        return;
    }
    if (const QString caption = m_commands.isOn(CommandId::ShowLabels) ? paintLabels(painter, pane) : QString();
        !caption.isEmpty()) {
        // At the top right, which neither notices nor messages cover.
        const int right = placeOfPane(pane).width() - 30;
        const QString text = fontMetrics().elidedText(caption, Qt::ElideMiddle, right - 14);
        paintTag(painter, QPoint(right - fontMetrics().horizontalAdvance(text), 14), text);
    }
    if (m_tool != nullptr) {
        m_tool->paint(painter, m_transform.toView());
    }
    if (shown->exactness != Exactness::Exact) {
        paintTag(painter, {14, 14}, m_standIn ? m_standIn->notice : Tr::tr("Preview"),
                 m_standIn ? darkTheme().warning : darkTheme().muted);
    } else if (const QString text = notice(); !text.isEmpty()) {
        paintTag(painter, {14, 14}, text, darkTheme().warning);
    }
}

void Viewer::resizeEvent(QResizeEvent* /*event*/)
{
    takeSizes();
}

Pointer Viewer::pointerOf(const QMouseEvent& event) const
{
    const QTransform toView = m_transform.toView();
    return {toView.inverted().map(inPane(event.position())), toView, event.button(), event.modifiers()};
}

void Viewer::mousePressEvent(QMouseEvent* event)
{
    if (!m_workspace.player().shown()) {
        return;
    }
    m_clickedPane = paneAt(event->position());
    if (event->button() == Qt::MiddleButton || m_tool == nullptr || !m_tool->press(pointerOf(*event))) {
        m_panFrom = event->position();
    }
    toolActed();
}

void Viewer::mouseMoveEvent(QMouseEvent* event)
{
    if (m_panFrom) {
        m_transform.panBy(event->position() - *std::exchange(m_panFrom, event->position()));
    } else if (m_tool != nullptr) {
        m_tool->move(pointerOf(*event));
    }
    toolActed();
}

void Viewer::mouseReleaseEvent(QMouseEvent* event)
{
    m_panFrom.reset();
    if (event->button() != Qt::MiddleButton && m_tool != nullptr) {
        m_tool->release(pointerOf(*event));
    }
    toolActed();
}

void Viewer::wheelEvent(QWheelEvent* event)
{
    m_transform.zoomBy(std::pow(1.2, event->angleDelta().y() / 120.0), inPane(event->position()));
    viewMoved();
}

void Viewer::leaveEvent(QEvent* /*event*/)
{
    if (m_tool != nullptr) {
        m_tool->leave();
    }
    toolActed();
}

} // namespace kinemark
