#pragma once

#include "ui/annotate/movement.h"

#include <QTimer>

namespace kinemark {

class Commands;
class Workspace;

/// Moves and resizes the selection a pixel at a time. Presses in quick succession are one undo step.
class Nudger : public QObject {
    Q_OBJECT

public:
    Nudger(Workspace& workspace, Commands& commands);

    void finish();

private:
    void nudge(QPoint step, Qt::Edges edges);

    Workspace& m_workspace;
    std::optional<Movement> m_movement;
    QTimer m_rest;
};

} // namespace kinemark
