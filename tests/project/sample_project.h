#pragma once

#include "project/clips.h"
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
    /// As a second program would.
    std::unique_ptr<Project> reopened() const { return must(openProjectOrVideo(path, "lead")).project; }
};

} // namespace kinemark::testing
