#pragma once

#include "formats/format.h"

namespace kinemark {

/// In the order of `Origin`, and of `ExtraName` from 1.
inline const QStringList originWords{"manual", "inherited", "tracked", "predicted", "imported"};
inline const QStringList extraWords{"mot_flag",    "mot_class",     "mot_visibility", "world_x",     "world_y",
                                    "world_z",     "annotation_id", "area",           "iscrowd",     "num_keypoints",
                                    "head_x",      "head_y",        "head_width",     "head_height", "seconds",
                                    "crowd_index", "is_labeled",    "image_number",   "doubt",       "hidden"};
inline constexpr int kinemarkJsonVersion = 1;

QByteArray writeKinemarkJson(const DataSet& data, QStringList& notes);

} // namespace kinemark
