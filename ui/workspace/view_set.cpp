#include "ui/workspace/view_set.h"
#include "formats/kinect_skeletons.h"
#include "project/recordings.h"
#include "ui/workspace/background.h"
#include "ui/workspace/workspace.h"
#include "views/view_names.h"

namespace kinemark {
namespace {

LoadedBodies withMotion(Bodies bodies)
{
    std::vector<float> motion = motionOf(bodies);
    // A glitch of the sensor must not flatten all the rest.
    std::vector<float> sorted = motion;
    std::ranges::sort(sorted);
    const float top = std::max(1e-4F, sorted.empty() ? 0 : sorted[sorted.size() * 99 / 100]);
    std::ranges::transform(motion, motion.begin(), [top](float value) { return std::min(1.0F, value / top); });
    return {std::move(bodies), std::move(motion)};
}

} // namespace

ViewSet::ViewSet(Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace, &Workspace::clipChanged, this, &ViewSet::refresh);
    connect(&workspace, &Workspace::projectChanged, this, &ViewSet::refresh);
}

const TimedView* ViewSet::find(ClipId clip) const
{
    const std::size_t place = placeAmong(clip, m_views);
    return place < m_views.size() ? &m_views[place] : nullptr;
}

const TimedView* ViewSet::open() const
{
    return m_open ? find(*m_open) : nullptr;
}

const Annotations& ViewSet::labelsOf(ClipId clip) const
{
    const auto other = m_labels.find(clip);
    return other != m_labels.end() ? other->second : m_workspace.shownLabels();
}

Frame ViewSet::frameOf(const TimedView& view, Frame frame) const
{
    if (view.clip.id == m_open) {
        return frame;
    }
    return m_mark && m_mark->clip == view.clip.id ? m_mark->frame
                                                  : view.frameFor(m_views.at(placeAmong(*m_open, m_views)), frame);
}

void ViewSet::loadClocks()
{
    std::erase_if(m_clocks, [this](const auto& entry) {
        return std::ranges::count(std::as_const(m_clips), entry.first, &Clip::fingerprint) == 0;
    });
    for (TimedView& view : m_views) {
        if (m_views.size() < 2 || !view.clip.hasVideo() || view.clip.hasSteadyRate.value_or(false)) {
            continue;
        }
        // Its rate stands in for the moment that reading them takes.
        const auto [known, isNew] = m_clocks.try_emplace(view.clip.fingerprint, view.clock);
        view.clock = known->second;
        if (isNew) {
            inBackground(
                this, [clip = view.clip] { return withExactClocks({{clip}}).front(); },
                [this](const TimedView& timed) {
                    m_clocks[timed.clip.fingerprint] = timed.clock;
                    loadClocks();
                    layLanes();
                });
        }
    }
}

const Result<LoadedBodies>* ViewSet::bodiesOf(const Clip& clip) const
{
    const Stream* stream = clip.view.find(StreamKind::Skeleton);
    const auto found = stream != nullptr ? m_bodies.find(stream->path) : m_bodies.end();
    return found != m_bodies.end() && found->second ? &*found->second : nullptr;
}

void ViewSet::setMark(std::optional<Mark> mark)
{
    m_mark = mark;
    emit changed();
}

void ViewSet::refresh()
{
    const Clip* clip = m_workspace.clip();
    const auto open = clip != nullptr ? std::optional(clip->id) : std::nullopt;
    QList<Clip> clips =
        clip != nullptr ? viewsOf(clip->view.recording, m_workspace.view().catalog.clips) : QList<Clip>();
    clips = clips.isEmpty() && clip != nullptr ? QList{*clip} : clips;
    const bool clipsDiffer = clips != m_clips || open != m_open;
    if (!clipsDiffer && m_labels == m_workspace.view().otherViews) {
        if (clips.size() > 1 && open) {
            m_views.at(placeAmong(*open, m_views)).intervals = intervalsOf(m_workspace.labels());
        }
        return;
    }
    m_clips = clips;
    m_open = open;
    m_labels = m_workspace.view().otherViews;
    m_views.clear();
    for (const Clip& each : std::as_const(clips)) {
        m_views.push_back({each, intervalsOf(each.id == open ? m_workspace.labels() : m_labels[each.id])});
    }
    m_mark = m_mark && find(m_mark->clip) != nullptr ? m_mark : std::nullopt;
    loadBodies();
    loadClocks();
    if (clipsDiffer) {
        emit clipsChanged();
    }
    layLanes();
}

void ViewSet::loadBodies()
{
    auto known = std::exchange(m_bodies, {});
    for (const Clip& clip : std::as_const(m_clips)) {
        const Stream* stream = clip.view.find(StreamKind::Skeleton);
        if (stream == nullptr) {
            continue;
        }
        // One that could not be read may have been mended since.
        if (auto kept = known.extract(stream->path); kept && (!kept.mapped() || *kept.mapped())) {
            m_bodies.insert(std::move(kept));
        } else if (m_bodies.try_emplace(stream->path).second) {
            inBackground(
                this, [path = stream->path] { return loadSkeletons(path).transform(withMotion); },
                [this, path = stream->path](Result<LoadedBodies> bodies) {
                    if (m_bodies.contains(path)) {
                        m_bodies[path] = std::move(bodies);
                        emit changed();
                    }
                });
        }
    }
}

void ViewSet::layLanes()
{
    m_lanes.clear();
    const TimedView* own = open();
    for (const TimedView& view : m_views) {
        if (own != nullptr && &view != own) {
            for (Action& action :
                 m_lanes.emplace_back(ViewLane{view.clip.id, view.clip.name, view.intervals}).intervals) {
                action.frames = own->framesFor(view, action.frames);
            }
        }
    }
    emit changed();
}

} // namespace kinemark
