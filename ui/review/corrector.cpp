#include "ui/review/corrector.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

namespace kinemark {

Corrector::Corrector(Workspace& workspace, Commands& commands, ReviewDesk& desk, const ReviewBoard& board)
    : m_workspace(workspace), m_desk(desk), m_board(board)
{
    commands.bind(CommandId::Correct, [this] { begin(); });
    for (const auto signal : {&Workspace::modeChanged, &Workspace::leavingClip, &Workspace::leavingUser}) {
        connect(&workspace, signal, this, &Corrector::end);
    }
}

void Corrector::begin()
{
    if (m_desk.current() == nullptr || m_workspace.user() == nullptr) {
        m_workspace.tell(withKeys(Tr::tr("Open a sample first, with the “{NextSample}” key.")));
        return;
    }
    const ReviewItem item = m_desk.current()->item;
    std::optional<CheckerCorrection> correction;
    const auto start = [&](Project& project, const Progress&) -> Result<> {
        ASSIGN_OR_RETURN(correction, CheckerCorrection::begin(project, item));
        return {};
    };
    if (mayDecide(item.standing, *m_workspace.user(), m_workspace.view().catalog.users) ||
        m_workspace.succeeded(m_workspace.read({}, Duration::Short, start))) {
        m_workspace.setMode(Mode::Annotate);
        m_item = item;
        m_correction = std::move(correction);
        emit changed();
    }
}

void Corrector::end()
{
    if (!std::exchange(m_item, std::nullopt)) {
        return;
    }
    const auto finish = [clip = *m_workspace.clip(),
                         correction = std::exchange(m_correction, std::nullopt)](Project& project, const Progress&) {
        refreshSampleLists(project, {clip});
        return correction ? correction->end(project).transform([](int) {}) : Result<>();
    };
    m_workspace.succeeded(m_workspace.write(Tr::tr("Recording the correction…"), Duration::Long, finish));
    emit m_workspace.reviewRowsChanged();
    emit changed();
}

void Corrector::goBack()
{
    const ReviewItem item = m_item.value();
    end();
    m_workspace.setMode(Mode::Review);
    if (m_board.survey().find(item.sample.id) != nullptr) {
        m_desk.open(item.clip, item.sample.id);
    }
}

} // namespace kinemark
