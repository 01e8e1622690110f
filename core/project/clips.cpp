#include "project/clips.h"
#include "project/rigging.h"
#include <QMimeDatabase>

#include "formats/presets.h"
#include "project/attaching.h"
#include "video/fingerprint.h"

#include <QDirIterator>

namespace kinemark {
namespace {

bool isVideoOf(const Clip& clip, const QString& path)
{
    const auto fingerprint = fingerprintOf(path);
    return fingerprint && *fingerprint == clip.fingerprint;
}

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

/// The project at `path`, if it has the video. It fails if that project knows another video under this name.
Result<std::optional<Opening>> projectWith(const QString& path, const std::shared_ptr<Video>& video)
{
    ASSIGN_OR_RETURN(auto project, Project::open(path));
    const QList<Clip> clips = project->catalog().clips;
    const QString videoPath = placeOf(video->facts().path).filePath();
    if (const auto clip = std::ranges::find(clips, video->facts().fingerprint, &Clip::fingerprint);
        clip != clips.end()) {
        if (!QFileInfo::exists(clip->videoPath)) {
            // A read-only project still opens; it finds the video this way each time.
            std::ignore = relinkClip(*project, *clip, videoPath);
        }
        return Opening{std::move(project), clip->id, video};
    }
    if (const auto clip = std::ranges::find(clips, videoPath, &Clip::videoPath); clip != clips.end()) {
        return failDifferentVideo(*clip, videoPath);
    }
    return std::nullopt;
}

} // namespace

QFileInfo placeOf(const QString& path)
{
    const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return QFileInfo(QDir(file.dir().canonicalPath()), file.fileName());
}

QString videoPathFor(const QString& path)
{
    const bool isImage =
        QMimeDatabase().mimeTypeForFile(path, QMimeDatabase::MatchExtension).name().startsWith("image/") &&
        !path.endsWith(".gif");
    return isImage ? QFileInfo(path).absolutePath() : path;
}

QString stemOf(const QFileInfo& file)
{
    return file.isDir() || file.completeBaseName().isEmpty() ? file.fileName() : file.completeBaseName();
}

Clip clipFor(const Video& video, const QList<Clip>& others)
{
    const QFileInfo file = placeOf(video.facts().path);
    const auto isTaken = [&](const QString& name) { return std::ranges::count(others, name, &Clip::name) > 0; };
    const QString longer = file.dir().dirName() + u'-' + stemOf(file);
    QString name = isTaken(stemOf(file)) ? longer : stemOf(file);
    for (int number = 2; isTaken(name); ++number) {
        name = filled("%1-%2", longer, number);
    }
    return {.id = ClipId::random(),
            .name = name,
            .videoPath = file.filePath(),
            .fingerprint = video.facts().fingerprint,
            .size = video.facts().geometry.size(),
            .framesPerSecond = video.facts().framesPerSecond,
            .frameCount = video.frames().length(),
            .isCounted = video.isVerified(),
            .labels = LayerId::random(),
            .hasSteadyRate = video.knownSteadiness()};
}

Result<QList<Clip>> addVideos(Project& project, const QStringList& given, QStringList& notes, const Progress& progress)
{
    QStringList paths = given;
    const QList<FoundStream> streams = takeStreamsFrom(paths, project.catalog().clips);
    QList<Clip> all = project.catalog().clips;
    QList<Clip> added;

    const ClipNames names(all);
    std::vector<LayerChange> changes;
    bool hasAttached = false;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        if (progress.isCancelled()) {
            return fail(Tr::tr("Cancelled."));
        }
        ASSIGN_OR_RETURN(const auto video, Video::open(paths[index]));
        const auto known = std::ranges::find(all, video->facts().fingerprint, &Clip::fingerprint);
        if (known == all.end()) {
            RETURN_IF_FAILED(video->countPackets());
            const auto waiting = clipWaitingFor(placeOf(paths[index]), names, all);
            if (!waiting) {
                added.append(clipFor(*video, all));
                all.append(added.last());
            } else {
                ASSIGN_OR_RETURN(all[*waiting], withVideo(project, all[*waiting], video, changes, notes));

                hasAttached = true;
            }
        } else if (isVideoOf(*known, known->videoPath)) {
            notes.append(
                filled(Tr::tr("\"%1\" is already in the project, as the clip \"%2\"."), paths[index], known->name));
        } else {
            known->videoPath = placeOf(paths[index]).filePath();

            notes.append(filled(Tr::tr("The clip \"%1\" was relinked to \"%2\"."), known->name, paths[index]));
        }
        progress.report(static_cast<double>(index + 1) / static_cast<double>(paths.size()));
    }
    RETURN_IF_FAILED(rigUp(all, added, streams, notes));
    const QList<Clip> before = project.catalog().clips;
    added = all.mid(before.size());
    QList<Clip> changed;
    for (qsizetype place = 0; place < all.size(); ++place) {
        if (place >= before.size() || before[place] != all.at(place)) {
            changed.append(all.at(place));
        }
    }
    RETURN_IF_FAILED(!hasAttached ? project.putClips(changed) : project.submitForGood(changes, changed));
    return added;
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

Result<> recordFrameCount(Project& project, Clip clip, const Video& video)
{
    clip.frameCount = video.frames().length();
    clip.isCounted = video.isVerified();
    return project.putClips({clip});
}

bool namesProject(const QString& path)
{
    return path.endsWith(projectSuffix, Qt::CaseInsensitive) || Store::isProject(path);
}

Result<Opening> openProjectOrVideo(const QString& path, const QString& userName,
                                   const std::function<QString(Digest)>& rememberedProject, const DiskCache& cache)
{
    if (namesProject(path)) {
        ASSIGN_OR_RETURN(auto project, Project::open(path));
        project->enterAs(userName);
        return Opening{std::move(project)};
    }
    ASSIGN_OR_RETURN(const auto video, Video::open(path, cache));
    const QFileInfo file = placeOf(path);
    // The second name is for a.avi beside an a.mp4 that has taken the first.
    const QStringList beside{file.dir().filePath(stemOf(file) + projectSuffix), file.filePath() + projectSuffix};
    const QString remembered = rememberedProject ? rememberedProject(video->facts().fingerprint) : QString();
    for (const QString& candidate : beside + QStringList{remembered}) {
        if (!QFileInfo::exists(candidate)) {
            continue;
        }
        ASSIGN_OR_RETURN(auto opening, projectWith(candidate, video));
        if (opening) {
            opening->project->enterAs(userName);
            return std::move(*opening);
        }
    }
    ASSIGN_OR_RETURN(auto project, Project::draft(defaultPreset, userName));
    const Clip clip = clipFor(*video, {});
    RETURN_IF_FAILED(project->putClips({clip}));
    return Opening{std::move(project), clip.id, video,
                   QFileInfo::exists(beside.first()) ? beside.last() : beside.first()};
}

} // namespace kinemark
