#include "ui/workspace/player.h"

#include <cmath>

namespace kinemark {

Player::Player()
{
    m_ticker.setSingleShot(true);
    m_ticker.setTimerType(Qt::PreciseTimer);
    connect(&m_ticker, &QTimer::timeout, this, &Player::tick);
    m_rest.setSingleShot(true);
    m_rest.setInterval(60);
    connect(&m_rest, &QTimer::timeout, this, &Player::aim);
    m_keyRepeat.setSingleShot(true);
    m_keyRepeat.setInterval(120);
    connect(&m_keyRepeat, &QTimer::timeout, this, [this] {
        m_isKeyHeld = false;
        aim();
    });
}

Player::~Player() = default;

void Player::setVideo(std::shared_ptr<Video> video)
{
    pause();
    m_feed = video ? feedFor(video) : nullptr;
    m_video = std::move(video);
    m_shown.reset();
    m_loop.reset();
    m_nextJump.reset();
    m_verified = {};
    m_playhead = {};
    if (m_video) {
        m_feed->server().setMemoryShare(1);
        m_shown = m_feed->shown();
        m_playhead = m_shown->frame;
        aim();
    }
    emit shownChanged();
    emit playheadChanged();
    emit stateChanged();
}

std::shared_ptr<PictureFeed> Player::feedFor(const std::shared_ptr<Video>& video)
{
    std::erase_if(m_feeds, [](const auto& feed) { return feed.expired(); });
    for (const auto& known : m_feeds) {
        if (auto feed = known.lock(); feed->video() == video) {
            return feed;
        }
    }
    const auto notify = [this] {
        if (!m_hasNews.exchange(true)) {
            QMetaObject::invokeMethod(this, &Player::hearServer, Qt::QueuedConnection);
        }
    };
    // Stopping its threads and giving back its memory takes longer than the window can wait.
    const auto retire = [this](PictureFeed* old) { m_retirement.start([old] { delete old; }); };
    std::shared_ptr<PictureFeed> feed(new PictureFeed(video, notify), retire);
    m_feeds.push_back(feed);
    return feed;
}

std::shared_ptr<Video> Player::videoInUse(const QString& path) const
{
    for (const auto& known : m_feeds) {
        if (const auto feed = known.lock(); feed && !path.isEmpty() && feed->video()->facts().path == path) {
            return feed->video();
        }
    }
    return nullptr;
}

void Player::seek(Frame frame)
{
    pause();
    m_rest.stop();
    moveTo(frame, Direction::Forward);
}

void Player::step(int count)
{
    pause();
    m_rest.stop();
    m_isKeyHeld = m_keyRepeat.isActive();
    m_keyRepeat.start();
    moveTo(m_playhead + count, count < 0 ? Direction::Backward : Direction::Forward);
}

void Player::scrub(Frame frame)
{
    pause();
    m_rest.start();
    moveTo(frame, Direction::Forward);
}

void Player::moveTo(Frame frame, Direction direction)
{
    if (!m_video) {
        return;
    }
    m_playhead = frames().clamped(frame);
    m_direction = direction;
    aim();
    showBest();
    emit playheadChanged();
}

void Player::aim()
{
    if (m_feed) {
        m_feed->aim(outlook(), isScrubbing() || playsPreviews());
        emit othersShouldFollow();
    }
}

void Player::showBest()
{
    if (m_feed->show(m_playhead)) {
        m_shown = m_feed->shown();
        emit shownChanged();
    }
}

void Player::hearServer()
{
    m_hasNews = false;
    if (!m_feed) {
        return;
    }
    if (const auto error = m_feed->server().takeError()) {
        pause();
        emit failed(error->message);
    }
    if (!frames().contains(m_playhead)) {
        seek(m_playhead);
    }
    showBest();
    emit othersShouldFollow();
    const std::pair verified{m_video->verifiedFrames().intersected(m_video->previews().frames()),
                             m_video->isVerified()};
    if (std::exchange(m_verified, verified) != verified || !m_video->isVerified()) {
        emit verificationAdvanced();
    }
}

void Player::present(Frame frame, const Picture& picture)
{
    m_playhead = frame;
    m_feed->present(frame, picture);
    m_shown = m_feed->shown();
    emit othersShouldFollow();
    emit shownChanged();
    emit playheadChanged();
}

void Player::play(Direction direction)
{
    if (!m_video) {
        return;
    }
    const FrameRange range = m_loop.value_or(frames());
    const bool forward = direction == Direction::Forward;
    const bool startsOver = !range.contains(m_playhead) || m_playhead == (forward ? range.last() : range.first);
    // No decoder gives more exact 1080p pictures a second than this, and no screen shows them.
    constexpr double mostExactPixels = 130.0 * 1920 * 1080;
    const QSize size = m_video->facts().geometry.storedSize;
    m_playsPreviews = m_speed * m_video->facts().framesPerSecond * size.width() * size.height() > mostExactPixels;
    m_isPlaying = true;
    m_rest.stop();
    m_sinceExact.start();
    const Frame start = forward ? range.first : range.last();
    moveTo(startsOver ? start : m_playhead, direction);
    restartClock();
    m_ticker.start(0);
    emit stateChanged();
}

void Player::pause()
{
    if (!std::exchange(m_isPlaying, false)) {
        return;
    }
    m_ticker.stop();
    m_speed = std::exchange(m_isShuttling, false) ? 1 : m_speed;
    // Stop on what the user saw.
    moveTo(m_shown->exactness == Exactness::Unverified ? m_playhead : m_shown->frame, m_direction);
    emit stateChanged();
}

void Player::shuttle(Direction direction)
{
    const auto* faster = std::ranges::upper_bound(speeds, std::max(m_speed, 0.5));
    const bool goesOn = m_isPlaying && direction == m_direction;
    // A slow pace that the user chose holds in both directions.
    m_isShuttling = goesOn || m_speed >= 1;
    if (m_isShuttling) {
        m_speed = goesOn ? *std::min(faster, &speeds.back()) : 1;
    }
    play(direction);
}

void Player::setSpeed(double speed)
{
    m_speed = speed;
    m_isShuttling = false;
    m_isPlaying ? play(m_direction) : emit stateChanged();
}

void Player::setLoop(std::optional<FrameRange> loop)
{
    m_loop = loop && loop->overlaps(frames()) ? std::optional(loop->intersected(frames())) : std::nullopt;
    m_isPlaying ? play(m_direction) : emit stateChanged();
}

void Player::expectJump(std::optional<Frame> frame)
{
    m_nextJump = frame;
    aim();
}

void Player::restartClock()
{
    // A frame lasts until the next one starts, so going back it is entered from its far end.
    constexpr double instant = 1e-6;
    m_clockStart = m_direction == Direction::Forward ? m_video->secondsAt(m_playhead) + instant
                                                     : m_video->secondsAt(m_playhead + 1) - instant;
    m_clock.start();
}

std::optional<Frame> Player::wrapped(Frame frame) const
{
    if (m_loop.value_or(frames()).contains(frame)) {
        return frame;
    }
    return m_loop ? std::optional(m_direction == Direction::Forward ? m_loop->first : m_loop->last()) : std::nullopt;
}

void Player::tick()
{
    constexpr int retryMilliseconds = 4;
    const bool needsExact = m_speed == steadyPace;
    const bool isReady = m_shown->frame == m_playhead && (!needsExact || m_shown->exactness != Exactness::Preview) &&
                         (!m_areOthersReady || m_areOthersReady());
    if (!isReady) {
        // With no picture to show, time waits: running on would never show one.
        restartClock();
        m_ticker.start(retryMilliseconds);
    } else if (needsExact) {
        advanceSteadily();
    } else {
        advanceByClock();
    }
}

void Player::advanceSteadily()
{
    constexpr int period = 200;
    if (m_clock.elapsed() >= period) {
        const auto next = wrapped(m_playhead + signOf(m_direction));
        if (!next) {
            pause();
            return;
        }
        m_clock.start();
        moveTo(*next, m_direction);
    }
    m_ticker.start(m_shown->exactness == Exactness::Exact ? std::max(1, period - static_cast<int>(m_clock.elapsed()))
                                                          : 1);
}

void Player::advanceByClock()
{
    const double rate = m_speed * signOf(m_direction);
    const auto now = [&] { return m_clockStart + rate * static_cast<double>(m_clock.nsecsElapsed()) / 1e9; };
    const Frame due = now() < m_video->secondsAt(Frame{0}) ? Frame{-1} : m_video->frameAt(now());
    const auto next = wrapped(due);
    if (!next) {
        const Frame end = frames().clamped(due);
        pause();
        moveTo(end, m_direction);
        return;
    }
    // Flickering between exact pictures and previews is worse than previews alone.
    constexpr int patienceMilliseconds = 2500;
    if (m_shown->exactness == Exactness::Exact) {
        m_sinceExact.start();
    }
    m_playsPreviews = m_playsPreviews || m_sinceExact.hasExpired(patienceMilliseconds);
    if (*next != m_playhead) {
        moveTo(*next, m_direction);
    }
    if (*next != due) {
        restartClock();
    }
    const double untilNext =
        (m_video->secondsAt(m_direction == Direction::Forward ? m_playhead + 1 : m_playhead) - now()) / rate;
    constexpr int shortestWait = 4;
    m_ticker.start(static_cast<int>(std::clamp<double>(std::ceil(untilNext * 1000), shortestWait, 1000)));
}

} // namespace kinemark
