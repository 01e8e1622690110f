#pragma once

#include <QTemporaryDir>

namespace kinemark::testing {

/// A line for each frame. On frame N the first body's spine base is at x = N / 100; the second body is there from
/// frame 10.
QByteArray skeletonLines(int frameCount);

/// A data set laid out as PKU-MMD is, with the recording 0002. Each picture spells its frame's number as a bar code,
/// and each depth picture is 1000 + N millimetres on frame N, with no depth in its top left quarter.
///     0002-L   60 frames at 30 a second; starts 10 frames before M. Depth as PNG files, which stop after 50.
///     0002-M   60 frames at 30 a second. Depth and infrared as video, and skeletons.
///     0002-R   25 frames at 15 a second; starts 6 of M's frames after it. No labels.
///     0003-M   40 frames of skeletons alone.
struct RigFolder {
    RigFolder();

    QTemporaryDir parent;
    QString path = parent.filePath("PKU");
    QString project = parent.filePath("rig.kinemark");
};

} // namespace kinemark::testing
