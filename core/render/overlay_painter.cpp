#include "render/overlay_painter.h"

#include "render/colours.h"

#include <QFontMetrics>
#include <QPainter>

#include <array>
#include <cmath>

namespace kinemark {
namespace {

QImage blankSprite(QSize size, double ratio)
{
    QImage sprite(size * ratio, QImage::Format_ARGB32_Premultiplied);
    sprite.setDevicePixelRatio(ratio);
    sprite.fill(Qt::transparent);
    return sprite;
}

/// On whole device pixels an image is copied and not resampled.
QPointF snapped(QPointF point, double ratio)
{
    return {std::round(point.x() * ratio) / ratio, std::round(point.y() * ratio) / ratio};
}

/// With images: a dotted pen costs ten times as much, and Qt hands each upright edge that a brush fills to its threads.
void paintDotted(QPainter& painter, const QRectF& box, const QColor& colour, int thickness)
{
    constexpr int dot = 3;
    constexpr int period = 5;
    constexpr int length = 50 * period;
    thread_local QHash<QRgb, std::pair<QImage, QImage>> strips;
    if (!strips.contains(colour.rgb())) {
        QImage across(length, 1, QImage::Format_ARGB32_Premultiplied);
        for (int x = 0; x < length; ++x) {
            across.setPixelColor(x, 0, x % period < dot ? colour : QColor(0, 0, 0, 190));
        }
        across = across.scaled(length, dot);
        strips.insert(colour.rgb(), {across, across.transformed(QTransform().rotate(90))});
    }
    const auto& [level, upright] = strips[colour.rgb()];
    const QRect outer = box.toRect().adjusted(-1, -1, 1, 1);
    for (int done = 0; done < outer.width(); done += length) {
        for (const int y : {outer.top(), outer.bottom() + 1 - thickness}) {
            painter.drawImage(outer.left() + done, y, level, 0, 0, std::min(length, outer.width() - done), thickness);
        }
    }
    for (int done = 0; done < outer.height(); done += length) {
        for (const int x : {outer.left(), outer.right() + 1 - thickness}) {
            painter.drawImage(x, outer.top() + done, upright, 0, 0, thickness, std::min(length, outer.height() - done));
        }
    }
}

void paintBox(QPainter& painter, const QRectF& area, const Figure& figure)
{
    // Far outside the view an edge is not seen, and dashes along it would cost without bound.
    const QRectF box = area.normalized() & QRectF(painter.window()).adjusted(-8, -8, 8, 8);
    if (box.isEmpty()) {
        return;
    }
    const double thickness = figure.emphasis >= Emphasis::Hovered ? 2 : 1.5;
    if (figure.emphasis == Emphasis::Hovered) {
        painter.fillRect(box, QColor(figure.colour.red(), figure.colour.green(), figure.colour.blue(), 36));
    }
    if (figure.isOutline) {
        paintDotted(painter, box, figure.colour, figure.emphasis >= Emphasis::Hovered ? 3 : 2);
        return;
    }
    if (!figure.box->visible) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(QColor(0, 0, 0, 110), 2, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        painter.drawRect(box);
        painter.setPen(QPen(figure.colour, 2, Qt::DashLine, Qt::FlatCap, Qt::MiterJoin));
        painter.drawRect(box);
        return;
    }
    const double ratio = painter.device()->devicePixelRatio();
    const double width = std::ceil(thickness * ratio) / ratio;
    const QPointF half(width / 2, width / 2);
    const QRectF outer(snapped(box.topLeft() - half, ratio), snapped(box.bottomRight() + half, ratio));
    painter.fillRect(QRectF(outer.left(), outer.top(), outer.width(), width), figure.colour);
    painter.fillRect(QRectF(outer.left(), outer.bottom() - width, outer.width(), width), figure.colour);
    painter.fillRect(QRectF(outer.left(), outer.top(), width, outer.height()), figure.colour);
    painter.fillRect(QRectF(outer.right() - width, outer.top(), width, outer.height()), figure.colour);
}

void paintBones(QPainter& painter, const QTransform& toView, std::span<const Figure* const> figures)
{
    std::map<QRgb, QList<QLineF>> byColour;
    for (const Figure* figure : figures) {
        forEachBone(*figure, [&](const QLineF& bone, Side side) {
            byColour[(figure->hasPlainBones ? figure->colour : colourOf(side)).rgb()].append(toView.map(bone));
        });
    }
    // Wide smooth lines are stroked as shapes, which only a few figures can afford.
    constexpr std::size_t mostStroked = 12;
    const bool isCrowd = figures.size() > mostStroked;
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [colour, bones] : byColour) {
        painter.setPen(QPen(QColor(colour), isCrowd ? 0 : 2, Qt::SolidLine, Qt::FlatCap));
        painter.drawLines(bones);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

int jointRadius(const Figure& figure, const QTransform& toView)
{
    // Discs must not bury a small person.
    const double height = figure.box ? toView.mapRect(figure.box->rect()).height() : 200;
    return std::clamp(static_cast<int>(height / 40), 2, 3) + (figure.emphasis == Emphasis::Selected ? 1 : 0) +
           (height > 300 ? 1 : 0);
}

} // namespace

OverlayPainter::OverlayPainter(const QFont& font) : m_font(font)
{
    m_font.setPixelSize(11);
    m_font.setWeight(QFont::DemiBold);
}

void OverlayPainter::useRatioOf(const QPainter& painter)
{
    constexpr qsizetype mostCaptions = 4000;
    const double ratio = painter.device()->devicePixelRatio();
    if (std::exchange(m_ratio, ratio) != ratio || m_captions.size() > mostCaptions) {
        m_joints.clear();
        m_captions.clear();
    }
}

void OverlayPainter::paint(QPainter& painter, const QTransform& toView, std::span<const Figure> figures)
{
    m_crowd.figures.clear();
    m_captionPlaces = {};
    paintLayers(painter, toView, figures);
}

void OverlayPainter::paintAgain(QPainter& painter, const QTransform& toView, std::span<const Figure> figures)
{
    std::vector<Figure> crowd;
    std::vector<Figure> inHand;
    std::ranges::partition_copy(figures, std::back_inserter(crowd), std::back_inserter(inHand),
                                [](const Figure& figure) { return figure.emphasis < Emphasis::Hovered; });
    // Fewer are drawn as quickly as an image of the view's size.
    constexpr std::size_t leastCrowd = 30;
    if (crowd.size() < leastCrowd) {
        paint(painter, toView, figures);
        return;
    }
    const double ratio = painter.device()->devicePixelRatio();
    if (m_crowd.image.size() != painter.window().size() * ratio || m_crowd.image.devicePixelRatio() != ratio) {
        m_crowd = {.image = blankSprite(painter.window().size(), ratio)};
    }
    if (m_crowd.toView != toView || m_crowd.figures != crowd) {
        m_crowd.image.fill(Qt::transparent);
        QPainter drawing(&m_crowd.image);
        paint(drawing, toView, crowd);
        m_crowd.figures = std::move(crowd);
        m_crowd.toView = toView;
        m_crowd.captionPlaces = m_captionPlaces;
    }
    painter.drawImage(0, 0, m_crowd.image);
    m_captionPlaces = m_crowd.captionPlaces;
    paintLayers(painter, toView, inHand);
}

void OverlayPainter::paintLayers(QPainter& painter, const QTransform& toView, std::span<const Figure> figures)
{
    useRatioOf(painter);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Emphasis emphasis : {Emphasis::Dimmed, Emphasis::Normal, Emphasis::Hovered, Emphasis::Selected}) {
        std::vector<const Figure*> layer;
        for (const Figure& figure : figures) {
            if (figure.emphasis == emphasis) {
                layer.push_back(&figure);
            }
        }
        painter.setOpacity(emphasis == Emphasis::Dimmed ? 0.35 : 1);
        paintLayer(painter, toView, layer);
    }
    painter.restore();
}

void OverlayPainter::paintLayer(QPainter& painter, const QTransform& toView, std::span<const Figure* const> figures)
{
    for (const Figure* figure : figures) {
        if (figure->box) {
            paintBox(painter, toView.mapRect(figure->box->rect()), *figure);
        }
    }
    paintBones(painter, toView, figures);
    for (const Figure* figure : figures) {
        const int radius = jointRadius(*figure, toView);
        for (JointIndex index = 0;
             figure->pose && index < std::min(figure->pose->joints.size(), figure->skeleton->joints.size()); ++index) {
            if (const Keypoint& joint = figure->pose->joints[index]; joint.isPlaced()) {
                paintJoint(painter, toView.map(joint.point()), figure->skeleton->joints[index].side, joint.visibility,
                           radius);
            }
        }
    }
    for (const Figure* figure : figures) {
        if ((figure->box || figure->pose) && !figure->caption.isEmpty()) {
            paintCaption(painter, toView.mapRect(figure->area()), *figure);
        }
    }
}

void OverlayPainter::paintJoint(QPainter& painter, QPointF centre, Side side, Visibility visibility, int radius)
{
    useRatioOf(painter);
    const int half = radius + 2;
    QImage& sprite = m_joints[(radius * 4 + static_cast<int>(side)) * 4 + static_cast<int>(visibility)];
    if (sprite.isNull()) {
        sprite = blankSprite({2 * half, 2 * half}, m_ratio);
        QPainter drawing(&sprite);
        drawing.setRenderHint(QPainter::Antialiasing);
        const bool isSolid = visibility == Visibility::Visible;
        const QPointF middle(half, half);
        drawing.setPen(Qt::NoPen);
        drawing.setBrush(QColor(12, 14, 18, 210));
        drawing.drawEllipse(middle, radius + (isSolid ? 0.9 : 1.6), radius + (isSolid ? 0.9 : 1.6));
        drawing.setPen(isSolid ? QPen(Qt::NoPen) : QPen(colourOf(side), 1.3));
        drawing.setBrush(isSolid ? QBrush(colourOf(side)) : QBrush());
        drawing.drawEllipse(middle, radius, radius);
    }
    painter.drawImage(snapped(centre - QPointF(half, half), m_ratio), sprite);
}

QImage OverlayPainter::captionImage(const QString& text, const QColor& colour)
{
    constexpr int height = 16;
    QImage& sprite = m_captions[{text, colour.rgb()}];
    if (sprite.isNull()) {
        const QRect area(0, 0, QFontMetrics(m_font).horizontalAdvance(text) + 10, height);
        sprite = blankSprite(area.size(), m_ratio);
        QPainter drawing(&sprite);
        drawing.setRenderHint(QPainter::Antialiasing);
        drawing.setPen(Qt::NoPen);
        drawing.setBrush(colour);
        drawing.drawRoundedRect(area.adjusted(0, 0, 0, 4), 3, 3);
        drawing.setFont(m_font);
        drawing.setPen(inkOn(colour));
        drawing.drawText(area, Qt::AlignCenter, text);
    }
    return sprite;
}

void OverlayPainter::paintCaption(QPainter& painter, const QRectF& box, const Figure& figure)
{
    const QRect view = painter.hasClipping() ? painter.clipBoundingRect().toRect() : painter.window();
    if (!box.intersects(view)) {
        return;
    }
    // A prediction's caption goes below, where it leaves the label's in view.
    const auto edge = figure.isOutline ? CaptionPlaces::Edge::Bottom : CaptionPlaces::Edge::Top;
    const QRect around = box.toRect();
    QImage image = captionImage(!figure.box || figure.box->visible || figure.isOutline
                                    ? figure.caption
                                    : filled(Tr::tr("%1  (invisible)"), figure.caption),
                                figure.colour);
    const auto size = [&] { return image.deviceIndependentSize().toSize(); };
    std::optional<QRect> place = m_captionPlaces.claim(size(), around, edge, view);
    if (!place && figure.emphasis >= Emphasis::Hovered) {
        place = CaptionPlaces::placeAt(size(), around, edge, view);
    } else if (!place && figure.number) {
        image = captionImage(toText(*figure.number), figure.colour);
        place = m_captionPlaces.claim(size(), around, edge, view);
    }
    if (!place) {
        return;
    }
    const int gap = figure.isOutline ? place->top() - around.bottom() : around.top() - place->bottom();
    if (gap > 2) {
        painter.fillRect(place->left(), figure.isOutline ? around.bottom() : place->bottom(), 1, gap, figure.colour);
    }
    painter.drawImage(snapped(place->topLeft(), m_ratio), image);
}

void paintRegion(QPainter& painter, const QPolygonF& outline, Emphasis emphasis)
{
    // Far outside the view an edge is not seen, and would cost without bound.
    const QPolygonF seen = outline.intersected(QRectF(painter.window()).adjusted(-8, -8, 8, 8));
    painter.save();
    painter.setPen(Qt::NoPen);
    for (const QBrush& brush : {QBrush(QColor(10, 12, 16, 110)), QBrush(QColor(255, 255, 255, 90), Qt::BDiagPattern)}) {
        painter.setBrush(brush);
        painter.drawPolygon(seen);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(emphasis >= Emphasis::Hovered ? QPen(Qt::white, 2) : QPen(QColor(255, 255, 255, 170), 1));
    painter.drawPolygon(seen);
    painter.restore();
}

} // namespace kinemark
