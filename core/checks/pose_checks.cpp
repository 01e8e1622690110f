#include "checks/checks.h"
#include "model/text.h"
#include <set>

namespace kinemark {
namespace {

/// HiEve gives a pose to everybody from this size up, in square pixels.
constexpr double smallestPosed = 500;
/// Between keys that are further apart, anything may happen.
constexpr int nearestKeys = 3;

double distance(QPointF first, QPointF second)
{
    const QPointF way = second - first;
    return std::sqrt(QPointF::dotProduct(way, way));
}

/// The longer side of the joints' bounds.
double sizeOf(const Pose& pose)
{
    const QRectF bounds = pose.bounds();
    return std::max(bounds.width(), bounds.height());
}

class PersonChecker {
public:
    PersonChecker(const CheckedClip& clip, const Track& track)
        : m_track(track), m_skeleton(clip.schema.skeletonOf(track.header.label)), m_name(clip.nameOf(track))
    {
    }

    void compareKeys(std::vector<Finding>& findings) const
    {
        std::vector<Finding> flips;
        std::vector<Finding> bones;
        const Key<Pose>* before = nullptr;
        for (const Key<Pose>& key : m_track.poses.keys()) {
            if (before != nullptr && key.frame - before->frame <= nearestKeys) {
                const double size = std::min(sizeOf(before->shape), sizeOf(key.shape));
                if (isFlipped(before->shape, key.shape, size)) {
                    addOrExtend(flips,
                                {Rule::SideFlip, FrameRange::only(key.frame),
                                 filled(Tr::tr("Left and right of %1 change places."), m_name), m_track.id},
                                1);
                } else if (const auto joint =
                               strayEnd(before->shape, key.shape, size * std::sqrt(key.frame - before->frame))) {
                    addOrExtend(bones,
                                {Rule::BoneJump,
                                 FrameRange::only(key.frame),
                                 filled(Tr::tr("A bone of %1 changes its length at the %2."), m_name,
                                        m_skeleton.joints[*joint].name),
                                 m_track.id,
                                 {},
                                 joint},
                                1);
                }
            }
            before = &key;
        }
        findings.insert(findings.end(), flips.begin(), flips.end());
        findings.insert(findings.end(), bones.begin(), bones.end());
    }

    void compareWithBoxes(bool wantsSizes, std::vector<Finding>& findings) const
    {
        std::vector<Finding> outside;
        std::vector<Finding> sized;
        std::vector<FrameRange> posed;
        m_track.poses.forEachStretch(FrameRange::everything(),
                                     [&](const Key<Pose>&, FrameRange frames) { appendRun(posed, frames); });
        auto run = posed.begin();
        auto key = m_track.poses.keys().begin();
        const auto end = m_track.poses.keys().end();
        m_track.boxes.forEachShape(FrameRange::everything(), [&](Frame frame, const Box& box, const Key<Box>&) {
            run = std::find_if(run, posed.end(), [frame](FrameRange each) { return each.end > frame; });
            key = std::find_if(key, end, [frame](const Key<Pose>& each) { return each.frame >= frame; });
            const bool hasKey = key != end && key->frame == frame && key->shape.isSeen();
            const bool isLarge = box.width * box.height >= smallestPosed;
            if (const auto joint = hasKey ? farthestOutside(key->shape, box) : std::nullopt) {
                addOrExtend(outside, jointOutside(m_skeleton, *joint, frame, m_name, m_track.id));
            }
            if (wantsSizes && isLarge && box.visible && (run == posed.end() || !run->contains(frame))) {
                addSized(sized, Rule::PoseMissing, frame);
            } else if (wantsSizes && !isLarge && hasKey) {
                addSized(sized, Rule::PoseTooSmall, frame);
            }
        });
        findings.insert(findings.end(), outside.begin(), outside.end());
        findings.insert(findings.end(), sized.begin(), sized.end());
    }

    static std::optional<JointIndex> farthestOutside(const Pose& pose, const Box& box)
    {
        double most = 0.2 * std::max(box.width, box.height);
        std::optional<JointIndex> farthest;
        for (JointIndex index = 0; index < pose.joints.size(); ++index) {
            const Keypoint& joint = pose.joints[index];
            const double beyond =
                std::max({box.x - joint.x, joint.x - box.x - box.width, box.y - joint.y, joint.y - box.y - box.height});
            if (joint.visibility == Visibility::Visible && beyond > most) {
                most = beyond;
                farthest = index;
            }
        }
        return farthest;
    }

