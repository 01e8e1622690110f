#include "video/picture_cache.h"

namespace kinemark {
namespace {

// Small pictures would fit by the thousand, and only make the search for the remotest slow.
constexpr int mostPictures = 1000;
constexpr int fewestPictures = 4;

} // namespace

const Picture* PictureCache::find(Frame frame) const
{
    const auto found = m_pictures.find(frame);
    return found != m_pictures.end() ? &found->second : nullptr;
}

int PictureCache::capacity() const
{
    return static_cast<int>(std::clamp<std::int64_t>(m_byteLimit / m_largestPicture, fewestPictures, mostPictures));
}

std::vector<Picture> PictureCache::put(Frame frame, const Picture& picture, const DecodePlan& plan)
{
    m_pictures.emplace(frame, picture);
    m_largestPicture = std::max(m_largestPicture, picture.byteCount());
    std::vector<Picture> dropped;
    while (std::ssize(m_pictures) > capacity()) {
        const auto remotest =
            std::ranges::max_element(m_pictures, {}, [&](const auto& entry) { return plan.remoteness(entry.first); });
        dropped.push_back(m_pictures.extract(remotest).mapped());
    }
    return dropped;
}

} // namespace kinemark
