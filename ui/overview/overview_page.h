#pragma once

#include "review/overview.h"
#include <QLabel>
#include <QWidget>

namespace kinemark {

class Commands;
class ReportView;
class ReviewBoard;
class Workspace;

/// The lead's view of the whole project.
class OverviewPage : public QWidget {
    Q_OBJECT

public:
    OverviewPage(Workspace& workspace, Commands& commands, ReviewBoard& board);

signals:
    void sampleChosen(kinemark::ClipId clip, kinemark::SampleId sample);

private:
    void refresh();
    void openClip(ClipId clip);
    void saveTable(const Table& table);

    Workspace& m_workspace;
    ReviewBoard& m_board;
    QLabel* m_title;
    ReportView* m_view;
    Overview m_overview;
};

} // namespace kinemark
