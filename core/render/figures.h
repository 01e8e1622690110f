#pragma once

#include "model/annotations.h"
#include "model/schema.h"

#include <QColor>

namespace kinemark {

enum class Emphasis { Dimmed, Normal, Hovered, Selected };

/// One person, or one detection, on one frame.
struct Figure {
    std::optional<TrackId> track;
    std::optional<DetectionId> detection;
    std::optional<PersonNumber> number;
    std::optional<Box> box;
    std::optional<Pose> pose;
    const Skeleton* skeleton = nullptr; ///< In the schema. Set wherever `pose` is.
    std::optional<ClassId> actionClass;
    std::optional<double> confidence;
    QString caption;
    QColor colour;
    Emphasis emphasis = Emphasis::Normal;
    bool hasPlainBones = false; ///< In `colour`, and not by side.
    bool isOutline = false;     ///< Dotted: a prediction, or where an absent person was last seen.

    /// The box, or else the bounds of the joints.
    QRectF area() const { return box ? box->rect() : pose.value_or(Pose()).bounds(); }
    bool operator==(const Figure&) const = default;
};

/// People by number, then detections.
std::vector<Figure> figuresAt(const Annotations& annotations, const Schema& schema, Frame frame);

} // namespace kinemark
