#pragma once

#include <QJsonObject>
#include <QTimer>

namespace kinemark {

class Timeline;
class Viewer;
class Workspace;

/// Remembers where the user was in each clip, and takes them back there: frame, zoom, selection, and who was hidden
/// or locked.
class PlaceKeeper : public QObject {
    Q_OBJECT

public:
    PlaceKeeper(Workspace& workspace, Viewer& viewer, Timeline& timeline);

private:
    QJsonObject place() const;
    void save();
    void restore();

    Workspace& m_workspace;
    Viewer& m_viewer;
    Timeline& m_timeline;
    QJsonObject m_saved;
    QTimer m_timer;
};

} // namespace kinemark
