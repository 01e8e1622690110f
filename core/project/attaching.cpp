#include "project/attaching.h"

#include "formats/fitting.h"
#include "project/clips.h"
#include "project/footage.h"

#include <QDir>

namespace kinemark {

std::optional<qsizetype> clipWaitingFor(const QFileInfo& video, const ClipNames& names, const QList<Clip>& clips)
{
    const QString folder = video.dir().dirName();
    // A folder's name stands for a video only if that is called nothing in particular.
    const bool isGeneral =
        QStringList{"video", "img1", "images", "frames"}.contains(stemOf(video), Qt::CaseInsensitive);
    for (const QString& name : {folder + u'/' + stemOf(video), isGeneral ? folder : stemOf(video)}) {
        if (const auto place = names.find(name); place && !clips[*place].hasVideo()) {
            return place;
        }
    }
    return std::nullopt;
}

Result<Clip> withVideo(Project& project, const Clip& clip, const std::shared_ptr<Video>& video,
                       std::vector<LayerChange>& changes, QStringList& notes)
{
    Footage footage(clipFor(*video, {}), [video](const Clip&) { return video; });
    Clip& attached = footage.clip;
    std::tie(attached.id, attached.name, attached.labels, attached.predictions, attached.tags, attached.testPlace) =
        std::tie(clip.id, clip.name, clip.labels, clip.predictions, clip.tags, clip.testPlace);
    attached.firstFrameInFiles = clip.firstFrameInFiles;
    attached.view = clip.view;
    if (auto& alignment = attached.view.alignment) {
        // It was made on frames at a supposed rate, and holds for the same frames at the true one.
        const double change = Clock::steady(clip.framesPerSecond).secondsAt(Frame{1}) * attached.framesPerSecond;
        alignment = alignment->followedFrom(0, change, alignment->source);
    }
    notes.append(filled(Tr::tr("\"%1\" is now the video of the clip \"%2\"."), QFileInfo(attached.videoPath).fileName(),
                        clip.name));
    QList<Image> known;
    for (const Layer& layer : clip.layers()) {
        ASSIGN_OR_RETURN(const Annotations before, project.annotations(layer.id));
        const auto after = placedByImages(before, footage.context(known)).and_then([&](Annotations placed) {
            return footage.fitted({.size = clip.size, .labels = std::move(placed)}, notes);
        });
        if (!after) {
            return fail(Tr::tr("The labels of the clip \"%1\" do not fit this video: %2"), clip.name,
                        after.error().message);
        }
        ASSIGN_OR_RETURN(const bool isOverrun, footage.isOverrunBy(after->span()));
        if (isOverrun && after->shapeSpan().end.index > attached.frameCount) {
            return fail(Tr::tr("The labels of the clip \"%1\" go on to frame %2, and \"%3\" ends on frame %4. Check "
                               "that it is their video."),
                        clip.name, after->span().last(), attached.videoPath, attached.frameCount - 1);
        }
        known = layer.id == clip.labels ? after->images : known;
        if (before != *after) {
            changes.push_back({layer.id, Tr::tr("Fit the labels to their video"), before, *after});
        }
    }
    notes.removeDuplicates();
    return attached;
}

Result<QStringList> attachVideo(Project& project, const Clip& clip, const QString& path)
{
    ASSIGN_OR_RETURN(const auto video, Video::open(videoPathFor(path)));
    const QList<Clip> clips = project.catalog().clips;
    if (const auto other = std::ranges::find(clips, video->facts().fingerprint, &Clip::fingerprint);
        other != clips.end()) {
        return fail(Tr::tr("\"%1\" is already the video of the clip \"%2\". Import the labels into that clip."), path,
                    other->name);
    }
    RETURN_IF_FAILED(video->countPackets());
    std::vector<LayerChange> changes;
    QStringList notes;
    ASSIGN_OR_RETURN(const Clip attached, withVideo(project, clip, video, changes, notes));
    return project.submitForGood(changes, {attached}).transform([&] { return notes; });
}

} // namespace kinemark
