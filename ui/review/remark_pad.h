#pragma once

#include "model/review_records.h"
#include "ui/viewer/tool.h"
#include "ui/workspace/command_table.h"
#include <QMap>
#include <QObject>

namespace kinemark {

class Commands;
class Workspace;

/// The one-key reasons that suit a kind of sample. Each is its command's title.
QList<CommandId> reasonsFor(SampleKind kind);
/// Rings the place that `remark` is pinned to, if it is pinned to the frame on screen.
void paintPin(QPainter& painter, const QTransform& toView, const Workspace& workspace, const Remark& remark);

/// The reasons that will go with the next score. As a tool, it picks the box, joint or spot for the next one.
class RemarkPad : public QObject, public Tool {
    Q_OBJECT

public:
    RemarkPad(Workspace& workspace, Commands& commands);

    /// Each sample keeps its own until they are sent. `given` is what it starts with.
    void turnTo(const Sample* sample, const QList<Remark>& given = {});
    QList<Remark> remarks() const { return m_sample ? m_pages.value(m_sample->id) : QList<Remark>(); }
    /// Pinned to the marked range or the frame on screen, and to what was clicked.
    void add(const QString& text);
    void noteSent(SampleId sample) { m_pages.remove(sample); }
    /// While the picture is covered: the frames under the pointer instead, which may be none.
    void pointAt(std::optional<FrameRange> frames) { m_pointedAt = frames; }

    bool press(const Pointer& pointer) override;
    void move(const Pointer& /*pointer*/) override {}
    void release(const Pointer& pointer) override;
    void finish() override {}
    bool cancel() override { return false; }
    QString hint() const override { return {}; }
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }
    void paint(QPainter& painter, const QTransform& toView) const override;

signals:
    void changed();

private:
    Workspace& m_workspace;
    std::optional<Sample> m_sample;
    QMap<SampleId, QList<Remark>> m_pages;
    std::optional<Remark> m_pin;
    std::optional<FrameRange> m_pointedAt;
    QPointF m_pressedAt;
};

} // namespace kinemark
