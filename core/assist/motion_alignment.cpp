#include "assist/motion_alignment.h"
#include <numeric>
#include <opencv2/core.hpp>
#include <opencv2/imgproc.hpp>

namespace kinemark {
namespace {

constexpr int samplesPerSecond = 30;

using Curve = std::vector<float>;

/// At even steps of time, evened out in strength, and without what changes slowly, such as how near people are.
Curve prepared(std::span<const float> motion, const Clock& clock)
{
    const Frame last{static_cast<int>(motion.size()) - 1};
    Curve curve;
    for (int sample = 0; sample <= clock.secondsAt(last) * samplesPerSecond; ++sample) {
        const double seconds = static_cast<double>(sample) / samplesPerSecond;
        const Frame frame = std::min(clock.frameAt(seconds), last - 1);
        const double share = (seconds - clock.secondsAt(frame)) / (clock.secondsAt(frame + 1) - clock.secondsAt(frame));
        curve.push_back(std::sqrt(std::lerp(motion[frame.index], motion[frame.index + 1],
                                            std::clamp<float>(static_cast<float>(share), 0, 1))));
    }
    // OpenCV 4 takes a vector for a column, and 5 for a row.
    cv::Mat1f slow;
    cv::blur(cv::Mat1f(1, static_cast<int>(curve.size()), curve.data()), slow, {4 * samplesPerSecond + 1, 1}, {-1, -1},
             cv::BORDER_REFLECT);
    std::transform(curve.begin(), curve.end(), slow.begin(), curve.begin(), std::minus());
    return curve;
}

Curve stretched(const Curve& curve, double pace)
{
    Curve longer(static_cast<std::size_t>(static_cast<double>(curve.size() - 1) * pace));
    for (std::size_t sample = 0; sample < longer.size(); ++sample) {
        const double place = static_cast<double>(sample) / pace;
        const auto before = static_cast<std::size_t>(place);
        longer[sample] =
            std::lerp(curve[before], curve[before + 1], static_cast<float>(place - static_cast<double>(before)));
    }
    return longer;
}

/// Of the squares.
std::vector<double> runningEnergy(const Curve& curve)
{
    std::vector<double> sums(curve.size() + 1);
    for (std::size_t sample = 0; sample < curve.size(); ++sample) {
        sums[sample + 1] = sums[sample] + curve[sample] * curve[sample];
    }
    return sums;
}

/// How many samples of two such curves are worth one independent one (Bartlett's formula).
double persistenceOf(const Curve& first, const Curve& second)
{
    const auto selfLikeness = [](const Curve& curve, std::size_t lag) {
        const auto later = curve.begin() + static_cast<std::ptrdiff_t>(std::min(lag, curve.size()));
        return std::inner_product(later, curve.end(), curve.begin(), 0.0) /
               std::inner_product(curve.begin(), curve.end(), curve.begin(), 1e-12);
    };
    double persistence = 1;
    for (std::size_t lag = 1; lag <= samplesPerSecond; ++lag) {
        persistence += 2 * selfLikeness(first, lag) * selfLikeness(second, lag);
    }
    return std::max(1.0, persistence);
}

struct LagFit {
    double pace = 1;
    int lag = 0; ///< The reference's sample at the view's first.
    double likeness = 0;
    double score = 0; ///< Less for a short overlap, where chance does more.
    int overlap = 0;
    double rival = 0; ///< The best score at any other place.
};

class Correlator {
public:
    Correlator(Curve reference, std::size_t longestOther)
        : m_reference(std::move(reference)), m_energy(runningEnergy(m_reference)),
          m_size(cv::getOptimalDFTSize(static_cast<int>(m_reference.size() + longestOther))),
          m_spectrum(spectrumOf(m_reference))
    {
    }

