#include "ui/review/crop_grid.h"
#include "ui/style/text_line.h"
#include "ui/style/theme.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"
#include <QMouseEvent>
#include <QTextDocument>

namespace kinemark {
namespace {

constexpr int gap = cellMargin.width();
constexpr int captionHeight = cellMargin.height() - gap;

} // namespace

CropGrid::CropGrid(Workspace& workspace, const Commands& commands, ReviewDesk& desk)
    : m_workspace(workspace), m_commands(commands), m_desk(desk), m_overlay(font())
{
    setAccessibleName(Tr::tr("Crops"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    connect(&desk, &ReviewDesk::currentChanged, this, &CropGrid::order);
    connect(&workspace.player(), &Player::verificationAdvanced, this, [this] {
        if (m_server) {
            m_server->resume();
        }
    });
    connect(commands.action(CommandId::CropGrid), &QAction::toggled, this, &CropGrid::order);
    connect(commands.action(CommandId::Blink), &QAction::toggled, this, qOverload<>(&QWidget::update));
    connect(&desk.pad(), &RemarkPad::changed, this, qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::clipChanged, this, [this] { m_server.reset(); });
    connect(&workspace, &Workspace::modeChanged, this, [this] { m_server.reset(); });
}

void CropGrid::order()
{
    const auto& video = m_workspace.player().video();
    const bool isWanted = m_desk.current() != nullptr && video && m_commands.isOn(CommandId::CropGrid);
    m_crops = isWanted ? m_desk.current()->crops(m_workspace.labels(), video->facts().geometry, parentWidget()->size())
                       : QList<Crop>();
    QList<Crop> soon;
    for (const SampleView& view : isWanted ? m_desk.upcoming() : std::vector<SampleView>()) {
        soon += view.crops(m_workspace.labels(), video->facts().geometry, parentWidget()->size());
    }
    if (isWanted && !m_server) {
        m_server = std::make_unique<CropServer>(video, [this](const Crop& crop) {
            QMetaObject::invokeMethod(this, [this, crop] { showArrived(crop); }, Qt::QueuedConnection);
        });
    }
    if (m_server) {
        m_server->want(m_crops, soon);
    }
    hover(m_hovered < m_crops.size() ? m_hovered : -1);
}

void CropGrid::showArrived(const Crop& crop)
{
    // Painting the whole grid for each would hold up the crops that are still to come.
    for (qsizetype cell = 0; cell < m_crops.size(); ++cell) {
        if (m_crops.at(cell) == crop) {
            update(placeOf(cell));
        }
    }
}

QRect CropGrid::placeOf(qsizetype cell) const
{
    const int count = static_cast<int>(m_crops.size());
    int columns = 1;
    QSize largest(0, 0);
    for (int tried = 1; tried <= count; ++tried) {
        const int rows = (count + tried - 1) / tried;
        const QSize room((width() - gap) / tried - gap, (height() - gap) / rows - gap - captionHeight);
        if (const QSize fitted = m_crops.first().size.scaled(room.expandedTo({1, 1}), Qt::KeepAspectRatio);
            fitted.height() > largest.height()) {
            largest = fitted;
            columns = tried;
        }
    }
    const QSize slot = largest + QSize(gap, gap + captionHeight);
    const int rows = (count + columns - 1) / columns;
    const int place = static_cast<int>(cell);
    return {QPoint((width() + gap - columns * slot.width()) / 2 + place % columns * slot.width(),
                   (height() + gap - rows * slot.height()) / 2 + place / columns * slot.height()),
            largest};
}

qsizetype CropGrid::cellAt(QPoint position) const
{
    for (qsizetype cell = 0; cell < m_crops.size(); ++cell) {
        if (placeOf(cell).adjusted(0, 0, 0, captionHeight).contains(position)) {
            return cell;
        }
    }
    return -1;
}

QString CropGrid::suspicionOn(Frame frame) const
{
    QStringList causes;
    for (const Remark& remark : m_desk.pad().remarks()) {
        causes += remark.frames.contains(frame) ? QStringList{remark.text} : QStringList();
    }
    for (const Suspicion& suspicion : m_desk.current()->suspicions) {
        causes += suspicion.frames.contains(frame) ? QStringList{suspicion.cause} : QStringList();
    }
    causes.removeDuplicates();
    return causes.join(", ");
}

std::vector<Figure> CropGrid::figuresOn(Frame frame) const
{
    const SampleView& view = *m_desk.current();
    const auto figuresIn = [&](const Annotations& labels, const Sample& sample) {
        const Track* track = sample.track ? labels.find(*sample.track) : nullptr;
        const bool isShown = sample.frames.contains(frame) && !sample.isDeleted();
        const Annotations own{.tracks = track != nullptr && isShown ? QList{*track} : QList<Track>()};
        std::vector<Figure> figures = figuresAt(sample.track ? own : labels, m_workspace.schema(), frame);
        for (Figure& figure : figures) {
            figure.caption.clear();
            figure.pose = sample.track ? figure.pose : std::nullopt;
        }
        return figures;
    };
    std::vector<Figure> figures = figuresIn(m_workspace.labels(), view.item.sample);
    if (view.comparison() != nullptr) {
        std::vector<Figure> before = figuresIn(view.comparison()->before, view.lastLook->event.sample);
        if (m_commands.isOn(CommandId::Blink)) {
            return before;
        }
        if (view.item.sample.track && !before.empty()) {
            figures.insert(figures.begin(), {.box = before.front().box, .colour = Qt::white, .isOutline = true});
        }
    }
    return figures;
}

void CropGrid::paintCell(QPainter& painter, qsizetype cell)
{
    const Theme& colours = darkTheme();
    const Crop& crop = m_crops.at(cell);
    const QRect place = placeOf(cell);
    const QString suspicion = suspicionOn(crop.frame);
    if (!suspicion.isEmpty() || cell == m_hovered) {
        painter.fillRect(place.adjusted(-2, -2, 2, captionHeight),
                         suspicion.isEmpty() ? colours.accentFill : colours.warning);
    }
    const QImage image = imageOf(crop).image;
    image.isNull() ? painter.fillRect(place, colours.panel) : painter.drawImage(place, image);
    const QColor plain = cell == m_hovered ? colours.text : colours.muted;
    painter.setPen(suspicion.isEmpty() ? plain : colours.stage);
    paintLine(painter, QRectF(place.left() + 2, place.bottom() + 1, place.width() - 4, captionHeight),
              suspicion.isEmpty() ? toText(crop.frame) : filled("%1 ! %2", crop.frame, suspicion), Qt::AlignHCenter);
    if (!image.isNull()) {
        painter.save();
        painter.setClipRect(place);
        m_overlay.paint(painter, crop.toView(place), figuresOn(crop.frame));
        painter.restore();
    }
}

void CropGrid::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.fillRect(rect(), darkTheme().stage);
    if (m_desk.current() == nullptr) {
        return;
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    for (qsizetype cell = 0; cell < m_crops.size(); ++cell) {
        if (event->region().intersects(placeOf(cell).adjusted(-2, -2, 2, captionHeight))) {
            paintCell(painter, cell);
        }
    }
    if (m_commands.isOn(CommandId::Blink)) {
        paintTag(painter, {14, 14}, Tr::tr("Before"), darkTheme().warning);
    }
}

void CropGrid::hover(qsizetype cell)
{
    m_hovered = cell;
    const FrameRange frames = cell >= 0 ? FrameRange::only(m_crops.at(cell).frame) : FrameRange();
    m_desk.pad().pointAt(isVisible() ? std::optional(frames) : std::nullopt);
    const QString suspicion = cell >= 0 ? suspicionOn(frames.first) : QString();
    setToolTip(suspicion.isEmpty() ? QString() : Qt::convertFromPlainText(suspicion));
    update();
}

void CropGrid::resizeEvent(QResizeEvent* /*event*/)
{
    if (!m_workspace.isLent()) {
        order();
    }
}

void CropGrid::showEvent(QShowEvent* /*event*/)
{
    hover(-1);
}

void CropGrid::hideEvent(QHideEvent* /*event*/)
{
    m_hovered = -1;
    m_desk.pad().pointAt(std::nullopt);
}

void CropGrid::mouseMoveEvent(QMouseEvent* event)
{
    if (const qsizetype cell = cellAt(event->pos()); cell != m_hovered) {
        hover(cell);
    }
}

void CropGrid::mouseReleaseEvent(QMouseEvent* event)
{
    if (const qsizetype cell = cellAt(event->pos()); cell >= 0) {
        emit frameChosen(m_crops.at(cell).frame);
    }
}

void CropGrid::leaveEvent(QEvent* /*event*/)
{
    hover(-1);
}

} // namespace kinemark
