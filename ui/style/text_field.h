#pragma once

#include <QKeyEvent>
#include <QLineEdit>

namespace kinemark {

/// A field in the main window. While it has the focus, Enter and Tab are its own and not shortcuts.
class TextField : public QLineEdit {
public:
    explicit TextField(const QString& name)
    {
        setAccessibleName(name);
        setFocusPolicy(Qt::ClickFocus);
    }

protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::ShortcutOverride) {
            if (const int key = static_cast<QKeyEvent*>(event)->key();
                key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab || key == Qt::Key_Backtab) {
                event->accept();
                return true;
            }
        }
        return QLineEdit::event(event);
    }
};

} // namespace kinemark
