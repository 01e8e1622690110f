#include "assist/filter.h"

#include "assist/lanes.h"

namespace kinemark {
namespace {

// A filter is so small that sliding it is quicker than Fourier transforms are, and it cannot learn the background.

/// Neighbouring places share each load of the filter.
template <int count> void slide(const Features& features, const Features& filter, cv::Mat1f& response)
{
    const int length = filter.cols * channelCount;
    for (int y = 0; y < response.rows; ++y) {
        for (int next = 0; next < response.cols; next += count) {
            const int x = std::min(next, response.cols - count);
            std::array<LaneSum, count> sums;
            for (int row = 0; row < filter.rows; ++row) {
                const float* weights = filter[row]->val;
                const auto* values = features.ptr<float>(y + row, x);
                for (int at = 0; at < length; at += laneCount) {
                    const Lanes weight = lanesAt(weights + at);
                    for (int place = 0; place < count; ++place) {
                        sums[place].lanes += weight * lanesAt(values + at + std::ptrdiff_t{place} * channelCount);
                    }
                }
            }
            for (int place = 0; place < count; ++place) {
                response(y, x + place) = sumOf(sums[place].lanes);
            }
        }
    }
}

/// Adds the features under the filter at each place, times that place's error.
KINEMARK_VECTORISED void addBlame(const Features& features, const cv::Mat1f& errors, Features& slope)
{
    constexpr std::ptrdiff_t parts = channelCount / laneCount;
    for (int y = 0; y < slope.rows; y += 2) {
        for (int x = 0; x < slope.cols; ++x) {
            // Two rows at once keep more sums in flight.
            std::array<LaneSum, 2 * parts> sums;
            for (int row = 0; row < errors.rows; ++row) {
                const auto* upper = features.ptr<float>(y + row, x);
                const auto* lower = features.ptr<float>(y + row + 1, x);
                for (const float error : std::span(errors[row], errors.cols)) {
                    for (std::ptrdiff_t part = 0; part < parts; ++part, upper += laneCount, lower += laneCount) {
                        sums[part].lanes += error * lanesAt(upper);
                        sums[parts + part].lanes += error * lanesAt(lower);
                    }
                }
            }
            for (std::ptrdiff_t part = 0; part < parts; ++part) {
                addTo(slope.ptr<float>(y, x) + part * laneCount, sums[part].lanes);
                addTo(slope.ptr<float>(y + 1, x) + part * laneCount, sums[parts + part].lanes);
            }
        }
    }
}

/// What a response should be, and how much each place matters.
struct Goal {
    cv::Mat1f scores;
    cv::Mat1f weights;

    explicit Goal(cv::Size size) : scores(size), weights(size)
    {

        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                const cv::Point away(x - size.width / 2, y - size.height / 2);
                const float score = std::exp(-static_cast<float>(away.dot(away)) / 2);
                scores(y, x) = score < 0.03F ? 0 : score;
                weights(y, x) = 1 + 3 * score;
            }
        }
    }

    /// Background that scores below 0 is hardly an error.
    float weightAt(int place, float score) const { return scores(place) > 0 || score > 0 ? weights(place) : 0.2F; }
};

/// Higher at the filter's rim, which mostly sees the background.
Features penaltiesFor(cv::Size size)
{
    Features penalties(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const double across = (2 * x + 1.0) / size.width - 1;
            const double down = (2 * y + 1.0) / size.height - 1;
            penalties(y, x) =
                Features::value_type::all(static_cast<float>(1.2 * (1 + 3 * (across * across + down * down))));
        }
    }
    return penalties;
}

} // namespace

KINEMARK_VECTORISED cv::Mat1f responseOf(const Features& features, const Features& filter)
{
    cv::Mat1f response(features.size() - filter.size() + cv::Size(1, 1));
    response.cols > 12 ? slide<8>(features, filter, response) : slide<6>(features, filter, response);
    return response;
}

// By conjugate gradients. Scores are linear in the filter, so they follow each step without being slid again.
void train(Features& filter, std::span<const Example> examples, int rounds)
{
    std::vector<cv::Mat1f> scores;
    scores.reserve(examples.size());
    for (const Example& example : examples) {
        scores.push_back(responseOf(example.features, filter));
    }
    const Goal goal(scores.front().size());
    const int places = static_cast<int>(goal.scores.total());
    const Features penalties = penaltiesFor(filter.size());
    Features direction = Features::zeros(filter.size());
    Features lastSlope;
    cv::Mat1f errors(goal.scores.size());
    std::vector<cv::Mat1f> changes(examples.size());
    for (int round = 0; round < rounds; ++round) {
        Features slope = filter.mul(penalties);
        for (std::size_t index = 0; index < examples.size(); ++index) {
            for (int place = 0; place < places; ++place) {
                const float score = scores[index](place);
                errors(place) = examples[index].weight * goal.weightAt(place, score) * (score - goal.scores(place));
            }
            addBlame(examples[index].features, errors, slope);
        }
        const double carried =
            round == 0 ? 0
                       : std::max(0.0, (slope.dot(slope) - slope.dot(lastSlope)) / (lastSlope.dot(lastSlope) + 1e-12));
        cv::addWeighted(direction, carried, slope, -1, 0, direction);
        double curvature = direction.dot(direction.mul(penalties)) + 1e-12;
        for (std::size_t index = 0; index < examples.size(); ++index) {
            const cv::Mat1f& change = changes[index] = responseOf(examples[index].features, direction);
            for (int place = 0; place < places; ++place) {
                const float soon = scores[index](place) + (change(place) > 0 ? 0.1F : 0);
                curvature += examples[index].weight * goal.weightAt(place, soon) * change(place) * change(place);
            }
        }
        const double step = -slope.dot(direction) / curvature;
        cv::scaleAdd(direction, step, filter, filter);
        for (std::size_t index = 0; index < examples.size(); ++index) {
            cv::scaleAdd(changes[index], step, scores[index], scores[index]);
        }
        lastSlope = slope;
    }
}

} // namespace kinemark