    static Finding jointOutside(const Skeleton& skeleton, JointIndex joint, Frame frame, const QString& name,
                                std::optional<TrackId> person)
    {
        return {Rule::JointOutside,
                FrameRange::only(frame),
                filled(Tr::tr("The %1 of %2 lies far outside the box."), skeleton.joints.value(joint).name, name),
                person,
                {},
                joint};
    }

private:
    /// Most frames only lengthen a finding, and need no words.
    void addSized(std::vector<Finding>& findings, Rule rule, Frame frame) const
    {
        const std::size_t before = findings.size();
        addOrExtend(findings, {rule, FrameRange::only(frame), {}, m_track.id}, rule == Rule::PoseTooSmall ? 20 : 0);
        if (findings.size() > before) {
            findings.back().message = filled(
                rule == Rule::PoseMissing ? Tr::tr("%1 is visible and at least 500 square pixels, but has no pose.")
                                          : Tr::tr("%1 has a pose, but is under 500 square pixels."),
                m_name);
        }
    }

    /// In at least two pairs, the line from the left joint to the right one turns round.
    bool isFlipped(const Pose& before, const Pose& after, double size) const
    {
        int turned = 0;
        double saved = 0;
        for (JointIndex left = 0; left < m_skeleton.joints.size(); ++left) {
            const Joint& joint = m_skeleton.joints[left];
            const JointIndex right = joint.mirror.value_or(left);
            if (joint.side != Side::Left ||
                !std::ranges::all_of(std::array{before.at(left), before.at(right), after.at(left), after.at(right)},
                                     &Keypoint::isPlaced)) {
                continue;
            }
            const QPointF was = before.at(right).point() - before.at(left).point();
            const QPointF is = after.at(right).point() - after.at(left).point();
            if (const double kept = distance(was, is), flipped = distance(was, -is);
                flipped < 0.5 * kept && kept > 0.08 * size) {
                ++turned;
                saved += kept - flipped;
            }
        }
        return turned >= 2 && saved > 0.4 * size;
    }

    /// Of the bone whose length changes most, if that is much: the end that moved further.
    std::optional<JointIndex> strayEnd(const Pose& before, const Pose& after, double size) const
    {
        double most = 0.15 * size;
        std::optional<JointIndex> stray;
        for (const Bone& bone : m_skeleton.bones) {
            const std::array ends{before.at(bone.from), before.at(bone.to), after.at(bone.from), after.at(bone.to)};
            const double change =
                std::abs(distance(ends[0].point(), ends[1].point()) - distance(ends[2].point(), ends[3].point()));
            if (change > most && std::ranges::all_of(ends, &Keypoint::isPlaced)) {
                most = change;
                stray = distance(ends[0].point(), ends[2].point()) > distance(ends[1].point(), ends[3].point())
                            ? bone.from
                            : bone.to;
            }
        }
        return stray;
    }

    const Track& m_track;
    const Skeleton& m_skeleton;
    QString m_name;
};

} // namespace

void checkPoses(const CheckedClip& clip, std::vector<Finding>& findings)
{
    std::set<LabelId> posedLabels;
    for (const Track& track : clip.labels.tracks) {
        // Some tools keep a person's boxes and their poses as two tracks, and then none lacks anything.
        if (!track.poses.isEmpty() && !track.boxes.isEmpty()) {
            posedLabels.insert(track.header.label);
        }
    }
    for (const Track& track : clip.labels.tracks) {
        const PersonChecker checker(clip, track);
        checker.compareKeys(findings);
        if (posedLabels.contains(track.header.label)) {
            checker.compareWithBoxes(clip.isInPixels(), findings);
        }
    }
    for (const Detection& detection : clip.labels.detections) {
        if (const auto joint =
                detection.hasBox ? PersonChecker::farthestOutside(detection.pose, detection.key.shape) : std::nullopt) {
            addOrExtend(findings,
                        PersonChecker::jointOutside(clip.schema.skeletonOf(detection.label), *joint,
                                                    detection.key.frame, Tr::tr("a detection"), {}),
                        -1);
        }
    }
}

} // namespace kinemark
