#pragma once

#include "model/shapes.h"

#include <QPainter>

namespace kinemark {

class Workspace;

// What shows the user what they have in hand.

/// Handles on the selected box or region, and rings around `joints`.
void paintSelectionMarks(QPainter& painter, const QTransform& toView, const Workspace& workspace,
                         const QList<JointIndex>& joints);
/// What can be done with it.
QString selectionHint(const Workspace& workspace, bool hasJoints);

} // namespace kinemark
