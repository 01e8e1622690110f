#pragma once

#include <QList>

#include <algorithm>

namespace kinemark {

// Lists of rows here are sorted by `Row::identity()`.

template <class Row, class Identity> auto lowerBound(const QList<Row>& rows, const Identity& identity)
{
    return std::partition_point(rows.begin(), rows.end(), [&](const Row& row) { return row.identity() < identity; });
}

template <class Row, class Identity> const Row* findRow(const QList<Row>& rows, const Identity& identity)
{
    const auto place = lowerBound(rows, identity);
    return place != rows.end() && place->identity() == identity ? &*place : nullptr;
}

/// Inserts `row`, or replaces the row that has its identity.
template <class Row> void putRow(QList<Row>& rows, Row row)
{
    const qsizetype place = lowerBound(rows, row.identity()) - rows.cbegin();
    if (place < rows.size() && rows.at(place).identity() == row.identity()) {
        rows[place] = std::move(row);
    } else {
        rows.insert(place, std::move(row));
    }
}

template <class Row> void sortRows(QList<Row>& rows)
{
    const auto precedes = [](const Row& a, const Row& b) { return a.identity() < b.identity(); };
    if (!std::is_sorted(rows.cbegin(), rows.cend(), precedes)) {
        std::sort(rows.begin(), rows.end(), precedes);
    }
}

/// The rows that differ between two lists.
/// A changed row is on both sides; a new one only in `after`; a deleted one only in `before`.
template <class Row> struct Delta {
    QList<Row> before;
    QList<Row> after;

    bool isEmpty() const { return before.isEmpty() && after.isEmpty(); }
    Delta inverse() const { return {after, before}; }
    /// `other` is about other rows.
    void include(const Delta& other)
    {
        for (const Row& row : other.before) {
            putRow(before, row);
        }
        for (const Row& row : other.after) {
            putRow(after, row);
        }
    }
    bool operator==(const Delta&) const = default;
};

template <class Row> Delta<Row> difference(const QList<Row>& before, const QList<Row>& after)
{
    if (before.isEmpty() || after.isEmpty()) {
        return {before, after};
    }
    Delta<Row> delta;
    if (before.isSharedWith(after)) {
        return delta;
    }
    auto old = before.begin();
    for (const Row& row : after) {
        for (; old != before.end() && old->identity() < row.identity(); ++old) {
            delta.before.append(*old);
        }
        if (old != before.end() && *old == row) {
            ++old;
        } else {
            delta.after.append(row);
        }
    }
    std::copy(old, before.end(), std::back_inserter(delta.before));
    return delta;
}

/// Whether `rows` are as `delta` expects to find them.
template <class Row, class Rows> bool fits(const Delta<Row>& delta, const Rows& rows)
{
    const auto isUnchanged = [&](const Row& row) {
        const Row* found = findRow(rows, row.identity());
        return found != nullptr && *found == row;
    };
    const auto hasRoom = [&](const Row& row) {
        return findRow(rows, row.identity()) == nullptr || findRow(delta.before, row.identity()) != nullptr;
    };
    return std::all_of(delta.before.begin(), delta.before.end(), isUnchanged) &&
           std::all_of(delta.after.begin(), delta.after.end(), hasRoom);
}

template <class Row> QList<Row> patched(const QList<Row>& rows, const Delta<Row>& delta)
{
    if (delta.isEmpty() || rows.isEmpty()) {
        return rows.isEmpty() ? delta.after : rows;
    }
    QList<Row> result;
    result.reserve(rows.size() + delta.after.size());
    auto removed = delta.before.begin();
    auto added = delta.after.begin();
    for (const Row& row : rows) {
        for (; added != delta.after.end() && added->identity() < row.identity(); ++added) {
            result.append(*added);
        }
        if (removed != delta.before.end() && removed->identity() == row.identity()) {
            ++removed;
        } else {
            result.append(row);
        }
    }
    std::copy(added, delta.after.end(), std::back_inserter(result));
    return result;
}

} // namespace kinemark
