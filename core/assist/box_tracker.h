#pragma once

#include "assist/colour_model.h"
#include "assist/estimate.h"
#include "assist/filter.h"
#include "assist/silhouette.h"

namespace kinemark {

/// One picture of a run.
struct Sight {
    Scene scene;
    std::shared_ptr<const Scene> reduced;
    CameraMove camera; ///< From the picture before.
};

/// How near other people are.
struct Company {
    double overlap = 0; ///< The largest intersection over union.
    double cover = 0;   ///< The largest share of the box that one of them stands in front of.
};

/// Follows one person's box with a correlation filter, their colours and their silhouette. Copies are independent.
class BoxTracker {
public:
    BoxTracker(const Sight& view, const QRectF& box);

    /// Somebody has placed the box here. What was learnt on the way is kept, and nothing is learnt from a hidden
    /// person.
    void correct(const Sight& view, const QRectF& box, bool isHidden = false);
    /// To go back the way that it came.
    BoxTracker turned() const;

    struct Claim {
        QRectF box;
        QRectF expected;
        double strength = 0;
    };

    // For each further picture, in this order.
    void search(const Sight& view);
    /// The best place, away from those in `taken`.
    Claim claim(std::span<const QRectF> taken = {}) const;
    Estimate settle(const Sight& view, const Claim& claim, const Company& company);

private:
    /// The person, where they were last placed.
    struct Look {
        QRectF box;
        cv::Mat4f patch;
        cv::Mat1f grey;
        cv::Mat1f silhouette;
        Outline outline;
    };

    QRectF areaAround(const QRectF& box, int margin) const;
    cv::Mat4f patchOf(const Scene& scene, const QRectF& box, int margin) const;
    Look lookAt(const Scene& scene, const QRectF& box) const;
    void learnColours(const cv::Mat4f& patch, double rate);
    void learnLook(double longRate, double shortRate, int rounds);
    QSizeF sizeAfter(const Warp& warp, QPointF spread, double trust) const;
    void keepToEdge(const QRectF& picture);

    cv::Size m_cells; ///< Of the box.
    ColourModel m_colours;
    Backdrop m_backdrop;
    Features m_filter;
    std::vector<Example> m_examples;
    Look m_look;

    QRectF m_box;
    QPointF m_velocity; ///< Against the background.
    QPointF m_plainVelocity;
    double m_plainWeight = 0;
    double m_usualStrength = 0;
    double m_usualFill = 0;
    int m_hiddenFor = 0;

    QRectF m_keyBox; ///< Moved along with the background.
    Outline m_keyOutline;
    int m_sinceKey = 0;
    bool m_isEntering = false;

    QPointF m_stillPlace; ///< Where the middle would be now if the person had stood still.
    QRectF m_expected;
    cv::Mat1f m_response;
    cv::Mat1f m_likelihood;
};

} // namespace kinemark
