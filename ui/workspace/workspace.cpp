#include "ui/workspace/workspace.h"

namespace kinemark {

Workspace::Workspace(QWidget* window) : m_access(window)
{
    connect(&m_player, &Player::failed, this, [this](const QString& message) { tell(message, Tone::Problem); });
    connect(&m_player, &Player::verificationAdvanced, this, &Workspace::recordLength);
    connect(&m_poll, &QTimer::timeout, this, &Workspace::followOutsideChanges);
    m_poll.start(1000);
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

void Workspace::tellWritten(const QString& path)
{
    tell(filled(Tr::tr("Wrote \"%1\"."), QFileInfo(path).fileName()));
}

void Workspace::setBackgroundWork(const QString& title)
{
    if (std::exchange(m_backgroundWork, title) != title) {
        emit backgroundWorkChanged();
    }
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
