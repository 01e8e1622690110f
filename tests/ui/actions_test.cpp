#include "formats/presets.h"
#include "tests/support/harness.h"
#include "tests/ui/two_people.h"
#include "ui/style/row_list.h"

namespace kinemark::testing {

class ActionsTest : public QObject {
    Q_OBJECT

private slots:
    void case16GivesTheSameTubesWithAndWithoutReopening()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        user.goTo(Frame{0});
        user.press("N");
        user.drag({30, 8}, {42, 32});
        user.goTo(Frame{9});
        user.pressEach({"K", "Home", "1"});
        user.goTo(Frame{6});
        user.press("Shift+A");
        user.type("12");
        user.press("Return");
        const Channel<Box> boxes = scene.person(3).boxes;
        for (int attempt = 0; attempt < 2; ++attempt) {
            scene.user().goTo(Frame{2});
            scene.user().press("3");
            QCOMPARE(scene.tubesOf(3), (QStringList{"walking-alone 0–1", "running-alone 2–5", "fall-over 6–9"}));
            QCOMPARE(scene.person(3).boxes, boxes);
            scene.user().press("Ctrl+Z");
            scene.reopen();
        }
    }

    void aTypedClassGoesToTheFrameOfTheKeyWhileTheVideoPlaysOn()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        scene.clickPerson(1);
        user.press("F");
        user.player().setSpeed(Player::steadyPace);
        user.pressEach({"Space", "Shift+A"});
        const QString question = Driver::visibleText();
        const Frame pressed = user.workspace().frame();
        Driver::waitFor("playing on", [&] { return user.workspace().frame() > pressed + 1; });
        user.type("que");
        user.press("Return");
        VERIFY_CONTAINS(question, filled("at frame %1", user.labels().actions.at(0).frames.first));
        QVERIFY(user.labels().actions.at(0).frames.first <= pressed);
    }

    void endsAreNudgedSplitJoinedAndVisited()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        scene.clickPerson(1);
        user.pressEach({"1", "Ctrl+Right", "Ctrl+Shift+Left"});
        QCOMPARE(user.workspace().frame(), Frame{4});
        user.pressEach({"D", "Ctrl+T", "2"});
        QCOMPARE(scene.tubesOf(1), (QStringList{"walking-alone 1–2", "walking-together 3–4"}));
        user.pressEach({"Shift+Right", "Shift+E", "Ctrl+L"});
        QCOMPARE(user.player().loop(), framesOf(1, 2));
        user.pressEach({"Ctrl+L", "Shift+K", "Ctrl+J"});
        QCOMPARE(scene.tubesOf(1), QStringList{"walking-alone 1–5"});
        user.goTo(Frame{8});
        user.press("}");
        QCOMPARE(scene.tubesOf(1), QStringList{"walking-alone 1–8"});
    }

    void thePeopleWithoutAnActionComeUpInTurn()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        user.pressEach({"U", "1", "U", "2", "U"});
        QCOMPARE(scene.tubesOf(2), QStringList{"walking-together 0–5"});
        VERIFY_CONTAINS(Driver::visibleText(), "Every visible person has an action on frames 0, 20, 40");
    }

    void aDraggedEndShowsItsFrameAndSnaps()
    {
        const QTemporaryDir folder;
        Driver user(copyFile(demoClip(), folder.filePath("video.mp4")));
        user.waitUntilVerified();
        user.pressEach({"Home", "[", "V", "V", "1", "V", "V", "[", "V", "V", "2", "End"});
        Timeline& timeline = user.timeline();
        const auto dragFirstEndTo = [&](int frame) {
            const TimelineRow row = timeline.rows().front();
            const QRectF bar = row.barOf(row.actions.first().frames, timeline.axis(), timeline.yOf(row));
            user.dragOnTimeline({bar.right() - 1, bar.center().y()},
                                {timeline.axis().centreOf(Frame{frame}), bar.center().y()});
            user.waitForExactPicture();
            return user.labels().actionsOf(std::nullopt).front()->frames.last();
        };
        QCOMPARE(dragFirstEndTo(38), Frame{39});
        QCOMPARE(user.workspace().frame(), Frame{39});
        QCOMPARE(dragFirstEndTo(38), Frame{38});
    }

    void anExpertsTubesAreFilledBySomebodyElseAcrossClips()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("sports.kinemark");
        {
            const auto project = must(Project::draft("multisports", "expert"));
            QStringList notes;
            must(project->saveAs(path));
            must(addVideos(*project, {casePath("clip20.mp4"), demoClip()}, notes));
            must(project->addUser("filler", "A", false));
            Schema schema = project->catalog().schema;
            schema.classes[22].definition = "From the take-off to the <b>landing";
            must(project->changeSchema(Schema(project->catalog().schema), schema));

            Driver expert(path, "expert");
            expert.press("PgDown");
            expert.waitUntilVerified();
            expert.pressEach({"Home", "N"});
            expert.drag({60, 330}, {130, 510});
            expert.pressEach({"V", "Shift+G", "2"});
            QCOMPARE(expert.workspace().schema().nameOf(expert.labels().actions.at(0).actionClass), "volleyball block");
            VERIFY_CONTAINS(Driver::visibleText(), "block: From the take-off to the <b>landing");
            expert.press("PgUp");
        }
        Driver filler(path, "filler");
        QCOMPARE(filler.workspace().clip()->name, "clip20");
        filler.press("Shift+U");
        filler.waitUntilVerified();
        QCOMPARE(filler.named<RowList>("Tubes to fill").rowAt(0).status, "10 to fill");
        filler.press("W");
        Driver::waitFor("the tracker", [&] { return !filler.workspace().hasPreview(); });
        QCOMPARE(filler.labels().tracks.first().span(), framesOf(0, 10));
        filler.press("Shift+U");
        VERIFY_CONTAINS(Driver::visibleText(), "No tube in this project lacks boxes");
    }
};

KINEMARK_SUITE(ActionsTest);

} // namespace kinemark::testing

#include "actions_test.moc"
