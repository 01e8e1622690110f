#pragma once

#include "model/bodies.h"
#include "ui/views/pane.h"
#include <QVector3D>

namespace kinemark {

struct LoadedBodies;

/// A view's 3-D skeletons on a floor. Dragging orbits, and the wheel zooms.
class SkeletonPane : public Pane {
    Q_OBJECT

public:
    SkeletonPane(Workspace& workspace, const ViewSet& views, PaneKey key);

    std::optional<Frame> shownFrame() const override;
    void follow() override;
    /// In the pane. Empty for a point behind the eye.
    std::optional<QPointF> placeOf(SpacePoint point) const;

protected:
    void paintContent(QPainter& painter) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    const LoadedBodies* bodies() const;
    /// Looks at where the people mostly are.
    void survey(const Bodies& frames);
    void paintSegment(QPainter& painter, SpacePoint from, SpacePoint to) const;
    void paintFloor(QPainter& painter, const BodyFrame& frame) const;

    const LoadedBodies* m_surveyed = nullptr;
    QVector3D m_centre{0, 0, 2.5};
    float m_floor = -1;
    float m_turn = 25; ///< Degrees from where the sensor stands.
    float m_tilt = 14;
    float m_distance = 3.7F;
    QPointF m_pointer;
    Frame m_wanted;
};

} // namespace kinemark
