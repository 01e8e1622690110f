#pragma once

#include "model/review_records.h"
#include "ui/style/widgets.h"
#include "ui/workspace/command_table.h"
#include <QWidget>

namespace kinemark {

class Commands;
class ReviewBoard;
class ReviewDesk;
class Workspace;
struct SampleView;

/// The open sample's story so far, with its reasons and the score bar.
class ScoreCard : public QWidget {
    Q_OBJECT

public:
    ScoreCard(Workspace& workspace, Commands& commands, ReviewDesk& desk, const ReviewBoard& board);

private:
    QWidget* makeViewBar();
    QWidget* makeReasons(SampleKind kind);
    QWidget* makeScoreBar();
    QWidget* makeDecisionBar();
    void takeComment();
    void refresh();
    void showNoSample();
    void showStory(const SampleView& view);

    Workspace& m_workspace;
    Commands& m_commands;
    ReviewDesk& m_desk;
    const ReviewBoard& m_board;
    QLabel* m_title;
    QLabel* m_facts;
    QLabel* m_story;
    QLabel* m_change;
    QLabel* m_remarks;
    QLabel* m_guidance;
    QLineEdit* m_comment;
    std::map<CommandId, QWidget*> m_viewButtons;
    QWidget* m_views;
    std::map<SampleKind, QWidget*> m_reasons;
    QWidget* m_scores;
    QWidget* m_decisions;
    QWidget* m_start;
};

} // namespace kinemark
