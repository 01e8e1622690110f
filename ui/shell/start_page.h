#pragma once

#include <QWidget>

class QLabel;

namespace kinemark {

class Commands;
struct ListRow;

/// What the window shows before anything is open: ways to begin, and the recent projects.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(const Commands& commands);

    void setProblem(const QString& message);

signals:
    void chosen(const QString& path);

private:
    QLabel* m_problem;
};

ListRow recentRow(const QString& path);

} // namespace kinemark
