#pragma once

#include <QAbstractItemView>
#include <QComboBox>
#include <QWheelEvent>

namespace kinemark {

/// A drop-down list in the main window. It leaves keys and the wheel to the window until it is open, and then keeps
/// the Enter that closes it.
class ChoiceField : public QComboBox {
public:
    explicit ChoiceField(const QString& name)
    {
        setAccessibleName(name);
        setFocusPolicy(Qt::NoFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        view()->installEventFilter(this);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::ShortcutOverride) {
            event->accept();
        }
        return false;
    }
};

} // namespace kinemark
