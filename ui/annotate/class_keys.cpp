#include "ui/annotate/class_keys.h"

#include "edit/action_edits.h"
#include "edit/editing.h"
#include "render/colours.h"
#include "ui/style/picker.h"
#include "ui/style/widgets.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/preferences.h"
#include "ui/workspace/workspace.h"

namespace kinemark {

ClassKeys::ClassKeys(Workspace& workspace, Commands& commands, QWidget* over)
    : m_workspace(workspace), m_over(over), m_group(preferences::classGroup())
{
    commands.bindDigits(CommandId::ClassDigit, [this](int digit) {
        // As the keys lie: 1 is the first class and 0 the tenth.
        if (const QList<ActionClass> classes = m_workspace.schema().classesIn(group());
            (digit + 9) % 10 < classes.size()) {
            give(classes[(digit + 9) % 10].id);
        }
    });
    commands.bind(CommandId::FindClass, [this] {
        if (const auto found = target(m_workspace.selection())) {
            ask(*found);
        }
    });
    commands.bind(CommandId::NextClassGroup, [this] {
        const QStringList groups = m_workspace.schema().classGroups();
        setGroup(groups.value(groups.indexOf(group()) + 1, groups.value(0)));
    });
    connect(&commands, &Commands::keysChanged, this, &ClassKeys::groupChanged);
}

QString ClassKeys::group() const
{
    const QStringList groups = m_workspace.schema().classGroups();
    return groups.contains(m_group) ? m_group : groups.value(0);
}

void ClassKeys::setGroup(const QString& group)
{
    if (std::exchange(m_group, group) != group) {
        preferences::setClassGroup(group);
        emit groupChanged();
    }
}

ListRow ClassKeys::rowOf(const ActionClass& entry) const
{
    const int place = static_cast<int>(m_workspace.schema().classesIn(group()).indexOf(entry));
    const QString key = place < 10 ? keysText({CommandId::ClassDigit, (place + 1) % 10}) : toText(place + 1);
    return {
        .badge = place >= 0 ? key : QString(), .colour = colourOf(m_workspace.schema(), entry.id), .title = entry.name};
}

std::optional<ClassKeys::Target> ClassKeys::target(const Selection& selection)
{
    // A class may be given while playing.
    if (!m_workspace.checkMayLabel()) {
        return std::nullopt;
    }
    Target found{selection, m_workspace.frame(), m_workspace.markedRange()};
    const Action* action = m_workspace.selectedAction();
    if (found.marked || (selection.person && action != nullptr && !action->frames.contains(found.frame))) {
        found.selection.action.reset();
    }
    if (!found.marked && !found.selection.person && !found.selection.action) {
        m_workspace.tell(withKeys(Tr::tr("Click a person to give them an action, or mark a range with {MarkIn} and "
                                         "{MarkOut} to make an interval.")));
        return std::nullopt;
    }
    return found;
}

void ClassKeys::give(ClassId actionClass)
{
    if (const auto found = target(m_workspace.selection())) {
        give(*found, actionClass);
    }
}

void ClassKeys::askForInterval()
{
    if (const auto found = target({})) {
        ask(*found);
    }
}

void ClassKeys::give(const Target& target, ClassId actionClass)
{
    const Annotations& labels = m_workspace.labels();
    const Schema& schema = m_workspace.schema();
    const ActionClass* entry = findById(schema.classes, actionClass);
    if (entry == nullptr) {
        return;
    }
    setGroup(entry->parent);
    Result<Change> change;
    if (target.selection.action) {
        change = reclassAction(labels, schema, *target.selection.action, actionClass);
    } else if (target.selection.person) {
        m_workspace.select(Selection::of(m_workspace.selection().people()));
        change = editEach(labels, target.selection.people(), [&](const Track& track) {
            return setTube(labels, schema, track.id, actionClass,
                           target.marked.value_or(classReach(labels, track, target.frame)));
        });
    } else if (target.marked) {
        change = addInterval(schema, ActionId::random(), actionClass, *target.marked);
    }
    if (m_workspace.submit(change)) {
        m_workspace.setMarks({});
    }
}

void ClassKeys::ask(const Target& target)
{
    const Track* track = target.selection.person ? m_workspace.labels().find(*target.selection.person) : nullptr;
    QString who = track != nullptr ? filled(Tr::tr("Person %1"), track->header.number) : Tr::tr("Interval");
    who = target.selection.others.isEmpty() ? who : filled(Tr::tr("%1 people"), target.selection.people().size());
    const QString when = target.marked ? framesText(*target.marked) : filled(Tr::tr("at frame %1"), target.frame);
    auto* picker = new Picker(m_over, target.selection.action ? Tr::tr("Another class for this action")
                                                              : filled("%1, %2", who, when));
    QLabel* definition = makeWrappedLabel();
    picker->addFooter(definition);

    QList<ActionClass> classes = m_workspace.schema().classes;
    std::stable_partition(classes.begin(), classes.end(),
                          [held = group()](const ActionClass& entry) { return entry.parent == held; });
    QList<Offer> offers;
    for (const ActionClass& entry : std::as_const(classes)) {
        ListRow row = rowOf(entry);
        row.status = entry.parent;
        const auto show = [definition, text = entry.definition] {
            definition->setText(text);
            definition->setVisible(!text.isEmpty());
        };
        offers.append({row,
                       entry.fullName(),
                       {row.badge, entry.name},
                       [this, target, id = entry.id] { give(target, id); },
                       show});
    }
    picker->ask(offers, {380, 400});
}

} // namespace kinemark
