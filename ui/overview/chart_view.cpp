#include "ui/overview/chart_view.h"
#include "ui/style/text_line.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"
#include <QMouseEvent>
#include <QTextDocument>
#include <QToolTip>

namespace kinemark {

namespace {

double distanceFrom(const QLineF& line, QPointF position)
{
    const QPointF way = line.p2() - line.p1();
    const double along = QPointF::dotProduct(position - line.p1(), way) / std::max(1e-9, QPointF::dotProduct(way, way));
    return QLineF(line.pointAt(std::clamp(along, 0.0, 1.0)), position).length();
}

} // namespace

QColor colourOf(Ink ink)
{
    const Theme& colours = theme();
    return std::array{colours.text,     colours.muted,    colours.line,     withAlpha(colours.muted, 110),
                      QColor(0x3f83e0), QColor(0xeaa427), QColor(0x2fa56c), QColor(0xdc4c42),
                      colours.text,     QColor(0x8d6ad6), QColor(0x23a3b0)}
        .at(static_cast<std::size_t>(ink));
}

ChartView::ChartView(Chart chart, bool isClickable) : m_chart(std::move(chart)), m_isClickable(isClickable)
{
    setAccessibleName(m_chart.title);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setMinimumWidth(240);
}

void ChartView::resizeEvent(QResizeEvent* /*event*/)
{
    m_drawing = drawingOf(m_chart, width());
    setFixedHeight(qCeil(m_drawing.size.height()));
}

void ChartView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QFont small = font();
    small.setPixelSize(Drawing::fontPixels);
    painter.setFont(small);
    for (const Mark& mark : m_drawing.marks) {
        painter.setOpacity(mark.opacity);
        painter.setPen(QPen(colourOf(mark.ink), 2));
        painter.setRenderHint(QPainter::Antialiasing, !mark.points.isEmpty());
        if (mark.isUpright) {
            painter.translate(mark.area.bottomLeft());
            painter.rotate(-90);
            paintLine(painter, QRectF({}, mark.area.size().transposed()), mark.text);
            painter.resetTransform();
        } else if (!mark.text.isEmpty()) {
            // The layout only guessed the text's width.
            constexpr double slack = 40;
            const QRectF room = mark.area.adjusted(mark.alignment == Qt::AlignLeft ? 0 : -slack, 0,
                                                   mark.alignment == Qt::AlignRight ? 0 : slack, 0);
            paintLine(painter, mark.alignment == Qt::AlignHCenter ? room : room & rect(), mark.text, mark.alignment,
                      Qt::ElideMiddle);
        } else if (mark.points.isEmpty()) {
            painter.fillRect(mark.area, colourOf(mark.ink));
        } else {
            painter.drawPolyline(QPolygonF(mark.points));
        }
    }
}

std::optional<Mark> ChartView::markAt(QPointF position) const
{
    std::optional<Mark> found;
    double nearest = 14;
    for (const Mark& mark : m_drawing.marks) {
        if (mark.area.contains(position) && (mark.place || !mark.tip.isEmpty())) {
            return mark;
        }
        for (qsizetype point = 0; mark.place && point < mark.points.size(); ++point) {
            // The line that leads to a point stands for it.
            if (const double distance =
                    distanceFrom({mark.points[std::max<qsizetype>(0, point - 1)], mark.points[point]}, position);
                distance < nearest) {
                nearest = distance;
                const QPointF value = m_chart.series[mark.place->series].points[point];
                found = Mark{.tip = filled("%1 · %2: %3 · %4: %5", mark.tip, m_chart.categories.value(0),
                                           shown(value.x(), Unit::Share), m_chart.categories.value(1),
                                           shown(value.y(), Unit::Share)),
                             .place = ChartPlace{mark.place->series, point}};
            }
        }
    }
    return found;
}

std::optional<QPoint> ChartView::positionOf(ChartPlace place) const
{
    for (const Mark& mark : m_drawing.marks) {
        if (mark.place && !mark.points.isEmpty() && mark.place->series == place.series) {
            return mark.points.value(place.index).toPoint();
        }
        if (mark.place == place) {
            return mark.area.center().toPoint();
        }
    }
    return std::nullopt;
}

void ChartView::keyPressEvent(QKeyEvent* event)
{
    QList<QPointF> stops;
    for (const Mark& mark : m_drawing.marks) {
        if (mark.place || !mark.tip.isEmpty()) {
            stops += mark.points.isEmpty() ? QList{mark.area.center()} : mark.points;
        }
    }
    const int step = event->key() == Qt::Key_Right ? 1 : event->key() == Qt::Key_Left ? -1 : 0;
    if (stops.isEmpty() || (step == 0 && !isChoosingKey(*event))) {
        QWidget::keyPressEvent(event);
        return;
    }
    m_keyed = std::clamp<qsizetype>(m_keyed + step, 0, stops.size() - 1);
    const Mark mark = markAt(stops[m_keyed]).value_or(Mark());
    setAccessibleDescription(mark.tip);
    QToolTip::showText(mapToGlobal(stops[m_keyed].toPoint()), Qt::convertFromPlainText(mark.tip), this);
    if (step == 0 && mark.place) {
        emit clicked(*mark.place);
    }
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    const auto mark = markAt(event->position());
    setCursor(m_isClickable && mark && mark->place ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(event->globalPosition().toPoint(),
                       mark && !mark->tip.isEmpty() ? Qt::convertFromPlainText(mark->tip) : QString(), this);
}

void ChartView::mouseReleaseEvent(QMouseEvent* event)
{
    if (const auto mark = markAt(event->position()); mark && mark->place) {
        emit clicked(*mark->place);
    }
}

} // namespace kinemark
