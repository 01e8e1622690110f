#include "assist/camera.h"

#include <opencv2/imgproc.hpp>
#include <opencv2/video/tracking.hpp>

namespace kinemark {
namespace {

struct Match {
    QPointF from;
    QPointF to;
};

/// The least squares fit to the matches that `guess` explains within `tolerance`.
CameraMove refined(const CameraMove& guess, const std::vector<Match>& matches, double tolerance, int& agreeing)
{
    Match sum;
    double products = 0;
    double squares = 0;
    agreeing = 0;
    for (const auto& [from, to] : matches) {
        if ((guess.map(from) - to).manhattanLength() < tolerance) {
            sum = {sum.from + from, sum.to + to};
            products += QPointF::dotProduct(from, to);
            squares += QPointF::dotProduct(from, from);
            ++agreeing;
        }
    }
    if (agreeing < 4) {
        return guess;
    }
    const double zoom = std::clamp((products - QPointF::dotProduct(sum.from, sum.to) / agreeing) /
                                       (squares - QPointF::dotProduct(sum.from, sum.from) / agreeing),
                                   0.8, 1.25);
    return {zoom, (sum.to - sum.from * zoom) / agreeing};
}

/// Of the two pictures as a few blotches, from -1 to 1. It is 1 for two blank ones.
double likenessOf(const cv::Mat1b& before, const cv::Mat1b& after)
{
    std::array<cv::Mat1f, 2> small;
    for (const int side : {0, 1}) {
        cv::Mat1b blotches;
        cv::resize(side == 0 ? before : after, blotches, {12, 9}, 0, 0, cv::INTER_AREA);
        blotches.convertTo(small.at(side), CV_32F, 1, -cv::mean(blotches)[0]);
    }
    const double noise = 9.0 * static_cast<double>(small[0].total());
    return (2 * small[0].dot(small[1]) + noise) / (small[0].dot(small[0]) + small[1].dot(small[1]) + noise);
}

} // namespace

CameraMove cameraMoveBetween(const Scene& before, const Scene& after)
{
    if (before.bounds() != after.bounds()) {
        return {.isCut = true};
    }
    constexpr int columns = 8;
    constexpr int rows = 6;
    const cv::Size size = before.overview().size();
    std::vector<cv::Point2f> from;
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x) {
            from.emplace_back((x + 0.5) * size.width / columns, (y + 0.5) * size.height / rows);
        }
    }
    std::vector<cv::Point2f> to;
    std::vector<uchar> isFound;
    cv::calcOpticalFlowPyrLK(before.overview(), after.overview(), from, to, isFound, cv::noArray(), {16, 16}, 3,
                             {cv::TermCriteria::COUNT | cv::TermCriteria::EPS, 8, 0.05});
    const double scale = before.overviewScale();
    std::vector<Match> matches;
    for (std::size_t place = 0; place < from.size(); ++place) {
        if (isFound[place] != 0) {
            matches.push_back(
                {QPointF(from[place].x, from[place].y) * scale, QPointF(to[place].x, to[place].y) * scale});
        }
    }
    // The background is what most points agree on.
    CameraMove move;
    int most = 0;
    for (const Match& match : matches) {
        int agreeing = 0;
        const CameraMove fitted = refined({1, match.to - match.from}, matches, 1.5 * scale, agreeing);
        if (agreeing > most) {
            most = agreeing;
            move = fitted;
        }
    }
    for (const double tolerance : {1.5, 0.7}) {
        int agreeing = 0;
        move = refined(move, matches, tolerance * scale, agreeing);
    }
    const bool isUnclear = most < 6 || most < std::ssize(matches) / 4;
    return isUnclear ? CameraMove{.isCut = likenessOf(before.overview(), after.overview()) < 0.6} : move;
}

} // namespace kinemark
