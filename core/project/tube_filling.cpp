#include "project/tube_filling.h"
#include "assist/propagation.h"
#include "edit/action_search.h"
#include "project/clips.h"
#include "project/relinking.h"

namespace kinemark {

Result<FilledTubes> fillAllTubes(Project& project, std::optional<ClipId> only, const Progress& progress)
{
    RETURN_IF_FAILED(project.user());
    const QList<Clip> clips = only ? QList{*project.catalog().find(*only)} : project.catalog().clips;
    FilledTubes outcome;
    for (qsizetype place = 0; place < clips.size(); ++place) {
        const Clip& clip = clips[place];
        project.unloadAllBut(clip);
        ASSIGN_OR_RETURN(const Annotations labels, project.annotations(clip.labels));
        const qsizetype wanted = std::ssize(tubesToFill(labels));
        if (wanted == 0) {
            continue;
        }

        auto change = openVideoOf(project, clip).and_then([&](const std::shared_ptr<Video>& video) {
            return fillTubes(*video, labels, project.catalog().schema, progress.part(place, clips.size()));
        });
        if (progress.isCancelled()) {
            outcome.notes.append(Tr::tr("Stopped before the end. The clips that were done are saved."));
            break;
        }
        if (!change) {
            RETURN_IF_FAILED(clips.size() == 1 ? change : Change());
            outcome.notes.append(filled(Tr::tr("%1 was passed over: %2"), clip.name, change.error().message));
            continue;
        }
        const qsizetype left = std::ssize(tubesToFill(applied(labels, *change)));
        change->title = counted(wanted - left, Tr::tr("Fill %1 tube"), Tr::tr("Fill %1 tubes"));
        RETURN_IF_FAILED(project.submit(clip.labels, *change));
        outcome.count += wanted - left;
        if (left > 0) {
            outcome.notes.append(filled(
                Tr::tr("%1: tubes that have no box to start from, or run past the video's end: %2."), clip.name, left));
        }
    }
    return outcome;
}

QString describe(const FilledTubes& tubes)
{
    return tubes.count == 0 && tubes.notes.isEmpty()
               ? Tr::tr("No tube lacks boxes.")
               : counted(tubes.count, Tr::tr("Filled %1 tube."), Tr::tr("Filled %1 tubes."));
}

} // namespace kinemark
