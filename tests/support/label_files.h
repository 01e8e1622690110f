#pragma once

#include "formats/format.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

namespace kinemark::testing {

/// As `convert` reads it: the format is recognised unless it is given.
Result<DataSet> tryFile(const QString& path, const QString& format = {});
Result<DataSet> tryBytes(const QByteArray& bytes, const QString& format = {});
inline DataSet readFile(const QString& path, const QString& format = {})
{
    return must(tryFile(path, format));
}
inline DataSet readBytes(const QByteArray& bytes, const QString& format = {})
{
    return must(tryBytes(bytes, format));
}

/// Of the first clip.
inline Annotations labelsOf(const DataSet& data)
{
    return data.clips.first().labels;
}
/// The clip "clip", with the facts of clip20.mp4.
DataSet dataSetOf(const Annotations& labels, const Schema& schema = hieve());
inline Writing written(const QString& format, const DataSet& data)
{
    return must(writeDataSet(*must(formatNamed(format)), data));
}
/// The joint of that name.
Keypoint jointOf(const DataSet& data, LabelId label, const Pose& pose, const QString& name);

} // namespace kinemark::testing
