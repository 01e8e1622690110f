#pragma once

#include "review/overview.h"
#include <QLabel>
#include <QTabBar>
#include <QWidget>

namespace kinemark {

class Commands;
class ReportView;
class ReviewBoard;
class Workspace;

/// The whole project: its cross-check, and the statistics of its labels.
class OverviewPage : public QWidget {
    Q_OBJECT

public:
    OverviewPage(Workspace& workspace, Commands& commands, ReviewBoard& board);

signals:
    void sampleChosen(kinemark::ClipId clip, kinemark::SampleId sample);

private:
    void refresh();
    void openClip(ClipId clip);
    void showStatistics();
    void saveStatistics();

    Workspace& m_workspace;
    ReviewBoard& m_board;
    QTabBar* m_tabs;
    QLabel* m_title;
    ReportView* m_view;
    Overview m_overview;
    Report m_statistics;
};

} // namespace kinemark
