#pragma once

#include "video/frame_server.h"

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
    std::unique_ptr<FrameServer> m_server;
    std::jthread m_retiring;
};

} // namespace kinemark
