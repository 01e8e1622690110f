#include "assist/scene.h"
#include "assist/four_floats.h"

#include <opencv2/imgproc.hpp>

namespace kinemark {
namespace {

struct Tap {
    int first = 0;
    int second = 0;
    float share = 0;
};

/// For the pixel at `place`, where 0.5 is the middle of the first.
Tap tapAt(double place, int length)
{
    const double inside = std::clamp(place - 0.5, 0.0, length - 1.0);
    const int first = static_cast<int>(inside);
    return {first, std::min(first + 1, length - 1), static_cast<float>(inside - first)};
}

cv::v_float32x4 colourOf(const cv::Vec4b& pixel)
{
    return cv::v_cvt_f32(cv::v_reinterpret_as_s32(cv::v_load_expand_q(pixel.val)));
}

} // namespace

Scene::Scene(QImage image) : m_image(std::move(image)), m_bounds(m_image.rect())
{
    constexpr int overviewSide = 320;
    constexpr int smallestSide = 64;
    // OpenCV has no read-only matrix; this one is only read.
    m_levels.emplace_back(cv::Mat(m_image.height(), m_image.width(), CV_8UC4, const_cast<uchar*>(m_image.constBits()),
                                  m_image.bytesPerLine()));
    for (double scale = 1;; scale *= 2) {
        const cv::Mat4b level = m_levels.back();
        const bool isLast = std::min(level.cols, level.rows) < 2 || std::max(level.cols, level.rows) < 2 * smallestSide;
        if (m_overview.empty() && (isLast || std::max(level.cols, level.rows) <= overviewSide)) {
            cv::cvtColor(level, m_overview, cv::COLOR_BGRA2GRAY);
            m_overviewScale = scale;
        }
        if (isLast) {
            return;
        }
        const cv::Size half(level.cols / 2, level.rows / 2);
        cv::resize(level(cv::Rect({}, half * 2)), m_levels.emplace_back(), half, 0, 0, cv::INTER_AREA);
    }
}

Scene Scene::reduced() const
{
    constexpr std::size_t mostPixels = 600'000;
    Scene copy = *this;
    for (; copy.m_levels[copy.m_finest].total() > mostPixels && copy.m_finest + 1 < std::ssize(m_levels);
         ++copy.m_finest) {
        copy.m_levels[copy.m_finest].release();
        copy.m_image = {};
    }
    return copy;
}

void Scene::cut(const QRectF& area, cv::Size size, cv::Mat4f& patch) const
{
    const double step = std::sqrt(area.width() / size.width * area.height() / size.height);
    const int depth =
        std::clamp(static_cast<int>(std::log2(step) + 0.2), m_finest, static_cast<int>(m_levels.size()) - 1);
    const cv::Mat4b& level = m_levels[depth];
    const double scale = 1.0 / (1 << depth);
    std::vector<Tap> columns(size.width);
    for (int x = 0; x < size.width; ++x) {
        columns[x] = tapAt((area.x() + (x + 0.5) * area.width() / size.width) * scale, level.cols);
    }
    patch.create(size);
    const int left = columns.front().first;
    std::vector<cv::Vec4f> row(columns.back().second - left + 1);
    for (int y = 0; y < size.height; ++y) {
        const Tap rows = tapAt((area.y() + (y + 0.5) * area.height() / size.height) * scale, level.rows);
        const cv::Vec4b* above = level[rows.first] + left;
        const cv::Vec4b* below = level[rows.second] + left;
        for (cv::Vec4f& pixel : row) {
            const cv::v_float32x4 first = colourOf(*above++);
            cv::v_store(pixel.val, cv::v_fma(colourOf(*below++) - first, cv::v_setall_f32(rows.share), first));
        }
        cv::Vec4f* out = patch[y];
        for (const Tap& tap : columns) {
            const cv::v_float32x4 first = cv::v_load(row[tap.first - left].val);
            cv::v_store((out++)->val,
                        cv::v_fma(cv::v_load(row[tap.second - left].val) - first, cv::v_setall_f32(tap.share), first));
        }
    }
}

} // namespace kinemark
