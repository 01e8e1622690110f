#include "formats/losses.h"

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
            {Layers, Tr::tr("layers of predictions")}};
}

class Tally {
public:
    std::map<Content, std::int64_t> counts;

    void add(const Annotations& labels)
    {
        for (const Track& track : labels.tracks) {
            counts[Content::Identities] += 1;
            counts[Content::Attributes] += track.header.attributes.size();
            addLabel(track.header.label);
            track.boxes.forEachShape(FrameRange::everything(),
                                     [this](Frame, const Box&, const Key<Box>& key) { addBox(key); });
            track.forEachPose(FrameRange::everything(), [this](Frame, const Pose& pose) { addPose(pose); });
        }
        for (const Detection& detection : labels.detections) {
            counts[Content::Detections] += 1;
            m_classesOfDetections += detection.actionClass ? 1 : 0;
            addLabel(detection.label);
            addPose(detection.pose);
            if (detection.hasBox) {
                addBox(detection.key);
            }
        }
        for (const Action& action : labels.actions) {
            counts[action.actor ? Content::Tubes : Content::Intervals] += 1;
            counts[Content::Attributes] += action.attributes.size();
            counts[Content::Confidences] += action.confidence ? 1 : 0;
        }
        counts[Content::Regions] += labels.regions.size();
        counts[Content::Tubes] += std::exchange(m_classesOfDetections, 0);
    }

private:
    void addLabel(LabelId label)
    {
        m_firstLabel = m_firstLabel.value_or(label);
        counts[Content::Labels] += label != m_firstLabel ? 1 : 0;
    }
    void addBox(const Key<Box>& key)
    {
        counts[Content::Boxes] += 1;
        counts[Content::InvisibleBoxes] += key.shape.visible ? 0 : 1;
        counts[Content::Confidences] += key.confidence ? 1 : 0;
    }
    void addPose(const Pose& pose)
    {
        counts[Content::Poses] += std::ranges::any_of(pose.joints, &Keypoint::isPlaced) ? 1 : 0;
        counts[Content::InvisibleJoints] +=
            std::ranges::count(pose.joints, Visibility::Invisible, &Keypoint::visibility);
    }

    std::optional<LabelId> m_firstLabel;
    std::int64_t m_classesOfDetections = 0;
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
    covered |= format.holds.testFlag(Content::Poses) ? Contents() : Content::InvisibleJoints;
    covered |= format.holds.testFlag(Content::Boxes)
                   ? Contents()
                   : Content::InvisibleBoxes | Content::Identities | Content::Labels | Content::Detections;
    QStringList notes;
    for (const auto& [content, name] : contentNames()) {
        if (const std::int64_t count = tally.counts[content]; count > 0 && !covered.testFlag(content)) {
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
