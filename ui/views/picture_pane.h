#pragma once

#include "render/overlay_painter.h"
#include "ui/viewer/picture_painter.h"
#include "ui/viewer/view_transform.h"
#include "ui/views/pane.h"
#include "ui/workspace/picture_feed.h"

namespace kinemark {

class StreamStyle;

/// A view's colour, depth or infrared, in step with the playhead. The open view's colour lies under the viewer, and
/// only keeps its pictures ready.
class PicturePane : public Pane {
    Q_OBJECT

public:
    PicturePane(Workspace& workspace, const ViewSet& views, const StreamStyle& style, PaneKey key, QString path);

    const QString& path() const { return m_path; }
    /// Null until the video is open, and if it cannot be.
    PictureFeed* feed() const { return m_feed.get(); }
    /// What the sensor measured under the pointer. Empty if it is not on such a picture.
    QString reading() const;

    std::optional<Frame> shownFrame() const override;
    void follow() override;
    bool isReady() const override;

signals:
    void opened();

protected:
    void paintContent(QPainter& painter) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void take(const Result<std::shared_ptr<Video>>& video);
    bool isLeading() const;
    QTransform toView() const;
    void paintNotes(QPainter& painter);

    const StreamStyle& m_style;
    QString m_path;
    QString m_problem;
    std::shared_ptr<PictureFeed> m_feed;
    Frame m_wanted;

    PicturePainter m_picture;
    OverlayPainter m_overlay;
    ViewTransform m_transform;
    std::optional<QPointF> m_pointer;
};

} // namespace kinemark
