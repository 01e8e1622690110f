#include "ui/workspace/player.h"

#include "ui/workspace/preferences.h"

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
    // Stopping its threads and giving back its memory takes longer than the window can wait.
    m_retiring = std::jthread([retired = std::move(m_server)]() mutable { retired.reset(); });
    m_video = std::move(video);
    m_shown.reset();
    m_loop.reset();
    m_nextJump.reset();
    m_verified = {};
    m_playhead = {};
    if (m_video) {
        m_server = std::make_unique<FrameServer>(m_video, preferences::memoryLimit(), [this] {
            if (!m_hasNews.exchange(true)) {
                QMetaObject::invokeMethod(this, &Player::hearServer, Qt::QueuedConnection);
            }
        });
        m_playhead = m_video->facts().firstWhole;
        m_shown = {m_playhead, m_video->firstPicture()};
        aim();
    }
    emit shownChanged();
    emit playheadChanged();
    emit stateChanged();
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
    if (!m_server) {
        return;
    }
    const bool previewWillDo = (m_rest.isActive() || (m_isPlaying && m_playsPreviews)) &&
                               m_video->previews().frames().intersected(m_video->verifiedFrames()).contains(m_playhead);
    m_server->aim(previewWillDo
                      ? std::nullopt
                      : std::optional(Outlook{m_playhead, m_direction, m_isPlaying, m_loop, m_nextJump, m_isKeyHeld}));
}

void Player::showBest()
{
    const bool isCurrent = m_shown && m_shown->frame == m_playhead;
    if (isCurrent && m_shown->exactness == Exactness::Exact) {
        return;
    }
    auto best = m_server->best(m_playhead);
    if (!best && !m_video->verifiedFrames().contains(m_playhead)) {
        best = m_server->takeGlance();
    }
    if (best && (!isCurrent || best->exactness != m_shown->exactness)) {
        m_shown = std::move(best);
        emit shownChanged();
    }
}

void Player::hearServer()
{
    m_hasNews = false;
    if (!m_server) {
        return;
    }
    if (const auto error = m_server->takeError()) {
        pause();
        emit failed(error->message);
    }
    if (!frames().contains(m_playhead)) {
        seek(m_playhead);
    }
    showBest();
    const std::pair verified{m_video->verifiedFrames().intersected(m_video->previews().frames()),
                             m_video->isVerified()};
    if (std::exchange(m_verified, verified) != verified || !m_video->isVerified()) {
        emit verificationAdvanced();
    }
}

void Player::present(Frame frame, const Picture& picture)
{
    m_playhead = frame;
    m_shown = {frame, picture};
    m_server->aim(std::nullopt);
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
    const bool isReady = m_shown->frame == m_playhead && (!needsExact || m_shown->exactness != Exactness::Preview);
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
