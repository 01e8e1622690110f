#pragma once

#include "model/clock.h"
#include "model/schema.h"
#include "model/view.h"

#include <QHash>

#include <functional>
#include <set>

namespace kinemark {

/// The size of a clip whose labels are in shares of the picture.
inline constexpr QSize unitSize{1, 1};

/// One clip as a label file has it. What the file does not say is empty or 0.
struct FileClip {
    QString name;
    QSize size;
    double framesPerSecond = 0;
    int frameCount = 0;
    QStringList tags;
    std::optional<int> testPlace;
    QString layer; ///< The name of the predictions that `labels` are. Empty for the clip's own labels.
    Annotations labels;
    std::optional<int> firstFrame; ///< What the file calls frame 0, where its format allows a choice.
    Clock clock = Clock::steady(nominalRate);
    QStringList imageNames;     ///< By frame, if the video is a folder of images.
    QList<FrameRange> reversed; ///< Intervals that were left out, since they do not end after their start.
    bool isOnlyNamed = false;   ///< The file gives it tags, and says nothing of its labels.
    QList<Stream> streams;      ///< Such as the file itself, if it holds 3-D skeletons.

    int length() const;
};

/// What a label file holds, or is to hold. A class that the file knows only by its number has no name.
struct DataSet {
    Schema schema;
    QList<FileClip> clips;
    QStringList notes; ///< What was assumed or passed over in reading it.
};

/// Fills a data set for a reader. Each entry is made when it is first asked for.
class DataSetBuilder {
public:
    DataSet data;

    qsizetype placeOfClip(const QString& name);
    /// Valid until the next new clip.
    FileClip& clip(const QString& name = {}) { return data.clips[placeOfClip(name)]; }
    LabelId label(const QString& name);
    /// The label "person", with this skeleton.
    LabelId personWith(const Skeleton& skeleton);
    void giveSkeleton(LabelId label, Skeleton skeleton);
    ClassId classNamed(const QString& written, int number = -1);
    ClassId classNumbered(int number);
    /// Counts something that happens many times, for one note. `pattern` gets the count as %1 and the first `place` as
    /// %2.
    void count(const QString& pattern, const QString& place = {});
    /// A field of the file that is not kept. One note names them all.
    void passOver(std::string_view field);
    /// With the rows sorted and the counts as notes.
    DataSet finish();

private:
    QHash<QString, qsizetype> m_clips;
    std::set<std::string, std::less<>> m_passedOver;
    QHash<QString, ClassId> m_classes;
    std::map<QString, std::pair<std::int64_t, QString>> m_counts;
};

/// Throws BadInput beyond the limit.
void checkJointCount(qsizetype count);
/// Left and right are paired by name, and places in the template come from a standard skeleton where one has the name.
Skeleton skeletonOfNames(const QStringList& names, const QList<Bone>& bones = {});
/// A standard skeleton with that many joints, or one whose joints are numbered.
Skeleton skeletonOfSize(qsizetype count);

/// An import adds the label "person (17 joints)" beside a "person" with another skeleton. In files it is "person".
QString withJointCount(const QString& label, qsizetype count);
QString nameInFiles(const ObjectLabel& label);

/// A name from a project or a file, made fit to be one file's: it cannot lead out of its folder.
QString plainFileName(QString name);

/// The clips tagged "test" in their imported order; all of them if none is tagged for a split.
template <class SomeClip> std::vector<const SomeClip*> testSplitOf(std::vector<const SomeClip*> clips)
{
    const auto isInSplit = [](const SomeClip* clip) {
        return clip->tags.contains("test") || clip->tags.contains("train");
    };
    if (std::ranges::any_of(clips, isInSplit)) {
        std::erase_if(clips, [](const SomeClip* clip) { return !clip->tags.contains("test"); });
    }
    std::ranges::stable_sort(
        clips, {}, [](const SomeClip* clip) { return clip->testPlace.value_or(std::numeric_limits<int>::max()); });
    return clips;
}

} // namespace kinemark
