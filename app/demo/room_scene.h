#pragma once

#include "model/bodies.h"
#include <QImage>

namespace kinemark::demo {

// Two people in a room, whose floor is at y = 0.

/// Something that they do, in the scene's seconds.
struct Deed {
    double start = 0;
    double end = 0;
    QString action; ///< A class of the HiEve preset.
};

const std::vector<Deed>& roomDeeds();

/// A Kinect with the generic projection, which looks at the middle of the room.
class RoomCamera {
public:
    static constexpr QSize colourSize{640, 360};
    static constexpr QSize depthSize{256, 212};

    /// `turn` is in degrees round the room's middle.
    explicit RoomCamera(float turn);

    /// In this camera's coordinates.
    BodyFrame bodiesAt(double seconds) const;
    QImage colourOf(const BodyFrame& bodies) const;
    /// In millimetres. The window reflects nothing, and beside each person lies a shadow without depth.
    QImage depthOf(const BodyFrame& bodies) const;

private:
    float m_turn;
    QImage m_emptyColour;
    QImage m_emptyDepth;
};

} // namespace kinemark::demo
