#pragma once

#include "video/converter.h"

namespace kinemark::testing {

/// The number that a picture spells in `cells` white and black cells along the row at `height`, a share of its height.
inline int barCodeOf(const QImage& image, int cells, double height, bool isHighBitFirst)
{
    int number = 0;
    for (int cell = 0; cell < cells; ++cell) {
        const QColor colour =
            image.pixelColor(image.width() * (2 * cell + 1) / (2 * cells), static_cast<int>(image.height() * height));
        number |= (colour.lightness() > 128 ? 1 : 0) << (isHighBitFirst ? cells - 1 - cell : cell);
    }
    return number;
}

/// For the clips and images in tests/data.
inline int caseNumberOf(const Picture& picture)
{
    return barCodeOf(Converter().image(picture), 6, 0.25, true);
}

/// For the videos of make-awkward-videos.sh.
inline int awkwardNumberOf(const QImage& image)
{
    return barCodeOf(image, 10, 0.93, false);
}

} // namespace kinemark::testing
