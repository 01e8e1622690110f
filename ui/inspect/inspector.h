#pragma once

#include "ui/inspect/layer_scene.h"

namespace kinemark {

class LabelPreview;

/// Inspect's parts, put together.
class Inspector : public QObject {
    Q_OBJECT

public:
    Inspector(Workspace& workspace, Commands& commands, Viewer& viewer);

    LayerSet& layers() { return m_layers; }
    Inspection& inspection() { return m_inspection; }
    MistakeTour& tour() { return m_tour; }
    LayerScene& scene() { return m_scene; }
    QWidget* makePanel();
    /// For clips without a video.
    void showOn(LabelPreview& preview);
    /// Shows `picture`, or the charts in its place.
    QWidget* makeStage(QWidget* picture);

private:
    Workspace& m_workspace;
    Commands& m_commands;
    LayerSet m_layers;
    Inspection m_inspection;
    MistakeTour m_tour;
    LayerScene m_scene;
};

} // namespace kinemark
