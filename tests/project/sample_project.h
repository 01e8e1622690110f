#pragma once

#include "project/clips.h"
#include "project/cross_check.h"
#include "project/opening.h"
#include "tests/support/harness.h"

namespace kinemark::testing {

/// A saved project on a copy of clip20.mp4, in a folder of its own. "lead" is its user.
struct SampleProject {
    QTemporaryDir folder;
    QString video = copyFile(casePath("clip20.mp4"), folder.filePath("work/clip.mp4"));
    QString path = folder.filePath("work/clip.kinemark");
    std::unique_ptr<Project> project = must(openProjectOrVideo(video, "lead")).project;
    Clip clip = project->catalog().clips.first();

    SampleProject() { must(project->saveAs(path)); }

    Annotations labels() const { return must(project->annotations(clip.labels)); }
    void edit(const Result<Change>& change) const { must(project->submit(clip.labels, must(change))); }
    /// As a second program would.
    std::unique_ptr<Project> reopened() const { return must(openProjectOrVideo(path, "lead")).project; }
};

/// Of all clips.
inline std::vector<ReviewItem> itemsOf(Project& project)
{
    std::vector<ReviewItem> items;
    const ProjectReview review = must(ProjectReview::read(project));
    for (const auto& entry : review.inOrderOf(project.catalog())) {
        items.insert(items.end(), entry.second->items.begin(), entry.second->items.end());
    }
    return items;
}

/// "accepted", or "returned 2" beyond the first round.
inline QStringList statesIn(Project& project)
{
    QStringList states;
    for (const ReviewItem& item : itemsOf(project)) {
        states.append(keywordOf(item.standing.state) +
                      (item.standing.round > 1 ? u' ' + toText(item.standing.round) : QString()));
    }
    return states;
}

} // namespace kinemark::testing
