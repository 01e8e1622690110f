#include "assist/fusion.h"
#include "assist/scene.h"

namespace kinemark {
namespace {

/// The middle, and the logarithms of width and height.
using Measures = cv::Vec4d;

Measures measuresOf(const QRectF& box)
{
    return {box.center().x(), box.center().y(), std::log(box.width()), std::log(box.height())};
}

Box boxOf(const Measures& measures, bool isHidden)
{
    return Box::around(boxAround({measures[0], measures[1]}, {std::exp(measures[2]), std::exp(measures[3])}),
                       !isHidden);
}

double sizeOf(const Measures& measures)
{
    return std::exp((measures[2] + measures[3]) / 2);
}

/// Squared, in sizes of `second`.
double squareMiss(const Measures& first, const Measures& second)
{
    const double across = (first[0] - second[0]) / std::exp(second[2]);
    const double down = (first[1] - second[1]) / std::exp(second[3]);
    return 2.5 * across * across + down * down;
}

/// Smoothing takes out small wobbles, and leaves the jumps of a shaken camera.
double keepingJumps(double raw, double smooth, double wobble)
{
    const double jump = raw - smooth;
    return smooth + jump * jump * jump / (jump * jump + wobble * wobble);
}

double unsureness(const Estimate& estimate)
{
    return std::max(0.0, 1 - estimate.clarity);
}

/// A flicker of a frame or two is no occlusion.
void dropBriefHiding(std::vector<Doubted<Box>>& boxes)
{
    for (auto first = boxes.begin(); first != boxes.end();) {
        const auto end = std::find_if(
            first, boxes.end(), [&](const Doubted<Box>& each) { return each.shape.visible != first->shape.visible; });
        for (const bool isBrief = end - first < 3; first != end; ++first) {
            first->shape.visible = first->shape.visible || isBrief;
        }
    }
}

/// Where a person shows again away from the box that coasted, the jump is spread over the time that they were hidden.
void bridgeHiding(std::span<const Estimate> run, std::vector<Measures>& boxes)
{
    for (std::size_t first = 1, end = 1; end + 1 < run.size(); ++end) {
        if (!run[end].isHidden && end - first >= 3) {
            const Measures jump = boxes[end + 1] - boxes[end - 1] - 2 * (boxes[end - 1] - boxes[end - 2]);
            for (std::size_t step = first; step < end; ++step) {
                boxes[step] +=
                    Measures(jump[0], jump[1]) * (static_cast<double>(step - first) / static_cast<double>(end - first));
            }
        }
        first = run[end].isHidden ? first : end + 1;
    }
}

/// A run with its miss at the far key taken out.
struct MendedRun {
    std::vector<Measures> boxes;
    std::vector<double> variances;

