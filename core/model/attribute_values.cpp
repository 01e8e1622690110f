#include "model/attribute_values.h"

#include "model/delta.h"

namespace kinemark {

QString valueAt(const AttributeValues& values, AttributeId attribute, Frame frame)
{
    const auto later = lowerBound(values, std::pair(attribute, std::optional(frame + 1)));
    return later != values.begin() && (later - 1)->attribute == attribute ? (later - 1)->text : QString();
}

AttributeValues withoutRepeats(AttributeValues values)
{
    sortRows(values);
    AttributeValues kept;
    for (const AttributeValue& value : std::as_const(values)) {
        const bool follows = !kept.isEmpty() && kept.last().attribute == value.attribute;
        if (value.text != (follows ? kept.last().text : QString())) {
            kept.append(value);
        }
    }
    return kept;
}

AttributeValues valuesIn(const AttributeValues& values, FrameRange frames)
{
    AttributeValues kept;
    for (AttributeValue value : values) {
        if (value.from < frames.end) {
            value.from = value.from ? std::optional(std::max(*value.from, frames.first)) : std::nullopt;
            putRow(kept, std::move(value));
        }
    }
    return withoutRepeats(kept);
}

} // namespace kinemark
