#pragma once

#include "render/overlay_painter.h"
#include "video/video.h"

#include <QFutureWatcher>
#include <QWidget>

namespace kinemark {

/// One person on one frame, cut out of the exact picture, which is decoded in the background.
class CropView : public QWidget {
    Q_OBJECT

public:
    explicit CropView(std::shared_ptr<const Video> video);

    void showPerson(const Track& track, Frame frame);
    /// Whether the picture on show is that of the frame that was asked for.
    bool isCurrent() const { return m_decoded == m_wanted; }
    const QImage& picture() const { return m_picture; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void decode();

    std::shared_ptr<const Video> m_video;
    OverlayPainter m_overlay;
    Figure m_figure;
    QString m_caption;
    Frame m_wanted;
    std::optional<Frame> m_decoding;
    std::optional<Frame> m_decoded;
    QImage m_picture;
    QFutureWatcher<QImage> m_watcher;
};

} // namespace kinemark
