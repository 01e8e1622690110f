#include "render/caption_places.h"

#include <algorithm>

namespace kinemark {

QRect CaptionPlaces::placeAt(QSize size, const QRect& box, Edge edge, const QRect& view)
{
    const int top = edge == Edge::Top ? box.top() - size.height() : box.bottom() + 1;
    return {{std::max(view.left(), std::min(box.left() - 1, view.right() + 1 - size.width())),
             std::max(view.top(), std::min(top, view.bottom() + 1 - size.height()))},
            size};
}

std::optional<QRect> CaptionPlaces::claim(QSize size, const QRect& box, Edge edge, const QRect& view)
{
    constexpr int step = 4;
    const QRect best = placeAt(size, box, edge, view);
    const int reach = 2 * size.height();
    const QRect column = best.adjusted(0, -reach, 0, reach);
    std::vector<QRect> near;
    std::ranges::copy_if(m_taken, std::back_inserter(near), [&](const QRect& other) {
        return other.left() <= column.right() && other.right() >= column.left() && other.top() <= column.bottom() &&
               other.bottom() >= column.top();
    });
    const int outwards = edge == Edge::Top ? -1 : 1;
    // Inside the box it hides some of the person, so that comes last.
    for (const int direction : {outwards, -outwards}) {
        for (int shift = 0; shift <= reach; shift += step) {
            const QRect place = best.translated(0, direction * shift);
            if (place.top() >= view.top() && place.bottom() <= view.bottom() &&
                std::ranges::none_of(near, [&](const QRect& other) { return other.intersects(place); })) {
                return m_taken.emplace_back(place);
            }
        }
    }
    return std::nullopt;
}

} // namespace kinemark
