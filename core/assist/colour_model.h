#pragma once

#include <opencv2/core.hpp>

namespace kinemark {

/// Which colours are the person's, and which those of their surroundings.
class ColourModel {
public:
    /// `body` is the person's box in `patch`. At a `rate` of 1 all that was known is forgotten.
    void learn(const cv::Mat4f& patch, const cv::Rect2f& body, double rate);
    /// Sets each pixel's fourth value to the chance that it is the person's.
    void mark(cv::Mat4f& patch) const;

private:
    static constexpr int binCount = 16 * 16 * 16;
    cv::Mat1f m_counts = cv::Mat1f::zeros(2, binCount);
    cv::Mat1f m_chances = cv::Mat1f(1, binCount, 0.5F);
};

} // namespace kinemark