    LagFit bestMatch(const Curve& curve, double pace) const
    {
        const Curve own = stretched(curve, pace);
        const std::vector<double> energy = runningEnergy(own);
        cv::Mat products;
        cv::mulSpectrums(m_spectrum, spectrumOf(own), products, 0, true);
        cv::idft(products, products, cv::DFT_SCALE | cv::DFT_REAL_OUTPUT);
        const auto ownLength = static_cast<int>(own.size());
        const auto otherLength = static_cast<int>(m_reference.size());
        const int shorter = std::min(ownLength, otherLength);
        const int leastOverlap = std::max(2 * samplesPerSecond, shorter / 3);
        std::vector<LagFit> matches;
        for (int lag = leastOverlap - ownLength; lag <= otherLength - leastOverlap && leastOverlap <= shorter; ++lag) {
            const int first = std::max(0, lag);
            const int end = std::min(otherLength, lag + ownLength);
            const double both = (m_energy[end] - m_energy[first]) * (energy[end - lag] - energy[first - lag]);
            // Where next to nothing moves, rounding errors would correlate.
            const double likeness = both > 1e-4 * m_energy.back() * energy.back()
                                        ? products.at<float>((lag + m_size) % m_size) / std::sqrt(both)
                                        : 0;
            matches.push_back(
                {pace, lag, likeness, likeness * std::sqrt(static_cast<double>(end - first) / shorter), end - first});
        }
        LagFit best = matches.empty() ? LagFit() : std::ranges::max(matches, {}, &LagFit::score);
        for (const LagFit& match : matches) {
            best.rival = std::abs(match.lag - best.lag) > samplesPerSecond * 2 / 3 ? std::max(best.rival, match.score)
                                                                                   : best.rival;
        }
        return best;
    }

private:
    cv::Mat spectrumOf(const Curve& curve) const
    {
        cv::Mat padded = cv::Mat::zeros(1, m_size, CV_32F);
        std::ranges::copy(curve, padded.ptr<float>());
        cv::dft(padded, padded);
        return padded;
    }

    Curve m_reference;
    std::vector<double> m_energy;
    int m_size;
    cv::Mat m_spectrum;
};

} // namespace

std::optional<MotionEstimate> estimateFromMotion(const TimedView& view, std::span<const float> motion,
                                                 const TimedView& reference, std::span<const float> referenceMotion)
{
    constexpr double mostDrift = 0.25;
    constexpr int mostSteps = 400;
    if (std::min(motion.size(), referenceMotion.size()) < 2) {
        return std::nullopt;
    }
    const Curve curve = prepared(motion, view.clock);
    const Curve referenceCurve = prepared(referenceMotion, reference.clock);
    const Correlator correlator(referenceCurve, 2 * curve.size());
    const LagFit shifted = correlator.bestMatch(curve, 1);
    LagFit best = shifted;
    // Each step moves the far end by three samples. In a short clip some speed would fit by chance.
    const double step = 3.0 / static_cast<double>(curve.size());
    const int steps =
        curve.size() < std::size_t{20} * samplesPerSecond ? 0 : std::min(mostSteps, static_cast<int>(mostDrift / step));
    for (int turn = -steps; turn <= steps; ++turn) {
        if (const LagFit match = correlator.bestMatch(curve, 1 + turn * step);
            match.score > std::max(best.score, 1.1 * shifted.score)) {
            best = match;
        }
    }
    constexpr double leastLikeness = 0.5;
    constexpr double leastLead = 1.4;
    // In standard deviations of what chance gives.
    constexpr double leastEvidence = 5;
    const double evidence =
        std::atanh(std::min(best.likeness, 0.99)) * std::sqrt(best.overlap / persistenceOf(curve, referenceCurve));
    if (evidence < leastEvidence || best.likeness < leastLikeness || best.score < leastLead * best.rival) {
        return std::nullopt;
    }
    return MotionEstimate{reference.alignment().followedFrom(static_cast<double>(best.lag) / samplesPerSecond,
                                                             best.pace, AlignedBy::Motion),
                          best.likeness};
}

} // namespace kinemark
