#include "ui/inspect/inspection.h"
#include "project/evaluating.h"
#include "ui/workspace/workspace.h"
#include <QtConcurrentRun>

namespace kinemark {

Inspection::Inspection(Workspace& workspace, LayerSet& layers) : m_workspace(workspace), m_layers(layers)
{
    m_rest.setSingleShot(true);
    m_rest.setInterval(120);
    connect(&m_rest, &QTimer::timeout, this, &Inspection::work);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Inspection::take);
    connect(&layers, &LayerSet::changed, this, &Inspection::schedule);
    connect(&layers, &LayerSet::settingsChanged, this, &Inspection::schedule);
    connect(&workspace, &Workspace::labelsChanged, this, &Inspection::schedule);
    connect(&workspace, &Workspace::modeChanged, this, &Inspection::schedule);
    connect(&workspace, &Workspace::clipOpened, this, [this] {
        if (!m_coversAllClips || m_workspace.mode() != Mode::Inspect) {
            m_jobs.clear();
            m_gatheredClips.clear();
            emit changed();
        }
        passOnOutcomes();
        schedule();
    });
    connect(&workspace, &Workspace::changedOutside, this, [this] {
        m_gatheredClips.clear();
        schedule();
    });
}

Inspection::~Inspection()
{
    m_stop.request_stop();
    m_watcher.waitForFinished();
}

void Inspection::schedule()
{
    if (m_workspace.mode() == Mode::Inspect) {
        m_stop.request_stop();
        m_rest.start();
    }
}

void Inspection::setMethod(Method method)
{
    m_method = method;
    m_isMethodChosen = true;
    schedule();
}

void Inspection::setCoversAllClips(bool coversAll)
{
    m_coversAllClips = coversAll;
    m_gatheredClips.clear();
    schedule();
}

void Inspection::setParameters(const HieveParameters& parameters)
{
    m_parameters = parameters;
    schedule();
}

Result<> Inspection::gather()
{
    const QList<Clip> all = m_workspace.view().catalog.clips;
    const auto hasSameLayers = [](const Clip& first, const Clip& second) {
        return first.id == second.id && first.predictions == second.predictions;
    };
    const bool needsReading = m_coversAllClips && !std::ranges::equal(all, m_gatheredClips, hasSameLayers);
    std::map<QString, Job> jobs;
    for (const LayerSet::Entry& entry : std::vector(m_layers.entries())) {
        Job job = m_jobs.contains(entry.name) ? m_jobs.at(entry.name) : Job();
        std::vector<EvaluatedClip> clips = m_coversAllClips && job.clips ? *job.clips : std::vector<EvaluatedClip>(1);
        if (needsReading) {
            RETURN_IF_FAILED(m_workspace.read(Tr::tr("Reading all clips…"), Duration::Long,
                                              [&](Project& project, const Progress& progress) -> Result<> {
                                                  ASSIGN_OR_RETURN(clips,
                                                                   clipsToEvaluate(project, entry.name, progress));
                                                  return {};
                                              }));
        }
        const Clip& open = *m_workspace.clip();
        EvaluatedClip& own =
            m_coversAllClips ? clips.at(&open - m_workspace.view().catalog.clips.constData()) : clips.front();
        const EvaluatedClip now{open, m_workspace.labels(),
                                entry.isInClip ? std::optional(entry.stored) : std::nullopt};
        const EvaluatedClip& known =
            !m_coversAllClips && job.clips && job.clips->size() == 1 ? job.clips->front() : own;
        job.isOutdated = job.isOutdated || needsReading || known.clip.id != open.id || known.truth != now.truth ||
                         known.predicted != now.predicted;
        own = now;
        job.clips = std::make_shared<const std::vector<EvaluatedClip>>(std::move(clips));
        if (m_coversAllClips || entry.isInClip) {
            jobs.emplace(entry.name, std::move(job));
        }
    }
    m_jobs = std::move(jobs);
    m_gatheredClips = m_coversAllClips ? all : QList<Clip>();
    return {};
}

