#pragma once

#include "video/converter.h"
#include "video/video.h"
#include <condition_variable>
#include <thread>

namespace kinemark {

/// A part of one frame's picture.
struct Crop {
    Frame frame;
    QRectF area; ///< In picture pixels. It may reach outside.
    QSize size;  ///< Of the image that it fills.

    /// Of `size`, with `subject` in its middle and some room around it.
    static Crop around(Frame frame, const QRectF& subject, QSize size, double pixelAspect);
    /// From picture pixels into `target`, where the image is drawn.
    QTransform toView(const QRectF& target) const;
    QImage from(const Picture& picture, Converter& converter) const;
    bool operator==(const Crop&) const = default;
};

struct CropImage {
    QImage image;         ///< Null while there is none.
    bool isExact = false; ///< Else it is of the right frame, but from its preview.
};

/// Cuts crops out of a video in the background. Its methods return at once.
class CropServer {
public:
    /// `notify` is called on another thread, whenever a crop has arrived.
    CropServer(std::shared_ptr<const Video> video, std::function<void(const Crop&)> notify);

    /// Forgets all others. Those for `now` come from previews first; then all are made exact, in this order. Crops of
    /// frames that are not verified yet wait for `resume`.
    void want(const QList<Crop>& now, const QList<Crop>& soon = {});
    void resume();
    CropImage imageOf(const Crop& crop) const;

private:
    enum class Stage { Preview, Exact, Done };
    struct Order {
        Crop crop;
        Stage next = Stage::Exact;
        CropImage result;
    };

    void serve(const std::stop_token& stop);
    const Order* nextOrder() const;

    std::shared_ptr<const Video> m_video;
    std::function<void(const Crop&)> m_notify;
    mutable std::mutex m_mutex;
    std::condition_variable_any m_work;
    std::vector<Order> m_orders;
    std::stop_source m_orderStop;
    std::jthread m_worker;
};

} // namespace kinemark
