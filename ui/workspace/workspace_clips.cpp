// Which clip is open: opening one, and keeping up with what happens to it.

#include "ui/workspace/workspace.h"

#include "model/clock.h"
#include "project/opening.h"
#include "project/relinking.h"
#include "project/review_reading.h"
#include "ui/workspace/preferences.h"
#include "views/view_names.h"

#include <future>

namespace kinemark {
namespace {

/// A clip without a video can be played if it has streams, or other views with something to show. Else 0.
int blankLengthOf(const Clip& clip, const Catalog& catalog)
{
    if (clip.hasFootage()) {
        return clip.hasVideo() ? 0 : clip.frameCount;
    }
    int length = 0;
    for (const Clip& other : viewsOf(clip.view.recording, catalog.clips)) {
        length = other.hasFootage() ? std::max({length, other.frameCount, clip.frameCount}) : length;
    }
    return length;
}

} // namespace

void Workspace::adopt(Opening opening)
{
    emit interrupted();
    emit leavingClip();
    const QList<Clip> clips = opening.project->catalog().clips;
    m_access.adopt(std::move(opening.project), opening.intendedPath);
    m_clip.reset();
    m_videoProblem.clear();
    m_player.setVideo(nullptr);
    emit projectOpened();
    setMode(Mode::Annotate);
    succeeded(read({}, Duration::Short, [](Project&, const Progress&) { return Result<>(); }));
    if (clips.isEmpty()) {
        emit clipChanged();
    } else {
        const auto wanted = opening.clip ? opening.clip : preferences::lastClipOf(m_view.path);
        openClip(findById(clips, wanted) != nullptr ? *wanted : clips.first().id, opening.video);
    }
}

void Workspace::openClip(ClipId id, std::shared_ptr<Video> video)
{
    emit interrupted();
    emit leavingClip();
    const Clip clip = *m_view.catalog.find(id);
    const DiskCache cache = preferences::diskCache();
    // Opening the same clip again is how a video that has changed is read afresh.
    Result<std::shared_ptr<Video>> opened =
        video || id == m_clip ? std::move(video) : m_player.videoInUse(clip.videoPath);
    ProjectView view;
    const auto load = [&](Project& project, const Progress&) -> Result<> {
        if (const Clip* left = m_clip ? project.catalog().find(*m_clip) : nullptr) {
            // Now, while its labels are in memory.
            refreshSampleLists(project, {*left});
        }
        project.unloadAllBut(clip);
        // The video is opened while the labels are read.
        auto usual =
            std::async(std::launch::async, [&] { return *opened ? opened : Video::open(clip.videoPath, cache); });
        RETURN_IF_FAILED(project.annotations(clip.labels));
        opened = usual.get();
        opened =
            opened && (*opened)->facts().fingerprint == clip.fingerprint ? opened : openVideoOf(project, clip, cache);
        return viewOf(project, id).transform([&](ProjectView taken) { view = std::move(taken); });
    };
    if (!succeeded(m_access.use(filled(Tr::tr("Opening %1…"), clip.name), Duration::Long, load))) {
        emit clipChanged();
        return;
    }
    if (blankLengthOf(clip, view.catalog) > 0) {
        opened = Video::blank({64, 36}, clip.framesPerSecond > 0 ? clip.framesPerSecond : nominalRate,
                              blankLengthOf(clip, view.catalog));
    }
    m_clip = id;
    m_openedAs = {clip.hasVideo(), blankLengthOf(clip, view.catalog)};
    m_videoProblem = opened ? QString() : opened.error().message;
    m_hasRecordedLength = false;
    const bool schemaDiffers = std::exchange(m_view, view).catalog.schema != view.catalog.schema;
    m_preview.reset();
    m_setAside = {};
    select({});
    m_player.setVideo(opened.value_or(nullptr));
    setTool(ToolKind::Select);
    setMarks({});
    if (schemaDiffers) {
        emit schemaChanged();
    }
    emit clipChanged();
    emit labelsChanged();
    emit shownLabelsChanged();
    emit projectChanged();
    emit clipOpened();
}

bool Workspace::hasOtherFootage() const
{
    return clip() != nullptr && m_openedAs != std::pair(clip()->hasVideo(), blankLengthOf(*clip(), m_view.catalog));
}

void Workspace::openAnyClip()
{
    m_clip.reset();
    m_player.setVideo(nullptr);
    m_view.catalog.clips.isEmpty() ? emit clipChanged() : openClip(m_view.catalog.clips.first().id);
}

void Workspace::followOutsideChanges()
{
    if (!hasProject() || isBusy()) {
        return;
    }
    if (hasOtherFootage()) {
        m_openedAs = {clip()->hasVideo(), blankLengthOf(*clip(), m_view.catalog)};
        openClip(clip()->id);
    }
    recordLength();
    bool hasChanged = false;
    const auto ask = [&](Project& project, const Progress&) {
        hasChanged = project.takeOutsideChange();
        return Result<>();
    };
    if (m_access.use({}, Duration::Short, ask) && hasChanged) {
        succeeded(read(Tr::tr("Reading another program's changes…"), Duration::Long,
                       [](Project& project, const Progress&) { return project.refresh(); }));
        const Clip* removed = findById(m_view.removedClips, m_clip);
        const QString news =
            removed != nullptr
                ? filled(Tr::tr("The clip \"%1\" was removed. Its labels stay in the file."), removed->name)
                : QString();
        noteSweepingChange();
        if (!news.isEmpty()) {
            tell(news);
        }
    }
}

void Workspace::noteSweepingChange()
{
    if (clip() == nullptr && (m_clip || !m_view.catalog.clips.isEmpty())) {
        openAnyClip();
    }
    emit changedOutside();
    emit reviewRowsChanged();
}

void Workspace::recordLength()
{
    const auto& video = m_player.video();
    if (!m_access.isLent() && video && video->isVerified() && clip() != nullptr && clip()->hasVideo() &&
        m_openedAs.first && !clip()->isCounted && !std::exchange(m_hasRecordedLength, true)) {
        // A read-only project keeps its estimate, which is no reason to trouble the user.
        std::ignore = read({}, Duration::Short, [&](Project& project, const Progress&) {
            return recordFrameCount(project, *clip(), *video);
        });
        emit labelsChanged();
    }
}

} // namespace kinemark
