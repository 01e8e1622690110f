#pragma once

#include "model/delta.h"
#include "model/key.h"

namespace kinemark {

/// Keys sorted by frame, in blocks of 128 frames. Copies share the blocks that neither has changed, so an edit
/// copies and compares one block, however long the track is.
template <class Shape> class KeyList {
    struct Block {
        QList<Key<Shape>> keys; ///< Never empty.
        Frame last;             ///< Of the keys, kept here so that a search reads one block's keys only.
        bool isUniform = true;  ///< All keys but the last are linked and alike.

        int cell() const { return cellOf(last); }
        /// The place of the first key at or after `frame`, which is not beyond `last`.
        qsizetype placeOf(Frame frame) const
        {
            // Keys are at least a frame apart, so among dense ones the first try is right.
            const auto earliest = keys.end() - std::min<qsizetype>(keys.size(), last - frame + 1);
            return (earliest->frame >= frame ? earliest : lowerBound(keys, frame)) - keys.begin();
        }
        void append(Key<Shape> key)
        {
            isUniform = isUniform && (keys.isEmpty() || continues(keys.constLast()));
            last = key.frame;
            keys.append(std::move(key));
        }
        bool continues(const Key<Shape>& key) const { return key.next == Link::Linear && key.isLike(keys.first()); }
        bool operator==(const Block& other) const { return keys == other.keys; }
    };

public:
    class Iterator {
    public:
        using value_type = Key<Shape>;
        using difference_type = qsizetype;
        using reference = const Key<Shape>&;
        using pointer = const Key<Shape>*;
        using iterator_category = std::bidirectional_iterator_tag;

        Iterator() = default;
        Iterator(const Block* block, qsizetype place) : m_block(block), m_place(place) {}

        reference operator*() const { return m_block->keys[m_place]; }
        pointer operator->() const { return &**this; }
        Iterator& operator++()
        {
            return *this =
                       m_place + 1 < m_block->keys.size() ? Iterator(m_block, m_place + 1) : Iterator(m_block + 1, 0);
        }
        Iterator& operator--()
        {
            return *this = m_place > 0 ? Iterator(m_block, m_place - 1)
                                       : Iterator(m_block - 1, m_block[-1].keys.size() - 1);
        }
        Iterator operator++(int) { return std::exchange(*this, ++Iterator(*this)); }
        Iterator operator--(int) { return std::exchange(*this, --Iterator(*this)); }
        /// A key as far on as is known at once, with only linked keys like this one from here to there.
        Iterator lastAlike(Direction direction) const
        {
            const qsizetype lastLinked = m_block->keys.size() - 2;
            const bool leaps = m_block->isUniform && m_place <= lastLinked;
            return leaps ? Iterator(m_block, direction == Direction::Forward ? lastLinked : 0) : *this;
        }
        bool operator==(const Iterator&) const = default;

    private:
        const Block* m_block = nullptr;
        qsizetype m_place = 0;
    };

    Iterator begin() const { return {m_blocks.constData(), 0}; }
    Iterator end() const { return {m_blocks.constData() + m_blocks.size(), 0}; }
    bool isEmpty() const { return m_blocks.isEmpty(); }
    const Key<Shape>& first() const { return m_blocks.first().keys.first(); }
    const Key<Shape>& last() const { return m_blocks.last().keys.last(); }

    qsizetype size() const
    {
        qsizetype count = 0;
        for (const Block& block : m_blocks) {
            count += block.keys.size();
        }
        return count;
    }

    /// The first key at or after `frame`.
    Iterator from(Frame frame) const
    {
        const auto block = std::partition_point(m_blocks.begin(), m_blocks.end(),
                                                [frame](const Block& each) { return each.last < frame; });
        return block == m_blocks.end() ? end() : Iterator(&*block, block->placeOf(frame));
    }

    /// `key` lies beyond all the others.
    void append(Key<Shape> key)
    {
        if (isEmpty() || m_blocks.constLast().cell() != cellOf(key.frame)) {
            // Most tracks are as dense in one block as in the one before.
            const qsizetype expected = isEmpty() ? 1 : m_blocks.constLast().keys.size();
            m_blocks.emplaceBack().keys.reserve(expected);
        }
        m_blocks.last().append(std::move(key));
    }

    void patch(const Delta<Key<Shape>>& delta)
    {
        auto removed = delta.before.begin();
        auto added = delta.after.begin();
        const auto take = [](auto& key, auto end, int cell) {
            const auto first = std::exchange(
                key, std::find_if(key, end, [cell](const auto& each) { return cellOf(each.frame) != cell; }));
            return QList<Key<Shape>>(first, key);
        };
        while (removed != delta.before.end() || added != delta.after.end()) {
            const int cell = cellOf(std::min(removed != delta.before.end() ? removed->frame : frameLimit,
                                             added != delta.after.end() ? added->frame : frameLimit));
            patchBlock(cell, {take(removed, delta.before.end(), cell), take(added, delta.after.end(), cell)});
        }
    }

    friend Delta<Key<Shape>> difference(const KeyList& before, const KeyList& after)
    {
        Delta<Key<Shape>> delta;
        auto old = before.m_blocks.begin();
        for (const Block& block : after.m_blocks) {
            for (; old != before.m_blocks.end() && old->cell() < block.cell(); ++old) {
                delta.before.append(old->keys);
            }
            const bool wasThere = old != before.m_blocks.end() && old->cell() == block.cell();
            const auto part = difference(wasThere ? (old++)->keys : QList<Key<Shape>>(), block.keys);
            delta.before.append(part.before);
            delta.after.append(part.after);
        }
        for (; old != before.m_blocks.end(); ++old) {
            delta.before.append(old->keys);
        }
        return delta;
    }

    friend const Key<Shape>* findRow(const KeyList& keys, Frame frame)
    {
        const Iterator key = keys.from(frame);
        return key != keys.end() && key->frame == frame ? &*key : nullptr;
    }

    bool operator==(const KeyList&) const = default;

private:
    static int cellOf(Frame frame) { return frame.index >> 7; }

    void patchBlock(int cell, const Delta<Key<Shape>>& delta)
    {
        const qsizetype place = std::partition_point(m_blocks.cbegin(), m_blocks.cend(),
                                                     [cell](const Block& block) { return block.cell() < cell; }) -
                                m_blocks.cbegin();
        const bool exists = place < m_blocks.size() && m_blocks.at(place).cell() == cell;
        Block block{patched(exists ? m_blocks.takeAt(place).keys : QList<Key<Shape>>(), delta)};
        if (!block.keys.isEmpty()) {
            block.last = block.keys.constLast().frame;
            block.isUniform = std::all_of(block.keys.cbegin(), block.keys.cend() - 1,
                                          [&](const Key<Shape>& key) { return block.continues(key); });
            m_blocks.insert(place, std::move(block));
        }
    }

    QList<Block> m_blocks;
};

} // namespace kinemark
