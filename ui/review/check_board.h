#pragma once

#include "project/checking.h"
#include <QFutureWatcher>
#include <QTimer>

namespace kinemark {

class ViewSet;
class Workspace;

/// The open clip's findings. They are worked out off the window's thread, once edits have paused.
class CheckBoard : public QObject {
    Q_OBJECT

public:
    CheckBoard(Workspace& workspace, const ViewSet& views);
    ~CheckBoard() override;

    /// Without the dismissed ones.
    const std::vector<Finding>& findings() const { return m_findings; }
    qsizetype dismissedCount() const { return m_dismissedCount; }
    bool isCurrent() const { return !m_rest.isActive() && !m_isComputing; }
    Result<> dismiss(FindingId id, const QString& reason);

signals:
    void changed();

private:
    void recompute();
    void take();

    Workspace& m_workspace;
    const ViewSet& m_views;
    QTimer m_rest;
    QFutureWatcher<std::vector<Finding>> m_work;
    bool m_isComputing = false;
    CheckRecords m_records;
    std::optional<QList<Action>>
        m_recordedActions; ///< The clip's, when `m_records` were read. Empty if those are stale.
    std::vector<Finding> m_findings;
    qsizetype m_dismissedCount = 0;
};

} // namespace kinemark
