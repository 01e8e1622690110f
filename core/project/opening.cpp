#include "project/opening.h"

#include "formats/presets.h"
#include "project/clips.h"
#include "project/relinking.h"

namespace kinemark {
namespace {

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
    if (std::ranges::contains(project->removedClips(), video->facts().fingerprint, &Clip::fingerprint)) {
        return fail(Tr::tr("This video was removed from the project \"%1\". Open that project, and bring the clip back "
                           "or add the video again."),
                    path);
    }
    return std::nullopt;
}

} // namespace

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
