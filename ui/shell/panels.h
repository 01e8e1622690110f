#pragma once

#include <QWidget>

namespace kinemark {

/// The parts of the window, in the order in which the keyboard goes through them.
enum class Panel { Tour, Start, Top, Clips, Picture, Time, Side, Charts, Overview, Status };

/// Gives the widget back.
QWidget* markAs(Panel panel, QWidget* widget);
/// Null unless it is in view.
QWidget* findPanel(const QWidget* window, Panel panel);
/// What can be worked in `area` right now, in reading order.
QList<QWidget*> controlsIn(const QWidget* area);

} // namespace kinemark
