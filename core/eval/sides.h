#pragma once

#include "eval/mistakes.h"
#include "formats/instances.h"
#include <QPolygonF>

namespace kinemark {

/// A clip's labels and predictions, each as one instance a person and frame.
class Sides {
public:
    using Some = std::span<const Instance>;

    /// Predictions under the least confidence are left out, and all others have a confidence.
    Sides(const EvaluatedClip& clip, const Settings& settings);

    /// Puts all poses into the joints that both sides' skeletons have, by name. Gives those joints.
    Skeleton shareSkeleton(const Schema& schema, QStringList& notes);

    struct OnFrame {
        Frame frame;
        Some truths;
        Some predictions;
    };
    /// Those with anything on them, in order.
    std::vector<OnFrame> frames() const;
    /// The labels' ignore regions.
    QList<QPolygonF> regionsOn(Frame frame) const;

private:
    Annotations m_truth;
    Annotations m_predicted;
    std::vector<Instance> m_truths;
    std::vector<Instance> m_predictions;
};

bool isInside(QPointF point, const QList<QPolygonF>& regions);
Subject subjectOf(const Instance& instance);
/// Of one frame. Either side may be null.
Mistake mistakeAbout(MistakeKind kind, const Instance* truth, const Instance* predicted, const QString& part);

/// Calls `visit(row, column, overlap)` for the pairs whose boxes overlap, by row.
template <class Visitor>
void forEachOverlap(std::span<const QRectF> rows, std::span<const QRectF> columns, Visitor visit)
{
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const QRectF one = rows[row];
        for (std::size_t column = 0; column < columns.size(); ++column) {
            const QRectF& other = columns[column];
            if (other.left() < one.right() && one.left() < other.right() && other.top() < one.bottom() &&
                one.top() < other.bottom()) {
                visit(static_cast<int>(row), static_cast<int>(column), overlapOf(one, other));
            }
        }
    }
}

} // namespace kinemark
