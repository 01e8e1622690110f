#pragma once

#include "render/overlay_painter.h"
#include "video/crops.h"
#include <QWidget>
#include <deque>

namespace kinemark {

/// One person on one frame, cut out of the picture, which is decoded in the background.
class CropView : public QWidget {
    Q_OBJECT

public:
    explicit CropView(const std::shared_ptr<const Video>& video);

    void showPerson(const Track& track, Frame frame);
    /// `subject` is empty for the whole picture.
    void showFigures(Frame frame, const QRectF& subject, std::vector<Figure> figures, const QString& caption);
    const Crop& crop() const { return m_crop; }
    CropImage picture() const { return m_server.imageOf(m_crop); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QRect stage() const { return rect().adjusted(0, 0, 0, -24); }
    void order();

    Geometry m_geometry;
    OverlayPainter m_overlay;
    std::vector<Figure> m_figures;
    std::deque<Skeleton> m_skeletons;
    QString m_caption;
    QRectF m_subject;
    Crop m_crop;
    CropServer m_server;
};

} // namespace kinemark
