#include "tests/bench/tracking/scores.h"
#include <opencv2/tracking.hpp>
#include <opencv2/videoio.hpp>

namespace kinemark::bench {
namespace {

/// A peer that fails keeps its last box.
class PeerRun {
public:
    PeerRun(Peer peer, const cv::Mat& picture, const Box& box)
        : m_tracker(peer == Peer::Csrt ? cv::Ptr<cv::Tracker>(cv::TrackerCSRT::create())
                                       : cv::Ptr<cv::Tracker>(cv::TrackerMIL::create())),
          m_box(box)
    {
        // MIL never returns from a box that is too small for its features.
        const cv::Rect whole(qRound(box.x), qRound(box.y), std::max(6, qRound(box.width)),
                             std::max(6, qRound(box.height)));
        attempt([&] { m_tracker->init(picture, whole); });
    }

    Box next(const cv::Mat& picture)
    {
        attempt([&] {
            if (cv::Rect found; m_tracker && m_tracker->update(picture, found)) {
                m_box = Box::around(QRectF(found.x, found.y, found.width, found.height));
            }
        });
        return m_box;
    }

private:
    void attempt(const std::function<void()>& work)
    {
        try {
            work();
        } catch (const std::exception&) {
            m_tracker.reset();
        }
    }

    cv::Ptr<cv::Tracker> m_tracker;
    Box m_box;
};

void scorePeerBetweenKeys(Peer peer, const LabelledClip& clip, const std::vector<cv::Mat>& pictures, const Boxes& truth,
                          Scores& scores)
{
    constexpr int spacing = Scores::keySpacing;
    for (Frame start = truth.begin()->first; truth.contains(start + spacing); start = start + spacing) {
        PeerRun ahead(peer, pictures[start.index], truth.at(start));
        PeerRun back(peer, pictures[start.index + spacing], truth.at(start + spacing));
        std::array<std::pair<Box, Box>, spacing> found;
        for (int step = 1; step < spacing; ++step) {
            found.at(step).first = ahead.next(pictures[start.index + step]);
            found.at(spacing - step).second = back.next(pictures[start.index + spacing - step]);
        }
        for (int step = 1; step < spacing; ++step) {
            const Box box = interpolated(found.at(step).first, found.at(step).second, 1.0 * step / spacing);
            ++scores.between;
            scores.goodBetween += clip.overlap(box, truth.at(start + step)) >= 0.7 ? 1 : 0;
        }
    }
}

} // namespace

void scorePeer(Peer peer, const LabelledClip& clip, Scores& scores)
{
    const double began = processorSeconds();
    cv::VideoCapture capture(clip.video->facts().path.toStdString());
    std::vector<cv::Mat> pictures;
    for (const auto& [number, truth] : clip.people) {
        while (std::ssize(pictures) <= truth.rbegin()->first.index) {
            capture.read(pictures.emplace_back());
        }
        scorePeerBetweenKeys(peer, clip, pictures, truth, scores);
    }
    scores.secondsBetween += processorSeconds() - began;
    for (const auto& [number, truth] : clip.people) {
        for (const std::size_t place : {0, 1}) {
            std::optional<PeerRun> run;
            for (const auto& [frame, box] : truth) {
                if (!run || clip.overlap(run->next(pictures[frame.index]), box) < Scores::thresholds.at(place)) {
                    scores.redrawn.at(place) += run ? 1 : 0;
                    run.emplace(peer, pictures[frame.index], box);
                }
            }
        }
    }
}

} // namespace kinemark::bench
