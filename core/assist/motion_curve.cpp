#include "assist/motion_curve.h"
#include "video/converter.h"
#include <opencv2/core.hpp>
#include <opencv2/imgproc.hpp>

namespace kinemark {
namespace {

constexpr QSize glimpseSize{96, 54};

cv::Mat glimpseOf(const Picture& picture, Converter& converter)
{
    QImage image = picture.holdsMeasurements()
                       ? picture.measurements().scaled(glimpseSize)
                       : converter.image(picture, glimpseSize).convertToFormat(QImage::Format_Grayscale8);
    cv::Mat levels;
    // A step of 15 mm counts as much as one of brightness.
    cv::Mat(image.height(), image.width(), image.depth() == 16 ? CV_16U : CV_8U, image.bits(), image.bytesPerLine())
        .convertTo(levels, CV_32F, image.depth() == 16 ? 1.0 / 15 : 1);
    return levels;
}

/// Small differences are noise and the pulse of key frames, which would line up the starts of any two files.
float changeBetween(const cv::Mat& earlier, const cv::Mat& later)
{
    constexpr double noise = 6;
    constexpr double most = 40;
    cv::Mat change;
    cv::absdiff(earlier, later, change);
    cv::subtract(change, noise, change);
    cv::threshold(change, change, 0, 0, cv::THRESH_TOZERO);
    cv::threshold(change, change, most, 0, cv::THRESH_TRUNC);
    return static_cast<float>(cv::mean(change)[0]);
}

} // namespace

Result<std::vector<float>> motionIn(Video& video, const Progress& progress)
{
    constexpr double verifyingShare = 0.85;
    const bool isMeasured = video.firstPicture().holdsMeasurements();
    const Progress verifying{progress.stop, [&](double share) { progress.report(verifyingShare * share); }};
    RETURN_IF_FAILED(isMeasured ? video.verify(verifying) : video.verifyWithPreviews(verifying));
    Previews::Reader previews(video.previews());
    const auto reader = video.reader();
    Converter converter;
    std::vector<float> motion;
    cv::Mat earlier;
    for (Frame frame; frame < video.frames().end; ++frame) {
        RETURN_IF_FAILED(progress.check());
        const auto preview = isMeasured ? std::nullopt : previews.picture(frame);
        ASSIGN_OR_RETURN(const Picture picture, preview ? Result<Picture>(*preview) : reader->picture(frame));
        const cv::Mat later = glimpseOf(picture, converter);
        // A change lies between two frames, so each gets half.
        const float change = earlier.empty() ? 0 : changeBetween(earlier, later);
        if (!motion.empty()) {
            motion.back() += motion.size() == 1 ? change : change / 2;
        }
        motion.push_back(frame == video.frames().last() ? change : change / 2);
        earlier = later;
        progress.report(verifyingShare + (1 - verifyingShare) * frame.index / video.frames().length());
    }
    return motion;
}

} // namespace kinemark
