#pragma once

#include <QAbstractItemView>
#include <QComboBox>
#include <QStylePainter>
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
    void paintEvent(QPaintEvent* /*event*/) override
    {
        // Qt cuts a long text off in mid-letter.
        QStylePainter painter(this);
        QStyleOptionComboBox option;
        initStyleOption(&option);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        const QRect room = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
        const int icon = option.currentIcon.isNull() ? 0 : option.iconSize.width() + 4;
        if (currentIndex() < 0) {
            option.currentText = placeholderText();
            option.palette.setBrush(QPalette::ButtonText, option.palette.placeholderText());
        }
        option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideMiddle, room.width() - icon - 2);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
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
