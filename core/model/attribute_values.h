#pragma once

#include "model/frame.h"
#include "model/ids.h"

#include <QList>
#include <QString>

#include <optional>

namespace kinemark {

struct AttributeValue {
    AttributeId attribute;
    std::optional<Frame> from; ///< Holds until the attribute's next value. Without it, on all frames.
    QString text;              ///< As `Attribute::stored` gives it. Empty for none.

    auto identity() const { return std::pair(attribute, from); }
    bool operator==(const AttributeValue&) const = default;
};

/// Sorted by `identity()`.
using AttributeValues = QList<AttributeValue>;

QString valueAt(const AttributeValues& values, AttributeId attribute, Frame frame);
/// Sorted, and without values that change nothing.
AttributeValues withoutRepeats(AttributeValues values);
/// What holds on all frames, and what holds on `frames` with none before them.
AttributeValues valuesIn(const AttributeValues& values, FrameRange frames);

} // namespace kinemark
