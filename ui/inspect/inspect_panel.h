#pragma once

#include "ui/inspect/mistake_tour.h"
#include <QWidget>

namespace kinemark {

/// Beside the picture while inspecting: the layers, how they are shown and scored, and their errors.
class InspectPanel : public QWidget {
    Q_OBJECT

public:
    InspectPanel(Workspace& workspace, Commands& commands, LayerSet& layers, Inspection& inspection, MistakeTour& tour);
};

} // namespace kinemark
