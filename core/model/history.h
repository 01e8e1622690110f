#pragma once

#include "model/frame.h"
#include "model/ids.h"

#include <QDateTime>

#include <optional>

namespace kinemark {

/// Who changed what, and when.
struct HistoryRow {
    QDateTime time;
    UserId user;
    QString title;
    std::optional<ClipId> clip; ///< Empty for a change to the schema or to tags.
    std::optional<TrackId> person;
    std::optional<Frame> frame; ///< The first that the change reached.
};

struct HistoryFilter {
    std::optional<ClipId> clip; ///< Changes to the whole project are listed for every clip.
    std::optional<UserId> user;
    QString text;
    int limit = 5000;
};

} // namespace kinemark
