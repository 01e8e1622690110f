#include "ui/inspect/layer_scene.h"
#include "ui/viewer/viewer.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

namespace kinemark {

LayerScene::LayerScene(Workspace& workspace, Commands& commands, LayerSet& layers, MistakeTour& tour, Viewer& viewer)
    : m_workspace(workspace), m_commands(commands), m_layers(layers), m_tour(tour), m_viewer(viewer)
{
    viewer.setDresser(
        [this](int pane, std::vector<Figure>& figures) { return dress(pane, m_workspace.frame(), figures); });
    commands.bind(CommandId::BlinkLayers, [this] { blink(); });
    commands.bind(CommandId::Cancel, [this] { m_picked = {}; });
    connect(&layers, &LayerSet::lookChanged, this, &LayerScene::refresh);
    connect(&layers, &LayerSet::activeChanged, this, [this] { m_picked = {}; });
    connect(&workspace, &Workspace::clipChanged, this, [this] { m_picked = {}; });
    connect(&workspace, &Workspace::modeChanged, this, &LayerScene::refresh);
    connect(&tour, &MistakeTour::listChanged, &viewer, qOverload<>(&QWidget::update));
    connect(&tour, &MistakeTour::currentChanged, this, [this] {
        m_picked = m_tour.current() ? m_tour.current()->predicted : Subject();
        m_viewer.update();
    });
}

void LayerScene::refresh()
{
    const bool isInspecting = m_workspace.mode() == Mode::Inspect;
    if (isInspecting) {
        m_viewer.setRestingTool(this);
    }
    m_viewer.setPaneCount(isInspecting && m_layers.arrangement() == Arrangement::SideBySide
                              ? static_cast<int>(m_layers.shown().size())
                              : 1);
    m_viewer.update();
}

void LayerScene::blink()
{
    const std::vector<ShownLayer> shown = m_layers.shown();
    if (shown.empty()) {
        return;
    }
    if (m_layers.arrangement() == Arrangement::Blinked) {
        const auto now = std::ranges::find(shown, m_layers.active()->name, &ShownLayer::name);
        m_layers.activate((now == shown.end() || now + 1 == shown.end() ? shown.front() : *(now + 1)).name);
    }
    m_layers.setArrangement(Arrangement::Blinked);
}

std::vector<ShownLayer> LayerScene::layersIn(int pane) const
{
    const Arrangement arrangement =
        m_workspace.mode() == Mode::Inspect ? m_layers.arrangement() : Arrangement::Overlaid;
    std::vector<ShownLayer> layers = m_layers.shown(arrangement != Arrangement::SideBySide);
    return arrangement == Arrangement::Overlaid || pane >= std::ssize(layers) ? layers : std::vector{layers[pane]};
}

QString LayerScene::dress(int pane, Frame frame, std::vector<Figure>& figures) const
{
    // A checker judges the labels, and not a model.
    if (m_workspace.mode() == Mode::Annotate && m_commands.isOn(CommandId::ShowPredictions)) {
        for (const ShownLayer& layer : layersIn(pane)) {
            for (Figure& figure : figuresAt(layer, Colouring::Layer, m_workspace.schema(), frame)) {
                // They must not bury what is being drawn.
                figure.caption.clear();
                figure.emphasis = Emphasis::Dimmed;
                figures.push_back(std::move(figure));
            }
        }
    }
    const std::vector<ShownLayer> layers =
        m_workspace.mode() == Mode::Inspect ? layersIn(pane) : std::vector<ShownLayer>();
    if (layers.empty()) {
        return {};
    }
    dressAsTruth(figures, m_layers.colouring(), layers.data(), frame);
    // The first lies on top, and only it has captions.
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        for (Figure& figure : figuresAt(*layer, m_layers.colouring(), m_workspace.schema(), frame)) {
            markIfPicked(figure);
            figure.caption = &*layer == layers.data() ? figure.caption : QString();
            figures.push_back(std::move(figure));
        }
    }
    // One that has just been mended is no longer listed, and the mended label should be seen.
    if (const auto& mistake = m_tour.current(); mistake && m_tour.currentRow() >= 0) {
        singleOut(figures, *mistake);
    }
    return m_layers.arrangement() != Arrangement::Overlaid ? layers.front().name : QString();
}

void LayerScene::markIfPicked(Figure& figure) const
{
    if (figure.track ? figure.track == m_picked.track : figure.detection == m_picked.detection) {
        figure.emphasis = Emphasis::Hovered;
        figure.caption +=
            figure.track && figure.confidence ? "  " + QString::number(*figure.confidence, 'f', 2) : QString();
    }
}

void LayerScene::pick(const QString& layer, const Subject& subject)
{
    m_tour.close();
    m_layers.activate(layer);
    m_picked = subject;
    m_viewer.update();
    if (subject.exists()) {
        m_workspace.tell(
            filled(withKeys(Tr::tr("Picked from “%1”. {AcceptShape} accepts the box, {AcceptWhole} all of it.")),
                   layer),
            Tone::Quiet);
    }
}

void LayerScene::pickAction(const QString& layer, ActionId action)
{
    const auto entry = std::ranges::find(m_layers.entries(), layer, &ShownLayer::name);
    if (const Action* found = entry != m_layers.entries().end() ? entry->predicted.find(action) : nullptr) {
        pick(layer, {.track = found->actor, .action = action});
    }
}

bool LayerScene::press(const Pointer& pointer)
{
    m_pressedAt = pointer.inView();
    return false;
}

void LayerScene::release(const Pointer& pointer)
{
    if (!pointer.isClickFrom(m_pressedAt)) {
        return;
    }
    const auto smallestOf = [&](const std::vector<Figure>& figures, double& least) {
        const Figure* found = nullptr;
        for (const Figure& figure : figures) {
            if (const QRectF area = figure.area();
                area.contains(pointer.position) && area.width() * area.height() < least) {
                least = area.width() * area.height();
                found = &figure;
            }
        }
        return found != nullptr ? Subject{found->track, found->number, found->detection} : Subject();
    };
    const Frame frame = m_workspace.frame();
    double least = qInf();
    m_workspace.select({smallestOf(figuresAt(m_workspace.labels(), m_workspace.schema(), frame), least).track});
    // The active layer comes first, and keeps the click if it has anything there.
    for (const ShownLayer& layer : layersIn(m_viewer.clickedPane())) {
        least = qInf();
        if (const Subject subject = smallestOf(figuresAt(layer, Colouring::Layer, m_workspace.schema(), frame), least);
            subject.exists()) {
            pick(layer.name, subject);
            return;
        }
    }
    pick({}, {});
}

} // namespace kinemark
