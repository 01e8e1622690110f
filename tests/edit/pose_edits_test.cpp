#include "edit/action_edits.h"
#include "edit/box_edits.h"
#include "edit/inheriting.h"
#include "edit/pose_edits.h"
#include "edit/thinning.h"
#include "stats/counts.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

#include <QLineF>

#include <rapidcheck.h>

namespace kinemark::testing {

class PoseEditsTest : public QObject {
    Q_OBJECT

    static Annotations posed()
    {
        Annotations clip = clipWith({boxAt(0, 0), boxAt(20, 200)});
        clip = after(clip, setPose(clip, walker, Frame{0}, poseAt(0)));
        return after(clip, setPose(clip, walker, Frame{20}, poseAt(200)));
    }

    static std::optional<double> jointX(const Annotations& clip, int frame, JointIndex joint)
    {
        const auto pose = clip.find(walker)->poseAt(Frame{frame});
        return pose ? std::optional(pose->at(joint).x) : std::nullopt;
    }

private slots:
    void sidesSwapOnTheRangeAlone()
    {
        const Annotations clip = after(posed(), swapSides(posed(), hieve(), walker, framesOf(5, 9)));
        QCOMPARE(jointX(clip, 4, 2), 42.0);
        QCOMPARE(jointX(clip, 5, 2), 55.0);
        QCOMPARE(jointX(clip, 7, 5), 72.0);
        QCOMPARE(jointX(clip, 7, 0), 70.0);
        QCOMPARE(jointX(clip, 10, 2), 102.0);
    }

    void aStretchWithoutAPoseKeepsItsBoxesAndItsNeighbours()
    {
        Annotations clip = after(posed(), markPoseless(posed(), walker, framesOf(5, 9)));
        QCOMPARE(clip.find(walker)->poselessAround(Frame{7}), framesOf(5, 9));
        QCOMPARE(jointX(clip, 3, 0), 30.0);
        QCOMPARE(jointX(clip, 5, 0), std::nullopt);
        QCOMPARE(jointX(clip, 10, 0), 100.0);
        QCOMPARE(countsOf(clip).poses, 16);
        QCOMPARE(countsOf(clip).boxes, 21);
        QCOMPARE(jointX(after(clip, endPoseless(clip, walker, Frame{5})), 7, 0), 70.0);

        clip = after(clip, setPose(clip, walker, Frame{7}, poseAt(1)));
        QCOMPARE(countsOf(clip).poses, 17);
        QCOMPARE(clip.find(walker)->poselessAround(Frame{8}), framesOf(8, 9));
    }

    void aTemplateAndABorrowedPoseFitTheBox()
    {
        Annotations clip = clipWith({boxAt(0, 100), boxAt(9, 300)});
        VERIFY_CONTAINS(messageOf(borrowPose(clip, walker, Frame{9})), "no joints on any other frame");
        clip = after(clip, dropTemplate(clip, hieve(), walker, Frame{0}));
        QCOMPARE(clip.find(walker)->poseAt(Frame{0})->at(0), (Keypoint{105, 6.4, Visibility::Visible}));
        QCOMPARE(jointX(after(clip, borrowPose(clip, walker, Frame{9})), 9, 0), 305.0);
    }
};

KINEMARK_SUITE(PoseEditsTest);

} // namespace kinemark::testing

#include "pose_edits_test.moc"
