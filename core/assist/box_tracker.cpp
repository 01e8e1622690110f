#include "assist/box_tracker.h"

#include <opencv2/imgproc.hpp>

namespace kinemark {
namespace {

// In cells around the box.
constexpr int searchMargin = 7;
constexpr int learningMargin = 5;

enum Memory : std::uint8_t { LatestKey, EarlierKeys, LongMemory, ShortMemory };

cv::Size cellsFor(QSizeF size)
{
    constexpr double cells = 90;
    const double tallness = std::clamp(std::pow(size.height() / size.width(), 0.7), 0.4, 3.0);
    const int rows = 2 * qRound(std::sqrt(cells * tallness) / 2);
    return {qRound(cells / rows), rows};
}

/// From 0 at `low` to 1 at `high`.
double ramp(double value, double low, double high)
{
    return std::clamp((value - low) / (high - low), 0.0, 1.0);
}

QPointF times(QPointF shares, QSizeF size)
{
    return {shares.x() * size.width(), shares.y() * size.height()};
}

QSizeF grown(QSizeF size, QPointF logarithms)
{
    return {size.width() * std::exp(logarithms.x()), size.height() * std::exp(logarithms.y())};
}

/// Of the parabola through `at` and its neighbours a `step` away.
double peakOffset(const cv::Mat1f& scores, cv::Point at, cv::Point step)
{
    if (const cv::Rect all({}, scores.size()); !all.contains(at - step) || !all.contains(at + step)) {
        return 0;
    }
    const double bend = 2 * scores(at) - scores(at - step) - scores(at + step);
    return bend > 1e-9 ? std::clamp((scores(at + step) - scores(at - step)) / (2 * bend), -1.0, 1.0) : 0;
}

Features blended(const Features& memory, const Features& view, double share)
{
    Features mixed;
    cv::addWeighted(memory, 1 - share, view, share, 0, mixed);
    return mixed;
}

} // namespace

BoxTracker::BoxTracker(const Sight& view, const QRectF& box)
    : m_cells(cellsFor(box.size())), m_filter(Features::zeros(m_cells))
{
    m_backdrop.remember(view.reduced, box);
    correct(view, box);
}

BoxTracker BoxTracker::turned() const
{
    BoxTracker copy = *this;
    copy.m_velocity = -m_velocity;
    copy.m_plainVelocity = -m_plainVelocity;
    // It may wait long for its turn, and pictures are large.
    copy.m_backdrop = {};
    return copy;
}

QRectF BoxTracker::areaAround(const QRectF& box, int margin) const
{
    const double across = (margin + 0.5) * box.width() / m_cells.width;
    const double down = (margin + 0.5) * box.height() / m_cells.height;
    return box.adjusted(-across, -down, across, down);
}

cv::Mat4f BoxTracker::patchOf(const Scene& scene, const QRectF& box, int margin) const
{
    cv::Mat4f patch;
    scene.cut(areaAround(box, margin), (m_cells + cv::Size(2 * margin + 1, 2 * margin + 1)) * cellPixels, patch);
    m_colours.mark(patch);
    return patch;
}

BoxTracker::Look BoxTracker::lookAt(const Scene& scene, const QRectF& box) const
{
    Look look{box, patchOf(scene, box, learningMargin)};
    cv::transform(look.patch, look.grey, cv::Matx14f(0.25F, 0.5F, 0.25F, 0));
    cv::GaussianBlur(look.grey, look.grey, {3, 3}, 0);
    look.silhouette = m_backdrop.silhouetteIn(look.patch, areaAround(box, learningMargin));
    look.outline = outlineOf(look.silhouette, m_cells * (cellPixels / 2));
    return look;
}

void BoxTracker::learnColours(const cv::Mat4f& patch, double rate)
{
    constexpr float edge = (learningMargin + 0.5F) * cellPixels;
    m_colours.learn(patch, {{edge, edge}, cv::Size2f(m_cells * cellPixels)}, rate);
}

void BoxTracker::learnLook(double longRate, double shortRate, int rounds)
{
    const Features now = featuresOf(m_look.patch);
    m_filter = m_filter.clone();
    if (m_examples.empty()) {
        train(m_filter, std::array{Example{now, 1}}, 3 * rounds);
        m_examples = {{now, 0.3F}, {now, 0.1F}, {now, 0.5F}, {now, 0.1F}};
        return;
    }
    if (m_sinceKey == 0) {
        m_examples[EarlierKeys].features =
            blended(m_examples[EarlierKeys].features, m_examples[LatestKey].features, 0.6);
        m_examples[LatestKey].features = now;
    }
    m_examples[LongMemory].features = blended(m_examples[LongMemory].features, now, longRate);
    m_examples[ShortMemory].features = blended(m_examples[ShortMemory].features, now, shortRate);
    train(m_filter, m_examples, rounds);
}

void BoxTracker::correct(const Sight& view, const QRectF& box, bool isHidden)
{
    if (m_sinceKey > 0) {
        // After a loss, the way since the last key says more than the latest steps.
        const QPointF miss = box.center() - m_box.center();
        const double square = QPointF::dotProduct(miss, miss) / (box.width() * box.height());
        const QPointF overall = (box.center() - m_keyBox.center()) / m_sinceKey;
        m_velocity += ((overall - m_velocity) / 2 + 0.3 * miss / std::min(m_sinceKey, 4)) * square / (square + 0.1);
    }
    const bool isFirst = m_examples.empty();
    m_box = m_keyBox = box;
    m_sinceKey = 0;
    m_hiddenFor = isHidden ? 1 : 0;
    m_isEntering = std::abs(box.left()) < 1.5 || std::abs(box.right() - view.scene.bounds().right()) < 1.5;
    m_backdrop.correct(box);
    if (isHidden) {
        m_look = lookAt(view.scene, box);
        return;
    }
    learnColours(patchOf(view.scene, box, learningMargin), isFirst ? 1 : 0.5);
    m_look = lookAt(view.scene, box);
    m_keyOutline = m_look.outline;
    m_usualFill = std::max(m_keyOutline.fill, (m_keyOutline.fill + m_usualFill) / 2);
    learnLook(0.3, 1, 4);
}

void BoxTracker::search(const Sight& view)
{
    const CameraMove& camera = view.camera;
    m_stillPlace = camera.map(m_box.center());
    m_keyBox = boxAround(camera.map(m_keyBox.center()), m_keyBox.size() * camera.zoom);
    m_expected = boxAround(m_stillPlace + m_velocity, m_box.size() * camera.zoom);
    m_backdrop.move(camera);

    const cv::Mat4f patch = patchOf(view.scene, m_expected, searchMargin);
    const Features features = featuresOf(patch);
    m_response = responseOf(features, m_filter);
    const cv::Mat1f silhouette = m_backdrop.silhouetteIn(patch, areaAround(m_expected, searchMargin));
    cv::Mat1f fills;
    cv::resize(silhouette(cv::Rect(1, 1, silhouette.cols - 2, silhouette.rows - 2)), fills, features.size(), 0, 0,
               cv::INTER_AREA);
    cv::blur(fills, fills, m_cells, {0, 0});
    m_likelihood = cv::Mat1f(m_response + fills(cv::Rect({}, m_response.size())));
    // At the first step the speed is unknown, and after a while out of sight the place is.
    const float reluctance = m_usualStrength > 0 && m_hiddenFor < 10 ? 0.012F : 0.004F;
    for (int y = 0; y < m_likelihood.rows; ++y) {
        for (int x = 0; x < m_likelihood.cols; ++x) {
            const cv::Point2f away(cv::Point(x - searchMargin, y - searchMargin));
            m_likelihood(y, x) -= reluctance * std::pow(away.dot(away), 0.8F);
        }
    }
}

BoxTracker::Claim BoxTracker::claim(std::span<const QRectF> taken) const
{
    const auto boxAt = [this](cv::Point2d place) {
        return m_expected.translated(times(
            {(place.x - searchMargin) / m_cells.width, (place.y - searchMargin) / m_cells.height}, m_expected.size()));
    };
    cv::Mat1f scores = m_likelihood.clone();
    for (const QRectF& other : taken) {
        for (int y = 0; y < scores.rows; ++y) {
            for (int x = 0; x < scores.cols; ++x) {
                const double shared = overlapOf(boxAt(cv::Point(x, y)), other);
                scores(y, x) -= static_cast<float>(0.3 * shared * shared);
            }
        }
    }
    cv::Point at;
    cv::minMaxLoc(scores, nullptr, nullptr, nullptr, &at);
    const cv::Point2d offset(peakOffset(scores, at, {1, 0}), peakOffset(scores, at, {0, 1}));
    cv::Mat1f strength;
    cv::getRectSubPix(m_response, {1, 1}, cv::Point2d(at) + offset, strength);
    return {boxAt(cv::Point2d(at) + offset), m_expected, std::max<double>({0, m_response(at), strength(0)})};
}

QSizeF BoxTracker::sizeAfter(const Warp& warp, QPointF spread, double trust) const
{
    // Limbs swing sideways, so a change of height says more about distance than one of width.
    QPointF growth(0.2 * warp.growth.x() + 0.4 * warp.growth.y() + 0.08 * spread.x() + 0.02 * spread.y(),
                   0.05 * warp.growth.x() + 0.5 * warp.growth.y() + 0.07 * spread.y());
    const double taller = std::log(m_expected.height() / m_keyBox.height());
    growth = growth * trust - QPointF(0.05 * (std::log(m_expected.width() / m_keyBox.width()) - taller), 0.01 * taller);
    return grown(m_expected.size(), {std::clamp(growth.x(), -0.15, 0.15), std::clamp(growth.y(), -0.15, 0.15)})
        .expandedTo({3, 3});
}

/// A box that was cut off by the picture's edge widens as the person comes in.
void BoxTracker::keepToEdge(const QRectF& picture)
{
    const bool isLeft = m_box.center().x() < picture.center().x();
    if (!m_isEntering || (isLeft ? m_box.left() <= 0 : m_box.right() >= picture.right())) {
        return;
    }
    m_isEntering = m_box.width() < 0.36 * m_box.height();
    if (m_isEntering) {
        isLeft ? m_box.setLeft(0) : m_box.setRight(picture.right());
        m_keyBox = boxAround(m_keyBox.center(), {m_box.width(), m_keyBox.height()});
    }
}

Estimate BoxTracker::settle(const Sight& view, const Claim& claim, const Company& company)
{
    ++m_sinceKey;
    const bool isFirst = m_usualStrength == 0;
    const double clarity = isFirst ? 1 : claim.strength / m_usualStrength;
    // What shows while the person is hidden is more likely what hides them.
    const double trust =
        (m_hiddenFor > 0 ? ramp(clarity, 0.5, 0.85) : ramp(clarity, 0.4, 0.8)) * (1 - 0.3 * company.cover);
    const double gain =
        m_hiddenFor > 0 ? 0.85 * trust : (0.3 + 0.55 * trust) * (1 - 0.7 * company.overlap * company.overlap);
    const Look before = std::exchange(
        m_look, lookAt(view.scene, m_expected.translated((claim.box.center() - m_expected.center()) * gain)));

    Warp warp = warpBetween(before.grey, before.silhouette, m_look.grey, m_cells * cellPixels);
    warp.growth +=
        QPointF(std::log(m_box.width() / before.box.width()), std::log(m_box.height() / before.box.height()));
    const Outline& outline = m_look.outline;
    const QPointF offset = outline.middle - 0.8 * m_keyOutline.middle;
    const QPointF spread = (outline.logSpread - m_keyOutline.logSpread) * std::pow(2 * outline.distinctness, 0.8);
    const double presence = std::min(1.0, (outline.fill + 0.02) / (m_usualFill + 0.02));
    const QPointF nudge = QPointF(0.3 * offset.x(), 0.15 * offset.y()) + warp.shift / 2;
    const QPointF middle = m_look.box.center() + times(nudge, m_box.size()) * trust;
    m_box = boxAround(
        middle, sizeAfter(warp, spread, trust * std::pow(presence, 1.5)).boundedTo(4 * view.scene.bounds().size()));
    keepToEdge(view.scene.bounds());

    const double sight = std::min(1.0, clarity) * std::sqrt(presence);
    m_hiddenFor = sight < (m_hiddenFor > 0 ? 0.55 : 0.35) ? m_hiddenFor + 1 : 0;
    const double awake = m_hiddenFor > 0 ? 0.1 : 1;
    m_velocity += (middle - m_stillPlace - m_velocity) *
                  (isFirst ? 0.7 : awake * (0.09 + 0.21 * trust) * std::pow(1 - company.overlap, 2));
    // On their way out of sight a person seems to slow down, so they coast at the speed that they had in plain view.
    const double plainness = std::pow(sight * (1 - company.overlap), 4);
    m_plainWeight = m_plainWeight * (1 - 0.08 * plainness) + plainness + 1e-9;
    m_plainVelocity += (middle - m_stillPlace - m_plainVelocity) * plainness / m_plainWeight;
    m_velocity = m_hiddenFor > 0 ? m_plainVelocity : m_velocity;
    m_usualStrength =
        std::max(0.05, isFirst ? 0.9 * claim.strength : std::lerp(m_usualStrength, claim.strength, 0.05 * awake));
    m_usualFill = std::lerp(m_usualFill, outline.fill, 0.05 * awake);
    const double rate =
        awake * (0.1 + 0.9 * ramp(clarity, 0.5, 0.9)) * std::pow(presence, 4) * (1 - 0.8 * company.cover);
    learnColours(m_look.patch, 0.03 * rate);
    learnLook(0.04 * rate, 0.6 * rate, 1);
    m_backdrop.remember(view.reduced, m_box);

    const auto shaped = [&](double shift, QPointF growth) {
        return boxAround(m_box.center() + QPointF(shift * offset.x() * m_box.width(), 0),
                         grown(m_box.size(), {growth.x() * spread.x(), growth.y() * spread.y()}));
    };
    return {shaped(0.1 * trust, QPointF(0.2, 0.1) * trust),
            shaped(0.22 + 0.1 * trust, QPointF(0.5, 0.15) + QPointF(0.2, 0.1) * trust), clarity, m_hiddenFor > 0};
}

} // namespace kinemark
