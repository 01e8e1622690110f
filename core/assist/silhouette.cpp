#include "assist/silhouette.h"
#include <opencv2/imgproc.hpp>

namespace kinemark {
namespace {

/// Near ones suit a shaky camera, and far ones a slow person.
constexpr std::array backdropAges{3, 8, 30};
constexpr float unknownDifference = 1e9F;

float medianOfKnown(const cv::Mat1f& differences)
{
    std::vector<float> known;
    for (int place = 0; std::cmp_less(place, differences.total()); place += 7) {
        if (differences(place) < unknownDifference) {
            known.push_back(differences(place));
        }
    }
    const auto middle = known.begin() + std::ssize(known) / 2;
    std::nth_element(known.begin(), middle, known.end());
    return known.size() > 10 ? *middle : 0;
}

/// One side of a silhouette.
struct Profile {
    std::vector<float> places; ///< From -1 to 1 within the box.
    std::vector<float> windows;
    std::vector<float> sums;

    Profile(int length, int body, float reach, float steepness) : sums(length)
    {
        for (int pixel = 0; pixel < length; ++pixel) {
            places.push_back(static_cast<float>(2 * pixel + 1 - length) / static_cast<float>(body));
            windows.push_back(1 / (1 + std::pow(std::abs(places.back()) / reach, steepness)));
        }
    }

