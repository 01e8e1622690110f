#include "ui/viewer/viewer.h"

#include "ui/style/theme.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace kinemark {

Viewer::Viewer(Workspace& workspace, Commands& commands)
    : m_workspace(workspace), m_overlay(font()), m_follow(commands.action(CommandId::ZoomToPerson)),
      m_showLabels(commands.action(CommandId::ShowLabels)),
      m_showPredictions(commands.action(CommandId::ShowPredictions))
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
            followSelection(false);
        }
        update();
    });
    connect(&workspace, &Workspace::shownLabelsChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::modeChanged, this, qOverload<>(&QWidget::update));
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
        m_transform.zoomBy(factor, underMouse() ? mapFromGlobal(QCursor::pos()) : rect().center());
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
    for (QAction* layer : {m_showLabels, m_showPredictions}) {
        layer->setChecked(true);
        connect(layer, &QAction::toggled, this, qOverload<>(&QWidget::update));
    }
}

void Viewer::setTool(Tool* tool)
{
    m_tool = tool;
    toolActed();
}

void Viewer::setExposure(Exposure exposure)
{
    m_picture.setExposure(exposure);
    update();
}

void Viewer::takeSizes()
{
    if (const auto& shown = m_workspace.player().shown()) {
        m_transform.setSizes(size(), shown->picture.geometry().size(), shown->picture.geometry().pixelAspect());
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
    std::vector<Figure> figures = figuresAt(m_workspace.shownLabels(), m_workspace.schema(), frame);
    const auto selected = m_workspace.selection().person;
    for (Figure& figure : figures) {
        const Emphasis others = m_workspace.mode() == Mode::Review && selected ? Emphasis::Dimmed : Emphasis::Normal;
        figure.emphasis = selected && figure.track == selected ? Emphasis::Selected : others;
    }
    for (const auto& [name, predicted] : m_workspace.view().predictions) {
        for (Figure& figure : m_showPredictions->isChecked() ? figuresAt(predicted, m_workspace.schema(), frame)
                                                             : std::vector<Figure>()) {
            figures.push_back({.box = figure.box,
                               .pose = figure.pose,
                               .caption = name + u' ' + figure.caption,
                               .colour = Qt::white,
                               .isOutline = true});
        }
    }
    if (m_tool != nullptr) {
        m_tool->decorate(figures);
    }
    return figures;
}

void Viewer::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const auto& shown = m_workspace.player().shown();
    const QRectF target = shown ? m_transform.pictureInView() : QRectF();
    for (const QRect& border : QRegion(rect()) - (target & QRectF(rect())).adjusted(2, 2, -2, -2).toRect()) {
        painter.fillRect(border, theme().stage);
    }
    if (!shown) {
        painter.fillRect(rect(), theme().stage);
        return;
    }
    m_picture.paint(painter, shown->picture, target);
    if (shown->exactness == Exactness::Unverified) {
        // Labels on a guessed frame would be a lie.
        paintTag(painter, {14, 14}, Tr::tr("Preview: not verified yet, so labels are off"), theme().warning);
        return;
    }
    if (shown->exactness == Exactness::Missing) {
        paintTag(painter, {14, 14}, Tr::tr("This frame cannot be read"), theme().bad);
        return;
    }
    if (m_showLabels->isChecked()) {
        m_overlay.paint(painter, m_transform.toView(), figures(), m_workspace.schema().skeleton);
    }
    if (m_tool != nullptr) {
        m_tool->paint(painter, m_transform.toView());
    }
    if (shown->exactness != Exactness::Exact) {
        paintTag(painter, {14, 14}, Tr::tr("Preview"), theme().muted);
    } else if (!m_showLabels->isChecked()) {
        paintTag(painter, {14, 14}, Tr::tr("Labels are hidden (Shift+H)"), theme().warning);
    }
}

void Viewer::resizeEvent(QResizeEvent* /*event*/)
{
    takeSizes();
}

Pointer Viewer::pointerOf(const QMouseEvent& event) const
{
    const QTransform toView = m_transform.toView();
    return {toView.inverted().map(event.position()), toView, event.button()};
}

void Viewer::mousePressEvent(QMouseEvent* event)
{
    if (!m_workspace.player().shown()) {
        return;
    }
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
    m_transform.zoomBy(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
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
