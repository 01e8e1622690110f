#include "assist/fusion.h"
#include <QLineF>

namespace kinemark {
namespace {

double lengthOf(QPointF vector)
{
    return QLineF({}, vector).length();
}

/// One joint's way in a run, with its miss at the far key taken out.
struct MendedWay {
    QList<QPointF> places;
    QList<double> variances;

    MendedWay(std::span<const CarriedPose> run, JointIndex joint, QPointF goal, double side)
    {
        QList<double> slips{0};
        for (const CarriedPose& step : run.subspan(1)) {
            slips.append(slips.last() + step.slips.value(joint) + 0.0015);
        }
        const QPointF miss = goal - run.back().pose.at(joint).point();
        for (qsizetype step = 0; step < slips.size(); ++step) {
            const double share = slips[step] / slips.last();
            places.append(run[step].pose.at(joint).point() + miss * share);
            variances.append((share + 1e-6) * (std::pow(lengthOf(miss) / side, 2) + 0.0025));
        }
    }
};

QPointF medianOf(QList<QPointF> points)
{
    const auto middle = points.begin() + points.size() / 2;
    std::ranges::nth_element(points, middle, {}, &QPointF::x);
    const double x = middle->x();
    std::ranges::nth_element(points, middle, {}, &QPointF::y);
    return {x, middle->y()};
}

} // namespace

Doubted<Pose> placedIn(const CarriedPose& carried, const QRectF& box, int steps)
{
    // Flow follows the pixels, so the joints go with the box only where that has been moved far.
    const QPointF shift = box.center() - carried.box.center();
    const double square = std::pow(lengthOf(shift) / longerSide(box), 2);
    return {kinemark::carried(carried.pose, box, box.translated(shift * square / (square + 0.02))),
            0.4 * steps / (steps + 20)};
}

std::vector<Doubted<Pose>> fused(std::span<const CarriedPose> ahead, std::span<const CarriedPose> back,
                                 std::span<const QRectF> boxes)
{
    const qsizetype last = std::ssize(ahead) - 1;
    const Pose& start = ahead.front().pose;
    const Pose& end = back.front().pose;
    const double side = (longerSide(boxes.front()) + longerSide(boxes.back())) / 2;
    QList<JointIndex> shared = start.placedJoints();
    shared.removeIf([&](JointIndex joint) { return !end.at(joint).isPlaced(); });
    std::vector<std::pair<MendedWay, MendedWay>> ways;
    for (const JointIndex joint : std::as_const(shared)) {
        ways.emplace_back(MendedWay(ahead, joint, end.at(joint).point(), side),
                          MendedWay(back, joint, start.at(joint).point(), side));
    }
    std::vector<Doubted<Pose>> poses;
    for (qsizetype step = 0; step <= last; ++step) {
        const double time = static_cast<double>(step) / static_cast<double>(last);
        // It has the joints, and the visibility, of the nearer key.
        Doubted<Pose>& pose =
            poses.emplace_back(placedIn(time <= 0.5 ? ahead[step] : back[last - step], boxes[step], 0));
        QList<QPointF> lines;
        QList<QPointF> detours;
        QList<double> variances;
        for (qsizetype place = 0; place < shared.size(); ++place) {
            const auto& [first, second] = ways[place];
            const double share = first.variances[step] / (first.variances[step] + second.variances[last - step]);
            lines.append(start.at(shared[place]).point() * (1 - time) + end.at(shared[place]).point() * time);
            detours.append(first.places[step] * (1 - share) + second.places[last - step] * share - lines.last());
            variances.append(share * second.variances[last - step]);
            pose.doubt += lengthOf(first.places[step] - second.places[last - step]) / side * 6 /
                          static_cast<double>(shared.size());
        }
        // A joint that both runs lost goes with the rest of the body; and a body that they lost, with its box.
        const QPointF boxDetour =
            boxes[step].center() - (boxes.front().center() * (1 - time) + boxes.back().center() * time);
        const QPointF common = shared.isEmpty() ? QPointF() : medianOf(detours);
        const double strayed = std::pow(lengthOf(common - boxDetour) / side, 4);
        const QPointF held = (boxDetour - common) * strayed / (strayed + 0.003);
        const double lineVariance = 0.16 * time * (1 - time) + 1e-9;
        for (qsizetype place = 0; place < shared.size(); ++place) {
            const QPointF point = lines[place] + common + held +
                                  (detours[place] - common) * lineVariance / (lineVariance + variances[place]);
            pose.shape.set(shared[place], {point.x(), point.y(), pose.shape.at(shared[place]).visibility});
        }
        pose.doubt = std::min(1.0, pose.doubt);
    }
    return poses;
}

} // namespace kinemark
