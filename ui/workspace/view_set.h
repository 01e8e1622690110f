#pragma once

#include "model/bodies.h"
#include "views/timed_view.h"
#include <QObject>

namespace kinemark {

class Workspace;

/// A view's 3-D skeletons, once they have been read.
struct LoadedBodies {
    Bodies frames;
    std::vector<float> motion; ///< From 0 to 1.
};

/// Another view's intervals, on the frames of the open one.
struct ViewLane {
    ClipId clip;
    QString title;
    QList<Action> intervals;
};

/// The open clip among the views of its recording; a clip in none is the only one.
class ViewSet : public QObject {
    Q_OBJECT

public:
    explicit ViewSet(Workspace& workspace);

    /// Empty while no clip is open.
    const Recording& views() const { return m_views; }
    const TimedView* find(ClipId clip) const;
    const TimedView* open() const;
    const Annotations& labelsOf(ClipId clip) const;
    const std::vector<ViewLane>& lanes() const { return m_lanes; }

    /// Of a view, for the open one's `frame`; or the marked frame, if that is in this view.
    Frame frameOf(const TimedView& view, Frame frame) const;

    /// Null if the view has no skeleton stream, or that is still being read.
    const Result<LoadedBodies>* bodiesOf(const Clip& clip) const;

    /// A frame that waits for the same moment to be found in another view.
    struct Mark {
        ClipId clip;
        Frame frame;
    };
    const std::optional<Mark>& mark() const { return m_mark; }
    void setMark(std::optional<Mark> mark);

signals:
    /// Which clips there are, which is open, or anything about them but their labels.
    void clipsChanged();
    /// That, or anything else.
    void changed();

private:
    void refresh();
    void loadBodies();
    void loadClocks();
    void layLanes();

    Workspace& m_workspace;
    QList<Clip> m_clips;
    std::optional<ClipId> m_open;
    std::map<ClipId, Annotations> m_labels;
    Recording m_views;
    std::vector<ViewLane> m_lanes;
    std::map<Digest, Clock> m_clocks;                                ///< Of the videos with an unsteady rate.
    std::map<QString, std::optional<Result<LoadedBodies>>> m_bodies; ///< By path.
    std::optional<Mark> m_mark;
};

} // namespace kinemark
