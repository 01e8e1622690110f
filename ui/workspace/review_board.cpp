#include "ui/workspace/review_board.h"
#include "ui/style/theme.h"
#include "ui/workspace/workspace.h"
#include <QtConcurrentRun>

namespace kinemark {
namespace {

std::shared_ptr<const Survey> surveyOf(ClipId clip, std::span<const Sample> samples, const QList<ReviewEvent>& events,
                                       const Policy& policy)
{
    auto survey = std::make_shared<Survey>();
    survey->events = events;
    survey->items = reviewItems(clip, samples, events, policy);
    for (const ReviewItem& item : survey->items) {
        ++survey->tally[item.standing.state];
        if (item.standing.state != ReviewState::Draft && !item.sample.isDeleted()) {
            survey->beyondDraft[item.sample.track].push_back(&item);
        }
    }
    return survey;
}

} // namespace

ReviewBoard::ReviewBoard(Workspace& workspace) : m_workspace(workspace)
{
    // Longer than a held key's beat, so that a survey does not take the processor from the painting of edits.
    m_rest.setInterval(60);
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &ReviewBoard::startSurvey);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &ReviewBoard::takeSurvey);
    connect(&workspace, &Workspace::labelsChanged, this, &ReviewBoard::recompute);
    connect(&workspace, &Workspace::reviewRowsChanged, this, &ReviewBoard::readEvents);
    connect(&workspace, &Workspace::clipChanged, this, [this] {
        if (std::exchange(m_storedPath, m_workspace.view().path) != m_workspace.view().path) {
            m_stored = {};
        }
        m_events.clear();
        m_samples.clear();
        readEvents();
    });
    const auto readOthers = [this] {
        m_workspace.succeeded(readClips(ProjectReview::Clips::Submitted));
        publish(m_survey);
    };
    connect(&workspace, &Workspace::clipOpened, this, readOthers);
    connect(&workspace, &Workspace::changedOutside, this, [this] {
        // Rows from other copies can come before those that were read.
        m_events.clear();
        readEvents();
        // Somebody who is labelling is not made to wait for every edit in other people's clips.
        m_workspace.succeeded(readClips(m_workspace.mode() == Mode::Annotate ? ProjectReview::Clips::WithNewRows
                                                                             : ProjectReview::Clips::Submitted));
        publish(m_survey);
    });
    connect(&workspace, &Workspace::modeChanged, this, [this, readOthers] {
        if (m_workspace.mode() == Mode::Review && !m_workspace.isLent()) {
            readOthers();
        }
    });
    connect(&workspace, &Workspace::teamChanged, this, [this, readOthers] {
        if (m_workspace.clip() != nullptr) {
            publish(surveyOf(m_workspace.clip()->id, m_samples, m_events, m_workspace.view().catalog.policy));
            recompute();
            readOthers();
        }
    });
}

ReviewBoard::~ReviewBoard()
{
    m_watcher.waitForFinished();
}

void ReviewBoard::publish(std::shared_ptr<const Survey> survey)
{
    // The panels hold pointers into the old ones until they have heard.
    const ProjectReview old = std::exchange(m_project, m_stored);
    const auto oldSurvey = std::exchange(m_survey, std::move(survey));
    if (m_workspace.clip() != nullptr) {
        m_project.put(m_workspace.clip()->id, m_survey);
    }
    emit changed();
}

void ReviewBoard::recompute()
{
    m_isOutdated = m_isComputing && !m_rest.isActive();
    if (!m_isOutdated) {
        m_isComputing = true;
        m_rest.start();
    }
}

void ReviewBoard::startSurvey()
{
    m_isOutdated = false;
    m_isComputing = m_workspace.clip() != nullptr;
    if (m_isComputing) {
        m_watcher.setFuture(QtConcurrent::run([this, clip = *m_workspace.clip(), labels = m_workspace.labels(),
                                               events = m_events, policy = m_workspace.view().catalog.policy] {
            std::vector<Sample> samples = m_cache.samplesOf(clip, labels, policy);
            auto survey = surveyOf(clip.id, samples, events, policy);
            return std::make_shared<Outcome>(std::move(samples), std::move(survey));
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
    const auto outcome = m_watcher.result();
    m_samples = std::move(outcome->samples);
    publish(std::move(outcome->survey));
}

void ReviewBoard::readEvents()
{
    const Clip clip = m_workspace.clip() != nullptr ? *m_workspace.clip() : Clip();
    if (m_workspace.clip() != nullptr) {
        m_workspace.succeeded(m_workspace.read({}, Duration::Short, [&](Project& project, const Progress&) -> Result<> {
            ASSIGN_OR_RETURN(const auto added, reviewEventsOf(project, clip.id, m_events.size()));
            m_events += added;
            if (!m_events.isEmpty() && (m_isComputing || m_samples.empty())) {
                ASSIGN_OR_RETURN(auto listed, listedSamples(project, clip));
                m_samples = std::move(listed).value_or(m_samples);
            }
            return {};
        }));
    }
    m_isOutdated = m_isComputing;
    // At once, since the next sample to score depends on it. Without samples, every row would look like a deletion.
    publish(surveyOf(clip.id, m_samples, m_samples.empty() ? QList<ReviewEvent>() : m_events,
                     m_workspace.view().catalog.policy));
}

Result<> ReviewBoard::readClips(ProjectReview::Clips which)
{
    const auto outdated = [&](Project& project, const Progress&) { return m_stored.outdated(project, which); };
    ASSIGN_OR_RETURN(QList<Clip> clips, m_workspace.read<QList<Clip>>({}, Duration::Short, outdated));
    if (which != ProjectReview::Clips::All && m_workspace.clip() != nullptr) {
        clips.removeIf([this](const Clip& clip) { return clip.id == m_workspace.clip()->id; });
    }
    ProjectReview read = m_stored;
    const auto update = [&](Project& project, const Progress& progress) {
        return read.update(project, clips, progress);
    };
    Result<> outcome =
        clips.isEmpty() ? Result<>() : m_workspace.read(Tr::tr("Going through the clips…"), Duration::Long, update);
    m_stored = std::move(read);
    return outcome;
}

Result<ProjectReview> ReviewBoard::readAll()
{
    return readClips(ProjectReview::Clips::All).transform([this] { return m_stored; });
}

QColor colourOf(ReviewState state)
{
    const Theme& colours = theme();
    return std::array{colours.muted, colours.accent, colours.warning, colours.good, colours.bad, colours.faint}.at(
        static_cast<std::size_t>(state));
}

} // namespace kinemark
