#include "ui/workspace/review_board.h"

#include "project/cross_check.h"
#include "ui/style/theme.h"
#include "ui/workspace/workspace.h"

#include <QtConcurrentRun>

namespace kinemark {

ReviewBoard::ReviewBoard(Workspace& workspace) : m_workspace(workspace)
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &ReviewBoard::takeSamples);
    connect(&workspace, &Workspace::labelsChanged, this, &ReviewBoard::recompute);
    connect(&workspace, &Workspace::reviewRowsChanged, this, &ReviewBoard::readEvents);
    connect(&workspace, &Workspace::clipChanged, this, [this] {
        m_samples.clear();
        m_isOutdated = m_isComputing;
        readEvents();
    });
}

ReviewBoard::~ReviewBoard()
{
    m_watcher.waitForFinished();
}

const ReviewItem* ReviewBoard::find(std::optional<SampleId> id) const
{
    const auto found = std::ranges::find_if(m_items, [id](const ReviewItem& item) { return item.sample.id == id; });
    return found == m_items.end() ? nullptr : &*found;
}

void ReviewBoard::recompute()
{
    m_isOutdated = m_isComputing;
    if (!m_isComputing && m_workspace.clip() != nullptr) {
        m_isComputing = true;
        m_watcher.setFuture(
            QtConcurrent::run(samplesOf, *m_workspace.clip(), m_workspace.labels(), m_workspace.view().catalog.policy));
    }
}

void ReviewBoard::takeSamples()
{
    m_isComputing = false;
    if (m_isOutdated) {
        recompute();
        return;
    }
    m_samples = m_watcher.result();
    derive();
}

void ReviewBoard::readEvents()
{
    m_events.clear();
    if (const Clip* clip = m_workspace.clip()) {
        m_workspace.succeeded(
            m_workspace.read({}, Duration::Short, [&, id = clip->id](Project& project, const Progress&) -> Result<> {
                ASSIGN_OR_RETURN(m_events, reviewEventsOf(project, id));
                return {};
            }));
    }
    derive();
}

void ReviewBoard::derive()
{
    m_items = reviewItems(m_samples, m_events, m_workspace.view().catalog.policy);
    emit changed();
}

QColor colourOf(ReviewState state)
{
    const Theme& colours = theme();
    return std::array{colours.muted, colours.accent, colours.warning, colours.good, colours.bad, colours.faint}.at(
        static_cast<std::size_t>(state));
}

} // namespace kinemark
