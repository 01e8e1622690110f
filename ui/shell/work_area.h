#pragma once

#include "ui/annotate/editor.h"
#include "ui/inspect/inspector.h"
#include "ui/review/check_board.h"
#include "ui/review/corrector.h"
#include "ui/review/inbox.h"
#include "ui/workspace/view_set.h"

#include <QWidget>

namespace kinemark {

class TeamLink;
class Viewer;

/// The window's content while a project is open: it only puts the features' widgets in their places.
class WorkArea : public QWidget {
    Q_OBJECT

public:
    WorkArea(Workspace& workspace, Commands& commands, const TeamLink& team);
    ~WorkArea() override;

    const ReviewBoard& board() const { return m_board; }
    ReviewDesk& desk() { return m_desk; }
    Inspector& inspector() { return m_inspector; }

private:
    QWidget* makeStage(Commands& commands);
    QWidget* makeSidePanel(Commands& commands);
    QWidget* makePages(Commands& commands, QWidget* clipPage);
    QWidget* makeStatusLine(QWidget* teamStatus);

    Workspace& m_workspace;
    Viewer* m_viewer;
    ViewSet m_views;
    ReviewBoard m_board;
    CheckBoard m_checks;
    ReviewDesk m_desk;
    Inbox m_inbox;
    Corrector m_corrector;
    Editor m_editor;
    Inspector m_inspector;
};

} // namespace kinemark
