#pragma once

#include "model/catalog.h"
#include "render/overlay_painter.h"
#include "video/video.h"

#include <QFutureWatcher>
#include <QWidget>

namespace kinemark {

/// Labels that need not be in the project, on one frame of their clip. Without a video they lie on a blank picture.
class LabelPicture : public QWidget {
    Q_OBJECT

public:
    struct Scene {
        Clip clip;
        Schema schema;
        Annotations labels;
        Annotations dimmed;
        std::shared_ptr<const Video> video; ///< The clip's, if it is open anyway.
    };

    LabelPicture();
    ~LabelPicture() override;

    void setScene(Scene scene);
    const Scene& scene() const { return m_scene; }
    void setFrame(Frame frame);
    /// In the labels' coordinates. Empty for the whole picture.
    void setCloseUp(const QRectF& area);
    /// It may change the figures before they are drawn.
    using Dresser = std::function<void(Frame frame, std::vector<Figure>& figures)>;
    void setDresser(Dresser dresser) { m_dresser = std::move(dresser); }
    /// Whether the picture on show is that of the frame that was asked for.
    bool isCurrent() const { return !m_scene.clip.hasVideo() || m_shown == m_wanted; }
    /// From the labels' coordinates to the widget's.
    QTransform toView() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Decoded {
        Frame frame;
        QImage picture;
        std::shared_ptr<Video> video;
    };

    void decode();
    Frame frameOnShow() const { return m_scene.clip.hasVideo() ? m_shown.value_or(m_wanted) : m_wanted; }
    QSizeF extent() const;

    Scene m_scene;
    QSizeF m_reach; ///< Of the labels, for a clip whose size is not known.
    QRectF m_closeUp;
    OverlayPainter m_overlay;
    Dresser m_dresser;
    Frame m_wanted;
    std::optional<Frame> m_shown;
    QImage m_picture;
    std::shared_ptr<Video> m_ownVideo;
    std::stop_source m_stop;
    bool m_isDecoding = false;
    QFutureWatcher<Decoded> m_watcher;
};

} // namespace kinemark
