#include "edit/action_edits.h"
#include "edit/box_edits.h"
#include "edit/pose_edits.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

#include <rapidcheck.h>

namespace kinemark::testing {

class BoxEditsTest : public QObject {
    Q_OBJECT

private slots:
    void aSecondKeyExtendsTheTrackAndInterpolates()
    {
        const Annotations clip = after(clipWith({boxAt(0, 100)}),
                                       setBox(clipWith({boxAt(0, 100)}), walker, Frame{10}, {200.004, 5, 10, 20}));
        QCOMPARE(xOf(clip, 5), 150.0);
        QCOMPARE(xOf(clip, 10), 200.0);
    }

    void leavingKeepsEarlierBoxesAndComingBackKeepsTheGap()
    {
        Annotations clip = clipWith({boxAt(0, 100), boxAt(20, 300)});
        QCOMPARE(absenceReach(*clip.find(walker), Frame{11}), framesOf(11, 19));
        clip = after(clip, setTube(clip, hieve(), walker, hieve().classes[0].id, framesOf(0, 20)));
        clip = after(clip, markGone(clip, walker, framesOf(11, 19)));
        QCOMPARE(xOf(clip, 5), 150.0);
        QCOMPARE(clip.actionsOf(walker).at(0)->frames, framesOf(0, 10));
        clip = after(clip, bringBack(clip, walker, Frame{15}));
        QCOMPARE(clip.tracks.size(), 1);
        QCOMPARE(clip.find(walker)->boxes.runs(), (std::vector{framesOf(0, 10), framesOf(15, 20)}));
        QCOMPARE(xOf(clip, 15), 200.0);
    }

    void goneFromHereDropsTrackedBoxesButNobodysKeys()
    {
        const Annotations clip = clipWith(
            {boxAt(0, 0), boxAt(1, 0, Origin::Tracked), boxAt(2, 0, Origin::Tracked), boxAt(3, 0, Origin::Imported)});
        QCOMPARE(absenceReach(*clip.find(walker), Frame{1}), framesOf(1, 2));
        VERIFY_CONTAINS(messageOf(markGone(clip, walker, framesOf(0, 3))), "Delete the person instead");
    }

    void twoTogglesMakeOneInvisibleStretchAndSpareALaterOne()
    {
        Annotations clip = clipWith({boxAt(0, 0), boxAt(100, 100)});
        const auto toggle = [&](int frame, bool visible) {
            clip = after(clip, setVisible(clip, walker, visibilityReach(*clip.find(walker), Frame{frame}), visible));
        };
        toggle(70, false);
        toggle(80, true);
        toggle(30, false);
        toggle(40, true);
        for (int frame = 0; frame <= 100; ++frame) {
            const Box box = clip.find(walker)->boxes.at(Frame{frame}).value();
            QCOMPARE(box.visible, !framesOf(30, 39).contains(Frame{frame}) && !framesOf(70, 79).contains(Frame{frame}));
            QCOMPARE(box.x, frame);
        }
    }

    void twoTogglesChangeNothingElseInAnImportedTrack()
    {
        QList<Key<Box>> keys;
        for (int frame = 0; frame < 30; ++frame) {
            keys.append(boxAt(frame, frame, Origin::Imported));
            keys.last().shape.visible = frame < 20 || frame >= 25;
            keys.last().extras.add(ExtraName::MotVisibility, 0.4);
        }
        Annotations clip = clipWith(keys);
        clip = after(clip, setVisible(clip, walker, visibilityReach(*clip.find(walker), Frame{5}), false));
        clip = after(clip, setVisible(clip, walker, visibilityReach(*clip.find(walker), Frame{8}), true));
        for (const Key<Box>& key : clip.find(walker)->boxes.keys()) {
            QCOMPARE(key.shape.visible, keys[key.frame.index].shape.visible && !framesOf(5, 7).contains(key.frame));
            QCOMPARE(key.extras, keys[key.frame.index].extras);
        }
    }

    void removingTheKeyBeforeAGapKeepsTheGap()
    {
        Annotations clip = clipWith({boxAt(0, 0), boxAt(5, 0, Origin::Manual, Link::Gap), boxAt(10, 0)});
        clip = after(clip, toggleKey(clip, walker, Frame{5}));
        QCOMPARE(clip.find(walker)->boxes.runs(), (std::vector{framesOf(0, 0), framesOf(10, 10)}));
    }

