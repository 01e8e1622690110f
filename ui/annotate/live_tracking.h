#pragma once

#include "assist/propagation.h"
#include "model/change.h"

#include <QObject>

#include <mutex>
#include <thread>

namespace kinemark {

class Workspace;

/// Follows the selected person on another thread while the picture moves along. What was on screen when it ends
/// is one undo step.
class LiveTracking : public QObject {
    Q_OBJECT

public:
    explicit LiveTracking(Workspace& workspace);
    ~LiveTracking() override;

    bool isRunning() const { return m_job.has_value(); }
    void start(const Track& track, Direction direction);
    /// Keeps what was done.
    void stop();

signals:
    void runningChanged();

private:
    struct Job {
        TrackId person;
        Frame start;
        Direction direction;
        std::vector<Box> shown;
    };
    /// From the tracking thread.
    struct News {
        std::vector<Box> found;
        std::optional<Picture> picture; ///< Of the last box.
        std::optional<Result<RunEnding>> ending;
    };

    void follow(const std::stop_token& stop, const Video& video, TrackingRun run, Direction direction);
    /// Its frames, which the tracker keeps within, also when it starts again after a correction. Else all frames.
    FrameRange tubeBeingFilled(const Track& track, Frame frame, Direction direction);
    void hear();
    Result<Change> changeOf(const Job& job) const;
    QString reasonFor(RunEnding ending, Direction direction) const;

    Workspace& m_workspace;
    std::optional<Job> m_job;
    std::optional<ActionId> m_tube;
    std::mutex m_mutex;
    News m_news;
    std::jthread m_thread;
};

} // namespace kinemark
