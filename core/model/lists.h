#pragma once

#include <QList>

#include <functional>
#include <map>
#include <ranges>

namespace kinemark {

/// `part(item)` for each item, in order.
template <class Items, class Part> auto listOf(const Items& items, Part part)
{
    QList<std::remove_cvref_t<std::invoke_result_t<Part, std::ranges::range_reference_t<const Items>>>> parts;
    for (const auto& item : items) {
        parts.append(std::invoke(part, item));
    }
    return parts;
}

/// Points into `items`.
template <class Item> auto byId(const QList<Item>& items)
{
    std::map<decltype(Item::id), const Item*> found;
    for (const Item& item : items) {
        found.emplace(item.id, &item);
    }
    return found;
}

} // namespace kinemark
