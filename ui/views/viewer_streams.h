#pragma once

#include <QObject>
#include <QPointF>
#include <optional>

namespace kinemark {

class StreamStyle;
class ViewSet;
class Viewer;
class Workspace;

/// Gives the viewer what the panes have: the 3-D skeletons on the picture, and for a clip whose own video is depth or
/// infrared, its colour map and the value under the pointer.
class ViewerStreams : public QObject {
public:
    ViewerStreams(Workspace& workspace, const ViewSet& views, const StreamStyle& style, Viewer& viewer);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::optional<QPointF> m_pointer;
};

} // namespace kinemark
