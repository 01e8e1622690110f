#include "demo/flawed_models.h"

#include <QRandomGenerator>

namespace kinemark::demo {
namespace {

class Spoiler {
public:
    Spoiler(const Schema& schema, const Flaws& flaws) : m_schema(schema), m_flaws(flaws), m_dice(flaws.seed) {}

    /// Gives the new track, if anything is left of it.
    std::optional<TrackId> addTrack(const Track& truth, FrameRange frames, QPointF shift, double confidence)
    {
        constexpr int stretch = 20;
        Track track{TrackId::random(), {m_result.unusedNumber(), truth.header.label}};
        bool isDropped = false;
        truth.boxes.forEachShape(frames, [&](Frame frame, const Box& box, const auto&) {
            isDropped = frame.index % stretch == 0 ? m_dice.bounded(m_flaws.dropEvery) == 0 : isDropped;
            if (isDropped) {
                return;
            }
            const double sureness = tidied(confidence * (box.visible ? 1 : 0.5) - m_dice.bounded(0.1));
            Pose pose = truth.poseAt(frame).value_or(Pose());
            for (Keypoint& joint : pose.joints) {
                const QPointF point =
                    joint.point() + shift + noise(box.height * (joint.visibility == Visibility::Visible ? 1 : 4));
                joint = {tidied(point.x()), tidied(point.y()), Visibility::Visible};
            }
            track.boxes.append({frame, tidied(Box::around(box.rect().translated(shift + noise(box.height)))),
                                Origin::Predicted, Link::Gap, sureness});
            track.poses.append({frame, pose, Origin::Predicted, Link::Gap, sureness});
            if (track.boxes.keyAt(frame - 1) != nullptr) {
                track.boxes.linkInto(frame, Link::Linear);
                track.poses.linkInto(frame, Link::Linear);
            }
        });
        if (track.boxes.isEmpty()) {
            return std::nullopt;
        }
        putRow(m_result.tracks, track);
        return track.id;
    }

    void addAction(const Action& truth, std::optional<TrackId> actor)
    {
        const int slip = m_dice.bounded(std::max(1, static_cast<int>(truth.frames.length() * m_flaws.jitter * 20)));
        const FrameRange frames = FrameRange{truth.frames.first + slip, truth.frames.end}.intersected(
            actor ? m_result.find(*actor)->span() : FrameRange::everything());
        const qsizetype own = findById(m_schema.classes, truth.actionClass) - m_schema.classes.constData();
        const bool isWrong = m_dice.bounded(m_flaws.wrongClassEvery) == 0;
        if (!frames.isEmpty()) {
            putRow(m_result.actions,
                   {.id = ActionId::random(),
                    .actionClass = m_schema.classes[(own + (isWrong ? 1 : 0)) % m_schema.classes.size()].id,
                    .frames = frames,
                    .actor = actor,
                    .confidence = tidied((isWrong ? 0.4 : 0.6) + m_dice.bounded(0.35))});
        }
    }

    const Annotations& result() const { return m_result; }

private:
    QPointF noise(double height)
    {
        const double across = m_dice.bounded(2.0) - 1;
        return QPointF(across, m_dice.bounded(2.0) - 1) * height * m_flaws.jitter;
    }

    const Schema& m_schema;
    Flaws m_flaws;
    QRandomGenerator m_dice;
    Annotations m_result;
};

} // namespace

Annotations flawed(const Annotations& truth, const Schema& schema, const Flaws& flaws)
{
    Spoiler spoiler(schema, flaws);
    const std::vector<const Track*> people = truth.tracksByNumber();
    for (const Track* person : people) {
        const FrameRange life = person->span();
        const Frame cut = (person->header.number.value + flaws.seed) % flaws.switchEvery == 0
                              ? life.first + life.length() / 2
                              : life.end;
        for (const FrameRange part : {FrameRange{life.first, cut}, FrameRange{cut, life.end}}) {
            const auto actor = spoiler.addTrack(*person, part, {}, 0.97);
            for (const Action* tube : actor ? truth.actionsOf(person->id) : std::vector<const Action*>()) {
                spoiler.addAction(*tube, actor);
            }
        }
    }
    for (const Action* interval : truth.actionsOf(std::nullopt)) {
        spoiler.addAction(*interval, std::nullopt);
    }
    for (int ghost = 0; ghost < flaws.falseTracks && !people.empty(); ++ghost) {
        const Track& model = *people[(2 * ghost + flaws.seed) % people.size()];
        const Frame start = model.span().first + 20 * (ghost + 1);
        spoiler.addTrack(model, {start, start + 30}, {90, -30}, 0.35 + 0.1 * ghost);
    }
    return spoiler.result();
}

} // namespace kinemark::demo
