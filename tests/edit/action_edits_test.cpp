#include "edit/action_edits.h"
#include "edit/action_search.h"
#include "edit/box_edits.h"
#include "edit/detail_edits.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

namespace kinemark::testing {

class ActionEditsTest : public QObject {
    Q_OBJECT

    static Annotations doing(const Annotations& clip, TrackId person, int place, FrameRange frames)
    {
        return after(clip, setTube(clip, hieve(), person, hieve().classes[place].id, frames));
    }

private slots:
    void aSplitActionJoinsAgainWithItsAttributes()
    {
        Annotations clip = doing(clipWith({boxAt(0, 0), boxAt(19, 0)}), walker, 0, framesOf(2, 12));
        clip = after(clip, setAttributeValue(clip.actions.first(), {{7}, "outcome", AttributeOwner::Action}, "won"));
        const Action whole = clip.actions.first();
        const Annotations split = after(clip, splitAction(clip, hieve(), whole.id, Frame{5}, ActionId::random()));
        QCOMPARE(tubesText(split, 1), (QStringList{"walking-alone 2–4", "walking-alone 5–12"}));
        QCOMPARE(split.actionsOf(walker).back()->attributes, whole.attributes);
        QCOMPARE(after(split, joinWithNext(split, hieve(), whole.id)), clip);
        VERIFY_CONTAINS(messageOf(joinWithNext(clip, hieve(), whole.id)), "last action");
    }

    void thoseWithoutAnActionAreFoundOnTheGridInOrder()
    {
        Annotations clip = clipWith({boxAt(10, 0), boxAt(90, 0)});
        clip = after(clip, addPerson(clip, {2}, {}, Frame{60}, {1, 1, 9, 9}));
        clip = doing(clip, walker, 0, framesOf(15, 45));
        clip = after(clip, setVisible(clip, walker, framesOf(75, 85), false));
        const auto next = [&](int frame, int person) { return nextWithoutAction(clip, {Frame{frame}, {person}}, 20); };
        QCOMPARE(next(0, -1), (Sighting{Frame{60}, {1}}));
        QCOMPARE(next(60, 1), (Sighting{Frame{60}, {2}}));
        QCOMPARE(next(60, 2), (Sighting{Frame{60}, {1}}));
        clip = doing(doing(clip, walker, 1, framesOf(60, 60)), {2}, 1, framesOf(60, 60));
        QCOMPARE(next(0, -1), std::nullopt);
    }

    void aFirstBoxAndAClassMakeATubeToFill()
    {
        Annotations clip = clipWith({boxAt(4, 0)});
        clip = doing(clip, walker, 2, classReach(clip, *clip.find(walker), Frame{14}));
        QCOMPARE(tubesText(clip, 1), QStringList{"running-alone 4–14"});
        QCOMPARE(tubesToFill(clip).at(0).missing, 10);
        VERIFY_CONTAINS(messageOf(setTube(clip, hieve(), walker, hieve().classes[3].id,
                                          classReach(clip, *clip.find(walker), Frame{18}))),
                        "no box on frame 18");
        clip = after(clip, setBox(clip, walker, Frame{9}, {1, 1, 9, 9}));
        QCOMPARE(tubesToFill(clip).at(0).resumeFrom, Frame{9});
        QVERIFY(tubesToFill(after(clip, setBox(clip, walker, Frame{14}, {1, 1, 9, 9}))).empty());
    }
};

KINEMARK_SUITE(ActionEditsTest);

} // namespace kinemark::testing

#include "action_edits_test.moc"
