#include "ui/inspect/inspector.h"
#include "ui/inspect/chart_page.h"
#include "ui/inspect/inspect_commands.h"
#include "ui/inspect/inspect_panel.h"
#include "ui/transfer/label_preview.h"
#include "ui/viewer/viewer.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"
#include <QStackedWidget>

namespace kinemark {

Inspector::Inspector(Workspace& workspace, Commands& commands, Viewer& viewer)
    : m_workspace(workspace), m_commands(commands), m_layers(workspace), m_inspection(workspace, m_layers),
      m_tour(workspace, commands, m_layers, m_inspection), m_scene(workspace, commands, m_layers, m_tour, viewer)
{
    bindInspectCommands(workspace, commands, m_layers, m_inspection, m_tour, m_scene, &viewer);
}

QWidget* Inspector::makePanel()
{
    return new InspectPanel(m_workspace, m_commands, m_layers, m_inspection, m_tour);
}

void Inspector::showOn(LabelPreview& preview)
{
    preview.picture().setDresser([this](Frame frame, std::vector<Figure>& figures) {
        if (m_workspace.mode() == Mode::Inspect) {
            // Without labels, the page shows a layer in their place.
            figures.resize(m_workspace.labels().isEmpty() ? 0 : figures.size());
            m_scene.dress(0, frame, figures);
        }
    });
    const auto repaint = [&preview] { preview.picture().update(); };
    connect(&m_layers, &LayerSet::lookChanged, &preview, repaint);
    connect(&m_workspace, &Workspace::modeChanged, &preview, repaint);
    connect(&m_tour, &MistakeTour::currentChanged, &preview, [this, &preview, repaint] {
        if (const auto& mistake = m_tour.current(); mistake && !m_workspace.player().video()) {
            preview.goTo(mistake->worst);
        }
        repaint();
    });
}

QWidget* Inspector::makeStage(QWidget* picture)
{
    auto* stage = new QStackedWidget;
    auto* charts = new ChartPage(m_workspace, m_commands, m_layers, m_inspection, m_tour);
    charts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    stage->addWidget(picture);
    stage->addWidget(charts);
    QAction* showsCharts = m_commands.action(CommandId::Charts);
    connect(showsCharts, &QAction::toggled, stage, [this, stage](bool isOn) {
        m_workspace.player().pause();
        stage->window()->setFocus();
        stage->setCurrentIndex(isOn ? 1 : 0);
    });
    connect(&m_workspace, &Workspace::modeChanged, showsCharts, [showsCharts] { showsCharts->setChecked(false); });
    connect(&m_tour, &MistakeTour::currentChanged, showsCharts,
            [this, showsCharts] { showsCharts->setChecked(showsCharts->isChecked() && !m_tour.current()); });
    return stage;
}

} // namespace kinemark
