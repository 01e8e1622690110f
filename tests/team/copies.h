#pragma once

#include "edit/box_edits.h"
#include "project/conflicts.h"
#include "project/merge_undoing.h"
#include "project/merging.h"
#include "project/packing.h"
#include "tests/project/sample_project.h"
#include "tests/support/scenes.h"

namespace kinemark::testing {

inline Annotations labelsOf(Project& project)
{
    return must(project.annotations(project.catalog().clips.first().labels));
}

inline void editIn(Project& project, const Result<Change>& change)
{
    must(project.submit(project.catalog().clips.first().labels, must(change)));
}

inline void moveWalker(Project& project, int frame, double x)
{
    editIn(project, setBox(labelsOf(project), walker, Frame{frame}, {x, 1, 9, 9}));
}

/// False if the one that was drawn is refused, or changes nothing.
inline bool editAnyhow(Project& project)
{
    const auto change = anyEdit(labelsOf(project), project.catalog().schema);
    const bool isMade = change && !change->isEmpty();
    if (isMade) {
        editIn(project, change);
    }
    return isMade;
}

/// The ids of all that the project has on record.
inline std::set<EventId> recordsOf(Project& project)
{
    std::set<EventId> ids;
    must(project.read([&](Store::Session& session) -> Result<> {
        for (const Clip* clip : {static_cast<const Clip*>(nullptr), &project.catalog().clips.first()}) {
            std::ranges::copy(session.team().records(clip).ids(), std::inserter(ids, ids.end()));
        }
        return {};
    }));
    return ids;
}

/// The walker has keys on frames 0, 10 and 19. "author" is in the lead's group, and "checker" in another.
struct TeamProject : SampleProject {
    TeamProject()
    {
        editIn(*project, addPerson({}, walker, project->catalog().schema.labels.first().id, Frame{0}, {1, 1, 9, 9}));
        moveWalker(*project, 10, 1);
        moveWalker(*project, 19, 1);
        must(project->addUser("author", "A", false));
        must(project->addUser("checker", "B", false));
    }

    std::unique_ptr<Project> packFor(const QString& name) const
    {
        const QString file = folder.filePath("for-" + name + ".kinemark");
        must(pack(*project, {.path = file}));
        auto package = must(Project::open(file));
        package->switchUser(name);
        return package;
    }
};

inline MergeSummary mergeInto(Project& project, const Project& package)
{
    return must(mergePackage(project, package.path(), Merging::ForReal));
}

} // namespace kinemark::testing
