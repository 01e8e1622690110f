#pragma once

#include "ui/workspace/picture_feed.h"
#include "video/frame_server.h"
#include <QThreadPool>

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <array>

namespace kinemark {

/// Moves a playhead through a video and keeps the best picture of it on show.
/// The picture can lag behind the playhead, so whatever is drawn or edited goes by `shown()`.
class Player : public QObject {
    Q_OBJECT

public:
    /// `steadyPace` stands for five exact frames a second with none skipped, whatever the video's own rate.
    static constexpr double steadyPace = 0;
    static constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

    Player();
    ~Player() override;

    void setVideo(std::shared_ptr<Video> video);
    /// The one that is in use for `video`, with its pictures; else a new one. None may outlive the player.
    std::shared_ptr<PictureFeed> feedFor(const std::shared_ptr<Video>& video);
    /// Null unless a feed has the video at this path open.
    std::shared_ptr<Video> videoInUse(const QString& path) const;
    /// Playing waits while `areReady` says that other views still lack their pictures for the playhead.
    void waitFor(std::function<bool()> areReady) { m_areOthersReady = std::move(areReady); }
    Outlook outlook() const { return {m_playhead, m_direction, m_isPlaying, m_loop, m_nextJump, m_isKeyHeld}; }
    bool isScrubbing() const { return m_rest.isActive(); }
    bool playsPreviews() const { return m_isPlaying && m_playsPreviews; }
    const std::shared_ptr<Video>& video() const { return m_video; }
    FrameRange frames() const { return m_video ? m_video->frames() : FrameRange{}; }
    Frame playhead() const { return m_playhead; }
    const std::optional<ShownFrame>& shown() const { return m_shown; }

    bool isPlaying() const { return m_isPlaying; }
    Direction direction() const { return m_direction; }
    double speed() const { return m_speed; }
    const std::optional<FrameRange>& loop() const { return m_loop; }

    /// Both pause.
    void seek(Frame frame);
    void step(int count);
    /// While the playhead is dragged nothing exact is decoded until it rests.
    void scrub(Frame frame);
    void play(Direction direction);
    void pause();
    /// Plays at normal speed, and faster each time that it is called again.
    void shuttle(Direction direction);
    void setSpeed(double speed);
    void setLoop(std::optional<FrameRange> loop);
    /// Has `frame` decoded in spare time.
    void expectJump(std::optional<Frame> frame);
    /// Shows a picture that somebody else has decoded, such as the tracker.
    void present(Frame frame, const Picture& picture);

signals:
    void shownChanged();
    void playheadChanged();
    void stateChanged();
    void verificationAdvanced();
    /// The outlook may have changed, or a feed has news.
    void othersShouldFollow();
    void failed(const QString& message);

private:
    void moveTo(Frame frame, Direction direction);
    void aim();
    void showBest();
    void hearServer();
    void restartClock();
    void tick();
    void advanceSteadily();
    void advanceByClock();
    /// The frame after running off the end: the loop's other end, or none.
    std::optional<Frame> wrapped(Frame frame) const;

    std::shared_ptr<Video> m_video;
    std::optional<ShownFrame> m_shown;
    Frame m_playhead;
    Direction m_direction = Direction::Forward;
    bool m_isPlaying = false;
    bool m_isShuttling = false;
    bool m_playsPreviews = false; ///< Exact decoding cannot keep up.
    double m_speed = 1;
    std::optional<FrameRange> m_loop;
    std::optional<Frame> m_nextJump;
    std::pair<FrameRange, bool> m_verified;

    QTimer m_ticker;
    QTimer m_rest;
    QTimer m_keyRepeat;
    bool m_isKeyHeld = false;
    QElapsedTimer m_clock;
    double m_clockStart = 0; ///< In the video's seconds.
    QElapsedTimer m_sinceExact;
    std::atomic<bool> m_hasNews = false;
    std::function<bool()> m_areOthersReady;
    QThreadPool m_retirement;
    std::vector<std::weak_ptr<PictureFeed>> m_feeds;
    std::shared_ptr<PictureFeed> m_feed;
};

} // namespace kinemark
