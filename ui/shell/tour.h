#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace kinemark {

class Outline;

/// A card that goes round the window's panels, and says what each is for. Work can go on meanwhile.
class Tour : public QWidget {
    Q_OBJECT

public:
    explicit Tour(QWidget* window);

    void start();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Past the last, the tour ends.
    void showStop(std::size_t stop);
    void place();

    Outline* m_outline;
    QLabel* m_title;
    QLabel* m_text;
    QLabel* m_count;
    QPushButton* m_skip;
    QPushButton* m_next;
    std::size_t m_stop = 0;
};

} // namespace kinemark
