#include "project/clips.h"

#include "project/attaching.h"
#include "project/relinking.h"
#include "project/rigging.h"

#include <QMimeDatabase>

namespace kinemark {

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
        RETURN_IF_FAILED(progress.check());
        ASSIGN_OR_RETURN(const auto video, Video::open(paths[index]));
        const auto known = std::ranges::find(all, video->facts().fingerprint, &Clip::fingerprint);
        if (known == all.end()) {
            RETURN_IF_FAILED(video->countPackets());
            const auto waiting = clipWaitingFor(placeOf(paths[index]), names, all);
            if (!waiting) {
                added.append(clipFor(*video, all));
                all.append(added.last());
                if (const auto removed =
                        std::ranges::find(project.removedClips(), all.last().fingerprint, &Clip::fingerprint);
                    removed != project.removedClips().end()) {
                    notes.append(
                        filled(Tr::tr("\"%1\" starts without labels. Its earlier ones are with the removed clip "
                                      "\"%2\": remove the new clip and bring that one back to have them."),
                               paths[index], removed->name));
                }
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
        progress.report(index + 1, paths.size());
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

Result<> recordFrameCount(Project& project, Clip clip, const Video& video)
{
    clip.frameCount = video.frames().length();
    clip.isCounted = video.isVerified();
    return project.putClips({clip});
}

} // namespace kinemark
