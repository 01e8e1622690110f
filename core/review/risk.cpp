#include "review/risk.h"
#include "model/tracked_keys.h"

namespace kinemark {
namespace {

// One finding outweighs any doubt, and doubt outweighs the mere lack of keys.
constexpr int findingWeight = notableRisk;
constexpr int unchangedWeight = notableRisk;
constexpr int laterRoundWeight = 40;
constexpr int doubtWeight = 30;
constexpr int unseenWeight = 20;

bool concerns(const Finding& finding, const Sample& sample)
{

    return finding.frames.overlaps(sample.frames) && finding.action == sample.action;
}

/// Of its frames with a box, the share on which nobody placed it.
double unseenShare(const Track& track, FrameRange frames)
{
    int unseen = 0;
    track.boxes.forEachShape(frames, [&](Frame frame, const Box&, const Key<Box>& key) {
        unseen += key.frame == frame && key.isAuthored() ? 0 : 1;
    });
    return static_cast<double>(unseen) / frames.length();
}

} // namespace

Suspects::Suspects(Annotations labels, std::vector<Finding> findings) : m_labels(std::move(labels))
{
    for (Finding& finding : findings) {
        if (finding.other) {
            m_findings.emplace(finding.other, finding);
        }
        const std::optional<TrackId> person = finding.person;
        m_findings.emplace(person, std::move(finding));
    }
}

std::vector<Suspicion> Suspects::in(const Sample& sample) const
{
    std::vector<Suspicion> found;
    const auto own = m_findings.equal_range(sample.track);
    for (auto entry = own.first; entry != own.second; ++entry) {
        if (const Finding& finding = entry->second; concerns(finding, sample)) {
            found.push_back({finding.frames.intersected(sample.frames), titleOf(finding.rule), findingWeight});
        }
    }
    const Track* track = sample.track && !sample.action ? m_labels.find(*sample.track) : nullptr;
    std::vector<FrameRange> doubted;
    for (Frame frame = sample.frames.first; track != nullptr && frame < sample.frames.end; ++frame) {
        if (doubtOn(*track, frame) >= notableDoubt) {
            appendRun(doubted, FrameRange::only(frame));
        }
    }
    for (const FrameRange frames : doubted) {
        found.push_back({frames, Tr::tr("Tracker unsure"), doubtWeight});
    }
    return found;
}

int Suspects::riskOf(const ReviewItem& item) const
{
    int risk = 0;
    int doubt = 0;
    for (const Suspicion& suspicion : in(item.sample)) {
        (suspicion.weight == findingWeight ? risk : doubt) += suspicion.weight;
    }
    if (item.standing.hasFailed) {
        risk += item.standing.state == ReviewState::Returned ? unchangedWeight : laterRoundWeight;
    }
    const Track* track = item.sample.track && !item.sample.action ? m_labels.find(*item.sample.track) : nullptr;
    return risk + std::min(doubt, 2 * doubtWeight) +
           (track != nullptr ? qRound(unseenWeight * unseenShare(*track, item.sample.frames)) : 0);
}

} // namespace kinemark
