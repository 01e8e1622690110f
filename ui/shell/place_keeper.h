#pragma once

#include "model/frame.h"
#include "model/ids.h"
#include <QJsonObject>
#include <QTimer>
#include <optional>

namespace kinemark {

class Timeline;
class ViewSet;
class Viewer;
class Workspace;

/// Remembers where the user was in each clip, and takes them back there: frame, zoom, selection, and who was hidden
/// or locked.
class PlaceKeeper : public QObject {
    Q_OBJECT

public:
    PlaceKeeper(Workspace& workspace, const ViewSet& views, Viewer& viewer, Timeline& timeline);

private:
    QJsonObject place() const;
    void save();
    void restore();

    /// Another view of the same recording opens at the same moment.
    void noteMoment();
    void keepMoment();

    struct Moment {
        ClipId clip;
        Frame playhead;
        FrameRange shown; ///< On the timeline. Empty for all.
    };

    Workspace& m_workspace;
    const ViewSet& m_views;
    std::optional<Moment> m_left;
    Viewer& m_viewer;
    Timeline& m_timeline;
    QJsonObject m_saved;
    QTimer m_timer;
};

} // namespace kinemark
