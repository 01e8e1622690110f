#pragma once

#include "model/view.h"
#include <QImage>

namespace kinemark {

/// The values are stored in users' settings.
enum class ColourMap { Spectrum, Dusk, Grey };

/// In a sensor's own units: for depth, millimetres.
struct ValueRange {
    int least = 0;
    int most = 1;

    bool operator==(const ValueRange&) const = default;
};

/// How measurements are shown.
struct Shading {
    ColourMap map = ColourMap::Spectrum;
    std::optional<ValueRange> range; ///< Empty for automatic.

    bool operator==(const Shading&) const = default;
};

/// A depth sensor gives 0 or 65535 where it saw nothing.
constexpr bool isMeasured(int value, StreamKind kind)
{
    return kind != StreamKind::Depth || (value != 0 && value != 0xffff);
}

/// Where nearly all of `values` lie, in round numbers. It stays `present` while that fits, so that colours hold still
/// from frame to frame.
ValueRange rangeFor(const QImage& values, StreamKind kind, std::optional<ValueRange> present = {});

/// `share` runs from 0 to 1.
QRgb colourAlong(ColourMap map, double share);

/// `values` are in QImage::Format_Grayscale16. What was not measured is hatched, which no map is.
QImage shaded(const QImage& values, StreamKind kind, ColourMap map, ValueRange range);

} // namespace kinemark
