#pragma once

#include "model/annotations.h"
#include "model/skeleton.h"

#include <functional>

namespace kinemark {

struct LabelMove {
    LabelId label;
    std::optional<JointMap> joints; ///< Empty if they stay in their places.
};

/// What the entries of one schema are in another.
struct SchemaMove {
    std::function<const LabelMove&(LabelId)> label;
    std::function<ClassId(ClassId)> actionClass;
    std::function<AttributeValues(const AttributeValues&)> attributes;

    void applyTo(Annotations& labels) const;
};

} // namespace kinemark
