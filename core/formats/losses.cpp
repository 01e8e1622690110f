#include "formats/losses.h"

#include <bit>

namespace kinemark {
namespace {

std::map<Content, QString> contentNames()
{
    using enum Content;
    return {{Boxes, Tr::tr("boxes")},
            {Poses, Tr::tr("poses")},
            {Identities, Tr::tr("identities")},
            {Detections, Tr::tr("detections")},
            {Tubes, Tr::tr("tubes")},
            {Intervals, Tr::tr("intervals")},
            {Regions, Tr::tr("ignore regions")},
            {Labels, Tr::tr("labels")},
            {Attributes, Tr::tr("attributes")},
            {InvisibleBoxes, Tr::tr("marks on invisible boxes")},
            {InvisibleJoints, Tr::tr("marks on invisible joints")},
            {Confidences, Tr::tr("confidences")},
            {Layers, Tr::tr("layers of predictions")},
            {JointConfidences, Tr::tr("confidences of joints")},
            {MotValues, Tr::tr("MOT classes, visibilities or world coordinates")},
            {HeadBoxes, Tr::tr("head boxes")},
            {CrowdMarks, Tr::tr("crowd marks")}};
}

class Tally {
public:
    std::int64_t& operator[](Content content) { return m_counts.at(std::countr_zero(static_cast<unsigned>(content))); }

    void add(const Annotations& labels)
    {
        for (const Track& track : labels.tracks) {
            count(Content::Identities);
            (*this)[Content::Attributes] += track.header.attributes.size();
            addLabel(track.header.label);
            track.boxes.forEachShape(FrameRange::everything(),
                                     [this](Frame, const Box&, const Key<Box>& key) { addBox(key); });
            track.forEachPose(FrameRange::everything(), [this](Frame, const Pose& pose) { addPose(pose); });
            for (const Key<Pose>& key : track.poses.keys()) {
                addExtras(key.extras);
            }
        }
        for (const Detection& detection : labels.detections) {
            count(Content::Detections);
            count(Content::Tubes, detection.actionClass.has_value());
            addLabel(detection.label);
            addPose(detection.pose);
            detection.hasBox ? addBox(detection.key) : addExtras(detection.key.extras);
        }
        for (const Action& action : labels.actions) {
            count(action.actor ? Content::Tubes : Content::Intervals);
            count(Content::Confidences, action.confidence.has_value());
            (*this)[Content::Attributes] += action.attributes.size();
        }
        (*this)[Content::Regions] += labels.regions.size();
    }

private:
    void count(Content content, bool isThere = true) { (*this)[content] += isThere ? 1 : 0; }

    void addLabel(LabelId label)
    {
        m_firstLabel = m_firstLabel.value_or(label);
        count(Content::Labels, label != m_firstLabel);
    }

    void addExtras(const Extras& extras)
    {
        using enum ExtraName;
        count(Content::MotValues,
              extras.value(MotClass) || extras.value(MotVisibility) || extras.value(WorldX).value_or(-1) != -1);
        count(Content::HeadBoxes, extras.value(HeadX).has_value());
        count(Content::CrowdMarks, extras.value(IsCrowd).value_or(0) != 0);
    }

    void addBox(const Key<Box>& key)
    {
        count(Content::Boxes);
        count(Content::InvisibleBoxes, !key.shape.visible);
        count(Content::Confidences, key.confidence.has_value());
        addExtras(key.extras);
    }

    void addPose(const Pose& pose)
    {
        count(Content::Poses, std::ranges::any_of(pose.joints, &Keypoint::isPlaced));
        count(Content::JointConfidences,
              std::ranges::any_of(pose.confidences, [](double each) { return each != 0 && each != 1; }));
        (*this)[Content::InvisibleJoints] +=
            std::ranges::count(pose.joints, Visibility::Invisible, &Keypoint::visibility);
    }

    std::array<std::int64_t, 32> m_counts{};
    std::optional<LabelId> m_firstLabel;
};

} // namespace

QStringList namesOf(Contents contents)
{
    QStringList names;
    for (const auto& [content, name] : contentNames()) {
        if (contents.testFlag(content)) {
            names.append(name);
        }
    }
    return names;
}

QStringList lossesOf(const DataSet& data, const Format& format)
{
    Tally tally;
    for (const FileClip& clip : data.clips) {
        tally.add(clip.labels);
    }
    // What goes with a shape need not be named when the shape is.
    Contents covered = format.holds;
    covered |=
        format.holds.testFlag(Content::Poses) ? Contents() : Content::InvisibleJoints | Content::JointConfidences;
    covered |= format.holds.testFlag(Content::Boxes)
                   ? Contents()
                   : Content::InvisibleBoxes | Content::Identities | Content::Labels | Content::Detections |
                         Content::MotValues | Content::HeadBoxes | Content::CrowdMarks;
    QStringList notes;
    for (const auto& [content, name] : contentNames()) {
        if (const std::int64_t count = tally[content]; count > 0 && !covered.testFlag(content)) {
            notes.append(filled(Tr::tr("%1 holds no %2: %3 left out."), format.title, name, count));
        }
    }
    // Further files are written only into a folder.
    return notes + tagsLost(data, format.folderFiles == nullptr ? format.holdsTag : nullptr, format.title);
}

QStringList tagsLost(const DataSet& data, bool (*holdsTag)(const QString&), const QString& title)
{
    QStringList tags;
    for (const FileClip& clip : data.clips) {
        std::ranges::copy_if(clip.tags, std::back_inserter(tags),
                             [&](const QString& tag) { return holdsTag == nullptr || !holdsTag(tag); });
    }
    tags.removeDuplicates();
    return tags.isEmpty() ? QStringList()
                          : QStringList{filled(Tr::tr("%1 has no place for these tags: %2."), title, listed(tags))};
}
} // namespace kinemark
