#include "ui/views/view_bar.h"
#include "ui/style/widgets.h"
#include "ui/views/pane_grid.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/key_map.h"
#include "ui/workspace/view_set.h"
#include "ui/workspace/workspace.h"
#include "views/view_names.h"
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QTextDocument>
#include <QToolButton>

namespace kinemark {

ViewBar::ViewBar(Workspace& workspace, Commands& commands, const ViewSet& views, PaneGrid& grid)
    : m_workspace(workspace), m_views(views), m_grid(grid), m_buttons(makeLayout<QHBoxLayout>(nullptr, {}, 3)),
      m_offsets(makeClippedLabel("small")), m_recordingTools(new QWidget)
{
    setRole(this, "topBar");
    auto* tools = makeLayout<QHBoxLayout>(m_recordingTools, {}, 2);
    for (const CommandId id : {CommandId::MatchMoment, CommandId::EditOffsets, CommandId::CopyToViews}) {
        tools->addWidget(makeToolButton(commands.action(id), Qt::ToolButtonTextBesideIcon));
    }
    QToolButton* panes = makeToolButton(commands.action(CommandId::ChoosePanes), Qt::ToolButtonTextBesideIcon);
    auto* row = makeLayout<QHBoxLayout>(this, {8, 2, 8, 3}, 2);
    row->addLayout(m_buttons);
    row->addSpacing(8);
    row->addWidget(m_offsets, 1);
    row->addWidget(m_recordingTools);
    row->addWidget(panes);
    row->addWidget(makeToolButton(commands.action(CommandId::SideBySide)));
    commands.bind(CommandId::ChoosePanes, [this, panes] { showPaneMenu(panes); });
    connect(&views, &ViewSet::clipsChanged, this, &ViewBar::listViews);
    connect(&views, &ViewSet::changed, this, &ViewBar::describeOffsets);
    hide();
}

void ViewBar::listViews()
{
    while (const std::unique_ptr<QLayoutItem> item{m_buttons->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    const Recording& views = m_views.views();
    for (const TimedView& view : views.size() > 1 ? std::span(views) : std::span<const TimedView>()) {
        QToolButton* button = makeToolButton(nullptr, Qt::ToolButtonTextOnly, "chip");
        button->setText(asMenuText(
            fontMetrics().elidedText(cameraOf(view.clip), Qt::ElideMiddle, static_cast<int>(270 / views.size()))));
        button->setAccessibleName(filled(Tr::tr("Label %1"), view.clip.name));
        button->setToolTip(withKeys(Tr::tr("Label this view  ({NextView})")));
        button->setMinimumWidth(30);
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(view.clip.id == m_views.open()->clip.id);
        connect(button, &QToolButton::clicked, this, [this, id = view.clip.id] { m_workspace.openClip(id); });
        m_buttons->addWidget(button);
    }
    m_recordingTools->setVisible(views.size() > 1);
    setVisible(views.size() > 1 || (views.size() == 1 && !views.front().clip.view.streams.isEmpty()));
}

void ViewBar::describeOffsets()
{
    const Recording& views = m_views.views();
    QStringList parts;
    bool isWarning = false;
    for (const TimedView& view : views) {
        if (const TimedView& reference = views[referencePlace(views)]; &view != &reference) {
            const Offset offset = offsetOf(view, reference);
            const QString known =
                describe(Offset{offset.frames}) + (std::abs(offset.speed - 1) > 5e-5 ? Tr::tr(", drifts") : QString());
            const bool isKnown = view.clip.view.alignment && reference.clip.view.alignment;
            parts.append(filled("%1: %2", cameraOf(view.clip), isKnown ? known : Tr::tr("no offset yet")));
            isWarning = isWarning || !isKnown;
        }
    }
    if (const TimedView* marked = m_views.mark() ? m_views.find(m_views.mark()->clip) : nullptr) {
        parts = {filled(Tr::tr("Find frame %1 of %2 in another view"), m_views.mark()->frame, cameraOf(marked->clip))};
        isWarning = true;
    }
    m_offsets->setText(parts.join("  ·  "));
    m_offsets->setToolTip(Qt::convertFromPlainText(parts.join(u'\n')));
    setRole(m_offsets, isWarning ? "warning" : "small");
}

void ViewBar::showPaneMenu(const QWidget* button)
{
    auto* menu = new QMenu(window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    std::optional<StreamKind> kind;
    for (const PaneKey& key : m_grid.possiblePanes()) {
        if (std::exchange(kind, key.stream) != key.stream) {
            menu->addSeparator();
        }
        const Clip& clip = m_views.views().at(placeAmong(key.clip, m_views.views())).clip;
        QAction* choice = menu->addAction(asMenuText(titleOf(clip, key.stream)), this,
                                          [this, key](bool isOn) { m_grid.choose(key, isOn); });
        choice->setCheckable(true);
        choice->setChecked(m_grid.isChosen(key));
    }
    menu->isEmpty() ? menu->deleteLater()
                    : menu->popup(isVisible() ? button->mapToGlobal(button->rect().bottomLeft()) : QCursor::pos());
}

} // namespace kinemark
