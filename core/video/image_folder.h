#pragma once

#include "video/frame_reader.h"

#include <QStringList>

namespace kinemark {

/// A clip that is a folder of pictures, one a frame.
struct ImageFolder {
    QStringList files; ///< Absolute, in natural order: 9.png comes before 10.png.
    double framesPerSecond = 25;

    /// A MOTChallenge sequence's seqinfo.ini names the subfolder and the rate.
    static Result<ImageFolder> open(const QString& path);
    std::unique_ptr<FrameReader> reader() const;
};

/// Whether `first` sorts before `second` when runs of digits count as numbers. The same in every locale, since it
/// decides frame numbers.
bool isNaturallyBefore(QStringView first, QStringView second);

} // namespace kinemark
