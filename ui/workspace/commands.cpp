#include "ui/workspace/commands.h"

#include "ui/style/icons.h"
#include "ui/style/widgets.h"
#include "ui/workspace/preferences.h"
#include "ui/workspace/workspace.h"

#include <QMenuBar>

namespace kinemark {
namespace {

QAction* actionFor(const CommandSpec& spec, QWidget* window)
{
    auto* action = new QAction(spec.title, window);
    action->setCheckable(spec.traits.testFlag(Trait::Checkable));
    action->setChecked(spec.traits.testFlag(Trait::StartsOn));
    action->setAutoRepeat(spec.traits.testFlag(Trait::Repeats));
    // The style leaves no gap between a button's icon and its text.
    action->setIconText((spec.icon.isEmpty() ? "" : " ") + (spec.shortTitle.isEmpty() ? spec.title : spec.shortTitle));
    if (!spec.icon.isEmpty()) {
        action->setIcon(icon(spec.icon));
    }
    if (spec.traits.testFlag(Trait::Remembered)) {
        action->setChecked(preferences::isOn(spec.id, action->isChecked()));
        QObject::connect(action, &QAction::toggled, [id = spec.id](bool isOn) { preferences::setOn(id, isOn); });
    }
    window->addAction(action);
    return action;
}

} // namespace

Commands::Commands(Workspace& workspace, QWidget* window) : m_workspace(workspace), m_window(window)
{
    for (const Binding binding : allBindings()) {
        const CommandSpec& spec = specOf(binding.command);
        m_actions[binding] = actionFor(spec, window);
        // Connected first, so it runs before the handler.
        if (!spec.traits.testFlag(Trait::KeepsGesture)) {
            connect(m_actions[binding], &QAction::triggered, &workspace, &Workspace::interrupted);
        }
    }
    for (const auto signal : {&Workspace::projectChanged, &Workspace::modeChanged, &Workspace::clipChanged,
                              &Workspace::shownLabelsChanged}) {
        connect(&workspace, signal, this, &Commands::refresh);
    }
    takeKeys();
    refresh();
}

void Commands::takeKeys()
{
    for (const auto& [binding, action] : m_actions) {
        const QString& title = specOf(binding.command).title;
        action->setShortcuts(keysOf(binding));
        action->setToolTip(keysOf(binding).isEmpty() ? title : filled("%1  (%2)", title, keysText(binding)));
    }
    emit keysChanged();
}

void Commands::popUp(const QList<CommandId>& ids) const
{
    auto* menu = new QMenu(m_window);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const CommandId id : ids) {
        if (action(id)->isEnabled()) {
            menu->addAction(action(id));
        }
    }
    menu->isEmpty() ? menu->deleteLater() : menu->popup(QCursor::pos());
}

void Commands::bind(CommandId id, const std::function<void()>& handler)
{
    connect(action(id), &QAction::triggered, this, handler);
}

void Commands::bindDigits(CommandId id, const std::function<void(int)>& handler)
{
    for (int digit = 0; digit < 10; ++digit) {
        connect(m_actions.at({id, digit}), &QAction::triggered, this, [handler, digit] { handler(digit); });
    }
}

void Commands::fill(QMenuBar& bar) const
{
    std::map<Menu, QMenu*> menus;
    for (const CommandSpec& spec : commandTable()) {
        QMenu*& menu = menus[spec.menu];
        menu = menu != nullptr ? menu : bar.addMenu(titleOf(spec.menu));
        if (spec.traits.testFlag(Trait::StartsGroup)) {
            menu->addSeparator();
        }
        if (!spec.traits.testFlag(Trait::NotInMenu)) {
            menu->addAction(action(spec.id));
        }
    }
}

void Commands::refresh()
{
    const ProjectView& view = m_workspace.view();
    const bool hasVideo = m_workspace.player().video() != nullptr && m_workspace.mode() != Mode::Overview;
    // In the order of `Scope`.
    const std::array available{true,
                               m_workspace.hasProject(),
                               m_workspace.clip() != nullptr,
                               hasVideo,
                               hasVideo && m_workspace.mode() == Mode::Annotate,
                               hasVideo && m_workspace.mode() == Mode::Review,
                               m_workspace.clip() != nullptr && m_workspace.mode() == Mode::Inspect};
    for (const auto& [binding, each] : m_actions) {
        const CommandSpec& spec = specOf(binding.command);
        // What is under way becomes an undo step as soon as Undo interrupts it.
        const bool isIdle = (spec.id == CommandId::Undo && view.undoTitle.isEmpty() && !m_workspace.hasPreview()) ||
                            (spec.id == CommandId::Redo && view.redoTitle.isEmpty()) ||
                            ((spec.id == CommandId::Undo || spec.id == CommandId::Redo) &&
                             m_workspace.mode() != Mode::Annotate && m_workspace.mode() != Mode::Inspect);
        // Streams alone can be given intervals, but have no picture for boxes to be in.
        const bool lacksPicture =
            m_workspace.clip() != nullptr && !m_workspace.clip()->hasVideo() &&
            (spec.menu == Menu::Label || spec.menu == Menu::Joints || spec.id == CommandId::FillTubes ||
             spec.id == CommandId::Render || spec.id == CommandId::CropGrid || spec.id == CommandId::Paste ||
             spec.id == CommandId::PasteAsNew);
        each->setEnabled(available.at(static_cast<std::size_t>(spec.scope)) && !isIdle && !lacksPicture);
    }
    action(CommandId::Undo)
        ->setText(view.undoTitle.isEmpty() ? Tr::tr("Undo") : asMenuText(filled(Tr::tr("Undo: %1"), view.undoTitle)));
    action(CommandId::Redo)
        ->setText(view.redoTitle.isEmpty() ? Tr::tr("Redo") : asMenuText(filled(Tr::tr("Redo: %1"), view.redoTitle)));
}

} // namespace kinemark
