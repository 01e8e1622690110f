#include "project/footage.h"

#include "formats/fitting.h"

#include <QFileInfo>

namespace kinemark {

Result<std::shared_ptr<Video>> Footage::video()
{
    ASSIGN_OR_RETURN(auto opened, m_open(clip));
    clip.videoPath = QFileInfo::exists(clip.videoPath) ? clip.videoPath : opened->facts().path;
    return opened;
}

QStringList Footage::imageNames() const
{
    QStringList names = QFileInfo(clip.videoPath).isDir()
                            ? ImageFolder::open(clip.videoPath).value_or(ImageFolder()).files
                            : QStringList();
    std::ranges::for_each(names, [](QString& name) { name = name.section(u'/', -1); });
    return names;
}

ReadContext Footage::context(const QList<Image>& known) const
{
    ReadContext context{.videoName = QFileInfo(clip.videoPath).fileName(),
                        .frameCount = clip.hasVideo() ? std::optional(clip.frameCount) : std::nullopt,
                        .images = known};
    Frame frame;
    for (const QString& name : imageNames()) {
        context.images.append({std::exchange(frame, frame + 1), name});
    }
    return context;
}

Result<> Footage::count()
{
    ASSIGN_OR_RETURN(const auto opened, video());
    RETURN_IF_FAILED(opened->verify(m_progress));
    clip.frameCount = opened->frames().length();
    clip.isCounted = true;
    return {};
}

Result<DataSet> Footage::read(const Format& format, const Source& source, const QList<Image>& known,
                              const Skeleton& skeleton, std::optional<int> firstFrame)
{
    ReadContext given = context(known);
    given.skeleton = skeleton;
    given.firstFrame = firstFrame;
    auto data = readDataSet(format, source, given);
    if (data || clip.isCounted || !clip.hasVideo() || !readDataSet(format, source)) {
        return data;
    }
    // The file may only be longer than an estimate says that the video is.
    RETURN_IF_FAILED(count());
    given.frameCount = clip.frameCount;
    return readDataSet(format, source, given);
}

Result<bool> Footage::isOverrunBy(FrameRange frames)
{
    const auto isBeyond = [&] { return clip.hasVideo() && frames.end.index > clip.frameCount; };
    RETURN_IF_FAILED(isBeyond() && !clip.isCounted ? count() : Result<>());
    return isBeyond();
}

Result<Clock> Footage::clock()
{
    if (!clip.hasVideo() || clip.hasSteadyRate.value_or(false)) {
        return Clock::steady(clip.framesPerSecond);
    }
    ASSIGN_OR_RETURN(const auto opened, video());
    ASSIGN_OR_RETURN(const bool isSteady, clip.hasSteadyRate ? Result<bool>(false) : opened->hasSteadyRate());
    if (isSteady) {
        return Clock::steady(opened->facts().framesPerSecond);
    }
    RETURN_IF_FAILED(opened->verify(m_progress));
    const double start = opened->secondsAt(Frame{0});
    return Clock{
        [opened, start](Frame frame) { return opened->secondsAt(frame) - start; },
        [opened, start](double seconds) { return std::min(opened->frameAt(start + seconds), frameLimit - 2); }};
}

Result<Annotations> Footage::fitted(FileClip given, QStringList& notes)
{
    if (!clip.hasVideo()) {
        clip.framesPerSecond =
            clip.framesPerSecond > 0 || clip.frameCount > 0 ? clip.framesPerSecond : given.framesPerSecond;
        const bool isOpenToShares = clip.size.isEmpty() && clip.frameCount == 0;
        if (given.labels.hasShapes() &&
            (given.size == unitSize ? clip.size.isEmpty() && !isOpenToShares : clip.size == unitSize)) {
            return fail(Tr::tr("the clip \"%1\" would have boxes both in pixels and in shares of the picture. Give it "
                               "its video first."),
                        clip.name);
        }
        clip.size = clip.size.isEmpty() ? given.size : clip.size;
    }
    if (!given.size.isEmpty() && given.size != unitSize && given.size != clip.size && clip.size != unitSize) {
        notes.append(filled(
            Tr::tr("The labels were made on pictures of %1x%2, and \"%3\" has %4x%5. Their coordinates were kept."),
            given.size.width(), given.size.height(), clip.name, clip.size.width(), clip.size.height()));
    }
    ASSIGN_OR_RETURN(const Clock times, isTimed(given.labels) ? clock() : Clock::steady(0));
    given.labels = fittedToVideo(std::move(given.labels), given.size, clip.size, times);
    clip.frameCount = clip.hasVideo() ? clip.frameCount : std::max(clip.frameCount, given.length());
    return std::move(given.labels);
}

Result<FileClip> Footage::toWrite(Annotations labels, bool needsClock)
{
    ASSIGN_OR_RETURN(const Clock times,
                     needsClock && !labels.isEmpty() ? clock() : Clock::steady(clip.framesPerSecond));
    return FileClip{.name = clip.name,
                    .size = clip.size,
                    .framesPerSecond = clip.framesPerSecond,
                    .frameCount = clip.frameCount,
                    .tags = clip.tags,
                    .testPlace = clip.testPlace,
                    .labels = std::move(labels),
                    .clock = times,
                    .imageNames = imageNames(),
                    .streams = clip.view.streams};
}

} // namespace kinemark
