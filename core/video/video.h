#pragma once

#include "model/progress.h"
#include "video/disk_cache.h"
#include "video/frame_index.h"
#include "video/frame_reader.h"
#include "video/image_folder.h"
#include "video/previews.h"

#include <atomic>

namespace kinemark {

/// What is known as soon as a video is open.
struct VideoFacts {
    QString path;
    Digest fingerprint;
    Geometry geometry; ///< Of the first picture.
    double framesPerSecond = 0;
    QString codec;
    QString pixelFormat;
    Frame firstWhole; ///< The frame of `Video::firstPicture`.
};

/// A video file or a folder of images. Frame N is the Nth picture of a sequential decode; a frame is "verified"
/// once such a decode has reached it, now or in an earlier run. Any thread may ask while one verifies.
class Video {
public:
    static Result<std::shared_ptr<Video>> open(const QString& path, const DiskCache& cache = DiskCache());

    /// Black frames, which keep time for a clip that has streams and no video. Its path is empty.
    static std::shared_ptr<Video> blank(QSize size, double framesPerSecond, int frameCount);

    const VideoFacts& facts() const { return m_facts; }
    /// Of frame 0, unless that is a broken image in a folder.
    const Picture& firstPicture() const { return m_firstPicture; }
    bool isVerified() const { return m_index->isComplete(); }
    FrameRange verifiedFrames() const { return m_index->frames(); }
    /// An estimate until the whole video is verified.
    FrameRange frames() const;
    /// By the container's clock, which need not start at 0. Estimated beyond the verified frames.
    double secondsAt(Frame frame) const;
    Frame frameAt(double seconds) const;
    /// Says how the file is damaged or cut off. Empty if nothing is known to be wrong.
    QString warning() const;

    /// Returns once `frame` is verified, or is known not to exist.
    Result<> verifyThrough(Frame frame, const Progress& progress = {});
    Result<> verify(const Progress& progress = {}) { return verifyThrough(frameLimit, progress); }
    /// Verifies, and makes the previews from the same decode. Only this reads every image of a folder.
    Result<> verifyWithPreviews(const Progress& progress = {});
    /// A far better estimate than the header's, from reading the file without decoding it.
    Result<> countPackets();

    /// Whether every packet's time is within a quarter frame of where the average rate puts it. Reads the file without
    /// decoding it.
    Result<bool> hasSteadyRate();
    /// Empty until the file has been read for either of the two above.
    std::optional<bool> knownSteadiness() const;
    /// For a video with an unsteady rate: its packets' times from the first, rising. They are kept in the cache from
    /// when the file was last read, so nothing is decoded for them. Empty if they do not tell the frames' times.
    static std::vector<double> packetTimesOf(const QString& path, Digest fingerprint,
                                             const DiskCache& cache = DiskCache());

    std::unique_ptr<FrameReader> reader() const;
    const Previews& previews() const { return m_previews; }

    Video(VideoFacts facts, Picture firstPicture, std::optional<ImageFolder> images, const DiskCache& cache);

private:
    void storeIndex() const;
    void storeTimes(std::vector<double> frames) const;
    void indexSteadily(int frameCount);

    VideoFacts m_facts;
    Picture m_firstPicture;
    std::optional<ImageFolder> m_images;
    DiskCache m_cache;
    std::shared_ptr<FrameIndex> m_index = std::make_shared<FrameIndex>();
    Previews m_previews;
    std::atomic<int> m_estimatedCount = 0;
    std::atomic<bool> m_hasReadPackets = false;
    std::atomic<bool> m_isSteady = true;
};

} // namespace kinemark
