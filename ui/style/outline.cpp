#include "ui/style/outline.h"

#include "ui/style/theme.h"

#include <QEvent>
#include <QPainter>

namespace kinemark {

Outline::Outline(QWidget* window) : QWidget(window)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void Outline::surround(QWidget* target)
{
    for (const QPointer<QWidget>& widget : std::exchange(m_watched, {})) {
        if (widget != nullptr) {
            widget->removeEventFilter(this);
        }
    }
    m_target = target;
    for (QWidget* widget = target; widget != nullptr; widget = widget->parentWidget()) {
        widget->installEventFilter(this);
        m_watched.append(widget);
    }
    follow();
    raise();
}

void Outline::follow()
{
    const bool isThere = m_target != nullptr && m_target->isVisible();
    if (isThere) {
        setGeometry({m_target->mapTo(parentWidget(), QPoint()), m_target->size()});
    }
    setVisible(isThere);
}

bool Outline::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (std::ranges::contains(std::array{QEvent::Move, QEvent::Resize, QEvent::Show, QEvent::Hide}, event->type())) {
        QMetaObject::invokeMethod(this, [this] { follow(); }, Qt::QueuedConnection);
    }
    return false;
}

void Outline::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    // The inner line sets it off from a control of the same colour.
    painter.setPen(QPen(theme().window, 1));
    painter.drawRoundedRect(QRectF(rect()).adjusted(2.5, 2.5, -2.5, -2.5), 4, 4);
    painter.setPen(QPen(theme().accent, 2));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 5, 5);
}

} // namespace kinemark
