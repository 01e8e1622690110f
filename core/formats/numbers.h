#pragma once

#include "model/frame.h"
#include "model/ids.h"
#include "model/shapes.h"

#include <QByteArray>

#include <array>

namespace kinemark {

/// The shortest decimal that reads back as `number`, without an exponent.
void appendNumber(QByteArray& text, double number);

/// Without what arithmetic adds beyond `decimals`.
double rounded(double value, int decimals);

/// The shortest decimal that is `value` in 32 bits: 10.3, and not 10.300000190734863.
double asWritten(float value);

// From corners to a size and back gives the digits that were written.
Box boxFromCorners(double left, double top, double right, double bottom);
/// Left, top, right, bottom.
std::array<double, 4> cornersOf(const Box& box);

// These throw BadInput for a value that is beyond the stated limits.
double checkedCoordinate(double value);
/// `first` is what the file calls frame 0.
Frame checkedFrame(double value, int first = 0);
PersonNumber checkedNumber(double value);
int checkedClassNumber(double value);

} // namespace kinemark
