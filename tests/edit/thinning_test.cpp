#include "edit/thinning.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

#include <QLineF>

#include <rapidcheck.h>

namespace kinemark::testing {

class ThinningTest : public QObject {
    Q_OBJECT

private slots:
    void aStraightWalkKeepsItsEndsAndItsTurn()
    {
        QList<Key<Box>> keys;
        for (int frame = 0; frame <= 600; ++frame) {
            keys.append(boxAt(frame, 3 * std::min(frame, 400) + (frame % 2) * 0.5, Origin::Imported));
        }
        const Annotations clip = after(clipWith(keys), thinKeys(clipWith(keys), walker, FrameRange::everything(), 1));
        QList<int> frames;
        for (const Key<Box>& key : clip.find(walker)->boxes.keys()) {
            frames.append(key.frame.index);
        }
        QCOMPARE(frames, (QList{0, 400, 600}));
    }

    void nothingMovesByMoreThanTheTolerance()
    {
        QVERIFY(rc::check([] {
            Track dense{.id = walker};
            double x = 0;
            for (Frame frame; frame < Frame{120}; ++frame) {
                x += anyBelow(40) / 10.0 - 1;
                Pose pose = poseAt(x);
                pose.joints[3] =
                    anyBelow(20) == 0 ? Keypoint() : Keypoint{x + anyBelow(3), 1.0 * anyBelow(3), Visibility::Visible};
                dense.boxes.append({frame, {x, 0, 10.0 + anyBelow(3), 20, frame.index % 50 < 40}, Origin::Imported});
                dense.poses.append({frame, pose, Origin::Imported});
            }
            dense.boxes.clear(framesOf(60, 64));
            const Annotations clip{.tracks = {dense}};
            const double tolerance = anyBelow(60) / 10.0;
            const Track thin =
                *after(clip, thinKeys(clip, walker, framesOf(anyBelow(20), 119), tolerance)).find(walker);
            RC_ASSERT((thin.boxes.runs() == dense.boxes.runs()));
            for (Frame frame; frame < Frame{120}; ++frame) {
                const Box box = dense.boxes.at(frame).value_or(Box());
                const Box thinBox = thin.boxes.at(frame).value_or(Box());
                RC_ASSERT(box.visible == thinBox.visible);
                RC_ASSERT(std::max(std::abs(box.x - thinBox.x),
                                   std::abs(box.rect().right() - thinBox.rect().right())) <= tolerance + 1e-9);
                for (JointIndex joint = 0; joint < 14; ++joint) {
                    const Keypoint was = dense.poseAt(frame).value().at(joint);
                    const Keypoint now = thin.poseAt(frame).value().at(joint);
                    RC_ASSERT((was.visibility == now.visibility &&
                               QLineF(was.point(), now.point()).length() <= tolerance + 1e-9));
                }
            }
        }));
    }
};

KINEMARK_SUITE(ThinningTest);

} // namespace kinemark::testing

#include "thinning_test.moc"
