
#include "tests/support/harness.h"
#include "tests/ui/two_people.h"
#include "ui/annotate/crop_view.h"

namespace kinemark::testing {

class IdentityTest : public QObject {
    Q_OBJECT

private slots:
    void aSwapTakesBoxPoseAndActionAlongInOneStep()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        user.goTo(Frame{3});
        scene.clickPerson(1);
        user.pressEach({"T", "3"});
        const Annotations before = user.labels();
        user.press("X");
        scene.clickPerson(2);
        QCOMPARE(scene.boxOf(1).x(), 14.0);
        QVERIFY(scene.person(1).poses.isEmpty() && scene.person(2).poseAt(Frame{3}));
        QCOMPARE(scene.tubesOf(2), QStringList{"running-alone 3–5"});
        user.press("Ctrl+Z");
        QCOMPARE(user.labels(), before);
    }

    void aMergeShowsBothEndsOfTheGap()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        scene.clickPerson(1);
        user.pressEach({"F", "F", "[", "F", "Del", "F", "Alt+M"});
        QCOMPARE(scene.selected(), QList<qint64>{3});
        QCOMPARE(scene.person(1).span(), framesOf(0, 1));
        user.press("M");
        QList<int> shown;
        for (const CropView* crop : user.window().findChildren<CropView*>()) {
            Driver::waitFor("a crop", [&] { return crop->picture().isExact; });
            shown.append(crop->crop().frame.index);
        }
        QCOMPARE(shown, (QList{1, 4}));
        user.press("Return");
        QCOMPARE(user.labels().tracks.size(), 2);
        QCOMPARE(scene.person(1).boxes.runs(), (std::vector{framesOf(0, 1), framesOf(4, 5)}));
    }

    void aPersonIsRenumberedAndThinned()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        scene.clickPerson(1);
        user.press("F2");
        user.type("17");
        user.press("Return");
        user.run("thin to");
        VERIFY_CONTAINS(Driver::visibleText(), "Thin person 17 from 6 keys to 4");
        user.press("Return");
        QCOMPARE(scene.person(17).boxes.keys().size(), 4);
    }
};

KINEMARK_SUITE(IdentityTest);

} // namespace kinemark::testing

#include "identity_test.moc"
