#pragma once

#include "ui/inspect/mistake_tour.h"
#include "ui/viewer/tool.h"

namespace kinemark {

class Viewer;

/// Draws the layers into the viewer. As a tool, it picks a prediction.
class LayerScene : public QObject, public Tool {
    Q_OBJECT

public:
    LayerScene(Workspace& workspace, Commands& commands, LayerSet& layers, MistakeTour& tour, Viewer& viewer);

    /// In the active layer.
    const Subject& picked() const { return m_picked; }
    void pickAction(const QString& layer, ActionId action);
    /// Adds the layers to the labels' `figures`. Gives the caption of the pane.
    QString dress(int pane, Frame frame, std::vector<Figure>& figures) const;

    bool press(const Pointer& pointer) override;
    void move(const Pointer& /*pointer*/) override {}
    void release(const Pointer& pointer) override;
    void finish() override {}
    bool cancel() override { return false; }
    QString hint() const override { return {}; }
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }

private:
    std::vector<ShownLayer> layersIn(int pane) const;
    void markIfPicked(Figure& figure) const;
    void pick(const QString& layer, const Subject& subject);
    void blink();
    void refresh();

    Workspace& m_workspace;
    const Commands& m_commands;
    LayerSet& m_layers;
    MistakeTour& m_tour;
    Viewer& m_viewer;
    Subject m_picked;
    QPointF m_pressedAt;
};

} // namespace kinemark
