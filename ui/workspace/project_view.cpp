#include "ui/workspace/project_view.h"
#include "views/view_names.h"

namespace kinemark {

Result<ProjectView> viewOf(Project& project, std::optional<ClipId> clipId)
{
    ProjectView view{.catalog = project.catalog(),
                     .removedClips = project.removedClips(),
                     .path = project.path(),
                     .userName = project.userName()};
    const Clip* clip = clipId ? view.catalog.find(*clipId) : nullptr;
    const LayerId labels = clip != nullptr ? clip->labels : LayerId();
    view.undoTitle = project.nextUndo(labels).value_or(NextStep()).title;
    view.redoTitle = project.nextRedo(labels).value_or(NextStep()).title;
    if (clip == nullptr) {
        return view;
    }
    ASSIGN_OR_RETURN(view.labels, project.annotations(clip->labels));
    for (const Clip& other : viewsOf(clip->view.recording, view.catalog.clips)) {
        if (other.id != clip->id) {
            ASSIGN_OR_RETURN(view.otherViews[other.id], project.annotations(other.labels));
        }
    }
    for (const Layer& layer : clip->predictions) {
        ASSIGN_OR_RETURN(Annotations predicted, project.annotations(layer.id));
        view.predictions.emplace_back(layer.name, std::move(predicted));
    }
    return view;
}

} // namespace kinemark
