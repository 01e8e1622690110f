#include "tests/support/harness.h"
#include "tests/ui/two_people.h"
#include "ui/shell/history_window.h"
#include "ui/style/row_list.h"
#include "ui/style/theme.h"
#include "ui/workspace/key_map.h"
#include "ui/workspace/preferences.h"

#include <QComboBox>
#include <QSplitter>

namespace kinemark::testing {

class ProjectWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theTimelineFiltersSortsAndZooms()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        const auto listed = [&] {
            QList<qint64> numbers;
            for (const TimelineRow& row : user.timeline().rows()) {
                if (row.person) {
                    numbers.append(user.labels().find(*row.person)->header.number.value);
                }
            }
            return numbers;
        };
        const auto chooseInMenu = [&](const QString& text) {
            for (QAction* action : user.timeline().findChildren<QAction*>()) {
                if (action->text().startsWith(text)) {
                    action->trigger();
                }
            }
        };
        user.pressEach({"V", "N"});
        user.drag({30, 8}, {42, 32});
        user.pressEach({"5", "Esc"});
        user.fill("Filter the timeline", "2-9");
        QCOMPARE(listed(), (QList<qint64>{2, 3}));
        user.fill("Filter the timeline", "RID");
        QCOMPARE(listed(), QList<qint64>{3});
        user.fill("Filter the timeline", " ");
        chooseInMenu("Length");
        QCOMPARE(listed(), (QList<qint64>{3, 1, 2}));
        chooseInMenu("On this frame");
        user.press("Home");
        QCOMPARE(listed(), (QList<qint64>{1, 2}));
        user.press("Ctrl+=");
        QCOMPARE(qRound(user.timeline().axis().frameWidth()), 64);
    }

    void theSchemaIsEditedAndSaysWhatItWouldRemove()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        scene.clickPerson(1);
        user.press("5");
        user.run("schema");
        user.clickRow("Classes", "riding");
        user.fill("Name", "cycling");
        user.chooseTab("Attributes");
        user.choose("Add");
        user.type("team");
        user.choose("Save");
        QCOMPARE(user.workspace().schema().nameOf(user.labels().actions.at(0).actionClass), "cycling");
        user.chooseTab("Details");
        user.fill("team", "=red");
        QCOMPARE(scene.person(1).header.attributes.at(0).text, "=red");

        user.run("schema");
        user.clickRow("Classes", "cycling");
        user.choose("Delete");
        user.choose("Save");
        VERIFY_CONTAINS(Driver::visibleText(), "actions of the class “cycling”: 1");
        user.press("Return");
        QCOMPARE(user.labels().actions.size(), 1);
        user.choose("Save");
        user.choose("Remove and save");
        QVERIFY(user.labels().actions.isEmpty());
        QCOMPARE(scene.sample().reopened()->catalog().schema.classes.size(), 13);
    }

    void theHistoryLeadsToTheChange()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        user.goTo(Frame{4});
        scene.clickPerson(2);
        user.pressEach({"Shift+Down", "Home", "Esc", "Ctrl+H"});
        VERIFY_CONTAINS(user.named<RowList>("History").rowAt(0).detail, "lead");
        user.clickRow("History", "Place the box of person 2");
        QCOMPARE(scene.selected(), QList<qint64>{2});
        QCOMPARE(user.player().playhead(), Frame{4});
        user.pressEach({"Home", "1", "F", "F", "2", "End", "Esc", "Ctrl+H"});
        user.clickRow("History", "walking-together");
        QCOMPARE(scene.selected(), QList<qint64>{2});
        QCOMPARE(user.player().playhead(), Frame{2});
    }

    void aKeyIsChangedAndTheHintsFollow()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        const auto restore = qScopeGuard(resetAllKeys);
        user.run("change keys");
        user.type("new person");
        user.pressEach({"Return", "F"});
        VERIFY_CONTAINS(Driver::visibleText(), "It was taken from “Next frame”");
        user.choose("Close");
        VERIFY_CONTAINS(Driver::visibleText(), "F draws a new person");
        user.pressEach({"N", "Right", "F"});
        QCOMPARE(user.workspace().tool(), ToolKind::NewPerson);
        QCOMPARE(user.player().playhead(), Frame{1});
        QCOMPARE(QSettings().value("keys/NewPerson"), "F");
    }

    void theThemeChangesAtOnce()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        const auto lightness = [&] {
            return user.timeline().viewport()->grab().toImage().pixelColor(4, 60).lightness();
        };
        QVERIFY(lightness() < 60);
        user.run("light theme");
        QVERIFY(lightness() > 200);
        QCOMPARE(preferences::brightness(), Brightness::Light);
    }

    void reopeningReturnsToThePlaceAndTheLayout()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        const auto widths = [&] { return scene.user().window().findChild<QSplitter*>()->sizes(); };
        user.window().findChild<QSplitter*>()->setSizes({0, 900, 465});
        user.goTo(Frame{4});
        scene.clickPerson(2);
        user.press("L");
        user.turnWheel({20, 20}, 3);
        const auto left = std::pair(widths(), user.viewer().transform().toView());
        scene.reopen();
        QCOMPARE(scene.user().player().playhead(), Frame{4});
        QCOMPARE(scene.selected(), QList<qint64>{2});
        QCOMPARE(scene.user().workspace().setAside().locked.size(), 1U);
        QCOMPARE(widths(), left.first);
        QCOMPARE(scene.user().viewer().transform().toView(), left.second);
    }

    void noTwoCommandsStartWithTheSameKey()
    {
        for (const Binding binding : allBindings()) {
            QVERIFY2(setKeys(binding, defaultKeysOf(binding)).empty(), qPrintable(titleOf(binding)));
        }
    }

    void aClipIsRenamedRemovedAndBroughtBack()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        user.run("rename the clip");
        user.type("gate");
        user.press("Return");
        QCOMPARE(user.workspace().clip()->name, "gate");
        user.run("remove the clip");
        user.choose("Remove");
        QVERIFY(user.workspace().clip() == nullptr);
        user.press("Ctrl+Z");
        QCOMPARE(user.labels().tracks.size(), 2);
        user.drop({copyFile(casePath("13_rotated.mp4"), scene.sample().folder.filePath("turned.mp4"))});
        user.clickRow("Clips", "gate");
        user.run("remove the clip");
        user.choose("Remove");
        QCOMPARE(user.workspace().clip()->name, "turned");
        user.press("Ctrl+Z");
        QCOMPARE(user.workspace().clip()->name, "gate");
        user.press("Ctrl+Shift+Z");
        user.run("bring back a removed");
        user.choose("Bring back");
        QCOMPARE(user.workspace().clip()->name, "gate");
        QCOMPARE(user.labels().tracks.size(), 2);
    }

    void droppedFilesBecomeClipsThatAreTaggedAndFound()
    {
        QSettings().clear();
        const QTemporaryDir folder;
        const QStringList files{copyFile(casePath("02_gap.txt"), folder.filePath("turned.txt")),
                                copyFile(casePath("clip20.mp4"), folder.filePath("plain.mp4")),
                                copyFile(casePath("13_rotated.mp4"), folder.filePath("turned.mp4"))};
        {
            Driver user;
            user.drop(files);
            user.choose("Import");
            QCOMPARE(user.workspace().clip()->name, "turned");
            QCOMPARE(user.labels().tracks.size(), 1);
            auto& clips = user.named<RowList>("Clips");
            Driver::waitFor("thumbnails", [&] {
                return clips.rowAt(0).picture.size() == QSize(144, 72) &&
                       clips.rowAt(1).picture.size() == QSize(40, 80);
            });
            user.run("tags");
            user.type("night shift, test");
            user.pressEach({"Return", "PgUp", "Ctrl+F"});
            user.type("#test");
            QCOMPARE(clips.count(), 1);
            user.press("Return");
            QCOMPARE(user.workspace().clip()->tags, (QStringList{"night shift", "test"}));
        }
        Driver user;
        QCOMPARE(user.named<RowList>("Recent").count(), 1);
        user.clickRow("Recent", "plain.kinemark");
        QCOMPARE(user.workspace().clip()->name, "turned");
    }
};

KINEMARK_SUITE(ProjectWindowTest);

} // namespace kinemark::testing

#include "project_test.moc"
