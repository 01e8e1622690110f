#include "ui/annotate/live_tracking.h"
#include "edit/editing.h"
#include "edit/tracking_edits.h"
#include "ui/workspace/key_map.h"
#include "ui/workspace/workspace.h"

namespace kinemark {
namespace {

/// Quicker than this, nobody could watch it or stop it in time.
constexpr std::chrono::milliseconds shortestStep{10};

Frame lastFrameOf(const RunResult& result, Direction direction)
{
    if (result.boxes.isEmpty()) {
        return result.start;
    }
    return (direction == Direction::Forward ? result.boxes.last() : result.boxes.first()).frame;
}

} // namespace

LiveTracking::LiveTracking(Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace, &Workspace::interrupted, this, &LiveTracking::stop);
}

LiveTracking::~LiveTracking() = default;

FrameRange LiveTracking::tubeBeingFilled(const Track& track, Frame frame, Direction direction)
{
    for (const Action* tube : m_workspace.labels().actionsOf(track.id)) {
        const bool isUnfilled = track.runs(tube->frames) != std::vector{tube->frames};
        if (tube->frames.contains(frame) && tube->frames.contains(frame + signOf(direction)) &&
            (isUnfilled || (m_tubes.contains(track.id) && m_tubes[track.id] == tube->id))) {
            m_tubes[track.id] = tube->id;
            return tube->frames;
        }
    }
    m_tubes.erase(track.id);
    return FrameRange::everything();
}

std::vector<Route> LiveTracking::routesFor(Direction direction)
{
    const Frame frame = m_workspace.frame();
    const Marks& marks = m_workspace.marks();
    FrameRange allowed = m_workspace.player().video()->verifiedFrames();
    allowed.first = marks.in && *marks.in < frame ? *marks.in : allowed.first;
    allowed.end = marks.out > frame ? std::min(allowed.end, *marks.out + 1) : allowed.end;
    const Selection& selection = m_workspace.selection();
    std::vector<Route> routes;
    QString problem = withKeys(Tr::tr("Nobody is on this frame. Press {NewPerson} to draw a person."));
    for (const Track* track : m_workspace.labels().tracksByNumber()) {
        if (selection.person ? !selection.includes(track->id)
                             : !track->isOn(frame) || !m_workspace.setAside().isPickable(track->id)) {
            continue;
        }
        Result<> may = track->isOn(frame) ? m_workspace.setAside().allows(*track) : failAbsent(*track, frame);
        const Route route = may ? routeFrom(*track, m_workspace.schema(), frame, direction,
                                            allowed.intersected(tubeBeingFilled(*track, frame, direction)))
                                : Route();
        if (route.frames.length() > 1 &&
            std::ranges::none_of(route.boxes, [](const auto& key) { return key.second.visible; })) {
            may = fail(Tr::tr("The person is invisible here. Start from a frame where they show."));
        } else if (route.frames.length() > 1) {
            routes.push_back(route);
        }
        problem = may ? reasonFor(Ending::Reached, track->id, frame, direction) : may.error().message;
    }
    if (routes.empty()) {
        m_workspace.tell(problem);
    }
    return routes;
}

void LiveTracking::start(Direction direction)
{
    Job job{m_workspace.checkEditable() ? routesFor(direction) : std::vector<Route>(), direction};
    if (job.routes.empty()) {
        return;
    }
    m_news = {};
    m_job = job;
    m_workspace.preview(Change());
    m_thread = std::jthread([this, video = m_workspace.player().video(), job, labels = m_workspace.labels()](
                                const std::stop_token& stop) { follow(stop, *video, job, labels); });
    emit runningChanged();
}

void LiveTracking::follow(const std::stop_token& stop, const Video& video, const Job& job, const Annotations& labels)
{
    const auto tellWindow = [this](const auto& write) {
        const std::scoped_lock lock(m_mutex);
        write(m_news);
        QMetaObject::invokeMethod(this, &LiveTracking::hear, Qt::QueuedConnection);
    };
    auto due = std::chrono::steady_clock::now();
    const auto watch = [&](Frame frame, const Picture& picture, const std::vector<TrackedKeys>& keys) {
        std::this_thread::sleep_until(due);
        due = std::chrono::steady_clock::now() + shortestStep;
        if (std::ranges::any_of(keys, [](const TrackedKeys& each) { return !each.boxes.isEmpty(); })) {
            tellWindow([&](News& news) {
                news.keys.insert(news.keys.end(), keys.begin(), keys.end());
                news.latest.emplace(frame, picture);
            });
        }
    };
    auto outcome = followRoutes(video, job.routes, {job.direction, true, labels, watch}, {stop});
    tellWindow([&](News& news) { news.outcome = std::move(outcome); });
}