    /// The middle and the logarithm of the spread. Beyond `plenty` a sum counts little more, so thin limbs matter.
    std::pair<double, double> moments(double plenty) const
    {
        double total = 1;
        double first = 0;
        double second = 0.25;
        for (std::size_t pixel = 0; pixel < sums.size(); ++pixel) {
            const double weight = 1.2 * windows[pixel] * sums[pixel] / (sums[pixel] + plenty);
            total += weight;
            first += weight * places[pixel];
            second += weight * places[pixel] * places[pixel];
        }
        first /= total;
        return {first / 2, std::log(second / total - first * first) / 2};
    }
};

float valueAt(const cv::Mat1f& image, float x, float y)
{
    x = std::clamp(x, 0.0F, static_cast<float>(image.cols - 2));
    y = std::clamp(y, 0.0F, static_cast<float>(image.rows - 2));
    const cv::Point corner(static_cast<int>(x), static_cast<int>(y));
    const auto inRow = [share = x - static_cast<float>(corner.x)](const float* row) {
        return row[0] + (row[1] - row[0]) * share;
    };
    const float upper = inRow(&image(corner));
    return upper + (inRow(&image(corner.y + 1, corner.x)) - upper) * (y - static_cast<float>(corner.y));
}

} // namespace

void Backdrop::remember(std::shared_ptr<const Scene> scene, const QRectF& person)
{
    m_earlier.push_back({std::move(scene), person});
    if (std::ssize(m_earlier) > backdropAges.back()) {
        m_earlier.pop_front();
    }
}

void Backdrop::correct(const QRectF& person)
{
    if (!m_earlier.empty()) {
        m_earlier.back().person = person;
    }
}

void Backdrop::move(const CameraMove& camera)
{
    for (Earlier& earlier : m_earlier) {
        earlier.toNow = earlier.toNow.then(camera);
    }
    std::erase_if(m_earlier, [](const Earlier& earlier) { return earlier.toNow.isCut; });
}

void Backdrop::compare(const Earlier& earlier, const cv::Mat4f& now, const QRectF& area, cv::Mat1f& differences)
{
    const CameraMove back = earlier.toNow.inverse();
    const QRectF then(back.map(area.topLeft()), back.map(area.bottomRight()));
    cv::Mat4f old;
    earlier.scene->cut(then, now.size(), old);
    const QRectF taken = boxAround(earlier.person.center() - then.topLeft(),
                                   {1.4 * earlier.person.width(), 1.12 * earlier.person.height()});
    const cv::Point2d scale(now.cols / then.width(), now.rows / then.height());
    const cv::Rect2d hidden(taken.x() * scale.x, taken.y() * scale.y, taken.width() * scale.x,
                            taken.height() * scale.y);
    for (int y = 0; y < now.rows; ++y) {
        for (int x = 0; x < now.cols; ++x) {
            if (!hidden.contains(cv::Point2d(x + 0.5, y + 0.5))) {
                const cv::Vec4f change = now(y, x) - old(y, x);
                differences(y, x) =
                    std::min(differences(y, x), std::abs(change[0]) + std::abs(change[1]) + std::abs(change[2]));
            }
        }
    }
}

cv::Mat1f Backdrop::silhouetteIn(const cv::Mat4f& patch, const QRectF& area) const
{
    cv::Mat4f now;
    cv::resize(patch, now, patch.size() / 2, 0, 0, cv::INTER_AREA);
    cv::Mat1f differences(now.size(), unknownDifference);
    for (const int age : backdropAges) {
        if (!m_earlier.empty()) {
            compare(m_earlier[std::max<std::ptrdiff_t>(0, std::ssize(m_earlier) - age)], now, area, differences);
        }
        if (age >= std::ssize(m_earlier)) {
            break;
        }
    }
    // Water, leaves and parallax make all differences larger.
    const float telling = 35 + 2 * medianOfKnown(differences);
    cv::Mat1f silhouette(now.size());
    for (int place = 0; std::cmp_less(place, now.total()); ++place) {
        const float square = differences(place) * differences(place) / (telling * telling);
        const float odds = differences(place) < unknownDifference ? (0.1F + square) / (1 + square / 5) : 1;
        const float chance = now(place)[3];
        silhouette(place) = chance * odds / (chance * odds + 1 - chance);
    }
    return silhouette;
}

Outline outlineOf(const cv::Mat1f& silhouette, cv::Size body)
{
    constexpr float least = 0.6F;
    const cv::Mat1f sure(cv::max(silhouette - least, 0) / (1 - least));
    Profile across(sure.cols, body.width, 1.1F, 6);
    Profile down(sure.rows, body.height, 1.05F, 8);
    for (int y = 0; y < sure.rows; ++y) {
        for (int x = 0; x < sure.cols; ++x) {
            across.sums[x] += sure(y, x) * down.windows[y];
            down.sums[y] += sure(y, x) * across.windows[x];
        }
    }
    const auto [x, width] = across.moments(0.3 * body.height);
    const auto [y, height] = down.moments(0.15 * body.width);
    const double inside = cv::sum(sure(cv::Rect((sure.size() - body) / 2, body)))[0];
    const double outside = cv::sum(sure)[0] - inside;
    return {{x, y}, {width, height}, inside / body.area(), (inside + 1) / (inside + 2 * outside + 0.1 * body.area())};
}

// Lucas and Kanade's method, over the whole person, with less weight on pixels that do not fit.
Warp warpBetween(const cv::Mat1f& before, const cv::Mat1f& silhouette, const cv::Mat1f& after, cv::Size body)
{
    struct Pixel {
        cv::Point2f place;
        cv::Point2f share; ///< From -1 to 1.
        cv::Vec4f slopes;
        float value = 0;
        float weight = 0;
    };
    const cv::Rect box((before.size() - body) / 2, body);
    std::vector<Pixel> pixels;
    for (int y = box.y; y < box.br().y; ++y) {
        for (int x = box.x + y % 2; x < box.br().x; x += 2) {
            if (const float chance = silhouette(y / 2, x / 2); chance > 0.22F) {
                const cv::Point2f share(
                    cv::Point2d((2.0 * x + 1 - before.cols) / body.width, (2.0 * y + 1 - before.rows) / body.height));
                const cv::Point2f slope((before(y, x + 1) - before(y, x - 1)) / 2,
                                        (before(y + 1, x) - before(y - 1, x)) / 2);
                pixels.push_back({cv::Point(x, y),
                                  share,
                                  {slope.x, slope.y, slope.x * share.x, slope.y * share.y},
                                  before(y, x),
                                  chance * chance});
            }
        }
    }
    constexpr float stiffness = 1000;
    cv::Vec4f moved;
    for (int round = 0; round < 3; ++round) {
        cv::Matx44f bends = cv::Matx44f::diag({100, 100, stiffness, stiffness});
        cv::Vec4f pull(0, 0, stiffness * moved[2], stiffness * moved[3]);
        for (const Pixel& pixel : pixels) {
            const float error = valueAt(after, pixel.place.x + moved[0] + moved[2] * pixel.share.x,
                                        pixel.place.y + moved[1] + moved[3] * pixel.share.y) -
                                pixel.value;
            const cv::Vec4f weighted = pixel.slopes * (pixel.weight / (1 + error * error / 200));
            bends += weighted * pixel.slopes.t();
            pull += weighted * error;
        }
        moved -= bends.solve(pull, cv::DECOMP_CHOLESKY);
    }
    const auto inBoxes = [&](float x, float y) {
        return QPointF(std::clamp(1.0 * x / body.width, -0.5, 0.5), std::clamp(1.0 * y / body.height, -0.5, 0.5));
    };
    return {inBoxes(moved[0], moved[1]), 2 * inBoxes(moved[2], moved[3])};
}

} // namespace kinemark
