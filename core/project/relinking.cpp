#include "project/relinking.h"

#include "project/clips.h"
#include "video/fingerprint.h"

#include <QDirIterator>

namespace kinemark {
namespace {

/// In `folder` and the folders just under it: first by the clip's file name, then anything of its kind.
std::optional<QString> findVideo(const Clip& clip, const QDir& folder)
{
    constexpr qsizetype mostCandidates = 200;
    const QFileInfo lost(clip.videoPath);
    QList<QDir> folders{folder};
    for (const QFileInfo& child : folder.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        folders.append(QDir(child.filePath()));
    }
    QStringList candidates;
    for (const QDir& place : folders) {
        if (place.exists(lost.fileName())) {
            candidates.append(place.filePath(lost.fileName()));
        }
    }
    for (const QDir& place : folders) {
        for (QDirIterator entry(place.path(), QDir::AllEntries | QDir::NoDotAndDotDot);
             entry.hasNext() && candidates.size() < mostCandidates;) {
            entry.next();
            if (entry.fileInfo().suffix().compare(lost.suffix(), Qt::CaseInsensitive) == 0) {
                candidates.append(entry.filePath());
            }
        }
    }
    const auto found = std::ranges::find_if(candidates, [&](const QString& path) { return isVideoOf(clip, path); });
    return found == candidates.end() ? std::nullopt : std::optional(*found);
}

} // namespace

bool isVideoOf(const Clip& clip, const QString& path)
{
    const auto fingerprint = fingerprintOf(path);
    return fingerprint && *fingerprint == clip.fingerprint;
}

std::unexpected<Error> failDifferentVideo(const Clip& clip, const QString& path)
{
    if (QFileInfo(path).isDir() && placeOf(path).filePath() == clip.videoPath) {
        return fail(Tr::tr("The images in \"%1\" are not those that the clip \"%2\" was labelled on. If you only "
                           "replaced damaged ones, open the project, choose File > Relink the video, and pick any "
                           "image in that folder. Otherwise put the original images back."),
                    path, clip.name);
    }
    return fail(
        Tr::tr("\"%1\" is not the video that the clip \"%2\" was labelled on: its content differs, so the labels "
               "would not fit. Put the original back or relink the clip to it; to label this video, give it another "
               "name."),
        path, clip.name);
}

Result<std::shared_ptr<Video>> openVideoOf(Project& project, const Clip& clip, const DiskCache& cache)
{
    if (!clip.hasVideo()) {
        return fail(Tr::tr("The labels of \"%1\" came without their video."), clip.name);
    }
    if (auto video = Video::open(clip.videoPath, cache); video && (*video)->facts().fingerprint == clip.fingerprint) {
        return video;
    }
    if (const auto found = project.isDraft() ? std::nullopt : findVideo(clip, QFileInfo(project.path()).dir())) {
        // A read-only project still opens; it finds the video this way each time.
        std::ignore = relinkClip(project, clip, *found);
        return Video::open(*found, cache);
    }
    if (QFileInfo::exists(clip.videoPath)) {
        RETURN_IF_FAILED(fingerprintOf(clip.videoPath));
        return failDifferentVideo(clip, clip.videoPath);
    }
    return fail(
        Tr::tr("The video of the clip \"%1\" is not at \"%2\", nor beside the project. Put it back, or relink the "
               "clip to where it is now. The labels are safe."),
        clip.name, clip.videoPath);
}

Result<> relinkClip(Project& project, Clip clip, const QString& path)
{
    RETURN_IF_FAILED(fingerprintOf(path));

    for (const QString& candidate : {path, QFileInfo(path).absolutePath()}) {
        if (isVideoOf(clip, candidate)) {
            clip.videoPath = placeOf(candidate).filePath();
            return project.putClips({clip});
        }
    }
    // Mending a damaged image changes the content. On the user's word, the same folder at the same length is the same
    // clip.
    if (placeOf(path).path() == clip.videoPath) {
        ASSIGN_OR_RETURN(const auto mended, Video::open(clip.videoPath));
        if (mended->frames() == clip.frames() && mended->facts().geometry.size() == clip.size) {
            clip.fingerprint = mended->facts().fingerprint;
            return project.putClips({clip});
        }
    }
    return failDifferentVideo(clip, path);
}

} // namespace kinemark
