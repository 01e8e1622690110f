#include "video/crops.h"
#include "video/thread_priority.h"
#include <QPainter>

namespace kinemark {

Crop Crop::around(Frame frame, const QRectF& subject, QSize size, double pixelAspect)
{
    constexpr double room = 1.25;
    constexpr double smallest = 8;
    const double scale = std::min(size.width() / std::max(smallest, subject.width() * pixelAspect),
                                  size.height() / std::max(smallest, subject.height())) /
                         room;
    QRectF area(0, 0, size.width() / scale / pixelAspect, size.height() / scale);
    area.moveCenter(subject.center());
    return {frame, area, size};
}

QTransform Crop::toView(const QRectF& target) const
{
    return QTransform::fromTranslate(target.x(), target.y())
        .scale(target.width() / area.width(), target.height() / area.height())
        .translate(-area.x(), -area.y());
}

QImage Crop::from(const Picture& picture, Converter& converter) const
{
    const QSize whole = picture.geometry().size();
    // In halves, so that the converter is seldom set up afresh and the painter shrinks by less than two.
    QSize converted = picture.pixelSize();
    while (converted.height() > 2 * whole.height() * size.height() / area.height() && converted.height() > 64) {
        converted /= 2;
    }
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(toView(image.rect()).mapRect(QRectF({}, whole)), converter.image(picture, converted));
    return image;
}

CropServer::CropServer(std::shared_ptr<const Video> video, std::function<void(const Crop&)> notify)
    : m_video(std::move(video)), m_notify(std::move(notify)),
      m_worker([this](const std::stop_token& stop) { serve(stop); })
{
}

void CropServer::want(const QList<Crop>& now, const QList<Crop>& soon)
{
    const std::scoped_lock lock(m_mutex);
    const std::vector<Order> known = std::exchange(m_orders, {});
    for (const Crop& crop : now + soon) {
        const auto found = std::ranges::find(known, crop, &Order::crop);
        Order& order = m_orders.emplace_back(found != known.end() ? *found : Order{crop});
        if (order.next == Stage::Exact && order.result.image.isNull() && std::ssize(m_orders) <= now.size()) {
            order.next = Stage::Preview;
        }
    }
    if (const Order* order = nextOrder(); order == nullptr || order->next == Stage::Preview) {
        m_orderStop.request_stop();
    }
    m_work.notify_one();
}

void CropServer::resume()
{
    const std::scoped_lock lock(m_mutex);
    m_work.notify_one();
}

CropImage CropServer::imageOf(const Crop& crop) const
{
    const std::scoped_lock lock(m_mutex);
    const auto found = std::ranges::find(m_orders, crop, &Order::crop);
    return found != m_orders.end() ? found->result : CropImage();
}

const CropServer::Order* CropServer::nextOrder() const
{
    const Order* first = nullptr;
    for (const Order& order : m_orders) {
        if (order.next < (first != nullptr ? first->next : Stage::Done) &&
            m_video->verifiedFrames().contains(order.crop.frame)) {
            first = &order;
        }
    }
    return first;
}

void CropServer::serve(const std::stop_token& stop)
{
    yieldToWindow(15);
    const auto reader = m_video->reader();
    Previews::Reader previews(m_video->previews());
    Converter converter;
    const std::stop_callback stopsOrder(stop, [this] {
        const std::scoped_lock lock(m_mutex);
        m_orderStop.request_stop();
    });
    std::unique_lock lock(m_mutex);
    while (m_work.wait(lock, stop, [this] { return nextOrder() != nullptr; }) && !stop.stop_requested()) {
        const Order order = *nextOrder();
        m_orderStop = {};
        const std::stop_token orderStop = m_orderStop.get_token();
        lock.unlock();

        const bool isExact = order.next == Stage::Exact;
        std::optional<Picture> picture = isExact ? std::nullopt : previews.picture(order.crop.frame);
        if (isExact) {
            // A frame that cannot be read stays without an image; the player says why.
            std::ignore = reader->read(
                FrameRange::only(order.crop.frame), [&](Frame, const Picture& read) { picture = read; }, orderStop);
        }
        const QImage image = picture ? order.crop.from(*picture, converter) : QImage();

        lock.lock();
        for (Order& same : m_orders) {
            if (same.crop == order.crop && (picture || !isExact || !orderStop.stop_requested())) {
                same.next = isExact ? Stage::Done : Stage::Exact;
                same.result = picture ? CropImage{image, isExact} : same.result;
            }
        }
        m_notify(order.crop);
    }
}

} // namespace kinemark
