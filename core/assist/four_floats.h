#pragma once

#include <opencv2/core.hpp>
#include <opencv2/core/hal/intrin.hpp>

// OpenCV 5 has functions where 4.6 has only operators.
#if CV_VERSION_MAJOR >= 5
namespace kinemark {

inline cv::v_float32x4 operator+(const cv::v_float32x4& first, const cv::v_float32x4& second)
{
    return cv::v_add(first, second);
}

inline cv::v_float32x4 operator-(const cv::v_float32x4& first, const cv::v_float32x4& second)
{
    return cv::v_sub(first, second);
}

inline cv::v_float32x4 operator*(const cv::v_float32x4& first, const cv::v_float32x4& second)
{
    return cv::v_mul(first, second);
}

inline cv::v_float32x4 operator>(const cv::v_float32x4& first, const cv::v_float32x4& second)
{
    return cv::v_gt(first, second);
}

} // namespace kinemark
#endif
