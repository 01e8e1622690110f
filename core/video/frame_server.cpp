#include "video/frame_server.h"
#include "video/thread_priority.h"
#include <cmath>

#include "video/glance.h"

#include <QElapsedTimer>

namespace kinemark {
namespace {

/// What the decoders and the picture on screen need comes off the limit first.
std::int64_t roomForPictures(std::int64_t memoryLimit, std::int64_t pictureBytes, double share = 1)
{
    constexpr std::int64_t program = std::int64_t{208} << 20;
    const std::int64_t decoders = pictureBytes * 2 * (12 + decodingThreads());
    return std::llround(static_cast<double>(memoryLimit - program) * share) - decoders;
}

} // namespace

FrameServer::FrameServer(std::shared_ptr<Video> video, std::int64_t memoryLimit, std::function<void()> notify)
    : m_video(std::move(video)), m_notify(std::move(notify)), m_memoryLimit(memoryLimit),
      m_hasPreviews(!m_video->firstPicture().holdsMeasurements() && !m_video->facts().path.isEmpty()),
      m_previews(m_video->previews()), m_pictures(roomForPictures(memoryLimit, m_video->firstPicture().byteCount()))
{
    keep(m_video->facts().firstWhole, m_video->firstPicture());
    m_verifier = std::jthread([this](const std::stop_token& stop) { verify(stop); });
    m_decoder = std::jthread([this](const std::stop_token& stop) { serve(stop); });
}

FrameServer::~FrameServer()
{
    m_verifier.request_stop();
    m_decoder.request_stop();
    aim(std::nullopt);
}

void FrameServer::setMemoryShare(double share)
{
    const std::scoped_lock lock(m_mutex);
    m_pictures.setLimit(roomForPictures(m_memoryLimit, m_video->firstPicture().byteCount(), share));
}

void FrameServer::aim(const std::optional<Outlook>& outlook)
{
    const std::scoped_lock lock(m_mutex);
    if (outlook == m_outlook) {
        return;
    }
    const bool hasJumped = !outlook || !m_outlook || outlook->isPlaying != m_outlook->isPlaying ||
                           outlook->direction != m_outlook->direction ||
                           (m_outlook->isKeyHeld && !outlook->isKeyHeld) ||
                           std::abs(outlook->frame - m_outlook->frame) > (outlook->isPlaying ? 64 : 1);
    m_outlook = outlook;
    if (!outlook || m_video->verifiedFrames().contains(outlook->frame)) {
        m_glance.reset();
        m_glanced.reset();
    }
    // Steady motion lets the stretch finish: starting over at every step would never deliver a picture.
    const bool isWaiting = outlook && m_pictures.find(outlook->frame) == nullptr && !m_stretch.contains(outlook->frame);
    if (!outlook || (hasJumped && isWaiting)) {
        m_stretchStop.request_stop();
    }
    m_work.notify_one();
}

std::optional<ShownFrame> FrameServer::best(Frame frame)
{
    {
        const std::scoped_lock lock(m_mutex);
        if (const Picture* found = m_pictures.find(frame)) {
            return ShownFrame{frame, *found};
        }
        if (m_unreadable.contains(frame)) {
            return ShownFrame{frame, m_video->firstPicture().blank(), Exactness::Missing};
        }
    }
    const auto preview =
        m_hasPreviews && m_video->verifiedFrames().contains(frame) ? m_previews.picture(frame) : std::nullopt;
    return preview ? std::optional(ShownFrame{frame, *preview, Exactness::Preview}) : std::nullopt;
}

std::optional<ShownFrame> FrameServer::takeGlance()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_glance, std::nullopt);
}

std::optional<Error> FrameServer::takeError()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_error, std::nullopt);
}

void FrameServer::wakeUp()
{
    {
        // Taking the lock keeps the signal from falling between the decoder's look at the index and its wait.
        const std::scoped_lock lock(m_mutex);
        m_work.notify_one();
    }
    m_notify();
}

void FrameServer::verify(const std::stop_token& stop)
{
    yieldToWindow(12);
    QElapsedTimer sinceNews;
    sinceNews.start();
    const auto advance = [&](double /*share*/) {
        constexpr int millisecondsBetweenNews = 50;
        if (sinceNews.hasExpired(millisecondsBetweenNews)) {
            sinceNews.start();
            wakeUp();
        }
    };
    const Progress progress{stop, advance};
    if (const auto verified = m_hasPreviews ? m_video->verifyWithPreviews(progress) : m_video->verify(progress);
        !verified) {
        report(verified.error());
    }
    wakeUp();
}

FrameRange FrameServer::plannedStretch() const
{
    if (!m_outlook) {
        return {};
    }
    return DecodePlan(*m_outlook, m_video->verifiedFrames(), m_pictures.capacity()).nextStretch([this](Frame frame) {
        return m_pictures.find(frame) != nullptr || m_unreadable.contains(frame);
    });
}

std::optional<Frame> FrameServer::plannedGlance() const
{
    // A frame that the pass is about to reach is worth waiting for.
    constexpr int nearlyVerified = 32;
    const bool isFarAhead =
        m_outlook && !m_video->isVerified() && m_outlook->frame >= m_video->verifiedFrames().end + nearlyVerified;
    return isFarAhead && m_outlook->frame != m_glanced ? std::optional(m_outlook->frame) : std::nullopt;
}

void FrameServer::serve(const std::stop_token& stop)
{
    // Niceness counts for each thread, and the decoder has many.
    yieldToWindow(15);
    const auto reader = m_video->reader();
    std::optional<Result<Glance>> glance;
    std::unique_lock lock(m_mutex);
    while (m_work.wait(lock, stop, [this] { return plannedGlance() || !plannedStretch().isEmpty(); }) &&
           !stop.stop_requested()) {
        const auto glanced = m_glanced = plannedGlance();
        const FrameRange stretch = m_stretch = glanced ? FrameRange{} : plannedStretch();
        m_stretchStop = {};
        const std::stop_token stretchStop = m_stretchStop.get_token();
        lock.unlock();

        if (glanced) {
            glanceAt(*glanced, glance, stop);
        }
        Frame next = stretch.first;
        const auto take = [&](Frame frame, const Picture& picture) {
            keep(frame, picture);
            next = frame + 1;
        };
        const auto read = reader->read(stretch, take, stretchStop);
        if (m_video->isVerified()) {
            glance.reset();
        }

        lock.lock();
        m_stretch = {};
        if (!read) {
            m_unreadable.insert(next);
            m_error = read.error();
            m_notify();
        }
    }
}

void FrameServer::glanceAt(Frame frame, std::optional<Result<Glance>>& glance, const std::stop_token& stop)
{
    if (!glance) {
        glance = Glance::open(m_video->facts().path);
    }
    if (const auto picture = *glance ? (*glance)->near(frame, m_video->frames().length(), stop) : std::nullopt) {
        std::unique_lock lock(m_mutex);
        m_glance = {frame, *picture, Exactness::Unverified};
        lock.unlock();
        m_notify();
    }
}

void FrameServer::keep(Frame frame, const Picture& picture)
{
    std::unique_lock lock(m_mutex);
    const Outlook outlook = m_outlook.value_or(Outlook{.frame = frame});
    // Freed after the lock is released.
    const std::vector<Picture> dropped = m_pictures.put(frame, picture, {outlook, {}, m_pictures.capacity()});
    const bool isAwaited = m_outlook && frame == outlook.frame;
    lock.unlock();
    if (isAwaited) {
        m_notify();
    }
}

void FrameServer::report(const Error& error)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_error = error;
    }
    m_notify();
}

} // namespace kinemark
