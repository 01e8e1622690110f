#include "ui/style/value_field.h"

#include "ui/style/widgets.h"

#include <QTimer>

namespace kinemark {

ValueField::ValueField(const QString& name) : TextField(name)
{
    setRole(this, "compact");
    setFocusPolicy(Qt::StrongFocus);
    setMinimumWidth(30);
    connect(this, &QLineEdit::returnPressed, this, &QWidget::clearFocus);
    connect(this, &QLineEdit::editingFinished, this, [this] {
        if (isModified()) {
            const QString typed = text();
            // If it is refused, the old value is back.
            setText(m_shown);
            emit committed(typed);
        }
    });
}

void ValueField::showValue(const QString& text)
{
    m_shown = text;
    if (!isModified() && text != this->text()) {
        setText(text);
        setCursorPosition(0);
    }
}

bool ValueField::event(QEvent* event)
{
    if (event->type() == QEvent::FocusIn) {
        QTimer::singleShot(0, this, [this] {
            if (hasFocus() && !isModified()) {
                selectAll();
            }
        });
    }
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        setText(m_shown);
    }
    return TextField::event(event);
}

} // namespace kinemark
