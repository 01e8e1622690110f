#include "ui/annotate/mender.h"
#include "edit/tracking_edits.h"
#include "ui/workspace/workspace.h"
#include <QtConcurrentRun>

namespace kinemark {
namespace {

/// Where a person has placed, moved or removed a key. An edit of many frames, such as a swap, corrects none.
template <class Shape, class Comparer> std::vector<Frame> correctedIn(const Delta<Key<Shape>>& delta, Comparer isMoved)
{
    std::vector<Frame> frames;
    if (delta.before.size() > 2 || delta.after.size() > 2) {
        return frames;
    }
    for (const Key<Shape>& old : delta.before) {
        const Key<Shape>* key = findRow(delta.after, old.frame);
        if (key == nullptr ? old.isAuthored()
                           : key->isAuthored() && (!old.isAuthored() || isMoved(old.shape, key->shape))) {
            frames.push_back(old.frame);
        }
    }
    return frames;
}

} // namespace

Mender::Mender(Workspace& workspace) : m_workspace(workspace)
{
    m_retry.setSingleShot(true);
    m_retry.setInterval(50);
    connect(&m_retry, &QTimer::timeout, this, &Mender::deliver);
    connect(&m_work, &QFutureWatcherBase::finished, this, &Mender::deliver);
    connect(&workspace, &Workspace::edited, this, &Mender::notice);
    connect(&workspace, &Workspace::undoingOrRedoing, this, &Mender::forget);
    connect(&workspace, &Workspace::leavingClip, this, [this] {
        // Most are done within a moment.
        for (const QDeadlineTimer patience(2000);
             !m_routes.empty() && !m_work.future().isFinished() && !patience.hasExpired();) {
            QThread::msleep(10);
        }
        deliver();
        forget();
    });
}

Mender::~Mender()
{
    halt();
}

void Mender::notice(const Change& change)
{

    for (const TrackChange& track : change.tracks) {
        for (const Frame frame :
             correctedIn(track.boxes, [](const Box& old, const Box& box) { return old.rect() != box.rect(); })) {
            m_corrections.insert({track.id, frame, true});
        }
        for (const Frame frame : correctedIn(track.poses, std::not_equal_to())) {
            m_corrections.insert({track.id, frame, false});
        }
    }
    m_userName = m_workspace.view().userName;
    if (!m_corrections.empty() && routesWanted() != m_routes) {
        begin();
    } else if (m_routes.empty()) {
        m_corrections.clear();
    }
}

std::vector<Route> Mender::routesWanted() const
{
    std::vector<Route> routes;
    for (const Correction& correction : m_corrections) {
        const bool isCovered =
            !correction.isOfBox && m_corrections.contains({correction.person, correction.frame, true});
        const auto route = isCovered || m_workspace.setAside().locked.contains(correction.person)
                               ? std::nullopt
                               : routeAround(m_workspace.labels(), m_workspace.schema(), correction);
        if (route && m_workspace.player().video() &&
            m_workspace.player().video()->verifiedFrames().contains(route->frames.last())) {
            routes.push_back(*route);
        }
    }
    return routes;
}

void Mender::halt()
{
    std::exchange(m_stop, {}).request_stop();
    m_work.waitForFinished();
    m_routes.clear();
}

void Mender::forget()
{
    halt();
    m_corrections.clear();
    m_workspace.setBackgroundWork({});
}

void Mender::begin()
{
    halt();
    m_routes = routesWanted();
    if (m_routes.empty()) {
        forget();
        return;
    }
    m_workspace.setBackgroundWork(Tr::tr("Re-tracking…"));
    m_work.setFuture(QtConcurrent::run(
        [video = m_workspace.player().video(), routes = m_routes, labels = m_workspace.labels(),
         stop = m_stop.get_token()] { return followRoutes(*video, routes, {.bystanders = labels}, {stop}); }));
}

void Mender::deliver()
{
    if (m_routes.empty() || !m_work.future().isFinished()) {
        return;
    }
    if (m_workspace.isBusy() || QGuiApplication::mouseButtons() != Qt::NoButton) {
        m_retry.start();
        return;
    }
    // Another program, or an import, may have changed the frames meanwhile.
    if (routesWanted() != m_routes) {
        begin();
        return;
    }
    const auto results = m_work.result();
    forget();
    if (m_workspace.succeeded(results) && m_userName == m_workspace.view().userName) {
        m_workspace.submit(addTracked(m_workspace.labels(), {results->begin(), results->end()}),
                           Project::Step::WithLast);
    }
}

} // namespace kinemark
