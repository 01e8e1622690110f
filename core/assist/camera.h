#pragma once

#include "assist/scene.h"

namespace kinemark {

/// How the background moved from one picture to the next.
struct CameraMove {
    double zoom = 1;
    QPointF shift;
    bool isCut = false;

    QPointF map(QPointF point) const { return point * zoom + shift; }
    CameraMove then(const CameraMove& next) const { return {zoom * next.zoom, next.map(shift), isCut || next.isCut}; }
    CameraMove inverse() const { return {1 / zoom, -shift / zoom, isCut}; }
};

CameraMove cameraMoveBetween(const Scene& before, const Scene& after);

} // namespace kinemark
