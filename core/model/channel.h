#pragma once

#include "model/delta.h"
#include "model/extras.h"
#include "model/frame.h"
#include "model/shapes.h"

#include <optional>
#include <vector>

namespace kinemark {

/// The values of both are stored in project files.
enum class Origin : std::uint8_t { Manual = 0, Inherited, Tracked, Predicted, Imported };
enum class Link : std::uint8_t { Linear = 0, Gap };

template <class Shape> struct Key {
    Frame frame{};
    Shape shape{};
    Origin origin = Origin::Manual;
    Link next = Link::Linear; ///< Link::Gap: absent until the following key.
    std::optional<double> confidence;
    Extras extras;

    Frame identity() const { return frame; }
    /// Somebody's work, which no tracker may replace.
    bool isAuthored() const { return origin == Origin::Manual || origin == Origin::Imported; }
    bool operator==(const Key&) const = default;
};

/// One person's boxes or poses. Only keys are kept; nothing exists before the first or after the last.
/// Copies share their keys until one is changed, so a snapshot for a worker thread is cheap.
template <class Shape> class Channel {
public:
    using Keys = QList<Key<Shape>>;

    Channel() = default;
    /// `keys` are sorted by frame, one a frame.
    explicit Channel(Keys keys) : m_keys(std::move(keys)) {}

    const Keys& keys() const { return m_keys; }
    bool isEmpty() const { return m_keys.isEmpty(); }
    FrameRange span() const
    {
        return isEmpty() ? FrameRange{} : FrameRange::through(m_keys.first().frame, m_keys.last().frame);
    }

    const Key<Shape>* keyAt(Frame frame) const { return findRow(m_keys, frame); }
    const Key<Shape>* keyBefore(Frame frame) const
    {
        const auto place = lowerBound(m_keys, frame);
        return place == m_keys.begin() ? nullptr : &*(place - 1);
    }
    const Key<Shape>* keyAfter(Frame frame) const
    {
        const auto place = lowerBound(m_keys, frame + 1);
        return place == m_keys.end() ? nullptr : &*place;
    }
    /// The nearest key beyond `frame` that `wanted` accepts.
    template <class Predicate> const Key<Shape>* findKey(Frame frame, Direction direction, Predicate wanted) const
    {
        const Key<Shape>* nearest = direction == Direction::Forward ? keyAfter(frame) : keyBefore(frame);
        for (qsizetype index = nearest == nullptr ? -1 : nearest - m_keys.constData();
             index >= 0 && index < m_keys.size(); index += signOf(direction)) {
            if (wanted(m_keys[index])) {
                return &m_keys[index];
            }
        }
        return nullptr;
    }

    /// Calls `visit(key, frames)` for each key that determines frames of `range`, with those frames.
    template <class Visitor> void forEachStretch(FrameRange range, Visitor visit) const
    {
        auto key = lowerBound(m_keys, range.first + 1);
        for (key -= key == m_keys.begin() ? 0 : 1; key != m_keys.end() && key->frame < range.end; ++key) {
            const bool linked = key->next == Link::Linear && key + 1 != m_keys.end();
            const FrameRange frames = range.intersected({key->frame, linked ? (key + 1)->frame : key->frame + 1});
            if (!frames.isEmpty()) {
                visit(*key, frames);
            }
        }
    }
    /// Calls `visit(frame, shape, key)` for each frame of `range` that has a shape. `key` is at or before it.
    template <class Visitor> void forEachShape(FrameRange range, Visitor visit) const
    {
        forEachStretch(range, [&](const Key<Shape>& key, FrameRange frames) {
            for (Frame frame = frames.first; frame < frames.end; ++frame) {
                if (frame == key.frame) {
                    visit(frame, key.shape, key);
                } else {
                    const Key<Shape>& goal = *(&key + 1);
                    const double share = static_cast<double>(frame - key.frame) / (goal.frame - key.frame);
                    visit(frame, interpolated(key.shape, goal.shape, share), key);
                }
            }
        });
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
        forEachStretch(range, [&](const Key<Shape>&, FrameRange frames) {
            if (!found.empty() && found.back().end == frames.first) {
                found.back().end = frames.end;
            } else {
                found.push_back(frames);
            }
        });
        return found;
    }
    /// From `frame` to the next gap. Empty if there is no shape on `frame`.
    FrameRange runFrom(Frame frame) const
    {
        const auto found = runs({frame, frameLimit});
        return !found.empty() && found.front().first == frame ? found.front() : FrameRange{frame, frame};
    }

    void put(Key<Shape> key) { putRow(m_keys, std::move(key)); }
    /// Makes `frame` a key if it has a shape, so that edits on one side leave the other side still.
    void pin(Frame frame)
    {
        if (auto key = keyOrSampleAt(frame)) {
            put(std::move(*key));
        }
    }
    void eraseKeys(FrameRange range)
    {
        const qsizetype first = lowerBound(m_keys, range.first) - m_keys.cbegin();
        const qsizetype end = lowerBound(m_keys, range.end) - m_keys.cbegin();
        m_keys.remove(first, std::max<qsizetype>(0, end - first));
    }
    /// Leaves no shape in `range` and moves none outside it.
    ///     K----------K   becomes   K--K    K--K
    void clear(FrameRange range)
    {
        if (runs(range).empty()) {
            return;
        }
        pin(range.end);
        if (auto last = keyOrSampleAt(range.first - 1)) {
            last->next = Link::Gap;
            put(std::move(*last));
        }
        eraseKeys(range);
    }

    bool operator==(const Channel&) const = default;

private:
    Keys m_keys;
};

} // namespace kinemark
