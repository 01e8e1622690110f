#include "ui/review/check_board.h"
#include "ui/workspace/view_set.h"
#include "ui/workspace/workspace.h"
#include <QtConcurrentRun>

namespace kinemark {

CheckBoard::CheckBoard(Workspace& workspace, const ViewSet& views) : m_workspace(workspace), m_views(views)
{
    m_rest.setSingleShot(true);
    m_rest.setInterval(500);
    connect(&m_rest, &QTimer::timeout, this, &CheckBoard::recompute);
    connect(&m_work, &QFutureWatcherBase::finished, this, &CheckBoard::take);
    for (const auto signal : {&Workspace::labelsChanged, &Workspace::reviewRowsChanged, &Workspace::teamChanged}) {
        connect(&workspace, signal, &m_rest, qOverload<>(&QTimer::start));
    }
    connect(&workspace, &Workspace::reviewRowsChanged, this, [this] { m_recordedActions.reset(); });
    connect(&views, &ViewSet::changed, &m_rest, qOverload<>(&QTimer::start));
    connect(&workspace, &Workspace::clipChanged, this, [this] {
        m_recordedActions.reset();
        m_findings.clear();
        m_dismissedCount = 0;
        m_rest.start();
        emit changed();
    });
}

CheckBoard::~CheckBoard()
{
    m_work.waitForFinished();
}

void CheckBoard::recompute()
{
    if (m_isComputing || m_workspace.isBusy()) {
        m_rest.start();
        return;
    }
    if (m_workspace.clip() == nullptr) {
        return;
    }
    const Clip clip = *m_workspace.clip();
    // Reading them goes through the whole project on this thread, and no edit to a box or a joint changes them.
    if (const QList<Action> actions = m_workspace.labels().actions;
        std::exchange(m_recordedActions, actions) != actions) {
        m_workspace.succeeded(m_workspace.read({}, Duration::Short, [&](Project& project, const Progress&) -> Result<> {
            ASSIGN_OR_RETURN(m_records, checkRecordsOf(project, clip.id));
            return {};
        }));
    }
    m_isComputing = true;
    m_work.setFuture(QtConcurrent::run(findingsIn, CheckedClip{m_workspace.schema(), m_workspace.labels(), clip.size,
                                                               m_records.lengths, clip.id, m_views.views(),
                                                               m_workspace.view().catalog.policy.viewTolerance}));
}

void CheckBoard::take()
{
    m_isComputing = false;
    if (!m_rest.isActive()) {
        m_findings = m_work.result();
        m_dismissedCount = static_cast<qsizetype>(std::erase_if(
            m_findings, [this](const Finding& finding) { return m_records.dismissalOf(finding) != nullptr; }));
        emit changed();
    }
}

Result<> CheckBoard::dismiss(FindingId id, const QString& reason)
{
    RETURN_IF_FAILED(
        m_workspace.write({}, Duration::Short, [&, clip = m_workspace.clip()->id](Project& project, const Progress&) {
            return dismissFinding(project, clip, id, reason);
        }));
    m_dismissedCount +=
        static_cast<qsizetype>(std::erase_if(m_findings, [id](const Finding& finding) { return finding.id() == id; }));
    m_recordedActions.reset();
    m_rest.start();
    emit changed();
    return {};
}

} // namespace kinemark
