#include "assist/box_tracker.h"

#include <opencv2/imgproc.hpp>
#include <opencv2/tracking.hpp>

namespace kinemark {
namespace {

cv::Mat bgrOf(const QImage& image)
{
    // OpenCV has no read-only matrix; this one is only read.
    const cv::Mat bgra(image.height(), image.width(), CV_8UC4, const_cast<uchar*>(image.constBits()),
                       image.bytesPerLine());
    cv::Mat bgr;
    cv::cvtColor(bgra, bgr, cv::COLOR_BGRA2BGR);
    return bgr;
}

} // namespace

struct BoxTracker::State {
    cv::Ptr<cv::Tracker> tracker; ///< Null if the box could not be learnt.
    QRectF seen;                  ///< The whole pixels inside the picture that the tracker was given.
    Box box;
};

BoxTracker::BoxTracker(const QImage& image, const Box& box) : m_state(std::make_unique<State>())
{
    constexpr int shortestSide = 4;
    const QRect seen = (box.rect() & QRectF(image.rect())).toRect() & image.rect();
    if (seen.width() < shortestSide || seen.height() < shortestSide) {
        return;
    }
    try {
        const auto tracker = cv::TrackerCSRT::create();
        tracker->init(bgrOf(image), {seen.x(), seen.y(), seen.width(), seen.height()});
        *m_state = {tracker, seen, box};
    } catch (const cv::Exception&) {
        // CSRT throws on boxes that it cannot model. They count as lost.
    }
}

BoxTracker::~BoxTracker() = default;

std::optional<Box> BoxTracker::update(const QImage& image)
{
    cv::Rect found;
    try {
        if (!m_state->tracker || !m_state->tracker->update(bgrOf(image), found)) {
            return std::nullopt;
        }
    } catch (const cv::Exception&) {
        return std::nullopt;
    }
    // Carries the fractions of a pixel, and any part outside the picture, along with what was seen.
    const QRectF& seen = m_state->seen;
    const Box& box = m_state->box;
    const double wider = found.width / seen.width();
    const double taller = found.height / seen.height();
    return Box{found.x + (box.x - seen.x()) * wider, found.y + (box.y - seen.y()) * taller, box.width * wider,
               box.height * taller};
}

} // namespace kinemark
