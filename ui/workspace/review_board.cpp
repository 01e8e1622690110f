#include "ui/workspace/review_board.h"

#include "project/cross_check.h"
#include "ui/style/theme.h"
#include "ui/workspace/workspace.h"

#include <QtConcurrentRun>

namespace kinemark {
namespace {

std::shared_ptr<const Survey> surveyOf(std::span<const Sample> samples, const QList<ReviewEvent>& events,
                                       const Policy& policy)
{
    auto survey = std::make_shared<Survey>();
    survey->items = reviewItems(samples, {events.constData(), static_cast<std::size_t>(events.size())}, policy);
    for (const ReviewItem& item : survey->items) {
        ++survey->tally[item.standing.state];
        if (item.standing.state != ReviewState::Draft) {
            survey->beyondDraft[item.sample.track].push_back(&item);
        }
        if (item.standing.awaitsResubmission) {
            survey->returned.push_back(&item);
        }
    }
    return survey;
}

} // namespace

ReviewBoard::ReviewBoard(Workspace& workspace) : m_workspace(workspace)
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &ReviewBoard::takeSurvey);
    connect(&workspace, &Workspace::labelsChanged, this, &ReviewBoard::recompute);
    connect(&workspace, &Workspace::reviewRowsChanged, this, &ReviewBoard::readEvents);
    connect(&workspace, &Workspace::clipChanged, this, [this] {
        m_survey = std::make_shared<Survey>();
        emit changed();
        readEvents();
    });
}

ReviewBoard::~ReviewBoard()
{
    m_watcher.waitForFinished();
}

const ReviewItem* ReviewBoard::find(std::optional<SampleId> id) const
{
    const auto found =
        id ? std::ranges::find(items(), *id, [](const ReviewItem& item) { return item.sample.id; }) : items().end();
    return found == items().end() ? nullptr : &*found;
}

void ReviewBoard::recompute()
{
    m_isOutdated = m_isComputing;
    if (!m_isComputing && m_workspace.clip() != nullptr) {
        m_isComputing = true;
        m_watcher.setFuture(QtConcurrent::run([this, clip = *m_workspace.clip(), labels = m_workspace.labels(),
                                               events = m_events, policy = m_workspace.view().catalog.policy] {
            return surveyOf(m_cache.samplesOf(clip, labels, policy), events, policy);
        }));
    }
}

void ReviewBoard::takeSurvey()
{
    m_isComputing = false;
    if (m_isOutdated) {
        recompute();
        return;
    }
    m_survey = m_watcher.result();
    emit changed();
}

void ReviewBoard::readEvents()
{
    m_events.clear();
    if (const Clip* clip = m_workspace.clip()) {
        m_workspace.succeeded(
            m_workspace.read({}, Duration::Short, [&, id = clip->id](Project& project, const Progress&) -> Result<> {
                ASSIGN_OR_RETURN(const auto events, reviewEventsOf(project, id));
                m_events = {events.begin(), events.end()};
                return {};
            }));
    }
    // At once, since the next sample to score depends on it.
    std::vector<Sample> samples;
    std::ranges::transform(items(), std::back_inserter(samples), &ReviewItem::sample);
    m_survey = surveyOf(samples, m_events, m_workspace.view().catalog.policy);
    m_isOutdated = m_isComputing;
    emit changed();
}

QColor colourOf(ReviewState state)
{
    const Theme& colours = theme();
    return std::array{colours.muted, colours.accent, colours.warning, colours.good, colours.bad, colours.faint}.at(
        static_cast<std::size_t>(state));
}

} // namespace kinemark
