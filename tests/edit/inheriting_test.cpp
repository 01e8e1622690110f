#include "edit/action_edits.h"
#include "edit/box_edits.h"
#include "edit/inheriting.h"
#include "edit/pose_edits.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

namespace kinemark::testing {

class InheritingTest : public QObject {
    Q_OBJECT

    static Annotations labelledOnce()
    {
        Annotations clip = clipWith({boxAt(0, 100)});
        clip = after(clip, setPose(clip, walker, Frame{0}, poseAt(100)));
        return after(clip, setTube(clip, hieve(), walker, hieve().classes[0].id, framesOf(0, 0)));
    }

    static Annotations stepped(const Annotations& clip, int from)
    {
        return after(clip, inheritInto(clip, Frame{from}, Frame{from + 1}));
    }

private slots:
    void boxPoseAndActionGoIntoTheNextFrame()
    {
        const Annotations clip = stepped(stepped(labelledOnce(), 0), 1);
        QCOMPARE(xOf(clip, 2), 100.0);
        QCOMPARE(clip.find(walker)->boxes.keyAt(Frame{2})->origin, Origin::Inherited);
        QCOMPARE(clip.find(walker)->poseAt(Frame{2}), poseAt(100));
        QCOMPARE(tubesText(clip, 1), QStringList{"walking-alone 0–2"});
        QVERIFY(inheritInto(clip, Frame{0}, Frame{1}).isEmpty());
        QVERIFY(inheritInto(clip, Frame{2}, Frame{3}, {walker}).isEmpty());
    }

    void whatWasAdjustedStaysAndWhatWasNotIsRenewed()
    {
        Annotations clip = stepped(stepped(labelledOnce(), 0), 1);
        clip = after(clip, setBox(clip, walker, Frame{1}, {110, 5, 10, 20}));
        clip = stepped(stepped(clip, 0), 1);
        QCOMPARE(xOf(clip, 1), 110.0);
        QCOMPARE(xOf(clip, 2), 110.0);
    }

    void interpolatedFramesAndThoseWhoLeftAreLeftAlone()
    {
        QVERIFY(inheritInto(clipWith({boxAt(0, 0), boxAt(9, 90)}), Frame{3}, Frame{4}).isEmpty());
        Annotations clip = stepped(labelledOnce(), 0);
        clip = after(clip, markGone(clip, walker, framesOf(1, 1)));
        QVERIFY(inheritInto(clip, Frame{0}, Frame{1}).isEmpty());
    }

    void anImportGoesOnFromItsLastFrameOnly()
    {
        Annotations clip = clipWith({boxAt(0, 7, Origin::Imported, Link::Gap)});
        QCOMPARE(xOf(stepped(clip, 0), 1), 7.0);
        clip = after(clip, addPerson(clip, {2}, {}, Frame{5}, {1, 1, 9, 9}));
        QCOMPARE(xOf(stepped(clip, 0), 1), std::nullopt);
    }
};

KINEMARK_SUITE(InheritingTest);

} // namespace kinemark::testing

#include "inheriting_test.moc"
