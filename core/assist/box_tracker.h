#pragma once

#include "model/shapes.h"

#include <QImage>

#include <memory>
#include <optional>

namespace kinemark {

/// Follows one box from picture to picture. Images are RGB32 and of one size.
class BoxTracker {
public:
    BoxTracker(const QImage& image, const Box& box);
    ~BoxTracker();

    /// Empty when the person is lost.
    std::optional<Box> update(const QImage& image);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace kinemark
