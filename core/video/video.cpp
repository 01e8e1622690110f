#include "video/video.h"
#include "video/record_bytes.h"

#include "video/exact_reader.h"
#include "video/fingerprint.h"
#include "video/verifying_pass.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QSemaphore>
#include <QThreadPool>

#include <cmath>

namespace kinemark {

namespace {

class BlankReader final : public FrameReader {
public:
    explicit BlankReader(Picture picture) : m_picture(std::move(picture)) {}

    Result<> read(FrameRange range, const PictureSink& sink, const std::stop_token& /*stop*/) override
    {
        for (Frame frame = range.first; frame < range.end; ++frame) {
            sink(frame, m_picture);
        }
        return {};
    }

private:
    Picture m_picture;
};

} // namespace

std::shared_ptr<Video> Video::blank(QSize size, double framesPerSecond, int frameCount)
{
    auto video = std::make_shared<Video>(VideoFacts{.framesPerSecond = framesPerSecond}, Picture::black({size}),
                                         std::nullopt, DiskCache());
    video->indexSteadily(frameCount);
    return video;
}

Result<std::shared_ptr<Video>> Video::open(const QString& path, const DiskCache& cache)
{
    VideoFacts facts{.path = QFileInfo(path).absoluteFilePath()};
    ASSIGN_OR_RETURN(facts.fingerprint, fingerprintOf(path));
    if (QFileInfo(path).isDir()) {
        ASSIGN_OR_RETURN(ImageFolder images, ImageFolder::open(path));
        // A broken image keeps its frame number, and must not keep the others from being seen.
        const auto reader = images.reader();
        auto first = reader->picture(Frame{0});
        while (!first && facts.firstWhole.index + 1 < images.files.size()) {
            first = reader->picture(++facts.firstWhole);
        }
        if (!first) {
            return std::unexpected(first.error());
        }
        facts.framesPerSecond = images.framesPerSecond;
        facts.codec = "images";
        return std::make_shared<Video>(facts, *first, std::move(images), cache);
    }
    ASSIGN_OR_RETURN(Demuxer demuxer, Demuxer::open(path));
    ASSIGN_OR_RETURN(Decoder decoder, Decoder::open(demuxer.stream(), path, 1));
    const auto first = decoder.next([&] { return demuxer.next(); });
    if (!first) {
        return fail(Tr::tr("\"%1\" has no picture that can be decoded. Check that it is a video, and that it was "
                           "copied completely."),
                    path);
    }
    facts.framesPerSecond = demuxer.framesPerSecond();
    facts.codec = QString::fromUtf8(avcodec_get_name(demuxer.stream().codecpar->codec_id));
    auto video = std::make_shared<Video>(facts, *first, std::nullopt, cache);
    video->m_estimatedCount = demuxer.estimatedFrameCount();
    return video;
}

Video::Video(VideoFacts facts, Picture firstPicture, std::optional<ImageFolder> images, const DiskCache& cache)
    : m_facts(std::move(facts)), m_firstPicture(std::move(firstPicture)), m_images(std::move(images)), m_cache(cache),
      m_previews(cache.fileFor(m_facts.fingerprint, "previews"), cache.limit() / 2)
{
    m_facts.geometry = m_firstPicture.geometry();
    m_facts.pixelFormat =
        QString::fromUtf8(av_get_pix_fmt_name(static_cast<AVPixelFormat>(m_firstPicture.pixels().format)));
    if (m_images) {
        indexSteadily(static_cast<int>(m_images->files.size()));
    }
    if (QFile file(cache.fileFor(m_facts.fingerprint, "index")); file.open(QIODevice::ReadOnly)) {
        m_index->restore(file.readAll());
    }
}

void Video::indexSteadily(int frameCount)
{
    for (Frame frame; frame.index < frameCount; ++frame) {
        m_index->addPacket(frame.index, {});
        m_index->addFrame(frame, {.packet = frame.index, .seconds = frame.index / m_facts.framesPerSecond});
    }
    m_index->complete(false);
    m_hasReadPackets = true;
}

FrameRange Video::frames() const
{
    const bool isExact = isVerified();
    const FrameRange verified = verifiedFrames();
    return isExact ? verified : FrameRange{Frame{0}, std::max(verified.end + 1, Frame{m_estimatedCount})};
}

double Video::secondsAt(Frame frame) const
{
    const FrameRange verified = verifiedFrames();
    const Frame known = verified.clamped(frame);
    return (verified.isEmpty() ? 0 : m_index->frame(known).seconds) + (frame - known) / m_facts.framesPerSecond;
}

Frame Video::frameAt(double seconds) const
{
    const Frame last = verifiedFrames().clamped(frameLimit);
    const double beyond = (seconds - secondsAt(last)) * m_facts.framesPerSecond;
    return beyond < 1 ? m_index->frameAt(seconds) : last + static_cast<int>(std::min<double>(beyond, frameLimit.index));
}

QString Video::warning() const
{
    const Blemishes blemishes = m_index->blemishes();
    const QString name = QFileInfo(m_facts.path).fileName();
    if (blemishes.isCutOff != 0) {
        return filled(Tr::tr("\"%1\" is cut off: it ends after %2 frames, sooner than its header says."), name,
                      verifiedFrames().length());
    }
    if (blemishes.isDamaged() && m_images) {
        return filled(Tr::tr("\"%1\" has damaged images; the first is frame %2, \"%3\"."), name, blemishes.firstDamaged,
                      QFileInfo(m_images->files.value(blemishes.firstDamaged.index)).fileName());
    }
    if (blemishes.isDamaged()) {
        return filled(Tr::tr("\"%1\" is damaged, first near frame %2. Pictures may be missing or patched up from "
                             "there on; frame numbers count the pictures that it has."),
                      name, frames().clamped(blemishes.firstDamaged));
    }
    return {};
}

Result<> Video::verifyThrough(Frame frame, const Progress& progress)
{
    if (isVerified() || verifiedFrames().end > frame) {
        return {};
    }
    // A pass cannot resume, so going well past the frame keeps a series of rising requests linear.
    const Frame until{static_cast<int>(std::min<std::int64_t>(
        frameLimit.index, std::max<std::int64_t>(frame.index, std::int64_t{4} * verifiedFrames().length())))};
    RETURN_IF_FAILED(runVerifyingPass(m_facts.path, *m_index, until, {}, progress));
    storeIndex();
    return progress.check();
}

Result<> Video::verifyWithPreviews(const Progress& progress)
{
    if (isVerified() && m_previews.isComplete()) {
        return {};
    }
    // The pass decodes on one thread, so the previews are made on another, a few pictures behind.
    QSemaphore room(4);
    QThreadPool previewer;
    previewer.setMaxThreadCount(1);
    const PictureSink sink = [&](Frame frame, const Picture& picture) {
        room.acquire();
        previewer.start([this, &room, frame, copy = picture.detached()] {
            m_previews.add(frame, copy);
            room.release();
        });
    };
    if (m_images) {
        const auto images = reader();
        for (Frame frame; frame < frames().end && !progress.isCancelled(); ++frame) {
            const auto picture = images->picture(frame);
            if (!picture) {
                m_index->noteDamage(frame);
            }
            sink(frame, picture ? *picture : m_firstPicture.blank());
            progress.report(static_cast<double>(frame.index) / frames().length());
        }
    } else {
        const bool hasEstimate = m_estimatedCount > 0;
        const Progress estimating{progress.stop, [&](double share) {
                                      if (!hasEstimate && share > 0) {
                                          m_estimatedCount = static_cast<int>(
                                              std::min<double>(verifiedFrames().length() / share, frameLimit.index));
                                      }
                                      progress.report(share);
                                  }};
        RETURN_IF_FAILED(runVerifyingPass(m_facts.path, *m_index, frameLimit, sink, estimating));
    }
    previewer.waitForDone();
    if (!progress.isCancelled()) {
        m_previews.complete();
    }
    storeIndex();
    return {};
}

Result<> Video::countPackets()
{
    if (m_hasReadPackets) {
        return {};
    }
    ASSIGN_OR_RETURN(Demuxer demuxer, Demuxer::open(m_facts.path));
    int count = 0;
    std::vector<double> frames;
    std::vector<double> shown;
    // In a broadcast stream the clock may start over.
    bool hasAllTimes = !demuxer.prefersByteSeeking();
    while (const AVPacket* packet = demuxer.next()) {
        const bool isShown = (packet->flags & AV_PKT_FLAG_DISCARD) == 0 && count < frameLimit.index;
        count += isShown ? 1 : 0;
        const std::int64_t time = packet->pts != AV_NOPTS_VALUE ? packet->pts : packet->dts;
        frames.push_back(static_cast<double>(time) * av_q2d(demuxer.stream().time_base) * m_facts.framesPerSecond);
        hasAllTimes = hasAllTimes && time != AV_NOPTS_VALUE;
        if (isShown) {
            shown.push_back(frames.back());
        }
    }
    std::ranges::sort(frames);
    m_estimatedCount = count;
    m_isSteady = std::ranges::all_of(frames, [&](const double& frame) {
        return std::abs(frame - frames.front() - static_cast<double>(&frame - frames.data())) < 0.25;
    });
    m_hasReadPackets = true;
    if (!m_isSteady) {
        storeTimes(hasAllTimes ? std::move(shown) : std::vector<double>());
    }
    return {};
}

void Video::storeTimes(std::vector<double> frames) const
{
    std::ranges::sort(frames);
    std::deque<double> times;
    for (const double frame : frames) {
        // As for the verified frames, those that share a time each get a moment.
        const double seconds = (frame - frames.front()) / m_facts.framesPerSecond;
        times.push_back(times.empty() || seconds > times.back() ? seconds
                                                                : times.back() + 0.5 / m_facts.framesPerSecond);
    }
    QByteArray bytes;
    appendRecords(bytes, times);
    if (QFile file(m_cache.fileFor(m_facts.fingerprint, "times")); file.open(QIODevice::WriteOnly)) {
        file.write(sealed(bytes));
    }
}

std::vector<double> Video::packetTimesOf(const QString& path, Digest fingerprint, const DiskCache& cache)
{
    std::deque<double> times;
    const auto takeKept = [&] {
        QFile file(cache.fileFor(fingerprint, "times"));
        const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        QByteArrayView view = bytes;
        return unseal(view) && takeRecords(view, times);
    };
    if (!takeKept() && open(path, cache).and_then([](const auto& video) { return video->countPackets(); })) {
        takeKept();
    }
    return {times.begin(), times.end()};
}

Result<bool> Video::hasSteadyRate()
{
    return countPackets().transform([this] { return m_isSteady.load(); });
}

std::optional<bool> Video::knownSteadiness() const
{
    return m_hasReadPackets ? std::optional(m_isSteady.load()) : std::nullopt;
}

std::unique_ptr<FrameReader> Video::reader() const
{
    if (m_images) {
        return m_images->reader();
    }
    if (m_facts.path.isEmpty()) {
        return std::make_unique<BlankReader>(m_firstPicture);
    }
    // A fingerprint samples a large file, so a change between the samples shows only here.
    return std::make_unique<ExactReader>(m_facts.path, m_index, [cache = m_cache, fingerprint = m_facts.fingerprint] {
        QFile::remove(cache.fileFor(fingerprint, "index"));
        QFile::remove(cache.fileFor(fingerprint, "previews"));
    });
}

void Video::storeIndex() const
{
    // The cache only saves time, so failing to write it is no error.
    if (QSaveFile file(m_cache.fileFor(m_facts.fingerprint, "index")); file.open(QIODevice::WriteOnly)) {
        file.write(m_index->toBytes());
        file.commit();
    }
    m_cache.trim();
}

} // namespace kinemark
