#pragma once

#include "ui/shell/panels.h"

#include <optional>

class QKeyEvent;

namespace kinemark {

class Commands;
class Outline;

/// Lets the keyboard reach every control. A click gives most of them no focus, so that labelling keys always work; a
/// walk lends them Tab, Space, Enter and the arrows until Esc or a click ends it.
class FocusWalker : public QObject {
    Q_OBJECT

public:
    FocusWalker(Commands& commands, QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void enterPanel(int step);
    void moveWithinPanel(int step);
    void focusOn(QWidget* control);
    bool takeKey(const QKeyEvent& key);
    void followFocus(QWidget* focused);
    void stop();

    QWidget* m_window;
    Outline* m_outline;
    std::optional<Panel> m_panel; ///< During a walk.
};

} // namespace kinemark
