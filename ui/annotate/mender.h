#pragma once

#include "assist/propagation.h"
#include <QFutureWatcher>
#include <QTimer>
#include <set>

namespace kinemark {

class Workspace;

/// Tracks anew, in the background, the tracked frames on either side of each correction. Its work is undone with the
/// user's last edit.
class Mender : public QObject {
    Q_OBJECT

public:
    explicit Mender(Workspace& workspace);
    ~Mender() override;

private:
    void notice(const Change& change);
    std::vector<Route> routesWanted() const;
    void begin();
    void halt();
    /// Saves the result, once the user is between two gestures.
    void deliver();
    void forget();

    Workspace& m_workspace;
    std::set<Correction> m_corrections;
    QString m_userName;
    std::vector<Route> m_routes;
    std::stop_source m_stop;
    QFutureWatcher<Result<std::vector<RunResult>>> m_work;
    QTimer m_retry;
};

} // namespace kinemark
