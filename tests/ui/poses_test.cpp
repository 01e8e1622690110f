#include "tests/support/harness.h"
#include "tests/ui/two_people.h"
#include "ui/annotate/body_diagram.h"

namespace kinemark::testing {

class PosesTest : public QObject {
    Q_OBJECT

private slots:
    void lassoedJointsMoveAloneAndTheBoxStays()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        scene.clickPerson(1);
        user.pressEach({"T", "Z"});
        const Pose before = scene.person(1).poseAt(Frame{0}).value();
        user.dragAlong({{12, 24.5}, {22, 24.5}, {22, 31.5}, {12, 31.5}}, Qt::ControlModifier);
        const QList<JointIndex> legs{9, 10, 12, 13};
        QCOMPARE(user.workspace().selection().joints, legs);
        user.drag(before.at(9).point(), before.at(9).point() + QPointF(-9, 0));
        user.press("Q");
        const Pose moved = scene.person(1).poseAt(Frame{0}).value();
        for (JointIndex joint = 0; joint < 14; ++joint) {
            QCOMPARE(qRound(moved.at(joint).x - before.at(joint).x), legs.contains(joint) ? -9 : 0);
            QCOMPARE(moved.at(joint).visibility, legs.contains(joint) ? Visibility::Invisible : Visibility::Visible);
        }
        QCOMPARE(scene.boxOf(1), QRectF(11, 8, 12, 24));
        user.press("Del");
        QCOMPARE(scene.person(1).poseAt(Frame{0})->placedJoints().size(), 10);

        user.drag({22, 30}, {30, 30});
        QCOMPARE(qRound(scene.boxOf(1).x()), 19);
        QCOMPARE(scene.person(1).poseAt(Frame{0})->at(0), before.at(0));
    }

    void theDiagramPlacesHidesAndRemovesAJoint()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        scene.clickPerson(1);
        auto& diagram = user.named<BodyDiagram>("Joints");
        const QPoint nose(diagram.width() / 2, 16);
        const auto visibility = [&] { return scene.person(1).poseAt(Frame{0}).value_or(Pose()).at(0).visibility; };
        user.press("T");
        user.clickOn(diagram, nose);
        QCOMPARE(visibility(), Visibility::Invisible);
        user.clickOn(diagram, nose, Qt::RightButton);
        QCOMPARE(visibility(), Visibility::Absent);
        user.clickOn(diagram, nose);
        VERIFY_CONTAINS(Driver::visibleText(), "Next: nose");
        user.click({15, 10});
        QCOMPARE(visibility(), Visibility::Visible);
    }

    void sidesAndPosesAreSetOverTheMarks()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        scene.clickPerson(1);
        user.pressEach({"T", "F", "F", "Shift+T", "[", "D", "Shift+X"});
        const auto rightWristIsLeftmost = [&](int frame) {
            const Pose pose = scene.person(1).poseAt(Frame{frame}).value();
            return pose.at(4).x < pose.at(7).x;
        };
        QVERIFY(rightWristIsLeftmost(0) && !rightWristIsLeftmost(1) && !rightWristIsLeftmost(2));
        user.pressEach({"[", "F", "]", "Shift+Q"});
        VERIFY_CONTAINS(Driver::visibleText(), "Marked: no pose");
        QCOMPARE(scene.person(1).poselessAround(Frame{1}), framesOf(1, 2));
    }

    void theFollowViewKeepsThePersonLargeAndCentred()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        scene.clickPerson(1);
        user.press("Z");
        for (int step = 0; step < 5; ++step) {
            user.press("F");
            user.waitForExactPicture();
            const QRectF seen = user.viewer().transform().toView().mapRect(scene.boxOf(1));
            QVERIFY(seen.height() > 0.6 * user.viewer().height());
            QVERIFY(QLineF(seen.center(), QRectF(user.viewer().rect()).center()).length() < 1);
        }
    }
};

KINEMARK_SUITE(PosesTest);

} // namespace kinemark::testing

#include "poses_test.moc"
