#include "ui/annotate/live_tracking.h"

#include "edit/box_edits.h"
#include "edit/editing.h"
#include "ui/workspace/key_map.h"
#include "ui/workspace/workspace.h"

namespace kinemark {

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
            (isUnfilled || tube->id == m_tube)) {
            m_tube = tube->id;
            return tube->frames;
        }
    }
    m_tube.reset();
    return FrameRange::everything();
}

void LiveTracking::start(const Track& track, Direction direction)
{
    const Frame frame = m_workspace.frame();
    const auto box = track.boxes.at(frame);
    if (!box) {
        m_workspace.tell(failAbsent(track, frame).value().message, Tone::Problem);
        return;
    }
    const std::shared_ptr<const Video> video = m_workspace.player().video();
    const FrameRange allowed = video->verifiedFrames().intersected(tubeBeingFilled(track, frame, direction));
    const TrackingRun run{frame, trackingLimit(track, frame, direction, allowed), *box};
    if ((run.last - frame) * signOf(direction) <= 0) {
        m_workspace.tell(reasonFor(RunEnding::Reached, direction));
        return;
    }
    m_thread = {};
    m_news = {};
    m_job = {track.id, frame, direction};
    m_workspace.preview(changeOf(*m_job));
    m_thread = std::jthread(
        [this, video, run, direction](const std::stop_token& stop) { follow(stop, *video, run, direction); });
    emit runningChanged();
}

void LiveTracking::follow(const std::stop_token& stop, const Video& video, TrackingRun run, Direction direction)
{
    const auto tellWindow = [this](const auto& write) {
        const std::scoped_lock lock(m_mutex);
        write(m_news);
        QMetaObject::invokeMethod(this, &LiveTracking::hear, Qt::QueuedConnection);
    };
    const Result<> followed = followRuns(video, {&run, 1}, direction, stop, [&](Frame, const Picture& picture) {
        if (run.ending == RunEnding::Cancelled || run.ending == RunEnding::Reached) {
            tellWindow([&](News& news) {
                news.found.push_back(run.found.back());
                news.picture = picture;
            });
        }
    });
    tellWindow([&](News& news) { news.ending = followed.map([&] { return run.ending; }); });
}

void LiveTracking::hear()
{
    std::unique_lock lock(m_mutex);
    const News news = std::exchange(m_news, {});
    lock.unlock();
    if (!m_job) {
        return;
    }
    const Direction direction = m_job->direction;
    if (news.picture) {
        m_job->shown.insert(m_job->shown.end(), news.found.begin(), news.found.end());
        m_workspace.preview(changeOf(*m_job));
        m_workspace.player().present(m_job->start + static_cast<int>(m_job->shown.size()) * signOf(direction),
                                     *news.picture);
    }
    if (news.ending) {
        stop();
        if (m_workspace.succeeded(*news.ending)) {
            m_workspace.tell(reasonFor(**news.ending, direction));
        }
    }
}

void LiveTracking::stop()
{
    const auto job = std::exchange(m_job, std::nullopt);
    if (!job) {
        return;
    }
    m_thread.request_stop();
    m_workspace.submit(changeOf(*job));
    m_workspace.player().seek(m_workspace.frame());
    emit runningChanged();
}

Result<Change> LiveTracking::changeOf(const Job& job) const
{
    return addTrackedBoxes(m_workspace.labels(), job.person, job.start, job.direction, job.shown);
}

QString LiveTracking::reasonFor(RunEnding ending, Direction direction) const
{
    if (ending == RunEnding::Lost) {
        return Tr::tr("The tracker lost the person here. Correct the box on the next frame, and track again.");
    }
    if (ending == RunEnding::LeftPicture) {
        return Tr::tr("Tracking stopped: the person is leaving the picture.");
    }
    const Frame next = m_workspace.frame() + signOf(direction);
    if (const Action* tube = m_tube ? m_workspace.labels().find(*m_tube) : nullptr;
        tube != nullptr && !tube->frames.contains(next)) {
        return withKeys(Tr::tr(
            "Tracking stopped at the end of the tube. Check the boxes; {NextTubeToFill} goes to the next tube."));
    }
    if (!m_workspace.frames().contains(next)) {
        return Tr::tr("Tracking stopped at the end of the clip.");
    }
    return m_workspace.player().video()->verifiedFrames().contains(next)
               ? Tr::tr("Tracking stopped at a key or a gap that somebody placed; it never overwrites those.")
               : Tr::tr("Tracking stopped where the video has been verified so far.");
}

} // namespace kinemark
