#include "ui/review/sample_stage.h"
#include "ui/review/crop_grid.h"
#include "ui/viewer/viewer.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

namespace kinemark {

SampleStage::SampleStage(Workspace& workspace, Commands& commands, ReviewDesk& desk, Viewer* viewer)
    : m_workspace(workspace), m_commands(commands), m_desk(desk), m_viewer(viewer)
{
    auto* grid = new CropGrid(workspace, commands, desk);
    addWidget(viewer);
    addWidget(grid);
    connect(&workspace, &Workspace::modeChanged, this, [this] {
        if (m_workspace.mode() == Mode::Review) {
            m_viewer->setRestingTool(&m_desk.pad());
        }
    });
    connect(&desk.pad(), &RemarkPad::changed, viewer, qOverload<>(&QWidget::update));
    viewer->addOverlay([this](QPainter& painter, const QTransform& toView) {
        const SampleView* view = m_desk.current();
        for (const Remark& remark : view != nullptr ? view->openRemarks() : QList<Remark>()) {
            paintPin(painter, toView, m_workspace, remark);
        }
    });
    commands.bind(CommandId::CropGrid, [this] { toggleGrid(); });
    commands.bind(CommandId::Blink, [this] { blink(); });
    connect(&desk, &ReviewDesk::opened, this, [this] {
        const SampleView* view = m_desk.current();
        showGrid(m_commands.isOn(CommandId::CropGrid));
        m_commands.action(CommandId::Blink)
            ->setChecked(view != nullptr && view->item.sample.isDeleted() && view->comparison() != nullptr);
        blink();
    });
    connect(&desk, &ReviewDesk::judging, this, [this] {
        m_commands.action(CommandId::Blink)->setChecked(false);
        blink();
    });
    connect(grid, &CropGrid::frameChosen, &workspace.player(), &Player::seek);
    // Whoever moves the playhead wants to see the picture.
    connect(&workspace.player(), &Player::playheadChanged, this, [this] { showGrid(false); });
}

void SampleStage::showGrid(bool isWanted)
{
    const bool hasPictures = m_workspace.clip() != nullptr && m_workspace.clip()->hasVideo();
    const int page = isWanted && hasPictures && m_desk.current() != nullptr ? 1 : 0;
    if (currentIndex() != page) {
        // The focus would otherwise move on to a text field, which keeps the keys.
        window()->setFocus();
        setCurrentIndex(page);
    }
}

void SampleStage::toggleGrid()
{
    // After a look at one frame, the key leads back to the grid.
    const bool isWanted = m_desk.current() != nullptr ? currentIndex() == 0 : m_commands.isOn(CommandId::CropGrid);
    m_commands.action(CommandId::CropGrid)->setChecked(isWanted);
    if (m_desk.current() != nullptr) {
        isWanted ? m_workspace.player().pause() : m_workspace.player().play(Direction::Forward);
        showGrid(isWanted);
    }
}

void SampleStage::blink()
{
    const SampleView* view = m_desk.current();
    const Comparison* comparison = view != nullptr ? view->comparison() : nullptr;
    if (m_commands.isOn(CommandId::Blink) && comparison != nullptr) {
        m_viewer->setStandIn(Viewer::StandIn{comparison->before, view->lastLook->event.sample.track,
                                             withKeys(Tr::tr("As last scored ({Blink} goes back)"))});
        return;
    }
    if (m_commands.isOn(CommandId::Blink)) {
        const QString said = view != nullptr ? view->changeText() : QString();
        m_workspace.tell(said.isEmpty() ? Tr::tr("There is no earlier version to compare with.")
                                        : filled(Tr::tr("%1, %2: %3"), titleOf(view->item.sample, m_workspace.schema()),
                                                 framesText(view->item.sample.frames), said));
    }
    m_commands.action(CommandId::Blink)->setChecked(false);
    m_viewer->setStandIn(std::nullopt);
}

} // namespace kinemark
