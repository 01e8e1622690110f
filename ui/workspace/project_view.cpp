#include "ui/workspace/project_view.h"

namespace kinemark {

Result<ProjectView> viewOf(Project& project, std::optional<ClipId> clipId)
{
    ProjectView view{.catalog = project.catalog(), .path = project.path(), .userName = project.userName()};
    const Clip* clip = clipId ? view.catalog.find(*clipId) : nullptr;
    if (clip == nullptr) {
        return view;
    }
    ASSIGN_OR_RETURN(view.labels, project.annotations(clip->labels));
    for (const Layer& layer : clip->predictions) {
        ASSIGN_OR_RETURN(Annotations predicted, project.annotations(layer.id));
        view.predictions.emplace_back(layer.name, std::move(predicted));
    }
    const auto titleOf = [](const Change* change) { return change != nullptr ? change->title : QString(); };
    view.undoTitle = titleOf(project.nextUndo(clip->labels));
    view.redoTitle = titleOf(project.nextRedo(clip->labels));
    return view;
}

} // namespace kinemark
