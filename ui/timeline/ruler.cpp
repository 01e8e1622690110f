#include "ui/timeline/ruler.h"

#include "ui/style/text_line.h"
#include "ui/style/theme.h"
#include "ui/workspace/workspace.h"

#include <QPainter>

#include <cmath>

namespace kinemark {
namespace {

/// The smallest of 1, 2, 5, 10, 20... frames that leaves room for a number.
int tickStep(const TimeAxis& axis)
{
    constexpr double room = 64;
    for (int decade = 1;; decade *= 10) {
        for (const int step : {decade, 2 * decade, 5 * decade}) {
            if (step * axis.frameWidth() >= room || step > frameLimit.index) {
                return step;
            }
        }
    }
}

void paintVerification(QPainter& painter, const TimeAxis& axis, const Video& video, int filmstripHeight)
{
    const FrameRange verified = video.verifiedFrames();
    const QRectF rest = axis.span({verified.end, video.frames().end}, 0, filmstripHeight).translated(0, rulerHeight);
    painter.fillRect(rest, QBrush(theme().line, Qt::BDiagPattern));
    painter.fillRect(axis.span(verified, rulerHeight - 2, 2), theme().warning);
    painter.setPen(theme().warning);
    painter.drawText(QRectF(12, 0, axis.left() - 14, rulerHeight + 4), Qt::AlignVCenter,
                     filled(Tr::tr("Verifying %1%"), std::int64_t{100} * verified.length() / video.frames().length()));
}

} // namespace

void paintRuler(QPainter& painter, const TimeAxis& axis, const Workspace& workspace, int filmstripHeight)
{
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(11);
    painter.setFont(font);
    const int step = tickStep(axis);
    const int minorStep = step % 5 == 0 ? step / 5 : std::max(1, step / 2);
    const FrameRange visible = axis.visibleFrames();
    painter.setPen(theme().muted);
    for (Frame frame{(visible.first.index + minorStep - 1) / minorStep * minorStep}; frame < visible.end;
         frame = frame + minorStep) {
        const double x = std::floor(axis.centreOf(frame));
        const bool isMajor = frame.index % step == 0;
        painter.fillRect(QRectF(x, isMajor ? 6 : rulerHeight - 4, 1, isMajor ? rulerHeight - 6 : 4), theme().faint);
        constexpr int widestNumber = 56;
        if (isMajor && x + widestNumber < painter.window().width()) {
            paintLine(painter, QRectF(x + 5, 3, widestNumber, 16), toText(frame));
        }
    }
    if (const auto& video = workspace.player().video(); video && !video->isVerified()) {
        paintVerification(painter, axis, *video, filmstripHeight);
    } else if (const Clip* clip = workspace.clip()) {
        const QRectF name(12, 0, axis.left() - 20, rulerHeight + 4);
        paintLine(painter, name, clip->name, Qt::AlignLeft, Qt::ElideMiddle);
    }
    painter.restore();
}

void paintPlayhead(QPainter& painter, const TimeAxis& axis, const Workspace& workspace)
{
    const int height = painter.window().height();
    painter.setClipRect(painter.window().adjusted(static_cast<int>(axis.left()) - 6, 0, 0, 0));
    if (const auto& loop = workspace.player().loop()) {
        painter.fillRect(axis.span(*loop, 0, 3), theme().accent);
    }
    if (const auto marked = workspace.markedRange()) {
        const QRectF range = axis.span(*marked, 0, height);
        painter.fillRect(range, withAlpha(theme().warning, 30));
        painter.fillRect(QRectF(range.left(), 0, 1, height), theme().warning);
        painter.fillRect(QRectF(range.right() - 1, 0, 1, height), theme().warning);
    }
    const Frame frame = workspace.player().playhead();
    const double x = std::floor(axis.centreOf(frame)) + 0.5;
    painter.fillRect(axis.span(FrameRange::only(frame), 0, height), withAlpha(theme().text, 24));
    painter.fillRect(QRectF(x - 0.5, 0, 1, height), theme().text);
    const std::array<QPointF, 5> head{{{x - 5.5, 2}, {x + 5.5, 2}, {x + 5.5, 9}, {x, 14}, {x - 5.5, 9}}};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().text);
    painter.drawConvexPolygon(head.data(), head.size());
}

} // namespace kinemark
