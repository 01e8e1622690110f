#pragma once

#include <QPointer>
#include <QWidget>

namespace kinemark {

/// A ring that draws the eye to another widget of the window, and follows it.
class Outline : public QWidget {
public:
    explicit Outline(QWidget* window);

    /// Null for none.
    void surround(QWidget* target);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();

    QPointer<QWidget> m_target;
    QList<QPointer<QWidget>> m_watched;
};

} // namespace kinemark
