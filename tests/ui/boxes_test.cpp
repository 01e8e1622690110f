#include "render/colours.h"
#include "tests/support/harness.h"
#include "tests/ui/two_people.h"

namespace kinemark::testing {

class BoxesTest : public QObject {
    Q_OBJECT

private slots:
    void nudgesInARowAreOneUndoStep()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        scene.clickPerson(1);
        user.pressEach({"Shift+Right", "Shift+Right", "Shift+Up", "Alt+Down", "F", "D"});
        QCOMPARE(scene.boxOf(1), QRectF(13, 7, 12, 25));
        user.pressEach({"Ctrl+Z", "Ctrl+Z"});
        QCOMPARE(scene.boxOf(1), QRectF(11, 8, 12, 24));
        user.press("Shift+Left");
        Driver::waitFor("a saved nudge", [&] { return scene.boxOf(1).x() == 10; });
    }

    void typedValuesGoToTheFrameThatTheyWereTypedOn()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        scene.clickPerson(1);
        user.fill("Width", "20,5");
        user.fill("Height", "-3");
        VERIFY_CONTAINS(Driver::visibleText(), "“-3” is not a size");
        QCOMPARE(scene.boxOf(1), QRectF(11, 8, 20.5, 24));
        user.clickOn(user.named<QWidget>("Left"));
        user.pressEach({"Ctrl+A", "5", "Tab", "Ctrl+A", "6"});
        user.dragOnTimeline({user.timeline().axis().centreOf(Frame{2}), 10},
                            {user.timeline().axis().centreOf(Frame{2}), 10});
        QCOMPARE(scene.person(1).boxes.at(Frame{0})->rect(), QRectF(5, 6, 20.5, 24));
        QCOMPARE(scene.boxOf(1), QRectF(13, 8, 12, 24));
    }

    void clickingAgainReachesTheBoxBehind()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        user.press("N");
        user.drag({4, 2}, {40, 44});
        user.press("Esc");
        scene.clickPerson(1);
        QCOMPARE(scene.selected(), QList<qint64>{1});
        scene.clickPerson(1);
        QCOMPARE(scene.selected(), QList<qint64>{3});
        const QPointF spot = scene.boxOf(1).center() + QPointF(0, 4);
        user.drag(spot, spot + QPointF(10, 0));
        QCOMPARE(qRound(scene.boxOf(3).x()), 14);
        user.hover({19, 20});
        user.press("Y");
        QCOMPARE(scene.selected(), QList<qint64>{1});
    }

    void lockedAndHiddenPeopleStayOutOfTheWay()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        const Annotations before = user.labels();
        scene.clickPerson(1);
        user.pressEach({"L", "Del"});
        VERIFY_CONTAINS(Driver::visibleText(), "Person 1 is locked");
        user.press("1");
        user.drag(scene.boxOf(1).center(), {30, 30});
        QCOMPARE(user.labels(), before);

        user.press("Ctrl+0");
        const auto isDrawn = [&] {
            return hasColourNear(user.viewer(), user.viewer().transform().toView().map(scene.boxOf(2).bottomRight()),
                                 colourOf(PersonNumber{2}));
        };
        QVERIFY(isDrawn());
        user.press("Shift+D");
        QVERIFY(!isDrawn());
        user.press("Shift+D");
        user.clickRow("People on this frame", "2", 36);
        QVERIFY(!isDrawn());
        user.press("Ctrl+A");
        QVERIFY(scene.selected().isEmpty());
        user.pressEach({"Ctrl+Shift+H", "Ctrl+A"});
        QCOMPARE(scene.selected(), (QList<qint64>{1, 2}));
    }

    void slipsDeleteNobody()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        const Annotations before = user.labels();
        scene.clickPerson(1);
        user.pressEach({"H", "Del"});
        const QPoint middle = user.viewer().transform().toView().map(scene.boxOf(2).center()).toPoint();
        QTest::mousePress(&user.viewer(), Qt::LeftButton, {}, middle);
        QTest::mouseMove(&user.viewer(), middle + QPoint(40, 0));
        QVERIFY(user.workspace().hasPreview());
        user.press("Del");
        QTest::mouseRelease(&user.viewer(), Qt::LeftButton, {}, middle);
        QCOMPARE(user.labels(), before);

        user.press("S");
        user.click({62, 10});
        user.click({64, 12});
        user.pressEach({"Ctrl+Z", "Return"});
        QCOMPARE(scene.person(2).poseAt(Frame{0}).value().placedJoints(), QList<JointIndex>{0});
    }

    void severalPeopleMoveAndActTogether()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        user.drag({3, 3}, {90, 45}, Qt::LeftButton, Qt::ShiftModifier);
        user.drag(scene.boxOf(2).center(), scene.boxOf(2).center() + QPointF(0, 6));
        QCOMPARE(qRound(scene.boxOf(1).y()), 14);
        QCOMPARE(qRound(scene.boxOf(2).y()), 14);
        user.pressEach({"2", "Q"});
        QCOMPARE(scene.tubesOf(1) + scene.tubesOf(2), QStringList(2, "walking-together 0–5"));
        QVERIFY(!scene.person(1).boxes.at(Frame{4})->visible && !scene.person(2).boxes.at(Frame{4})->visible);
        user.pressEach({"Ctrl+Z", "Ctrl+Z"});
        QVERIFY(user.labels().actions.isEmpty());
        scene.clickPerson(2, Qt::ControlModifier);
        QCOMPARE(scene.selected(), QList<qint64>{1});
    }

    void aCopyGoesToAnotherFrameOrToNewPeople()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        scene.clickPerson(1);
        user.pressEach({"T", "Ctrl+C", "V", "Ctrl+V"});
        QCOMPARE(scene.boxOf(1), QRectF(11, 8, 12, 24));
        QCOMPARE(scene.person(1).poseAt(Frame{10}), scene.person(1).poseAt(Frame{0}));
        user.pressEach({"Home", "Ctrl+A", "Ctrl+C", "End", "Ctrl+Shift+V"});
        QCOMPARE(scene.selected(), (QList<qint64>{3, 4}));
        QCOMPARE(scene.boxOf(4), QRectF(61, 8, 12, 24));
    }

    void anIgnoreRegionIsDrawnReshapedAndEnded()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        user.press("I");
        user.drag({30, 4}, {50, 20});
        user.drag({50, 20}, {55, 40});
        user.pressEach({"V", "}"});
        const IgnoreRegion region = user.labels().regions.at(0);
        QCOMPARE(region.frames, framesOf(0, 10));
        QCOMPARE(QPolygonF(region.corners).toPolygon(), QPolygon({{30, 4}, {50, 4}, {55, 40}, {30, 20}}));
        user.pressEach({"Del", "[", "F", "]", "I"});
        for (const QPointF corner : {QPointF(5, 5), QPointF(40, 5), QPointF(80, 9), QPointF(20, 40)}) {
            user.click(corner);
        }
        user.pressEach({"Backspace", "Return"});
        QCOMPARE(user.labels().regions.size(), 1);
        QCOMPARE(user.labels().regions.first().corners.size(), 3);
        QCOMPARE(user.labels().regions.first().frames, framesOf(10, 11));
    }

    void inheritingCarriesEveryoneWhileItIsOn()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        user.goTo(Frame{5});
        user.pressEach({"Ctrl+A", "1", "T", "Shift+B", "F"});
        scene.clickPerson(2);
        user.drag(scene.boxOf(2).center(), scene.boxOf(2).center() + QPointF(8, 0), Qt::LeftButton, Qt::ShiftModifier);
        user.pressEach({"F", "Shift+B", "F"});
        QCOMPARE(scene.person(1).span(), framesOf(0, 7));
        QCOMPARE(qRound(scene.person(2).boxes.at(Frame{7})->x), 24);
        QCOMPARE(qRound(scene.person(2).poseAt(Frame{7})->at(0).x), 30);
        QCOMPARE(scene.tubesOf(1), QStringList{"walking-alone 5–7"});
        user.pressEach({"D", "Ctrl+B"});
        QCOMPARE(scene.person(1).span(), framesOf(0, 8));
    }

    void onionSkinAndTrailShowTheNeighbouringFrames()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        user.goTo(Frame{3});
        scene.clickPerson(1);
        const QTransform toView = user.viewer().transform().toView();
        const auto shows = [&](QPointF place, const QColor& colour) {
            return hasColourNear(user.viewer(), toView.map(place), colour);
        };
        QVERIFY(!shows({13, 20}, QColor(255, 110, 100)) && !shows({45, 32}, colourOf(PersonNumber{1})));
        user.pressEach({"Shift+O", "P"});
        QVERIFY(shows({13, 20}, QColor(255, 110, 100)) && shows({45, 32}, colourOf(PersonNumber{1})));
    }
};

KINEMARK_SUITE(BoxesTest);

} // namespace kinemark::testing

#include "boxes_test.moc"
