#pragma once

#include "tests/support/label_files.h"

namespace kinemark::testing {

/// MOT rows for a box of 10 by 20 at `x`. Frames count from 0. The number -1 makes detections.
inline QByteArray boxRows(int number, int first, int last, double x, double confidence = 1)
{
    QByteArray rows;
    for (int frame = first; frame <= last; ++frame) {
        rows +=
            filled("%1,%2,%3,0,10,20,%4,-1,-1,-1\n", frame + 1, number, QString::number(x), QString::number(confidence))
                .toUtf8();
    }
    return rows;
}

} // namespace kinemark::testing
