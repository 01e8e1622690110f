#include "eval/sides.h"
#include <QtConcurrentRun>

namespace kinemark {

Sides::Sides(const EvaluatedClip& clip, const Settings& settings)
    : m_truth(clip.truth), m_predicted(settings.isAgreement ? clip.predicted.value_or(Annotations())
                                                            : keysOnly(clip.predicted.value_or(Annotations())))
{
    QFuture<void> truths = QtConcurrent::run([this] { m_truths = instancesOf(m_truth); });
    m_predictions = instancesOf(m_predicted);
    truths.waitForFinished();
    auto tubes = m_predicted.actionsByActor();
    for (Instance& each : m_predictions) {
        std::optional<double> ofTube;
        if (!each.key.confidence && each.actionClass && each.track != nullptr) {
            const std::vector<const Action*>& own = tubes[each.track->id];
            ofTube = (*std::ranges::find_if(own, [&](const Action* tube) {
                         return tube->frames.contains(each.frame());
                     }))->confidence;
        }
        each.key.confidence = confidenceOf(each.key, ofTube);
    }
    std::erase_if(m_predictions, [&](const Instance& each) {
        return each.key.confidence < settings.leastConfidence || (settings.isAgreement && !each.key.shape.visible);
    });
}

Skeleton Sides::shareSkeleton(const Schema& schema, QStringList& notes)
{
    Skeleton shared = skeletonIn(m_truth, schema);
    const Skeleton& predicted = skeletonIn(m_predicted, schema);
    shared = shared.joints.isEmpty() ? predicted : shared;
    if (!predicted.joints.isEmpty() && predicted.id != shared.id) {
        const JointMap places = shared.placesIn(predicted);
        JointMap kept;
        QStringList lacking;
        for (JointIndex joint = 0; joint < places.size(); ++joint) {
            places[joint] >= 0 ? kept.append(joint) : lacking.append(shared.joints[joint].name);
        }
        shared = shared.rearranged(kept);
        notes.append(filled(Tr::tr("The predictions have another skeleton, and were matched by joint name. Not scored, "
                                   "since they lack them: %1."),
                            lacking.isEmpty() ? Tr::tr("none") : lacking.join(", ")));
    }
    std::map<LabelId, std::optional<JointMap>> moves;
    for (std::vector<Instance>* side : {&m_truths, &m_predictions}) {
        for (Instance& each : *side) {
            const auto move = moves.try_emplace(each.label);
            if (const Skeleton* own = move.second ? &schema.skeletonOf(each.label) : nullptr;
                own != nullptr && own->joints != shared.joints) {
                move.first->second = shared.placesIn(*own);
            }
            if (move.first->second && each.pose.isSeen()) {
                each.pose = rearranged(each.pose, *move.first->second);
            }
        }
    }
    return shared;
}

std::vector<Sides::OnFrame> Sides::frames() const
{
    std::map<Frame, OnFrame> found;
    forEachFrame(m_truths, [&](Some some) {
        found.emplace_hint(found.end(), some.front().frame(), OnFrame{some.front().frame(), some});
    });
    forEachFrame(m_predictions, [&](Some some) {
        found.try_emplace(some.front().frame(), OnFrame{some.front().frame()}).first->second.predictions = some;
    });
    std::vector<OnFrame> frames;
    std::ranges::transform(found, std::back_inserter(frames), [](const auto& entry) { return entry.second; });
    return frames;
}

QList<QPolygonF> Sides::regionsOn(Frame frame) const
{
    QList<QPolygonF> outlines;
    for (const IgnoreRegion& region : m_truth.regions) {
        if (region.frames.contains(frame)) {
            outlines.append(region.corners);
        }
    }
    return outlines;
}

bool isInside(QPointF point, const QList<QPolygonF>& regions)
{
    return std::ranges::any_of(regions,
                               [&](const QPolygonF& region) { return region.containsPoint(point, Qt::OddEvenFill); });
}

Subject subjectOf(const Instance& instance)
{
    return instance.track != nullptr
               ? Subject{.track = instance.track->id, .number = instance.number, .actionClass = instance.actionClass}
               : Subject{.detection = instance.id, .actionClass = instance.actionClass};
}

Mistake mistakeAbout(MistakeKind kind, const Instance* truth, const Instance* predicted, const QString& part)
{
    Mistake mistake{.kind = kind, .part = part};
    for (const Instance* side : {truth, predicted}) {
        if (side != nullptr) {
            mistake.frames = FrameRange::only(side->frame());
            mistake.area |= side->area();
            (side == truth ? mistake.truth : mistake.predicted) = subjectOf(*side);
        }
    }
    mistake.truth.actionClass.reset();
    mistake.predicted.actionClass.reset();
    mistake.worst = mistake.frames.first;
    mistake.before = mistake.worst - 1;
    mistake.confidence = predicted != nullptr ? predicted->key.confidence : std::nullopt;
    mistake.weight = kind == MistakeKind::False ? std::clamp(mistake.confidence.value_or(1), 0.01, 1.0) : 1;
    return mistake;
}

} // namespace kinemark
