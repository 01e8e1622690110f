#include "tests/bench/video/scenes.h"

#include <QFile>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <opencv2/videoio.hpp>

namespace kinemark::bench {
namespace {

std::vector<Frame> randomFrames(FrameRange range, std::size_t count)
{
    QRandomGenerator dice(2);
    std::vector<Frame> frames(count);
    std::ranges::generate(frames, [&] { return range.first + dice.bounded(range.length()); });
    return frames;
}

/// What users of OpenCV do for any frame but the next.
double peerSeek(cv::VideoCapture& peer, Frame frame)
{
    cv::Mat picture;
    return timed([&] {
        if (!peer.set(cv::CAP_PROP_POS_FRAMES, frame.index) || !peer.read(picture)) {
            qFatal("OpenCV cannot read frame %d.", frame.index);
        }
    });
}

/// Both readers take turns on the same targets, and end with a full-size colour picture. Gives the peer's times.
Timings coldSeeks(const Video& video, cv::VideoCapture& peer, FrameRange range)
{
    const auto reader = video.reader();
    Converter converter;
    Timings ours;
    Timings theirs;
    for (const Frame target : randomFrames(range, 25)) {
        // Parked further on, so that it cannot just read on to the target.
        std::ignore = reader->picture(video.frames().clamped(target + 1));
        ours.add(timed([&] { converter.image(reader->picture(target).value()); }));
        theirs.add(peerSeek(peer, target));
    }
    compare("Exact cold seek, median", ours.median(), theirs.median());
    compare("Exact cold seek, 95th percentile", ours.percentile(95), theirs.percentile(95));
    return theirs;
}

/// The last thousand frames, which in a long file is as deep as it gets.
FrameRange measuredRange(const Video& video)
{
    return video.frames().intersected({video.frames().end - 1000, frameLimit});
}

void runSeeksOnly(const QString& path)
{
    const auto video = Video::open(path).value_or(nullptr);
    if (!video || !video->verify()) {
        qFatal("The video cannot be read.");
    }
    cv::VideoCapture peer(QFile::encodeName(path).toStdString(), cv::CAP_FFMPEG);
    coldSeeks(*video, peer, measuredRange(*video));
}

void run(WatchedWindow& application, const QString& path, bool withPeer)
{
    QStringList stalls;
    const auto noteStall = [&](const QString& scene) {
        stalls.append(filled("%1 %2", scene, figure(application.takeLongestStall())));
    };
    openAndVerify(application, path);
    noteStall("opening");
    const std::shared_ptr<const Video> video = application.player().video();
    const FrameRange range = measuredRange(*video);
    const FrameRange played{range.end - 620, range.end - 20};
    constexpr int steps = 500;

    const Timings back = stepBack(application, played.last(), steps);
    noteStall("stepping");
    play(application, played, Direction::Backward, 1);
    play(application, played, Direction::Forward, 1);
    play(application, played, Direction::Backward, 8);
    noteStall("playing");
    const Timings scrubbing = scrub(application, randomFrames(video->frames(), 300));
    noteStall("scrubbing");
    paintCrowd(application, range.first);
    noteStall("crowd");
    report("Longest stall of the window's thread, ms", stalls.join(", "));
    report("Peak memory", peakMemory());

    application.player().setVideo(nullptr);
    Timings peerBack{{NAN}};
    Timings peerAnywhere{{NAN}};
    if (withPeer) {
        cv::VideoCapture peer(QFile::encodeName(path).toStdString(), cv::CAP_FFMPEG);
        peerAnywhere = coldSeeks(*video, peer, range);
        // Each of the peer's steps is a fresh seek, so every 21st stands for them all.
        peerBack = {};
        for (int step = 1; step <= steps; step += 21) {
            peerBack.add(peerSeek(peer, played.last() - step));
        }
    }
    compare("Step back to the right frame, 95th percentile", back.percentile(95), peerBack.percentile(95));
    compare("Scrub to the right frame, median", scrubbing.median(), peerAnywhere.median());
    compare("Scrub to the right frame, 95th percentile", scrubbing.percentile(95), peerAnywhere.percentile(95));
}

} // namespace
} // namespace kinemark::bench

int main(int count, char** arguments)
{
    const QStringList options(arguments + std::min(count, 2), arguments + count);
    if (count < 2) {
        std::puts("Usage: kinemark-bench-video VIDEO [--keep-cache] [--no-peer | --seeks-only | --crowd-only]\nVIDEO "
                  "needs 1,000 frames or more.");
        return 2;
    }
    const QTemporaryDir cache;
    if (!options.contains("--keep-cache")) {
        qputenv("XDG_CACHE_HOME", cache.path().toUtf8());
    }
    if (options.contains("--seeks-only")) {
        kinemark::bench::runSeeksOnly(QString::fromLocal8Bit(arguments[1]));
        return 0;
    }
    kinemark::bench::WatchedWindow application(count, arguments);
    if (options.contains("--crowd-only")) {
        kinemark::bench::openAndVerify(application, QString::fromLocal8Bit(arguments[1]));
        kinemark::bench::paintCrowd(application, {});
        return 0;
    }
    kinemark::bench::run(application, QString::fromLocal8Bit(arguments[1]), !options.contains("--no-peer"));
}
