#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;

namespace kinemark {

class Commands;
class ReviewDesk;
class Workspace;

/// Beside the picture while checking: the queue, and the score bar for the open sample.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    ReviewPanel(Workspace& workspace, Commands& commands, ReviewDesk& desk);

signals:
    void commentTyped();

private:
    QWidget* makeScoreBar();
    QWidget* makeDecisionBar();
    void refresh();
    void showNoSample();

    Workspace& m_workspace;
    ReviewDesk& m_desk;
    QLabel* m_tally;
    QLabel* m_title;
    QLabel* m_facts;
    QLabel* m_guidance;
    QLineEdit* m_comment;
    QWidget* m_scores;
    QWidget* m_decisions;
    QWidget* m_start;
};

} // namespace kinemark
