#pragma once

#include "ui/style/text_field.h"

namespace kinemark {

/// Shows a value that changes by itself, and lets the user type another. Enter, Tab or a click elsewhere commits it;
/// Esc drops it.
class ValueField : public TextField {
    Q_OBJECT

public:
    explicit ValueField(const QString& name);

    /// Leaves alone what the user is typing.
    void showValue(const QString& text);

signals:
    void committed(const QString& text);

protected:
    bool event(QEvent* event) override;

private:
    QString m_shown;
};

} // namespace kinemark
