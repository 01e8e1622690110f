// An edit's way: previewed, allowed, saved, undone.

#include "ui/workspace/workspace.h"

namespace kinemark {
namespace {

Duration durationOf(qsizetype shapeCount)
{
    constexpr qsizetype mostQuickShapes = 20'000;
    return shapeCount > mostQuickShapes ? Duration::Long : Duration::Short;
}

} // namespace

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
    const QList<Clip> removed = m_view.removedClips;
    if (next && succeeded(write(next->title, durationOf(next->shapeCount),
                                [&](Project& project, const Progress&) { return (project.*step)(layer); }))) {
        const auto back =
            std::ranges::find_if(removed, [this](const Clip& each) { return m_view.catalog.find(each.id) != nullptr; });
        if (back != removed.end()) {
            openClip(back->id);
        }
        if (next->shapeCount == NextStep::sweeping) {
            noteSweepingChange();
        }
        tell(filled(report, next->title), Tone::Quiet);
    }
}

} // namespace kinemark
