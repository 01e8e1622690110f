#include "ui/inspect/mistake_tour.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

namespace kinemark {

MistakeTour::MistakeTour(Workspace& workspace, Commands& commands, LayerSet& layers, const Inspection& inspection)
    : m_workspace(workspace), m_layers(layers), m_inspection(inspection)
{
    commands.bind(CommandId::NextSample, [this] { step(Direction::Forward); });
    commands.bind(CommandId::PreviousSample, [this] { step(Direction::Backward); });
    commands.bind(CommandId::Cancel, [this] { close(); });
    connect(&inspection, &Inspection::changed, this, &MistakeTour::takeResults);
    connect(&layers, &LayerSet::activeChanged, this, &MistakeTour::takeResults);
    connect(&workspace, &Workspace::modeChanged, this, &MistakeTour::close);
    connect(&workspace, &Workspace::leavingClip, this, &MistakeTour::close);
}

void MistakeTour::takeResults()
{
    const auto own = m_layers.active() != nullptr ? m_inspection.resultOf(m_layers.active()->name) : nullptr;
    const auto rivals = m_inspection.resultOf(m_rival) != own ? m_inspection.resultOf(m_rival) : nullptr;
    if (own == m_own && rivals == m_rivals) {
        return;
    }
    if (own && std::exchange(m_task, own->settings.task).value_or(own->settings.task) != own->settings.task) {
        m_filter = {};
        close();
    }
    m_own = own;
    m_rivals = rivals;
    m_unshared = own && rivals ? notAmong(own->mistakes, rivals->mistakes) : std::vector<Mistake>();
    applyFilter();
}

void MistakeTour::applyFilter()
{
    MistakeFilter anyKind = m_filter;
    anyKind.kind.reset();
    m_listed.clear();
    m_counts.clear();
    m_row = -1;
    for (const Mistake& mistake : m_own && !m_rivals ? m_own->mistakes : m_unshared) {
        if (!anyKind.passes(mistake)) {
            continue;
        }
        ++m_counts[mistake.kind];
        if (m_filter.passes(mistake)) {
            const bool isCurrent =
                m_current && m_current->kind == mistake.kind && m_current->frames == mistake.frames &&
                m_current->truth.key() == mistake.truth.key() && m_current->predicted.key() == mistake.predicted.key();
            m_row = isCurrent ? std::ssize(m_listed) : m_row;
            m_listed.push_back(&mistake);
        }
    }
    emit listChanged();
}

void MistakeTour::setFilter(const MistakeFilter& filter)
{
    m_filter = filter;
    m_next = 0;
    applyFilter();
}

void MistakeTour::setRival(const QString& layer)
{
    m_rival = layer;
    m_next = 0;
    takeResults();
}

void MistakeTour::step(Direction direction)
{
    const qsizetype count = std::ssize(m_listed);
    if (m_workspace.mode() == Mode::Inspect && count == 0) {
        m_workspace.tell(m_inspection.isCurrent() ? Tr::tr("No errors are listed.") : Tr::tr("Still evaluating…"));
    } else if (m_workspace.mode() == Mode::Inspect) {
        open((m_row >= 0 ? m_row + count + signOf(direction) : m_next) % count);
    }
}

void MistakeTour::open(qsizetype row)
{
    const Mistake mistake = *m_listed.at(row);
    if (m_workspace.clip()->id != mistake.clip && m_workspace.view().catalog.find(mistake.clip) != nullptr) {
        m_workspace.openClip(mistake.clip);
    }
    if (m_workspace.clip()->id != mistake.clip) {
        return;
    }
    m_workspace.goTo({.person = mistake.truth.track, .action = mistake.truth.action}, mistake.worst);
    emit m_workspace.focusRequested(areaOf(mistake, m_workspace.labels(), mistake.worst));
    m_current = mistake;
    m_row = row < std::ssize(m_listed) ? row : -1;
    m_next = row;
    emit currentChanged();
}

void MistakeTour::close()
{
    m_row = -1;
    if (std::exchange(m_current, std::nullopt)) {
        emit currentChanged();
    }
}

} // namespace kinemark
