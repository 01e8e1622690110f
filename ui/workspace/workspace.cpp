#include "ui/workspace/workspace.h"
#include "model/clock.h"
#include "project/review_reading.h"
#include "views/view_names.h"

#include "ui/workspace/preferences.h"

#include <future>

namespace kinemark {
namespace {

Duration durationOf(qsizetype shapeCount)
{
    constexpr qsizetype mostQuickShapes = 20'000;
    return shapeCount > mostQuickShapes ? Duration::Long : Duration::Short;
}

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

Workspace::Workspace(QWidget* window) : m_access(window)
{
    connect(&m_player, &Player::failed, this, [this](const QString& message) { tell(message, Tone::Problem); });
    connect(&m_player, &Player::verificationAdvanced, this, &Workspace::recordLength);
    connect(&m_poll, &QTimer::timeout, this, &Workspace::followOutsideChanges);
    m_poll.start(1000);
}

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

FrameRange Workspace::frames() const
{
    return m_player.video() || clip() == nullptr ? m_player.frames() : clip()->frames();
}

void Workspace::tellFailure(const Error& error)
{
    tell(error.message, Tone::Problem);
    if (!error.brokenProject.isEmpty() && error.brokenProject == m_view.path) {
        emit foundDamage(error);
    }
}

void Workspace::publish(ProjectView view)
{
    // Unchanged lists are shared, so comparing them costs nothing.
    const bool labelsDiffer = view.labels != m_view.labels || view.predictions != m_view.predictions;
    const bool schemaDiffers = view.catalog.schema != m_view.catalog.schema;
    const bool teamDiffers = view.userName != m_view.userName || view.catalog.users != m_view.catalog.users ||
                             view.catalog.policy != m_view.catalog.policy;
    m_view = std::move(view);
    if (schemaDiffers) {
        select(Selection::of(m_selection.people()).within(m_view.labels));
        emit schemaChanged();
    }
    if (labelsDiffer || schemaDiffers) {
        m_preview.reset();
        select(m_selection.within(m_view.labels));
        emit labelsChanged();
        emit shownLabelsChanged();
    }
    emit projectChanged();
    if (teamDiffers) {
        emit teamChanged();
    }
    if (hasOtherFootage()) {
        QTimer::singleShot(0, this, &Workspace::followOutsideChanges);
    }
}

bool Workspace::hasOtherFootage() const
{
    return clip() != nullptr && m_openedAs != std::pair(clip()->hasVideo(), blankLengthOf(*clip(), m_view.catalog));
}

Result<> Workspace::read(const QString& title, Duration duration, const ProjectAccess::Work& work)
{
    std::optional<ProjectView> view;
    Result<> outcome = m_access.use(title, duration, [&](Project& project, const Progress& progress) -> Result<> {
        Result<> worked = work(project, progress);
        // Also after a failure, which may have brought another program's changes to light.
        ASSIGN_OR_RETURN(view, viewOf(project, m_clip));
        return worked;
    });
    if (view) {
        publish(std::move(*view));
    }
    return outcome;
}

Result<> Workspace::write(const QString& title, Duration duration, const ProjectAccess::Work& work)
{
    RETURN_IF_FAILED(m_access.ensureFile());
    return read(title, duration, work);
}

Result<Change> Workspace::allowed(const Result<Change>& change) const
{
    RETURN_IF_FAILED(change ? m_setAside.allows(*change, labels()) : Result<>());
    return change;
}

void Workspace::preview(const Result<Change>& change)
{
    if (allowed(change)) {
        m_preview = applied(labels(), *change);
        emit shownLabelsChanged();
    }
}

void Workspace::extendPreview(const Change& change)
{
    m_preview = applied(shownLabels(), change);
    emit shownLabelsChanged();
}

void Workspace::setBackgroundWork(const QString& title)
{
    if (std::exchange(m_backgroundWork, title) != title) {
        emit backgroundWorkChanged();
    }
}

void Workspace::endPreview()
{
    if (std::exchange(m_preview, std::nullopt)) {
        emit shownLabelsChanged();
    }
}

bool Workspace::checkEditable()
{
    m_player.pause();
    return checkMayLabel();
}

bool Workspace::checkMayLabel()
{
    if (!m_player.shown()) {
        return false;
    }
    if (m_player.shown()->exactness == Exactness::Missing) {
        tell(Tr::tr("This frame cannot be read, so it cannot be labelled."), Tone::Problem);
        return false;
    }
    const FrameRange verified = m_player.video()->verifiedFrames();
    if (m_player.shown()->exactness == Exactness::Unverified ||
        markedRange().value_or(FrameRange{}).end > verified.end) {
        tell(Tr::tr("This part of the video is still being verified, so its frame numbers are not certain yet. You can "
                    "look, and label as soon as the bar on the timeline has passed."),
             Tone::Problem);
        return false;
    }
    if (user() == nullptr) {
        tell(filled(Tr::tr("\"%1\" is not a user of this project. Choose who you are at the top right."),
                    m_view.userName),
             Tone::Problem);
    }
    return user() != nullptr;
}

bool Workspace::submit(const Result<Change>& change, Project::Step step)
{
    const auto save = [&](Project& project, const Progress&) {
        return project.submit(project.catalog().find(*m_clip)->labels, *change, step);
    };
    const bool saved = succeeded(allowed(change)) &&
                       (change->isEmpty() || succeeded(write(change->title, durationOf(change->shapeCount()), save)));
    endPreview();
    if (saved && !change->isEmpty()) {
        tell(change->title, Tone::Quiet);
        if (step == Project::Step::Own) {
            emit edited(*change);
        }
    }
    return saved;
}

void Workspace::undo()
{
    travel(&Project::nextUndo, &Project::undo, Tr::tr("Undone: %1"));
}

void Workspace::redo()
{
    travel(&Project::nextRedo, &Project::redo, Tr::tr("Redone: %1"));
}

void Workspace::travel(std::optional<NextStep> (Project::*peek)(LayerId), Result<> (Project::*step)(LayerId),
                       const QString& report)
{
    emit undoingOrRedoing();
    const LayerId layer = clip() != nullptr ? clip()->labels : LayerId();
    std::optional<NextStep> next;
    succeeded(m_access.use({}, Duration::Short, [&](Project& project, const Progress&) {
        next = (project.*peek)(layer);
        return Result<>();
    }));
    if (next && succeeded(write(next->title, durationOf(next->shapeCount),
                                [&](Project& project, const Progress&) { return (project.*step)(layer); }))) {
        if (next->shapeCount == NextStep::sweeping) {
            noteSweepingChange();
        }
        tell(filled(report, next->title), Tone::Quiet);
    }
}

void Workspace::openAnyClip()
{
    m_clip.reset();
    m_player.setVideo(nullptr);
    m_view.catalog.clips.isEmpty() ? emit clipChanged() : openClip(m_view.catalog.clips.first().id);
}

void Workspace::switchUser(const QString& name)
{
    emit interrupted();
    emit leavingUser();
    succeeded(read({}, Duration::Short, [&](Project& project, const Progress&) {
        project.switchUser(name);
        return Result<>();
    }));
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
        noteSweepingChange();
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

void Workspace::select(const Selection& selection)
{
    if (std::exchange(m_selection, selection) != selection) {
        emit selectionChanged();
    }
}

const Action* Workspace::actionInHand() const
{
    if (m_selection.action || !m_selection.person) {
        return selectedAction();
    }
    const auto found = std::ranges::find_if(labels().actions, [this, now = frame()](const Action& action) {
        return action.actor == m_selection.person && action.frames.contains(now);
    });
    return found == labels().actions.end() ? nullptr : &*found;
}

void Workspace::putAside(const SetAside& people)
{
    m_setAside = people;
    emit setAsideChanged();
}

void Workspace::goTo(const Selection& selection, Frame frame)
{
    emit interrupted();
    m_player.seek(frame);
    select(selection.within(labels()));
}

void Workspace::setMode(Mode mode)
{
    setTool(ToolKind::Select);
    if (mode == Mode::Overview) {
        m_player.pause();
    }
    m_mode = mode;
    emit modeChanged();
}

void Workspace::setTool(ToolKind tool)
{
    m_tool = tool;
    emit toolChanged();
}

void Workspace::setMarks(const Marks& marks)
{
    m_marks = marks;
    emit marksChanged();
}

std::optional<FrameRange> Workspace::markedRange() const
{
    if (!m_marks.in && !m_marks.out) {
        return std::nullopt;
    }
    const Frame in = m_marks.in.value_or(frame());
    const Frame out = m_marks.out.value_or(frame());
    return FrameRange::through(std::min(in, out), std::max(in, out));
}

} // namespace kinemark
