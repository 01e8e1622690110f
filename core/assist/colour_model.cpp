#include "assist/colour_model.h"
#include <span>

namespace kinemark {
namespace {

int binOf(const cv::Vec4f& pixel)
{
    return (static_cast<int>(pixel[0]) >> 4) << 8 | (static_cast<int>(pixel[1]) & 0xf0) |
           static_cast<int>(pixel[2]) >> 4;
}

} // namespace

void ColourModel::learn(const cv::Mat4f& patch, const cv::Rect2f& body, double rate)
{
    cv::Mat1f counts = cv::Mat1f::zeros(2, binCount);
    const cv::Point2f middle = (body.tl() + body.br()) / 2;
    for (int y = 0; y < patch.rows; ++y) {
        const float down = 2 * (static_cast<float>(y) + 0.5F - middle.y) / body.height;
        for (int x = y % 2; x < patch.cols; x += 2) {
            const float across = 2 * (static_cast<float>(x) + 0.5F - middle.x) / body.width;
            if (std::max(std::abs(across), std::abs(down)) > 1.1F) {
                ++counts(1, binOf(patch(y, x)));
            } else {
                // A box's corners are mostly background.
                counts(0, binOf(patch(y, x))) +=
                    std::max(0.0F, 1 - across * across) * std::max(0.0F, 1 - down * down * down * down);
            }
        }
    }
    for (const int side : {0, 1}) {
        cv::addWeighted(m_counts.row(side), 1 - rate, counts.row(side), rate / (cv::sum(counts.row(side))[0] + 1e-6), 0,
                        counts.row(side));
    }
    // New matrices, since copies of the model share the old ones.
    m_counts = counts;
    m_chances = cv::Mat1f(1, binCount);
    constexpr float rare = 0.0002F;
    constexpr float chanceOfUnseen = 0.3F;
    const float* own = counts[0];
    const float* around = counts[1];
    float* chances = m_chances[0];
    for (int bin = 0; bin < binCount; ++bin) {
        chances[bin] = (own[bin] + chanceOfUnseen * rare) / (own[bin] + 1.5F * around[bin] + rare);
    }
}

void ColourModel::mark(cv::Mat4f& patch) const
{
    const float* chances = m_chances[0];
    for (cv::Vec4f& pixel : std::span(patch[0], patch.total())) {
        pixel[3] = chances[binOf(pixel)];
    }
}

} // namespace kinemark
