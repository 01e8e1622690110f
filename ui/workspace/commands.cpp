#include "ui/workspace/commands.h"

#include "ui/style/icons.h"
#include "ui/style/widgets.h"
#include "ui/workspace/workspace.h"

#include <QMenuBar>

namespace kinemark {
namespace {

QAction* actionFor(const CommandSpec& spec, const QString& keys, QWidget* window)
{
    auto* action = new QAction(spec.title, window);
    action->setShortcuts(QKeySequence::listFromString(keys));
    action->setCheckable(spec.traits.testFlag(Trait::Checkable));
    action->setAutoRepeat(spec.traits.testFlag(Trait::Repeats));
    // The style leaves no gap between a button's icon and its text.
    action->setIconText((spec.icon.isEmpty() ? "" : " ") + (spec.shortTitle.isEmpty() ? spec.title : spec.shortTitle));
    action->setToolTip(keys.isEmpty() ? spec.title : filled("%1  (%2)", spec.title, keysText(spec)));
    if (!spec.icon.isEmpty()) {
        action->setIcon(icon(spec.icon));
    }
    window->addAction(action);
    return action;
}

} // namespace

Commands::Commands(Workspace& workspace, QWidget* window) : m_workspace(workspace)
{
    for (const CommandSpec& spec : commandTable()) {
        const bool isDigits = spec.traits.testFlag(Trait::Digits);
        for (int digit = 0; digit < (isDigits ? 10 : 1); ++digit) {
            QAction* made = actionFor(spec, isDigits ? toText(digit) : spec.keys, window);
            m_actions[spec.id].append(made);
            // Connected first, so it runs before the handler.
            if (!spec.traits.testFlag(Trait::KeepsGesture)) {
                connect(made, &QAction::triggered, &workspace, &Workspace::interrupted);
            }
        }
    }
    for (const auto signal : {&Workspace::projectChanged, &Workspace::modeChanged, &Workspace::clipChanged,
                              &Workspace::shownLabelsChanged}) {
        connect(&workspace, signal, this, &Commands::refresh);
    }
    refresh();
}

void Commands::bind(CommandId id, const std::function<void()>& handler)
{
    connect(action(id), &QAction::triggered, this, handler);
}

void Commands::bindDigits(CommandId id, const std::function<void(int)>& handler)
{
    for (int digit = 0; digit < m_actions.at(id).size(); ++digit) {
        connect(m_actions.at(id)[digit], &QAction::triggered, this, [handler, digit] { handler(digit); });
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

bool Commands::isAvailable(Scope scope) const
{
    const bool hasVideo = m_workspace.player().video() != nullptr;
    switch (scope) {
    case Scope::Always:
        return true;
    case Scope::Project:
        return m_workspace.hasProject();
    case Scope::Clip:
        return m_workspace.clip() != nullptr;
    case Scope::Video:
        return hasVideo;
    case Scope::Annotate:
        return hasVideo && m_workspace.mode() == Mode::Annotate;
    case Scope::Review:
        break;
    }
    return hasVideo && m_workspace.mode() == Mode::Review;
}

void Commands::refresh()
{
    const ProjectView& view = m_workspace.view();
    for (const CommandSpec& spec : commandTable()) {
        // What is under way becomes an undo step as soon as Undo interrupts it.
        const bool isIdle = (spec.id == CommandId::Undo && view.undoTitle.isEmpty() && !m_workspace.hasPreview()) ||
                            (spec.id == CommandId::Redo && view.redoTitle.isEmpty());
        for (QAction* each : m_actions.at(spec.id)) {
            each->setEnabled(isAvailable(spec.scope) && !isIdle);
        }
    }
    action(CommandId::Undo)
        ->setText(view.undoTitle.isEmpty() ? Tr::tr("Undo") : asMenuText(filled(Tr::tr("Undo: %1"), view.undoTitle)));
    action(CommandId::Redo)
        ->setText(view.redoTitle.isEmpty() ? Tr::tr("Redo") : asMenuText(filled(Tr::tr("Redo: %1"), view.redoTitle)));
}

} // namespace kinemark