    void trackingStopsShortOfKeysAndGaps()
    {
        const Annotations clip =
            clipWith({boxAt(0, 0), boxAt(5, 0, Origin::Tracked, Link::Gap), boxAt(10, 0), boxAt(20, 0)});
        const auto limit = [&](int frame, Direction direction) {
            return trackingLimit(*clip.find(walker), Frame{frame}, direction, framesOf(0, 99)).index;
        };
        QCOMPARE(limit(0, Direction::Forward), 5);
        QCOMPARE(limit(10, Direction::Forward), 19);
        QCOMPARE(limit(20, Direction::Forward), 99);
        QCOMPARE(limit(20, Direction::Backward), 11);
        const std::vector<Box> found(5, Box{7, 5, 10, 20});
        const Annotations tracked = after(clip, addTrackedBoxes(clip, walker, Frame{0}, Direction::Forward, found));
        QCOMPARE(xOf(tracked, 5), 7.0);
        QCOMPARE(xOf(tracked, 6), std::nullopt);
    }

    void aClassGivenToALoneBoxFollowsTheTracker()
    {
        Annotations clip = clipWith({boxAt(3, 0)});
        clip = after(clip, setTube(clip, hieve(), walker, hieve().classes[0].id,
                                   actionReach(clip, *clip.find(walker), Frame{3})));
        const std::vector<Box> found(5, Box{7, 5, 10, 20});
        clip = after(clip, addTrackedBoxes(clip, walker, Frame{3}, Direction::Forward, found));
        QCOMPARE(clip.actions.first().frames, framesOf(3, 8));
        clip = after(clip, addTrackedBoxes(clip, walker, Frame{8}, Direction::Forward, found));
        QCOMPARE(clip.actions.first().frames, framesOf(3, 8));
    }

    void aClassHoldsToTheEndOfThePresentAction()
    {
        Annotations clip = clipWith({boxAt(0, 0), boxAt(9, 0)});
        const auto give = [&](int place, int frame) {
            clip = after(clip, setTube(clip, hieve(), walker, hieve().classes[place].id,
                                       actionReach(clip, *clip.find(walker), Frame{frame})));
        };
        give(11, 6);
        give(0, 0);
        give(2, 2);
        QCOMPARE(tubesText(clip, 1), (QStringList{"walking-alone 0–1", "running-alone 2–5", "fall-over 6–9"}));
        give(0, 2);
        QCOMPARE(clip.actionsOf(walker).at(0)->frames, framesOf(0, 5));
    }

    void aJointEditLeavesTheOtherJointsAndTheBox()
    {
        Annotations clip = clipWith({boxAt(0, 0), boxAt(9, 0)});
        clip = after(clip, setPose(clip, walker, Frame{2}, poseAt(50)));
        const Annotations edited = after(clip, toggleJointsVisible(clip, walker, Frame{2}, {4}));
        Pose expected = poseAt(50);
        expected.joints[4].visibility = Visibility::Invisible;
        QCOMPARE(edited.find(walker)->poseAt(Frame{2}), expected);
        QCOMPARE(edited.find(walker)->boxes, clip.find(walker)->boxes);
    }

    void anyEditsUndoExactlyAndLeaveOneActionAtATime()
    {
        QVERIFY(rc::check([] {
            Annotations clip;
            std::vector<Change> undoing;
            for (int step = 0; step < 80; ++step) {
                if (const auto change = anyEdit(clip, hieve())) {
                    clip = after(clip, change);
                    undoing.push_back(change->inverse());
                }
                for (const Track& track : std::as_const(clip.tracks)) {
                    const auto tubes = clip.actionsOf(track.id);
                    const auto overlap = [](const Action* first, const Action* second) {
                        return first->frames.overlaps(second->frames);
                    };
                    RC_ASSERT((std::ranges::adjacent_find(tubes, overlap) == tubes.end()));
                    RC_ASSERT(!track.span().isEmpty());
                }
            }
            for (; !undoing.empty(); undoing.pop_back()) {
                clip = applied(clip, undoing.back());
            }
            RC_ASSERT((clip == Annotations()));
        }));
    }
};

KINEMARK_SUITE(BoxEditsTest);

} // namespace kinemark::testing

#include "box_edits_test.moc"
