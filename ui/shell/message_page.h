#pragma once

#include <QWidget>

class QLabel;

namespace kinemark {

/// Stands in for the picture when there is none, and says what to do next.
class MessagePage : public QWidget {
    Q_OBJECT

public:
    /// The first action is the main one.
    MessagePage(const QString& title, const QString& text, const QList<QAction*>& actions, const QIcon& emblem);

    void setProblem(const QString& message);

private:
    QLabel* m_problem;
};

} // namespace kinemark
