#include "ui/shell/panels.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QTabBar>
#include <QTabWidget>

namespace kinemark {
namespace {

QString objectNameOf(Panel panel)
{
    return "panel" + QString::number(std::to_underlying(panel));
}

template <class... Kinds> bool isAnyOf(const QWidget* widget)
{
    return ((qobject_cast<const Kinds*>(widget) != nullptr) || ...);
}

bool isControl(const QWidget* widget)
{
    if (const auto* area = qobject_cast<const QScrollArea*>(widget)) {
        return area->verticalScrollBar()->maximum() > 0 && area->findChild<QAbstractButton*>() == nullptr;
    }
    return isAnyOf<QAbstractButton, QAbstractItemView, QComboBox, QSlider, QTabBar>(widget) ||
           (widget->focusPolicy() != Qt::NoFocus && !isAnyOf<QTabWidget, QLabel>(widget));
}

} // namespace

QWidget* markAs(Panel panel, QWidget* widget)
{
    widget->setObjectName(objectNameOf(panel));
    return widget;
}

QWidget* findPanel(const QWidget* window, Panel panel)
{
    auto* found = window->findChild<QWidget*>(objectNameOf(panel));
    return found != nullptr && found->isVisible() ? found : nullptr;
}

QList<QWidget*> controlsIn(const QWidget* area)
{
    QList<QWidget*> controls;
    for (QList<QWidget*> open = area->findChildren<QWidget*>(Qt::FindDirectChildrenOnly); !open.isEmpty();) {
        if (QWidget* widget = open.takeLast(); widget->isVisible() && widget->isEnabled() && !widget->isWindow()) {
            isControl(widget) ? controls.append(widget)
                              : open.append(widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
        }
    }
    const auto cornerOf = [area](const QWidget* widget) { return widget->mapTo(area, QPoint()); };
    std::ranges::sort(controls, {}, [&](const QWidget* widget) { return cornerOf(widget).y(); });
    // Those that start at about the same height are one line.
    constexpr int lineSlack = 14;
    for (auto first = controls.begin(); first != controls.end();) {
        const int limit = cornerOf(*first).y() + lineSlack;
        const auto end =
            std::find_if(first, controls.end(), [&](const QWidget* widget) { return cornerOf(widget).y() > limit; });
        std::ranges::sort(std::exchange(first, end), end, {},
                          [&](const QWidget* widget) { return cornerOf(widget).x(); });
    }
    return controls;
}

} // namespace kinemark