void LiveTracking::hear()
{
    std::unique_lock lock(m_mutex);
    const std::vector<TrackedKeys> keys = std::exchange(m_news.keys, {});
    const auto latest = std::exchange(m_news.latest, std::nullopt);
    const bool isOver = m_news.outcome.has_value();
    lock.unlock();
    if (m_job && latest) {
        m_workspace.extendPreview(addTracked(m_workspace.shownLabels(), keys).value_or(Change()));
        m_workspace.player().present(latest->first, latest->second);
    }
    if (isOver) {
        finish(Cause::Tracker);
    }
}

void LiveTracking::finish(Cause cause)
{
    const auto job = std::exchange(m_job, std::nullopt);
    if (!job) {
        return;
    }
    m_thread = {};
    auto results = std::exchange(m_news, {}).outcome.value_or(std::vector<RunResult>());
    // If the video failed, what was shown so far is still good.
    Result<Change> change = difference(m_workspace.labels(), m_workspace.shownLabels(), Tr::tr("Track"));
    if (results) {
        const auto isUnseen = [&](const auto& key) {
            return (key.frame - m_workspace.frame()) * signOf(job->direction) > 0;
        };
        for (RunResult& result : *results) {
            result.boxes.removeIf(isUnseen);
            result.poses.removeIf(isUnseen);
        }
        change = addTracked(m_workspace.labels(), {results->begin(), results->end()});
    }
    const bool isSaved = m_workspace.submit(change);
    m_workspace.player().seek(m_workspace.frame());
    if (m_workspace.succeeded(results) && isSaved && cause == Cause::Tracker) {
        report(*job, *results);
    }
    emit runningChanged();
}

void LiveTracking::report(const Job& job, const std::vector<RunResult>& results)
{
    QStringList lines;
    std::optional<Frame> farthest;
    for (const RunResult& result : results) {
        const Frame last = lastFrameOf(result, job.direction);
        const QString reason = reasonFor(result.ending, result.person, last, job.direction);
        farthest = !farthest || (last - *farthest) * signOf(job.direction) > 0 ? last : farthest;
        if (results.size() == 1) {
            lines.append(reason);
        } else if (const Track* track = m_workspace.labels().find(result.person);
                   m_workspace.frames().contains(last + signOf(job.direction))) {
            lines.append(filled(Tr::tr("%1, frame %2: %3"),
                                m_workspace.schema().nameOf(track->header.label, track->header.number), last, reason));
        }
    }
    m_workspace.player().seek(farthest.value_or(m_workspace.frame()));
    constexpr qsizetype mostLines = 4;
    if (lines.size() > mostLines) {
        lines = lines.first(mostLines - 1)
                << filled(Tr::tr("%1 more stopped early; the timeline shows where."), lines.size() - mostLines + 1);
    }
    if (results.size() > 1) {
        lines.prepend(filled(Tr::tr("Tracked %1 people."), results.size()));
    }
    const auto isDoubtful = [](const Key<Box>& key) { return doubtOf(&key) >= notableDoubt; };
    if (std::ranges::any_of(results,
                            [&](const RunResult& result) { return std::ranges::any_of(result.boxes, isDoubtful); })) {
        lines.append(withKeys(Tr::tr("{NextDoubt} goes to the most doubtful frame.")));
    }
    m_workspace.tell(lines.join(u'\n'));
}

QString LiveTracking::reasonFor(Ending ending, TrackId person, Frame last, Direction direction) const
{
    if (ending == Ending::Lost) {
        return Tr::tr("The tracker lost the person here. Place the box where they show again, and track on.");
    }
    if (ending == Ending::LeftPicture) {
        return Tr::tr("Tracking stopped: the person is leaving the picture.");
    }
    if (ending == Ending::Cut) {
        return Tr::tr("Tracking stopped at a cut in the video.");
    }
    const Frame next = last + signOf(direction);
    if (const Action* tube = m_tubes.contains(person) ? m_workspace.labels().find(m_tubes.at(person)) : nullptr;
        tube != nullptr && !tube->frames.contains(next)) {
        return withKeys(Tr::tr(
            "Tracking stopped at the end of the tube. Check the boxes; {NextTubeToFill} goes to the next tube."));
    }
    if (!m_workspace.frames().contains(next)) {
        return Tr::tr("Tracking stopped at the end of the clip.");
    }
    if ((direction == Direction::Forward ? m_workspace.marks().out : m_workspace.marks().in) == last) {
        return Tr::tr("Tracking stopped at the mark.");
    }
    return m_workspace.player().video()->verifiedFrames().contains(next)
               ? Tr::tr("Tracking stopped at a key or a gap that somebody placed; it never overwrites those.")
               : Tr::tr("Tracking stopped where the video has been verified so far.");
}

} // namespace kinemark
