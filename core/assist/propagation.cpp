#include "assist/propagation.h"

#include "assist/box_tracker.h"
#include "video/converter.h"

#include <opencv2/core/utility.hpp>

#include <cmath>

namespace kinemark {
namespace {

/// The runs that are under way on one frame.
class Procession {
public:
    Procession(std::span<TrackingRun> runs, Direction direction) : m_sign(signOf(direction))
    {
        for (TrackingRun& run : runs) {
            if (run.start == run.last) {
                run.ending = RunEnding::Reached;
            } else {
                m_waiting.push_back(&run);
            }
        }
        std::ranges::sort(m_waiting, {}, [this](const TrackingRun* run) { return -m_sign * run->start.index; });
    }

    bool isOver() const { return m_waiting.empty() && m_active.empty(); }

    /// The frames to decode next, at most `length` of them; `next` is the one after the last that was shown.
    FrameRange nextStretch(Frame next, int length) const
    {
        const Frame from = m_active.empty() ? m_waiting.back()->start : next;
        int reach = m_active.empty() ? (m_waiting.back()->last - from) * m_sign : 0;
        for (const Active& active : m_active) {
            reach = std::max(reach, (active.run->last - from) * m_sign);
        }
        const Frame to = from + m_sign * std::min(reach, length - 1);
        return FrameRange::through(std::min(from, to), std::max(from, to));
    }

    /// Says whether any run moved.
    bool advance(Frame frame, const QImage& image)
    {
        const bool moves = !m_active.empty();
        for (; !m_waiting.empty() && m_waiting.back()->start == frame; m_waiting.pop_back()) {
            m_active.push_back({.run = m_waiting.back(), .size = image.size()});
        }
        cv::parallel_for_({0, static_cast<int>(m_active.size())}, [&](const cv::Range& part) {
            for (int index = part.start; index < part.end; ++index) {
                step(m_active[index], frame, image);
            }
        });
        std::erase_if(m_active, [](const Active& active) { return active.run->ending != RunEnding::Cancelled; });
        return moves;
    }

private:
    struct Active {
        TrackingRun* run = nullptr;
        QSize size;
        std::unique_ptr<BoxTracker> tracker;
    };

    /// Half of what was inside the picture at the start has gone over the edge.
    static bool hasLeft(const Box& box, const Box& start, const QRectF& picture)
    {
        const auto shareInside = [&](const Box& some) {
            const QRectF inside = some.rect() & picture;
            return inside.width() * inside.height() / (some.width * some.height);
        };
        return shareInside(box) < shareInside(start) / 2;
    }

    static void step(Active& active, Frame frame, const QImage& image)
    {
        TrackingRun& run = *active.run;
        if (!active.tracker) {
            active.tracker = std::make_unique<BoxTracker>(image, run.box);
            return;
        }
        const auto box = image.size() == active.size ? active.tracker->update(image) : std::nullopt;
        if (run.stopsWhenUnsure && (!box || hasLeft(*box, run.box, image.rect()))) {
            run.ending = box ? RunEnding::LeftPicture : RunEnding::Lost;
            return;
        }
        run.found.push_back(box.value_or(run.found.empty() ? run.box : run.found.back()));
        if (frame == run.last) {
            run.ending = RunEnding::Reached;
        }
    }

