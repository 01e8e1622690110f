#include "ui/annotate/tube_list.h"

#include "project/queries.h"
#include "render/colours.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

namespace kinemark {

TubeList::TubeList(Workspace& workspace, Commands& commands)
    : RowList(Tr::tr("Tubes to fill"), Lines::Two, {}), m_workspace(workspace)
{
    // A run of edits need not go through all tubes each time.
    m_rest.setSingleShot(true);
    m_rest.setInterval(200);
    connect(&m_rest, &QTimer::timeout, this, &TubeList::refresh);
    connect(&workspace, &Workspace::labelsChanged, &m_rest, qOverload<>(&QTimer::start));
    connect(&workspace, &Workspace::clipChanged, this, [this] {
        m_opened.reset();
        refresh();
    });
    connect(this, &RowList::rowClicked, this, [this](qsizetype row) { open(m_tubes.at(row)); });
    commands.bind(CommandId::NextTubeToFill, [this] { openNext(); });
}

void TubeList::refresh()
{
    m_tubes = tubesToFill(m_workspace.labels());
    setEmptyText(
        withKeys(Tr::tr("No tube in this clip lacks boxes; {NextTubeToFill} looks in the others.\n\nTo mark one for "
                        "somebody to fill: draw its first box, go to its last frame, and give the class.")));
    setRows(std::ssize(m_tubes), [this](qsizetype row) { return rowOf(m_tubes[row]); });
    const auto opened = std::ranges::find(m_tubes, m_opened ? m_opened->second : ActionId(), &UnfilledTube::id);
    setMarkedRow(opened == m_tubes.end() ? -1 : opened - m_tubes.begin());
    emit countChanged();
}

ListRow TubeList::rowOf(const UnfilledTube& tube) const
{
    const Action* action = m_workspace.labels().find(tube.id);
    if (action == nullptr || !action->actor) {
        return {};
    }
    const PersonNumber number = m_workspace.labels().find(*action->actor)->header.number;
    return {.badge = toText(number),
            .colour = colourOf(number),
            .title = m_workspace.schema().nameOf(action->actionClass),
            .detail = framesText(action->frames),
            .status = filled(Tr::tr("%1 to fill"), tube.missing)};
}

void TubeList::open(UnfilledTube tube)
{
    emit m_workspace.interrupted();
    if (const Action* action = m_workspace.labels().find(tube.id)) {
        m_opened = {action->frames.first, action->id};
        m_workspace.tell(filled(withKeys(Tr::tr("“%1” on %2. {TrackForward} tracks to its end; or go ahead and drag "
                                                "the outline into place. {NextTubeToFill} goes on.")),
                                m_workspace.schema().nameOf(action->actionClass), framesText(action->frames)));
        m_workspace.goTo({.person = action->actor}, tube.resumeFrom);
    }
    refresh();
}

void TubeList::goToNextClip()
{
    const auto search = [from = m_workspace.clip()->id](Project& project, const Progress& progress) {
        return nextClipWhere(
            project, from, [](const Annotations& labels) { return !tubesToFill(labels).empty(); }, progress);
    };
    if (const auto found =
            m_workspace.read<std::optional<ClipId>>(Tr::tr("Looking for tubes to fill…"), Duration::Long, search);
        m_workspace.succeeded(found) && *found) {
        m_workspace.openClip(**found);
    }
}

void TubeList::openNext()
{
    refresh();
    const auto next = std::ranges::find_if(m_tubes, [this](const UnfilledTube& tube) {
        return std::pair(m_workspace.labels().find(tube.id)->frames.first, tube.id) > m_opened;
    });
    if (next != m_tubes.end()) {
        open(*next);
        return;
    }
    goToNextClip();
    m_tubes.empty() ? m_workspace.tell(Tr::tr("No tube in this project lacks boxes.")) : open(m_tubes.front());
}

} // namespace kinemark
