#pragma once

#include "video/decode_plan.h"
#include "video/picture.h"

#include <map>
#include <vector>

namespace kinemark {

/// Decoded pictures within a limit in bytes.
class PictureCache {
public:
    explicit PictureCache(std::int64_t byteLimit) : m_byteLimit(byteLimit) {}

    /// Pictures give way as new ones come.
    void setLimit(std::int64_t byteLimit) { m_byteLimit = byteLimit; }
    const Picture* find(Frame frame) const;

    /// How many pictures there is room for, going by the largest so far.
    int capacity() const;
    /// Makes room by `plan`, and hands out what gave way, so that the caller can free it at leisure.
    std::vector<Picture> put(Frame frame, const Picture& picture, const DecodePlan& plan);

private:
    std::int64_t m_byteLimit;
    std::int64_t m_largestPicture = 1;
    std::map<Frame, Picture> m_pictures;
};

} // namespace kinemark
