#include "ui/shell/focus_walker.h"

#include "ui/style/outline.h"
#include "ui/viewer/viewer.h"
#include "ui/workspace/commands.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QKeyEvent>
#include <QScrollArea>

namespace kinemark {
namespace {

bool isWalkingKey(const QKeyEvent& key)
{
    constexpr std::array keys{Qt::Key_Tab,    Qt::Key_Backtab, Qt::Key_Space,  Qt::Key_Return,  Qt::Key_Enter,
                              Qt::Key_Escape, Qt::Key_Left,    Qt::Key_Right,  Qt::Key_Up,      Qt::Key_Down,
                              Qt::Key_Home,   Qt::Key_End,     Qt::Key_PageUp, Qt::Key_PageDown};
    return std::ranges::contains(keys, key.key()) &&
           !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
}

/// The picture has the keys whenever no walk is under way.
QList<QWidget*> stopsIn(const QWidget* panel)
{
    QList<QWidget*> stops = panel != nullptr ? controlsIn(panel) : QList<QWidget*>();
    stops.removeIf([](QWidget* widget) { return qobject_cast<Viewer*>(widget) != nullptr; });
    return stops;
}

/// A dialog has no labelling keys to keep free.
void openDialogToTab()
{
    if (const auto* dialog = qobject_cast<QDialog*>(QApplication::activeWindow())) {
        for (QWidget* control : controlsIn(dialog)) {
            // Of a group of radio buttons, Qt lets Tab reach only the chosen one.
            if (!control->inherits("QRadioButton")) {
                control->setFocusPolicy(static_cast<Qt::FocusPolicy>(control->focusPolicy() | Qt::TabFocus));
            }
        }
    }
}

} // namespace

FocusWalker::FocusWalker(Commands& commands, QWidget* window) : m_window(window), m_outline(new Outline(window))
{
    commands.bind(CommandId::NextPanel, [this] { enterPanel(1); });
    commands.bind(CommandId::PreviousPanel, [this] { enterPanel(-1); });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) { followFocus(focused); });
    connect(qApp, &QApplication::focusObjectChanged, this, openDialogToTab, Qt::QueuedConnection);
}

void FocusWalker::enterPanel(int step)
{
    constexpr int count = std::to_underlying(Panel::Status) + 1;
    int place = m_panel ? std::to_underlying(*m_panel) : step > 0 ? -1 : count;
    for (int tries = 0; tries < count; ++tries) {
        place = (place + step + count) % count;
        if (const QList<QWidget*> stops = stopsIn(findPanel(m_window, static_cast<Panel>(place))); !stops.isEmpty()) {
            m_panel = static_cast<Panel>(place);
            qApp->installEventFilter(this);
            focusOn(stops.first());
            return;
        }
    }
}

void FocusWalker::moveWithinPanel(int step)
{
    const QList<QWidget*> stops = stopsIn(findPanel(m_window, m_panel.value_or(Panel::Top)));
    if (!stops.isEmpty()) {
        focusOn(stops.at((stops.indexOf(QApplication::focusWidget()) + step + 2 * stops.size()) % stops.size()));
    }
}

void FocusWalker::focusOn(QWidget* control)
{
    control->setFocus(Qt::TabFocusReason);
    for (QWidget* outer = control->parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer)) {
            area->ensureWidgetVisible(control);
        }
    }
    m_outline->surround(control);
}

void FocusWalker::followFocus(QWidget* focused)
{
    if (m_panel && focused != nullptr && focused->window() == m_window) {
        stopsIn(findPanel(m_window, *m_panel)).contains(focused) ? m_outline->surround(focused) : stop();
    }
}

void FocusWalker::stop()
{
    qApp->removeEventFilter(this);
    m_panel.reset();
    m_outline->surround(nullptr);
}

bool FocusWalker::takeKey(const QKeyEvent& key)
{
    auto* button = qobject_cast<QAbstractButton*>(QApplication::focusWidget());
    if (key.key() == Qt::Key_Tab || key.key() == Qt::Key_Backtab) {
        moveWithinPanel(key.key() == Qt::Key_Tab && !key.modifiers().testFlag(Qt::ShiftModifier) ? 1 : -1);
    } else if (key.key() == Qt::Key_Escape) {
        m_window->setFocus();
    } else if (button != nullptr && (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter)) {
        button->click();
    } else if (button != nullptr && key.key() != Qt::Key_Space) {
        moveWithinPanel(key.key() == Qt::Key_Left || key.key() == Qt::Key_Up ? -1 : 1);
    } else {
        return false;
    }
    return true;
}

bool FocusWalker::eventFilter(QObject* watched, QEvent* event)
{
    const auto* widget = qobject_cast<QWidget*>(watched);
    if (widget == nullptr || widget->window() != m_window) {
        return false;
    }
    if (event->type() == QEvent::MouseButtonPress) {
        m_window->setFocus();
    }
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || !isWalkingKey(*static_cast<QKeyEvent*>(event))) {
        return false;
    }
    event->accept();
    return event->type() == QEvent::ShortcutOverride || takeKey(*static_cast<QKeyEvent*>(event));
}

} // namespace kinemark
