#pragma once

#include "ui/inspect/layer_scene.h"

namespace kinemark {

/// Accepting, linking and removing predictions, doubting a label, and saving the report.
void bindInspectCommands(Workspace& workspace, Commands& commands, LayerSet& layers, const Inspection& inspection,
                         const MistakeTour& tour, const LayerScene& scene, QWidget* window);
/// Exports the clip as it is shown: with the layers in Inspect, and else the labels alone.
void askToRender(Workspace& workspace, const LayerSet& layers, QWidget* window);

} // namespace kinemark