    MendedRun(std::span<const Estimate> run, const Measures& goal)
    {
        const auto riskOf = [](const Estimate& estimate) { return 1 + 20 * std::pow(unsureness(estimate), 2); };
        // The first and the last step also hold how loosely the keys were drawn.
        std::vector<double> risks{0};
        for (const Estimate& estimate : run.subspan(1)) {
            risks.push_back(risks.back() + riskOf(estimate) + (risks.size() == 1 ? 2.25 : 0));
        }
        const Measures end = measuresOf(run.back().shapedBox);
        const double miss = squareMiss(end, goal);
        // A large miss is a loss at some moment, more likely a late one, and no steady drift.
        const double lateness = 1 + 5 * miss / (miss + 0.25);
        for (std::size_t step = 0; step < run.size(); ++step) {
            const double share = risks[step] / (risks.back() + 5);
            boxes.push_back(measuresOf(run[step].shapedBox) + (goal - end) * std::pow(share, lateness));
            variances.push_back(std::pow(share + 1e-6, 1.2) * (miss * std::sqrt(share) + 0.035) *
                                (1 + riskOf(run[step]) / 2));
        }
    }
};

/// `detours` from the straight line are 0 at both ends, and stay so.
double smoothDetour(const std::vector<Measures>& detours, int step, int measure, double frames)
{
    const int last = static_cast<int>(detours.size()) - 1;
    double sum = 0;
    double weights = 0;
    for (int other = step - 12; other <= step + 12; ++other) {
        // A bell with dips beside it, which does not cut corners.
        const double square = std::pow((other - step) / frames, 2);
        const double weight = (3 - square) * std::exp(-square / 2);
        const int mirrored = std::clamp(other < 0 ? -other : std::min(other, 2 * last - other), 0, last);
        sum += weight * (mirrored == other ? 1 : -1) * detours[mirrored][measure];
        weights += weight;
    }
    return sum / weights;
}

} // namespace

std::vector<Doubted<Box>> smoothed(std::span<const Estimate> run)
{
    std::vector<Measures> raw;
    std::vector<double> weights;
    for (const Estimate& estimate : run) {
        weights.push_back(raw.empty() ? 3 : std::pow(1.02 - unsureness(estimate), 3));
        raw.push_back(measuresOf(estimate.box));
    }
    bridgeHiding(run, raw);
    const int count = static_cast<int>(run.size());
    std::vector<Doubted<Box>> boxes;
    for (int step = 0; step < count; ++step) {
        // A weighted line through the frames around it.
        cv::Matx22d moments(0, 0, 0, 1e-9);
        cv::Matx<double, 2, 4> sums;
        for (int other = std::max(0, step - 10); other < std::min(count, step + 11); ++other) {
            const cv::Vec2d time(1, other - step);
            const cv::Vec2d weighted = time * (weights[other] / std::pow(1 + time[1] * time[1] / 12, 3));
            moments += weighted * time.t();
            sums += weighted * raw[other].t();
        }
        Measures smooth((moments.inv() * sums).val);
        for (const int measure : {0, 1}) {
            smooth[measure] =
                keepingJumps(raw[step][measure], smooth[measure], 0.15 * sizeOf(raw[step]) / weights[step]);
        }
        boxes.push_back({boxOf(smooth, run[step].isHidden), std::min(1.0, 1.3 * unsureness(run[step]))});
    }
    dropBriefHiding(boxes);
    return boxes;
}

std::vector<Doubted<Box>> fused(std::span<const Estimate> ahead, std::span<const Estimate> back)
{
    const int last = static_cast<int>(ahead.size()) - 1;
    const Measures start = measuresOf(ahead.front().box);
    const Measures end = measuresOf(back.front().box);
    const auto onLine = [&](int step) { return start + (end - start) * (1.0 * step / last); };
    const MendedRun first(ahead, end);
    const MendedRun second(back, start);
    std::vector<Measures> detours(last + 1);
    std::vector<Doubted<Box>> boxes(last + 1);
    for (int step = 1; step < last; ++step) {
        const double sum = first.variances[step] + second.variances[last - step];
        const double share = first.variances[step] / sum;
        const Measures mixed = first.boxes[step] * (1 - share) + second.boxes[last - step] * share;
        const double variance =
            share * (1 - share) * (sum + 0.08 * squareMiss(first.boxes[step], second.boxes[last - step]));
        // Where both runs are poor, and near a key, the straight line is the better guess.
        const double lineVariance = 0.75 * std::pow(step * (last - step) / (5.0 * last), 2);
        const Measures detour = (mixed - onLine(step)) * (lineVariance / (lineVariance + variance));
        detours[step] = {detour[0], detour[1], 0.5 * detour[2] + 0.15 * detour[3], 0.7 * detour[3]};

        const Estimate& one = ahead[step];
        const Estimate& other = back[last - step];
        const double disagreement = 1 - overlapOf(one.box, other.box);
        const double away = 1 - intersectionOverUnion(boxOf(onLine(step) + detours[step], false),
                                                      Box::around(share < 0.5 ? one.box : other.box));
        boxes[step].shape.visible = !(share < 0.5 ? one : other).isHidden;
        boxes[step].doubt = std::clamp(disagreement * (0.6 + 1.6 * share * (1 - share)) + away / 2 +
                                           std::lerp(unsureness(one), unsureness(other), share) / 2 - 0.2,
                                       0.0, 1.0);
    }
    for (int step = 0; step <= last; ++step) {
        const std::array frames{4.0, 3.0, 2.2, 1.5};
        Measures detour;
        for (int measure = 0; measure < 4; ++measure) {
            const double smooth = smoothDetour(detours, step, measure, frames.at(measure));
            detour[measure] =
                measure < 2 ? keepingJumps(detours[step][measure], smooth, 0.1 * sizeOf(onLine(step))) : smooth;
        }
        boxes[step].shape = boxOf(onLine(step) + detour, !boxes[step].shape.visible);
    }
    dropBriefHiding(boxes);
    return boxes;
}

} // namespace kinemark
