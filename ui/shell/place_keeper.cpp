#include "ui/shell/place_keeper.h"
#include "ui/workspace/view_set.h"

#include "ui/timeline/timeline.h"
#include "ui/viewer/viewer.h"
#include "ui/workspace/preferences.h"

#include <QJsonArray>

namespace kinemark {
namespace {

template <class People> QJsonArray arrayOfPeople(const People& people)
{
    QJsonArray array;
    for (const TrackId id : people) {
        array.append(toText(id.value));
    }
    return array;
}

QList<TrackId> peopleInArray(const QJsonValue& array)
{
    QList<TrackId> people;
    for (const QJsonValue id : array.toArray()) {
        people.append(TrackId{id.toString().toLongLong()});
    }
    return people;
}

Digest placeKeyOf(const Clip& clip)
{
    return clip.hasVideo() ? clip.fingerprint : Digest{clip.id.value};
}

} // namespace

PlaceKeeper::PlaceKeeper(Workspace& workspace, const ViewSet& views, Viewer& viewer, Timeline& timeline)
    : m_workspace(workspace), m_views(views), m_viewer(viewer), m_timeline(timeline)
{
    connect(&workspace, &Workspace::leavingClip, this, &PlaceKeeper::save);
    connect(&workspace, &Workspace::leavingClip, this, &PlaceKeeper::noteMoment);
    connect(&workspace, &Workspace::clipOpened, this, &PlaceKeeper::restore);
    // For a window that is never closed properly.
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (!m_workspace.player().isPlaying()) {
            save();
        }
    });
    m_timer.start(20'000);
}

QJsonObject PlaceKeeper::place() const
{
    const ViewTransform& view = m_viewer.transform();
    const TimeAxis& axis = m_timeline.axis();
    return {{"frame", m_workspace.player().playhead().index},
            {"view", QJsonArray{view.zoom(), view.centre().x(), view.centre().y()}},
            {"timeline", QJsonArray{axis.first(), axis.showsAll() ? 0 : axis.shownLength()}},
            {"selected", arrayOfPeople(m_workspace.selection().people())},
            {"hidden", arrayOfPeople(m_workspace.setAside().hidden)},
            {"locked", arrayOfPeople(m_workspace.setAside().locked)}};
}

void PlaceKeeper::save()
{
    if (const Clip* clip = m_workspace.clip(); clip != nullptr && m_workspace.player().video() && place() != m_saved) {
        m_saved = place();
        preferences::setPlaceIn(placeKeyOf(*clip), m_saved);
    }
}

void PlaceKeeper::restore()
{
    const Clip& clip = *m_workspace.clip();
    if (!m_workspace.view().path.isEmpty()) {
        preferences::setLastClipOf(m_workspace.view().path, clip.id);
    }
    if (const QJsonObject kept = preferences::placeIn(placeKeyOf(clip));
        !kept.isEmpty() && m_workspace.player().video()) {
        const QList<TrackId> hidden = peopleInArray(kept["hidden"]);
        const QList<TrackId> locked = peopleInArray(kept["locked"]);
        m_workspace.putAside({{hidden.begin(), hidden.end()}, {locked.begin(), locked.end()}});
        m_workspace.goTo(Selection::of(peopleInArray(kept["selected"])), Frame{kept["frame"].toInt()});
        m_viewer.restoreView(kept["view"][0].toDouble(1), {kept["view"][1].toDouble(), kept["view"][2].toDouble()});
        m_timeline.showFrames(kept["timeline"][0].toDouble(), kept["timeline"][1].toDouble());
    }
    keepMoment();
    m_saved = place();
}

void PlaceKeeper::noteMoment()
{
    const TimeAxis& axis = m_timeline.axis();
    const Clip* clip = m_workspace.clip();
    m_left = clip != nullptr && m_workspace.player().video()
                 ? std::optional(Moment{clip->id, m_workspace.player().playhead(),
                                        axis.showsAll() ? FrameRange() : axis.visibleFrames()})
                 : std::nullopt;
}

void PlaceKeeper::keepMoment()
{
    const TimedView* left = m_left ? m_views.find(m_left->clip) : nullptr;
    if (const TimedView* open = m_views.open(); m_left && left != nullptr && open != nullptr && left != open) {
        const FrameRange shown = m_left->shown.isEmpty() ? FrameRange() : open->framesFor(*left, m_left->shown);
        m_timeline.showFrames(shown.first.index, shown.length());
        const Frame frame = open->frameFor(*left, m_left->playhead);
        m_workspace.player().seek(frame);
        if (m_workspace.player().video() && m_workspace.player().playhead() != frame) {
            m_workspace.tell(
                filled(Tr::tr("%1 did not film that moment. This is its nearest frame."), open->clip.name));
        }
    }
}

} // namespace kinemark
