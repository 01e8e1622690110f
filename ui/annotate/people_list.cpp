#include "ui/annotate/people_list.h"

#include "render/figures.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

namespace kinemark {

PeopleList::PeopleList(Workspace& workspace, const Commands& commands)
    : RowList(Tr::tr("People on this frame"), Lines::One, {}), m_workspace(workspace)
{
    connect(this, &RowList::rowClicked, this, &PeopleList::choose);
    connect(this, &RowList::switchClicked, this, [this](qsizetype row, qsizetype which) {
        const TrackId person = m_listed[row];
        emit m_workspace.interrupted();
        SetAside aside = m_workspace.setAside();
        if (std::set<TrackId>& ids = which == 0 ? aside.locked : aside.hidden; ids.erase(person) == 0) {
            ids.insert(person);
        }
        if (aside.hidden.contains(person) && m_workspace.selection().includes(person)) {
            m_workspace.select(m_workspace.selection().toggled(person));
        }
        m_workspace.putAside(aside);
    });
    for (const auto signal : {&Workspace::selectionChanged, &Workspace::labelsChanged, &Workspace::setAsideChanged}) {
        connect(&workspace, signal, this, &PeopleList::refresh);
    }
    connect(&workspace.player(), &Player::shownChanged, this, &PeopleList::refresh);
    const auto explain = [this, &workspace] {
        const bool hasPicture = workspace.clip() == nullptr || workspace.clip()->hasVideo();
        setEmptyText(hasPicture ? withKeys(Tr::tr(
                                      "Nobody is labelled here. Press {NewPerson}, then drag a box around a person."))
                                : Tr::tr("Boxes and joints need the clip's video."));
    };
    connect(&commands, &Commands::keysChanged, this, explain);
    connect(&workspace, &Workspace::clipChanged, this, explain);
    explain();
}

void PeopleList::refresh()
{
    std::vector<Figure> figures = figuresAt(m_workspace.shownLabels(), m_workspace.schema(), m_workspace.frame());
    std::erase_if(figures, [](const Figure& figure) { return !figure.track; });
    m_listed.clear();
    std::ranges::transform(figures, std::back_inserter(m_listed), [](const Figure& figure) { return *figure.track; });
    setRows(m_listed.size(), [this, listed = std::move(figures)](qsizetype row) -> ListRow {
        const Figure& figure = listed[row];
        const SetAside& aside = m_workspace.setAside();
        return {.badge = toText(*figure.number),
                .colour = figure.colour,
                .title = figure.actionClass ? m_workspace.schema().nameOf(*figure.actionClass) : QString(),
                .detail = figure.actionClass ? QString() : Tr::tr("no action"),
                .status = figure.box && !figure.box->visible ? Tr::tr("invisible") : QString(),
                .switches = {{"lock", Tr::tr("Lock or unlock"), aside.locked.contains(*figure.track)},
                             {"eye-slash", Tr::tr("Hide or show"), aside.hidden.contains(*figure.track)}},
                .isSelected = m_workspace.selection().includes(figure.track)};
    });
    setMarkedRow(m_listed.indexOf(m_workspace.selection().person.value_or(TrackId())));
}

void PeopleList::choose(qsizetype row, Qt::KeyboardModifiers modifiers)
{
    Selection selection{.person = m_listed[row]};
    if (modifiers.testFlag(Qt::ControlModifier)) {
        selection = m_workspace.selection().toggled(m_listed[row]);
    } else if (modifiers.testFlag(Qt::ShiftModifier) && markedRow() >= 0) {
        QList<TrackId> between = m_listed.mid(std::min(row, markedRow()), std::abs(row - markedRow()) + 1);
        if (row < markedRow()) {
            std::ranges::reverse(between);
        }
        selection = Selection::of(between);
    }
    emit m_workspace.interrupted();
    m_workspace.select(selection);
}

} // namespace kinemark
