#pragma once

#include "checks/finding.h"
#include "model/schema.h"
#include "views/timed_view.h"
#include <QMap>
#include <QSize>

namespace kinemark {

/// How long each class's actions usually are.
class UsualLengths {
public:
    using Lengths = std::map<ClassId, std::vector<int>>;

    UsualLengths() = default;
    explicit UsualLengths(const Lengths& lengths);

    /// The class's median, if `length` is far from it. A class with few actions has no usual length.
    std::optional<int> missedBy(ClassId actionClass, int length) const;

private:
    /// Of the logarithms.
    struct Spread {
        double median = 0;
        double deviation = 0;
    };
    QMap<ClassId, Spread> m_spreads; ///< Shared by its copies.
};

struct CheckedClip {
    Schema schema;
    Annotations labels;
    QSize picture; ///< Empty if it is not known; 1 by 1 for labels in shares.
    UsualLengths lengths;
    ClipId id;
    Recording views; ///< This clip among them, if it is in a recording.
    int viewTolerance = Policy().viewTolerance;

    bool isInPixels() const { return picture != QSize(1, 1); }
    QString nameOf(const Track& track) const { return schema.nameOf(track.header.label, track.header.number); }
};

/// All rules, by first frame.
std::vector<Finding> findingsIn(const CheckedClip& clip);

/// For an interval of a file that ends before it starts, which no clip can hold.
Finding reversedInterval(FrameRange frames);

// The groups of rules. Each adds to `findings`.
void checkMotion(const CheckedClip& clip, std::vector<Finding>& findings);
void checkBoxes(const CheckedClip& clip, std::vector<Finding>& findings);
void checkPoses(const CheckedClip& clip, std::vector<Finding>& findings);
void checkActions(const CheckedClip& clip, std::vector<Finding>& findings);
void checkViews(const CheckedClip& clip, std::vector<Finding>& findings);

template <class Values> double medianOf(Values values)
{
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::nth_element(values.begin(), middle, values.end());
    return values.empty() ? 0 : *middle;
}

} // namespace kinemark
