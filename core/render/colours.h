#pragma once

#include "model/schema.h"

#include <QColor>

namespace kinemark {

/// One stable colour a person. Neighbouring numbers differ in lightness too, for colour-blind eyes.
QColor colourOf(PersonNumber number);
QColor colourOf(const Schema& schema, ClassId actionClass);
QColor colourOf(Side side);
/// Black or white, whichever reads better on `background`.
QColor inkOn(const QColor& background);

} // namespace kinemark