    int m_sign;
    std::vector<TrackingRun*> m_waiting; ///< The next to start is last.
    std::vector<Active> m_active;
};

/// The run's box after `steps` frames, with that share of its miss at `goal` taken out.
Box withMissSpread(const TrackingRun& run, const Box& goal, std::size_t steps)
{
    const Box& box = run.found[steps - 1];
    const Box& end = run.found.back();
    const double share = static_cast<double>(steps) / static_cast<double>(run.found.size());
    return {box.x + (goal.x - end.x) * share, box.y + (goal.y - end.y) * share,
            std::max(1.0, box.width + (goal.width - end.width) * share),
            std::max(1.0, box.height + (goal.height - end.height) * share)};
}

double trustIn(const TrackingRun& run, const Box& goal)
{
    const QPointF miss = run.found.back().rect().center() - goal.rect().center();
    const double inBoxSizes = std::hypot(miss.x(), miss.y()) / std::sqrt(std::max(1.0, goal.width * goal.height));
    return 1 / std::pow(inBoxSizes + 0.15, 2);
}

void addTracked(Channel<Box>::Keys& keys, const Key<Box>& from, std::span<const Box> boxes)
{
    Frame frame = from.frame;
    for (const Box& box : boxes) {
        keys.append({.frame = ++frame,
                     .shape = tidied(Box::around(box.rect(), from.shape.visible)),
                     .origin = Origin::Tracked,
                     .extras = from.extras});
    }
}

} // namespace

Result<> followRuns(const Video& video, std::span<TrackingRun> runs, Direction direction, const std::stop_token& stop,
                    const TrackingListener& listener)
{
    // Going back, a stretch is decoded forwards and held. Going forward, short ones notice sooner that all is over.
    constexpr std::int64_t heldBytes = std::int64_t{192} << 20;
    const bool forward = direction == Direction::Forward;
    const int length =
        forward ? 1 : static_cast<int>(std::clamp<std::int64_t>(heldBytes / video.firstPicture().byteCount(), 4, 256));
    const auto reader = video.reader();
    Converter converter;
    Procession procession(runs, direction);
    for (Frame next; !procession.isOver() && !stop.stop_requested();) {
        std::vector<std::pair<Frame, Picture>> held;
        const auto hold = [&](Frame frame, const Picture& picture) { held.emplace_back(frame, picture); };
        RETURN_IF_FAILED(reader->read(procession.nextStretch(next, length), hold, stop));
        for (; !held.empty() && !procession.isOver() && !stop.stop_requested(); held.pop_back()) {
            const auto& [frame, picture] = held.back();
            if (procession.advance(frame, converter.image(picture)) && listener) {
                listener(frame, picture);
            }
            next = frame + signOf(direction);
        }
    }
    return {};
}

std::vector<Box> fused(const TrackingRun& forward, const TrackingRun& backward)
{
    const double forwardTrust = trustIn(forward, backward.box);
    const double backwardTrust = trustIn(backward, forward.box);
    const std::size_t length = forward.found.size();
    std::vector<Box> boxes;
    for (std::size_t steps = 1; steps < length; ++steps) {
        const double ahead = forwardTrust * static_cast<double>(length - steps);
        const double back = backwardTrust * static_cast<double>(steps);
        boxes.push_back(interpolated(withMissSpread(forward, backward.box, steps),
                                     withMissSpread(backward, forward.box, length - steps), back / (ahead + back)));
    }
    return boxes;
}

Result<Annotations> filledByTracking(Video& video, Annotations keys, int framesPastEnd, const Progress& progress)
{
    framesPastEnd = std::min(framesPastEnd, frameLimit.index);
    RETURN_IF_FAILED(video.verifyThrough(keys.span().last() + framesPastEnd, progress));
    const FrameRange frames = video.verifiedFrames();

    // A forward run from every key, to the next or past the end; a backward run for each that has frames to fill.
    std::vector<TrackingRun> forward;
    std::vector<TrackingRun> backward;
    for (const Track& track : std::as_const(keys.tracks)) {
        for (const Key<Box>& key : track.boxes.keys()) {
            const Key<Box>* next = track.boxes.keyAfter(key.frame);
            const bool hasGap = next != nullptr && next->frame - key.frame > 1;
            const Frame last =
                next == nullptr ? std::max(key.frame, frames.clamped(key.frame + framesPastEnd)) : key.frame;
            forward.push_back({key.frame, hasGap ? next->frame : last, key.shape, false});
            if (hasGap) {
                backward.push_back({next->frame, key.frame, next->shape, false});
            }
        }
    }
    const auto shareAt = [&](Frame frame) { return static_cast<double>(frame.index) / frames.length() / 2; };
    RETURN_IF_FAILED(followRuns(video, forward, Direction::Forward, progress.stop,
                                [&](Frame frame, const Picture&) { progress.report(shareAt(frame)); }));
    RETURN_IF_FAILED(followRuns(video, backward, Direction::Backward, progress.stop,
                                [&](Frame frame, const Picture&) { progress.report(1 - shareAt(frame)); }));
    if (progress.isCancelled()) {
        return fail(Tr::tr("Cancelled."));
    }

    auto ahead = forward.cbegin();
    auto back = backward.cbegin();
    for (Track& track : keys.tracks) {
        Channel<Box>::Keys dense;
        for (const Key<Box>& key : track.boxes.keys()) {
            dense.append(key);
            dense.last().next = Link::Linear;
            const bool isBetween = !ahead->found.empty() && key.frame != track.boxes.span().last();
            addTracked(dense, key, isBetween ? fused(*ahead, *back++) : ahead->found);
            ++ahead;
        }
        track.boxes = Channel<Box>(dense);
    }
    return keys;
}

} // namespace kinemark
