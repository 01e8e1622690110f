#include "tests/support/label_files.h"

#include "project/loose_labels.h"

namespace kinemark::testing {

Result<DataSet> tryFile(const QString& path, const QString& format)
{
    return readLooseLabels({{path}, format}).transform([](const LooseLabels& loose) { return loose.data; });
}

Result<DataSet> tryBytes(const QByteArray& bytes, const QString& format)
{
    static const QTemporaryDir folder;
    return tryFile(writeFile(folder.filePath("clip.txt"), bytes), format);
}

DataSet dataSetOf(const Annotations& labels, const Schema& schema)
{
    return {schema,
            {{.name = "clip",
              .size = {96, 48},
              .framesPerSecond = 25,
              .frameCount = 20,
              .labels = labels,
              .clock = Clock::steady(25)}}};
}

Keypoint jointOf(const DataSet& data, LabelId label, const Pose& pose, const QString& name)
{
    const Skeleton wanted{.joints = {{.name = name}}};
    return pose.joints.at(wanted.placesIn(data.schema.skeletonOf(label)).first());
}

} // namespace kinemark::testing
