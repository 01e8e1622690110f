#pragma once

#include "model/key_list.h"

#include <vector>

namespace kinemark {

/// One person's boxes or poses. Only keys are kept; nothing exists before the first or after the last.
/// Copies share their keys, so a snapshot for a worker thread is cheap.
template <class Shape> class Channel {
public:
    using Keys = QList<Key<Shape>>;

    Channel() = default;
    /// `keys` are sorted by frame, one a frame.
    explicit Channel(const Keys& keys) { patch({.after = keys}); }

    const KeyList<Shape>& keys() const { return m_keys; }
    Keys keysIn(FrameRange range) const
    {
        return range.isEmpty() ? Keys() : Keys(m_keys.from(range.first), m_keys.from(range.end));
    }
    bool isEmpty() const { return m_keys.isEmpty(); }
    FrameRange span() const
    {
        return isEmpty() ? FrameRange{} : FrameRange::through(m_keys.first().frame, m_keys.last().frame);
    }

    const Key<Shape>* keyAt(Frame frame) const { return findRow(m_keys, frame); }
    const Key<Shape>* keyBefore(Frame frame) const
    {
        auto key = m_keys.from(frame);
        return key == m_keys.begin() ? nullptr : &*--key;
    }
    const Key<Shape>* keyAfter(Frame frame) const
    {
        const auto key = m_keys.from(frame + 1);
        return key == m_keys.end() ? nullptr : &*key;
    }

    /// The nearest key beyond `frame` that `wanted` accepts. It may go by origin, link and visibility only.
    template <class Predicate> const Key<Shape>* findKey(Frame frame, Direction direction, Predicate wanted) const
    {
        if (direction == Direction::Forward) {
            for (auto key = m_keys.from(frame + 1); key != m_keys.end(); key = ++key.lastAlike(direction)) {
                if (wanted(*key)) {
                    return &*key;
                }
            }
            return nullptr;
        }
        for (auto key = m_keys.from(frame); key != m_keys.begin(); key = key.lastAlike(direction)) {
            if (wanted(*--key)) {
                return &*key;
            }
        }
        return nullptr;
    }

    /// Calls `visit(key, frames)` for the frames of `range` that have a shape, in as few calls as it quickly can.
    /// `key` has the origin and the visibility of all those frames.
    template <class Visitor> void forEachStretch(FrameRange range, Visitor visit) const
    {
        for (auto key = keyInForce(range.first); key != m_keys.end() && key->frame < range.end;) {
            const auto last = key.lastAlike(Direction::Forward);
            if (const FrameRange frames = range.intersected({key->frame, reachOf(last)}); !frames.isEmpty()) {
                visit(*key, frames);
            }
            key = std::next(last);
        }
    }

    /// Calls `visit(frame, shape, key)` for each frame of `range` that has a shape. `key` is at or before it.
    template <class Visitor> void forEachShape(FrameRange range, Visitor visit) const
    {
        for (auto key = keyInForce(range.first); key != m_keys.end() && key->frame < range.end; ++key) {
            const FrameRange frames = range.intersected({key->frame, reachOf(key)});
            for (Frame frame = frames.first; frame < frames.end; ++frame) {
                if (frame == key->frame) {
                    visit(frame, key->shape, *key);
                } else {
                    const Key<Shape>& goal = *std::next(key);
                    const double share = static_cast<double>(frame - key->frame) / (goal.frame - key->frame);
                    visit(frame, interpolated(key->shape, goal.shape, share), *key);
                }
            }
        }
    }

    std::optional<Shape> at(Frame frame) const
    {
        std::optional<Shape> found;
        forEachShape(FrameRange::only(frame), [&](Frame, const Shape& shape, const Key<Shape>&) { found = shape; });
        return found;
    }

    /// The key on `frame`, or a new one that would change no shape.
    std::optional<Key<Shape>> keyOrSampleAt(Frame frame) const
    {
        std::optional<Key<Shape>> found;
        forEachShape(FrameRange::only(frame), [&](Frame, const Shape& shape, const Key<Shape>& key) {
            found = key.frame == frame ? key : Key<Shape>{.frame = frame, .shape = shape, .extras = key.extras};
        });
        return found;
    }

    /// The unbroken stretches of `range` that have a shape.
    std::vector<FrameRange> runs(FrameRange range = FrameRange::everything()) const
    {
        std::vector<FrameRange> found;
        forEachStretch(range, [&](const Key<Shape>&, FrameRange frames) { appendRun(found, frames); });
        return found;
    }

    /// From `frame` to the next gap. Empty if there is no shape on `frame`.
    FrameRange runFrom(Frame frame) const
    {
        const auto found = runs({frame, frameLimit});
        return !found.empty() && found.front().first == frame ? found.front() : FrameRange{frame, frame};
    }

    /// `key` lies beyond all the others.
    void append(Key<Shape> key) { m_keys.append(std::move(key)); }
    void patch(const Delta<Key<Shape>>& delta) { m_keys.patch(delta); }
    /// `keys` take the place of those in `range`.
    void replace(FrameRange range, const Keys& keys) { patch({keysIn(range), keys}); }
    void put(const Key<Shape>& key) { replace(FrameRange::only(key.frame), {key}); }
    void eraseKeys(FrameRange range) { replace(range, {}); }

    /// Makes `frame` a key if it has a shape, so that edits on one side leave the other side still.
    void pin(Frame frame)
    {
        if (const auto key = keyAt(frame) == nullptr ? keyOrSampleAt(frame) : std::nullopt) {
            put(*key);
        }
    }

    /// Sets the link of the last key before `frame`, if there is one.
    void linkInto(Frame frame, Link link)
    {
        if (const Key<Shape>* earlier = keyBefore(frame); earlier != nullptr && earlier->next != link) {
            Key<Shape> key = *earlier;
            key.next = link;
            put(key);
        }
    }

    /// Leaves no shape in `range` and moves none outside it.
    ///     K----------K   becomes   K--K    K--K
    void clear(FrameRange range)
    {
        if (!runs(range).empty()) {
            pin(range.end);
            pin(range.first - 1);
            linkInto(range.first, Link::Gap);
            eraseKeys(range);
        }
    }

    bool operator==(const Channel&) const = default;

private:
    using Iterator = KeyList<Shape>::Iterator;

    /// The last key at or before `frame`; else the first.
    Iterator keyInForce(Frame frame) const
    {
        const Iterator key = m_keys.from(frame + 1);
        return key == m_keys.begin() ? key : std::prev(key);
    }

    /// The end of the frames that `key` determines.
    Frame reachOf(Iterator key) const
    {
        const Iterator next = std::next(key);
        return key->next == Link::Linear && next != m_keys.end() ? next->frame : key->frame + 1;
    }

    KeyList<Shape> m_keys;
};

} // namespace kinemark
