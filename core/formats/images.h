#pragma once

#include "formats/format.h"
#include "formats/instances.h"

namespace kinemark {

/// Gives the images of a file their frames: by name or id as in `context`; else by the number in each name, if there is
/// a video or `areNumbered`; else in their order. Throws BadInput if two come to one frame.
void placeImages(QList<Image>& images, const ReadContext& context, bool areNumbered);

/// The images to write for a clip: those that it was imported with, and one for every other frame that has something
/// or, with `isEveryFrame`, that exists. `pattern` names them, with six digits for %1.
QList<Image> imagesToWrite(const FileClip& clip, std::span<const Instance> instances, const QString& pattern,
                           bool isEveryFrame);

/// The part of `instances`, which are sorted, that is on `frame`.
std::span<const Instance> instancesOn(std::span<const Instance> instances, Frame frame);

/// A region with the same corners on the frame before is made longer instead.
void addRegion(QList<IgnoreRegion>& regions, Frame frame, const QList<QPointF>& corners);
/// By frame.
std::multimap<Frame, const IgnoreRegion*> regionsByFrame(const Annotations& labels);

} // namespace kinemark
