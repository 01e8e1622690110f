#include "assist/joint_carrier.h"
#include <QLineF>
#include <complex>
#include <numeric>
#include <opencv2/imgproc.hpp>
#include <valarray>

namespace kinemark {
namespace {

cv::Mat1b greyCrop(const Scene& scene, const QRectF& area, cv::Size size)
{
    cv::Mat4f patch;
    scene.cut(area, size, patch);
    cv::Mat1f grey;
    cv::transform(patch, grey, cv::Matx14f(0.114F, 0.587F, 0.299F, 0));
    return grey;
}

cv::Point2f flowAt(const cv::Mat2f& flow, cv::Point2f place)
{
    cv::Mat2f value;
    cv::remap(flow, value, cv::Mat2f(1, 1, cv::Vec2f(place)), cv::noArray(), cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    return value(0);
}

void moveTo(Keypoint& joint, QPointF place)
{
    joint.x = place.x();
    joint.y = place.y();
}

/// The placed joints but for the last two of each arm and leg.
QList<JointIndex> trunkOf(const Skeleton& skeleton, const Pose& pose)
{
    QList<JointIndex> trunk = pose.placedJoints();
    for (const Bone& bone : skeleton.bones) {
        for (const JointIndex end : {bone.from, bone.to}) {
            const auto hasEnd = [end](const Bone& other) { return other.from == end || other.to == end; };
            if (skeleton.joints[end].mirror && std::ranges::count_if(skeleton.bones, hasEnd) == 1) {
                trunk.removeAll(bone.from);
                trunk.removeAll(bone.to);
            }
        }
    }
    return skeleton.bones.isEmpty() ? QList<JointIndex>() : trunk;
}

} // namespace

JointCarrier::JointCarrier(const Scene& scene, const QRectF& box, const Pose& pose, const Skeleton& skeleton,
                           bool measuresSlips)
    : m_pose{pose.joints}, m_keyPose(pose), m_keyBox(box), m_bones(skeleton.bones), m_trunk(trunkOf(skeleton, pose)),
      m_measuresSlips(measuresSlips), m_flow(cv::DISOpticalFlow::create(cv::DISOpticalFlow::PRESET_FAST))
{
    m_bones.removeIf([&](const Bone& bone) { return !pose.at(bone.from).isPlaced() || !pose.at(bone.to).isPlaced(); });
    m_flow->setFinestScale(0);

    m_flow->setGradientDescentIterations(12);
    // Smoothing would drag thin limbs along with the background.
    m_flow->setVariationalRefinementIterations(0);
    m_flow->setUseMeanNormalization(false);
    takeCrop(scene, box);
}

void JointCarrier::takeCrop(const Scene& scene, const QRectF& box)
{
    constexpr double bodyPixels = 86;
    const double pixel = longerSide(box) / bodyPixels;
    const auto sideFor = [&](double length) { return std::max(64, 4 * qRound((length / pixel + bodyPixels / 2) / 4)); };
    const cv::Size size(sideFor(box.width()), sideFor(box.height()));
    m_box = box;
    m_area = boxAround(box.center(), QSizeF(size.width, size.height) * pixel);
    m_crop = greyCrop(scene, m_area, size);
}

std::vector<std::optional<QPointF>> JointCarrier::flowOfJoints(const Scene& scene, QPointF shift,
                                                               QList<double>& slips) const
{
    const cv::Mat1b crop = greyCrop(scene, m_area.translated(shift), m_crop.size());
    cv::Mat2f onward;
    cv::Mat2f back;
    m_flow->calc(m_crop, crop, onward);
    if (m_measuresSlips) {
        m_flow->calc(crop, m_crop, back);
    }
    const double pixel = m_area.width() / m_crop.cols;
    std::vector<std::optional<QPointF>> moves(m_pose.joints.size());
    for (JointIndex joint = 0; joint < m_pose.joints.size(); ++joint) {
        if (m_pose.joints[joint].visibility == Visibility::Visible) {
            const QPointF inCrop = (m_pose.joints[joint].point() - m_area.topLeft()) / pixel;
            const cv::Point2f place(cv::Point2d(inCrop.x() - 0.5, inCrop.y() - 0.5));
            const cv::Point2f move = flowAt(onward, place);
            moves[joint] = QPointF(move.x, move.y) * pixel;
            slips[joint] =
                m_measuresSlips ? cv::norm(move + flowAt(back, place + move)) * pixel / longerSide(m_box) : 0;
        }
    }
    return moves;
}

void JointCarrier::followNeighbours(std::vector<std::optional<QPointF>>& moves) const
{
    for (bool hasSpread = true; std::exchange(hasSpread, false);) {
        std::map<JointIndex, QList<QPointF>> offered;
        for (const Bone& bone : m_bones) {
            if (moves[bone.from].has_value() != moves[bone.to].has_value()) {
                offered[moves[bone.from] ? bone.to : bone.from].append(
                    moves[bone.from].value_or(moves[bone.to].value_or(QPointF())));
            }
        }
        for (const auto& [joint, offers] : offered) {
            moves[joint] =
                std::accumulate(offers.begin(), offers.end(), QPointF()) / static_cast<double>(offers.size());
            hasSpread = true;
        }
    }
}

/// A limb that swings past takes the flow of a hip or shoulder with it. So these are drawn back to how they lay on the
/// key, as far as the whole trunk has not moved, turned and grown.
void JointCarrier::stiffenTrunk(const QRectF& box)
{
    if (m_trunk.size() < 4) {
        return;
    }
    using Place = std::complex<double>;
    const auto placesIn = [this](const Pose& pose) {
        std::valarray<Place> places(m_trunk.size());
        std::ranges::transform(m_trunk, std::begin(places),
                               [&](JointIndex joint) { return Place(pose.at(joint).x, pose.at(joint).y); });
        return places;
    };
    const auto meanOf = [](const std::valarray<Place>& places) {
        return places.sum() / static_cast<double>(places.size());
    };
    const std::valarray<Place> now = placesIn(m_pose);
    std::valarray<Place> key = placesIn(m_keyPose);
    key -= meanOf(key);
    const std::valarray<Place> mirrored = key.apply([](Place place) { return std::conj(place); });
    const Place turn = (now * mirrored).sum() / ((key * mirrored).sum() + 1e-9);
    const Place middle = meanOf(now) + 0.1 * (meanOf(placesIn(carried(m_keyPose, m_keyBox, box))) - meanOf(now));
    for (qsizetype place = 0; place < m_trunk.size(); ++place) {
        const Place drawn = now[place] + (middle - meanOf(now)) + 0.5 * (meanOf(now) + turn * key[place] - now[place]);
        moveTo(m_pose.joints[m_trunk[place]], {drawn.real(), drawn.imag()});
    }
}

void JointCarrier::keepPlausible(const QRectF& box)
{
    const double side = longerSide(box);
    const Pose resting = carried(m_keyPose, m_keyBox, box);
    for (const Bone& bone : m_bones + m_bones) {
        // A bone may have pointed at the camera on the key.
        const double keyLength = QLineF(m_keyPose.at(bone.from).point(), m_keyPose.at(bone.to).point()).length();
        const double longest = (1.15 * keyLength / longerSide(m_keyBox) + 0.04) * side;
        const QLineF line(m_pose.at(bone.from).point(), m_pose.at(bone.to).point());
        if (line.length() > longest) {
            // The end that has strayed further is the one that has slipped.
            const double first = QLineF(line.p1(), resting.at(bone.from).point()).length();
            const double second = QLineF(line.p2(), resting.at(bone.to).point()).length();
            const double blame = (first * first + 1e-9) / (first * first + second * second + 2e-9);
            const double excess = 1 - longest / line.length();
            moveTo(m_pose.joints[bone.from], line.pointAt(excess * blame));
            moveTo(m_pose.joints[bone.to], line.pointAt(1 - excess * (1 - blame)));
        }
    }
    const QRectF room = boxAround(box.center(), box.size() + QSizeF(side, side) * 0.15);
    for (const JointIndex joint : m_pose.placedJoints()) {
        Keypoint& point = m_pose.joints[joint];
        const Keypoint rest = resting.at(joint);
        moveTo(point, {std::clamp(point.x, std::min(room.left(), rest.x), std::max(room.right(), rest.x)),
                       std::clamp(point.y, std::min(room.top(), rest.y), std::max(room.bottom(), rest.y))});
    }
}

CarriedPose JointCarrier::carry(const Scene& scene, const Estimate& person)
{
    constexpr double blindSlip = 0.02;
    const QPointF shift = person.box.center() - m_box.center();
    QList<double> slips(m_pose.joints.size(), blindSlip);
    auto moves =
        person.isHidden ? std::vector<std::optional<QPointF>>(m_pose.joints.size()) : flowOfJoints(scene, shift, slips);
    followNeighbours(moves);
    for (const JointIndex joint : m_pose.placedJoints()) {
        moveTo(m_pose.joints[joint], m_pose.joints[joint].point() + shift + moves[joint].value_or(QPointF()));
    }
    stiffenTrunk(person.box);
    keepPlausible(person.box);
    takeCrop(scene, person.box);
    return {m_pose, person.box, slips};
}

} // namespace kinemark
