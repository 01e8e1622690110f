#pragma once

#include "video/picture_cache.h"
#include "video/video.h"

#include <condition_variable>
#include <set>
#include <thread>

namespace kinemark {

class Glance;

enum class Exactness {
    Exact,      ///< The frame's own pixels.
    Preview,    ///< The right frame, small.
    Unverified, ///< Near the frame: the verifying pass has not got here yet.
    Missing,    ///< A stand-in: the frame cannot be read.
};

struct ShownFrame {
    Frame frame;
    Picture picture;
    Exactness exactness = Exactness::Exact;
};

/// Keeps the pictures around a moving position ready, within a memory limit, and verifies the video meanwhile.
/// Its methods return at once; use them from one thread.
class FrameServer {
public:
    static constexpr std::int64_t defaultMemoryLimit = std::int64_t{1} << 30;

    /// `notify` is called on other threads, when the wanted frame has arrived or verification has advanced.
    FrameServer(std::shared_ptr<Video> video, std::int64_t memoryLimit, std::function<void()> notify);
    ~FrameServer();

    /// For several videos at once: how much of the memory limit is this one's.
    void setMemoryShare(double share);
    /// Measurements would not survive a preview's 8 bits, and a blank video needs none.
    bool hasPreviews() const { return m_hasPreviews; }

    /// With no outlook nothing is decoded, which leaves the cores to fast playing from previews.
    void aim(const std::optional<Outlook>& outlook);
    /// The best picture of `frame` that there is right now.
    std::optional<ShownFrame> best(Frame frame);
    /// The latest picture from beyond the verified frames, once.
    std::optional<ShownFrame> takeGlance();
    /// Each failure is given once.
    std::optional<Error> takeError();

private:
    void verify(const std::stop_token& stop);
    void serve(const std::stop_token& stop);
    FrameRange plannedStretch() const;
    std::optional<Frame> plannedGlance() const;
    void glanceAt(Frame frame, std::optional<Result<Glance>>& glance, const std::stop_token& stop);
    void keep(Frame frame, const Picture& picture);
    void report(const Error& error);
    void wakeUp();

    std::shared_ptr<Video> m_video;
    std::function<void()> m_notify;
    std::int64_t m_memoryLimit;
    bool m_hasPreviews;
    Previews::Reader m_previews;

    mutable std::mutex m_mutex;
    std::condition_variable_any m_work;
    std::optional<Outlook> m_outlook;
    PictureCache m_pictures;
    std::optional<ShownFrame> m_glance;
    std::optional<Frame> m_glanced;
    std::set<Frame> m_unreadable;
    std::optional<Error> m_error;
    FrameRange m_stretch; ///< Being decoded.
    std::stop_source m_stretchStop;

    std::jthread m_verifier;
    std::jthread m_decoder;
};

} // namespace kinemark
