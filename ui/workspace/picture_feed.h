#pragma once

#include "video/frame_server.h"

namespace kinemark {

/// One video's pictures for the screen: it has the best that there is of the frame that was last asked for.
class PictureFeed {
public:
    /// `notify` is called on other threads, when there may be a better one.
    PictureFeed(std::shared_ptr<Video> video, std::function<void()> notify);

    const std::shared_ptr<Video>& video() const { return m_video; }
    FrameServer& server() { return m_server; }
    /// It can lag behind what was asked for.
    const ShownFrame& shown() const { return m_shown; }

    /// With `previewWillDo`, nothing is decoded where there are previews.
    void aim(const Outlook& outlook, bool previewWillDo);
    /// Says whether `shown` has changed.
    bool show(Frame frame);
    /// Shows a picture that somebody else has decoded.
    void present(Frame frame, const Picture& picture);

private:
    std::shared_ptr<Video> m_video;
    ShownFrame m_shown;
    FrameServer m_server;
};

} // namespace kinemark
