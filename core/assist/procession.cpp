#include "assist/procession.h"
#include <QtConcurrentMap>

namespace kinemark {
namespace {

/// Whoever's feet are lower is nearer.
double coverOf(const QRectF& box, const QRectF& other)
{
    const QRectF shared = box & other;
    return other.bottom() > box.bottom() ? shared.width() * shared.height() / (box.width() * box.height()) : 0;
}

/// Of two who are drawn to one place, the one who was expected there keeps it.
Company makeWay(Follower& own, std::span<const BoxTracker::Claim> claims, std::span<const QRectF> bystanders)
{
    const BoxTracker::Claim claim = *own.claim;
    std::vector<QRectF> taken;
    Company company;
    const auto meet = [&](const QRectF& box, double fit) {
        if (overlapOf(claim.box, box) > overlapOf(claim.expected, box) && fit > overlapOf(claim.expected, claim.box)) {
            taken.push_back(box);
        }
        company = {std::max(company.overlap, overlapOf(claim.expected, box)),
                   std::max(company.cover, coverOf(claim.expected, box))};
    };
    for (const BoxTracker::Claim& other : claims) {
        if (other.expected != claim.expected) {
            meet(other.box, overlapOf(other.expected, other.box));
        }
    }
    std::ranges::for_each(bystanders, [&](const QRectF& box) { meet(box, 1); });
    if (!taken.empty()) {
        own.yieldTo(taken);
    }
    return company;
}

/// Not OpenCV's threads, which spin while they wait.
void inParallel(std::span<Follower* const> followers, const std::function<void(Follower&)>& work)
{
    followers.size() == 1
        ? work(*followers.front())
        : QtConcurrent::blockingMap(followers.begin(), followers.end(), [&](Follower* follower) { work(*follower); });
}

} // namespace

Procession::Procession(const Video& video, Annotations bystanders)
    : m_reader(video.reader()), m_heldFrames(static_cast<int>(std::clamp<std::int64_t>(
                                    (std::int64_t{192} << 20) / video.firstPicture().byteCount(), 4, 256))),
      m_bystanders(std::move(bystanders))
{
    // The work is shared out by person, and each piece of it is too small to share further.
    static std::once_flag once;
    std::call_once(once, [] { cv::setNumThreads(0); });
}

std::vector<QRectF> Procession::bystandersOn(Frame frame, std::span<Follower* const> active) const
{
    std::vector<QRectF> boxes;
    for (const Track& track : m_bystanders.tracks) {
        const auto isFollowed = [&](const Follower* follower) {
            return follower->route().person == track.id && follower->claim;
        };
        if (const auto box = track.boxes.at(frame); box && box->visible && std::ranges::none_of(active, isFollowed)) {
            boxes.push_back(box->rect());
        }
    }
    return boxes;
}

void Procession::advance(Frame frame, const Picture& picture, std::span<Follower* const> active)
{
    Sight view{Scene(m_converter.image(picture))};
    view.reduced = std::make_shared<Scene>(view.scene.reduced());
    if (m_before && std::abs(m_before->first - frame) == 1) {
        const bool isForward = m_before->first < frame;
        const auto [move, isNew] = m_moves.try_emplace(std::max(frame, m_before->first));
        if (isNew) {
            move->second = isForward ? cameraMoveBetween(m_before->second, view.scene)
                                     : cameraMoveBetween(view.scene, m_before->second);
        }
        view.camera = isForward ? move->second : move->second.inverse();
    }
    m_before.emplace(frame, *view.reduced);

    inParallel(active, [&](Follower& follower) { follower.search(view); });
    std::vector<BoxTracker::Claim> claims;
    for (const Follower* follower : active) {
        if (follower->claim) {
            claims.push_back(*follower->claim);
        }
    }
    const std::vector<QRectF> bystanders = bystandersOn(frame, active);
    inParallel(active, [&](Follower& follower) {
        follower.settle(view, frame, follower.claim ? makeWay(follower, claims, bystanders) : Company());
    });
}

Result<> Procession::hold(FrameRange frames, const std::stop_token& stop)
{
    const auto keep = [&](Frame frame, const Picture& picture) {
        m_held.insert_or_assign(frame, picture);
        if (std::ssize(m_held) > m_heldFrames) {
            m_held.erase(m_held.rbegin()->first >= frames.end ? std::prev(m_held.end()) : m_held.begin());
        }
    };
    return m_reader->read(frames, keep, stop);
}

Result<> Procession::lead(std::span<Follower> followers, Direction direction, const std::stop_token& stop,
                          const Listener& listener)
{
    const int sign = signOf(direction);
    std::vector<Follower*> waiting;
    std::ranges::transform(followers, std::back_inserter(waiting), [](Follower& follower) { return &follower; });
    std::ranges::sort(waiting, {}, [sign](const Follower* follower) { return -sign * follower->start().index; });
    std::vector<Follower*> active;
    const bool willTurn = std::ranges::any_of(followers, &Follower::willTurn);
    for (Frame frame; (!waiting.empty() || !active.empty()) && !stop.stop_requested(); frame = frame + sign) {
        frame = active.empty() ? waiting.back()->start() : frame;
        for (; !waiting.empty() && waiting.back()->start() == frame; waiting.pop_back()) {
            active.push_back(waiting.back());
        }
        if (!m_held.contains(frame)) {
            // Going back, a stretch is decoded forwards and held.
            const Frame lowest = std::ranges::min(active, {}, &Follower::last)->last();
            RETURN_IF_FAILED(
                hold(FrameRange::through(sign > 0 ? frame : std::max(lowest, frame - m_heldFrames + 1), frame), stop));
        }
        if (!m_held.contains(frame)) {
            break;
        }
        const Picture picture = m_held.at(frame);
        if (!willTurn) {
            m_held.erase(frame);
        }
        advance(frame, picture, active);
        listener(frame, picture, active);
        std::erase_if(active, [](const Follower* follower) { return follower->ending().has_value(); });
    }
    return {};
}

} // namespace kinemark
