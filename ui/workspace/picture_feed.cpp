#include "ui/workspace/picture_feed.h"
#include "ui/workspace/preferences.h"

namespace kinemark {

PictureFeed::PictureFeed(std::shared_ptr<Video> video, std::function<void()> notify)
    : m_video(std::move(video)), m_shown{m_video->facts().firstWhole, m_video->firstPicture()},
      m_server(m_video, preferences::memoryLimit(), std::move(notify))
{
}

void PictureFeed::aim(const Outlook& outlook, bool previewWillDo)
{
    const bool isServed = previewWillDo && m_server.hasPreviews() &&
                          m_video->previews().frames().intersected(m_video->verifiedFrames()).contains(outlook.frame);
    m_server.aim(isServed ? std::nullopt : std::optional(outlook));
}

bool PictureFeed::show(Frame frame)
{
    const bool isCurrent = m_shown.frame == frame;
    if (isCurrent && m_shown.exactness == Exactness::Exact) {
        return false;
    }
    auto best = m_server.best(frame);
    if (!best && !m_video->verifiedFrames().contains(frame)) {
        best = m_server.takeGlance();
    }
    if (!best || (isCurrent && best->exactness == m_shown.exactness)) {
        return false;
    }
    m_shown = std::move(*best);
    return true;
}

void PictureFeed::present(Frame frame, const Picture& picture)
{
    m_shown = {frame, picture};
    m_server.aim(std::nullopt);
}

} // namespace kinemark
