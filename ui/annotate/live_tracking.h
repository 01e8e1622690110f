#pragma once

#include "assist/propagation.h"
#include <QObject>
#include <mutex>
#include <thread>

namespace kinemark {

class Workspace;

/// Follows people on another thread while the picture moves along. What was on screen when it ends is one undo step.
class LiveTracking : public QObject {
    Q_OBJECT

public:
    explicit LiveTracking(Workspace& workspace);
    ~LiveTracking() override;

    bool isRunning() const { return m_job.has_value(); }
    /// The selected people; with nobody selected, everyone on this frame who is neither locked nor hidden.
    void start(Direction direction);
    /// Keeps what was done.
    void stop() { finish(Cause::User); }

signals:
    void runningChanged();

private:
    enum class Cause { User, Tracker };

    struct Job {
        std::vector<Route> routes;
        Direction direction;
    };

    /// From the tracking thread.
    struct News {
        std::vector<TrackedKeys> keys;
        std::optional<std::pair<Frame, Picture>> latest;
        std::optional<Result<std::vector<RunResult>>> outcome;
    };

    std::vector<Route> routesFor(Direction direction);
    /// Its frames, which the tracker keeps within, also when it starts again after a correction. Else all frames.
    FrameRange tubeBeingFilled(const Track& track, Frame frame, Direction direction);
    void follow(const std::stop_token& stop, const Video& video, const Job& job, const Annotations& labels);
    void hear();
    void finish(Cause cause);
    void report(const Job& job, const std::vector<RunResult>& results);
    QString reasonFor(Ending ending, TrackId person, Frame last, Direction direction) const;

    Workspace& m_workspace;
    std::optional<Job> m_job;
    std::map<TrackId, ActionId> m_tubes;
    std::mutex m_mutex;
    News m_news;
    std::jthread m_thread;
};

} // namespace kinemark
