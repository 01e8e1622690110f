#pragma once

#include "ui/annotate/editor.h"
#include "ui/review/review_desk.h"

#include <QWidget>

namespace kinemark {

class Viewer;

/// The window's content while a project is open: it only puts the features' widgets in their places.
class WorkArea : public QWidget {
    Q_OBJECT

public:
    WorkArea(Workspace& workspace, Commands& commands);

    const ReviewBoard& board() const { return m_board; }

private:
    QWidget* makeStage(Commands& commands);
    QWidget* makeSidePanel(Commands& commands);
    QWidget* makeStatusLine();

    Workspace& m_workspace;
    Viewer* m_viewer;
    ReviewBoard m_board;
    ReviewDesk m_desk;
    Editor m_editor;
};

} // namespace kinemark
