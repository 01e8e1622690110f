#pragma once

#include <QRect>

#include <optional>
#include <vector>

namespace kinemark {

/// Where the captions of one painting lie. None covers another, since a half-covered number reads as a wrong one.
class CaptionPlaces {
public:
    enum class Edge { Top, Bottom };

    /// Takes the free place in `view` that is nearest to the left corner of that edge of `box`. Empty if none is near.
    std::optional<QRect> claim(QSize size, const QRect& box, Edge edge, const QRect& view);
    /// The best place for it, whether free or not.
    static QRect placeAt(QSize size, const QRect& box, Edge edge, const QRect& view);

private:
    std::vector<QRect> m_taken;
};

} // namespace kinemark