void Inspection::chooseMethod()
{
    const Schema& schema = m_workspace.schema();
    std::optional<Method> usual;
    m_methods.clear();
    for (const Task task : allTasks()) {
        const auto able = std::ranges::find_if(
            m_jobs, [&](const auto& entry) { return tasksFor(*entry.second.clips, schema).contains(task); });
        if (able != m_jobs.end()) {
            usual = usual.value_or(Method(task, usualRules(task, *able->second.clips, schema, schema.isFrom("hieve"))));
            std::ranges::transform(rulesOf(task), std::back_inserter(m_methods),
                                   [task](Rules rules) { return Method(task, rules); });
        }
    }
    m_isMethodChosen = m_isMethodChosen && m_methods.contains(m_method.value_or(Method()));
    m_method = m_isMethodChosen ? m_method : usual;
}

Settings Inspection::settingsOf(const LayerSet::Entry& entry) const
{
    const Method method = m_method.value_or(Method());
    return {.task = method.first,
            .rules = method.second,
            .leastConfidence = entry.leastConfidence,
            .isAgreement = entry.isAgreement,
            .listsMistakes = true,
            .hieve = m_parameters};
}

void Inspection::work()
{
    if (m_isWorking || m_workspace.isBusy()) {
        m_rest.start();
        return;
    }
    if (m_workspace.mode() != Mode::Inspect || m_workspace.clip() == nullptr) {
        return;
    }
    m_isWorking = true;
    if (!m_workspace.succeeded(gather())) {
        setCoversAllClips(false);
    }
    m_isWorking = false;
    chooseMethod();
    for (const LayerSet::Entry& entry : m_layers.entries()) {
        const auto job = m_jobs.find(entry.name);
        if (job != m_jobs.end() && !m_method) {
            job->second.result.reset();
        } else if (job != m_jobs.end() && !m_isWorking &&
                   (job->second.isOutdated || !job->second.result ||
                    job->second.result->settings != settingsOf(entry))) {
            m_isWorking = true;
            m_stop = {};
            m_watcher.setFuture(QtConcurrent::run([name = entry.name, clips = job->second.clips,
                                                   schema = m_workspace.schema(), settings = settingsOf(entry),
                                                   stop = m_stop.get_token()] {
                return std::pair(name, std::make_shared<const Evaluation>(evaluate(*clips, schema, settings, stop)));
            }));
        }
    }
    if (!m_isWorking) {
        passOnOutcomes();
    }
    emit changed();
}

void Inspection::take()
{
    m_isWorking = false;
    const auto done = m_watcher.result();
    if (const auto job = m_jobs.find(done.first); job != m_jobs.end() && !m_stop.stop_requested()) {
        job->second.result = done.second;
        job->second.isOutdated = false;
        work();
    }
}

void Inspection::passOnOutcomes()
{
    for (const LayerSet::Entry& entry : m_layers.entries()) {
        const auto result = m_workspace.clip() != nullptr ? resultOf(entry.name) : nullptr;
        m_layers.setOutcomes(entry.name,
                             result ? std::make_shared<Outcomes>(result->mistakes, m_workspace.clip()->id) : nullptr);
    }
}

std::shared_ptr<const Evaluation> Inspection::resultOf(const QString& layer) const
{
    const auto result = m_jobs.contains(layer) ? m_jobs.at(layer).result : nullptr;
    return result && Method(result->settings.task, result->settings.rules) == m_method ? result : nullptr;
}

std::span<const EvaluatedClip> Inspection::clipsOf(const QString& layer) const
{
    return m_jobs.contains(layer) ? *m_jobs.at(layer).clips : std::span<const EvaluatedClip>();
}

std::vector<LayerEvaluation> Inspection::results() const
{
    std::vector<LayerEvaluation> found;
    for (const LayerSet::Entry& entry : m_layers.entries()) {
        if (const auto result = resultOf(entry.name)) {
            found.push_back({entry.name, result, entry.ink});
        }
    }
    return found;
}

} // namespace kinemark
