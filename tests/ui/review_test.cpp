
#include "edit/box_edits.h"
#include "tests/ui/two_people.h"
#include "ui/overview/chart_view.h"
#include "ui/review/crop_grid.h"
#include "ui/review/user_button.h"
#include "ui/shell/work_area.h"
#include "ui/style/table_view.h"
#include <QScrollBar>
#include <QSpinBox>

namespace kinemark::testing {

class ReviewWindowTest : public QObject {
    Q_OBJECT

    /// The window on the demo's video, with `people` who stand still and have a key on every frame.
    void start(int people, bool hasSubmittedSecondClip = false)
    {
        m_driver.reset();
        QSettings().clear();
        m_folder.emplace();
        m_menuClicks = 0;
        const QString path = m_folder->filePath("team.kinemark");
        const auto project = must(Project::draft("hieve", "lead"));
        QStringList notes;
        const Clip clip = must(addVideos(*project, {demoClip()}, notes)).first();
        must(project->saveAs(path));
        must(project->addUser("checker", "B", false));
        const int length = (clip.frameCount + 7) / 8;
        must(project->changeTeam(Catalog(project->catalog()), project->catalog().users,
                                 {.sampleLength = people > 3 ? length : 100}));
        Annotations labels;
        for (int number = 1; number <= people; ++number) {
            Track track{.id = {number}, .header = {{number}, hieve().labels.first().id}};
            const Box box{20.0 + 70 * (number % 12), 40 + 200 * std::floor(number / 12.0), 40, 90};
            for (Frame frame; frame < clip.frames().end; ++frame) {
                track.boxes.append({frame, box, Origin::Imported});
                track.poses.append({frame, hieve().skeletons.first().restingPose(box.rect()), Origin::Imported});
            }
            labels.tracks.append(track);
        }
        must(project->submit(clip.labels, difference({}, labels, "Label")));
        if (hasSubmittedSecondClip) {
            const Clip second = must(addVideos(*project, {casePath("clip20.mp4")}, notes)).first();
            must(importFiles(*project, {.files = {casePath("15_id_swap.txt")}, .clip = second.id}));
            must(submitForReview(*project, {}));
        }
        m_driver.emplace(path, "lead");
        m_driver->waitUntilVerified();
    }
    void switchTo(const QString& name)
    {
        m_driver->chooseInUserMenu(name);
        ++m_menuClicks;
        m_driver->samples();
    }
    ReviewDesk& desk() { return m_driver->window().findChild<WorkArea*>()->desk(); }
    Sample sample()
    {
        return desk().current() != nullptr ? desk().current()->item.sample
                                           : throw std::runtime_error("no sample is open");
    }
    qsizetype countIn(ReviewState state)
    {
        return std::ranges::count(m_driver->samples(), state,
                                  [](const ReviewItem& item) { return item.standing.state; });
    }

    std::optional<QTemporaryDir> m_folder;
    std::optional<Driver> m_driver;
    int m_menuClicks = 0;

private slots:
    void twoHundredSamplesWithFifteenReturnedTakeUnder300Inputs()
    {
        start(24);
        Driver& user = *m_driver;
        const qsizetype total = std::ssize(user.samples());
        QCOMPARE(total, 200);
        user.press("Ctrl+Return");
        switchTo("checker");
        user.pressEach({"Ctrl+2", "."});
        int returned = 0;
        for (qsizetype scored = 0; scored < total; ++scored) {
            const bool isReturned = returned < 15 && scored % 9 == 0 && sample().kind == SampleKind::Person;
            returned += isReturned ? 1 : 0;
            user.pressEach(isReturned ? QStringList{"K", "6"} : QStringList{"A"});
        }
        QCOMPARE(countIn(ReviewState::Returned), 15);
        switchTo("lead");
        user.press("Ctrl+1");
        for (int mended = 0; mended < returned; ++mended) {
            user.press(".");
            user.waitForExactPicture();
            const QRectF box = user.workspace().selectedTrack()->boxes.at(user.workspace().frame())->rect();
            user.drag(box.bottomRight(), box.bottomRight() - QPointF(3, 3));
            user.waitForTracker();
            user.samples();
        }
        user.press("Ctrl+Return");
        switchTo("checker");
        user.pressEach({"Ctrl+2", "."});
        QCOMPARE(countIn(ReviewState::Submitted), 15);
        user.pressEach(QStringList(returned, "A"));
        QCOMPARE(countIn(ReviewState::Accepted), total);
        qInfo("%d inputs", user.inputCount() + m_menuClicks);
        QVERIFY(user.inputCount() + m_menuClicks < 300);
    }

    void aPinnedReasonLeadsTheAnnotatorToItsJointAndTheCheckerToTheChange()
    {
        start(2);
        Driver& user = *m_driver;
        user.press("Ctrl+Return");
        switchTo("checker");
        user.pressEach({"Ctrl+2", "."});
        const Sample first = sample();
        const Frame frame = first.frames.first + 5;
        user.goTo(frame);
        const QPointF knee = user.labels().find(*first.track)->poseAt(frame)->at(9).point();
        user.click(knee);
        user.pressEach({"S", "X", "Backspace", "N"});
        user.type("<b>see");
        user.pressEach({"Return", "5"});

        switchTo("lead");
        user.pressEach({"Ctrl+1", "."});
        user.waitForExactPicture();
        QCOMPARE(user.named<RowList>("Inbox").count(), 2);
        QCOMPARE(user.workspace().frame(), frame);
        QCOMPARE(user.workspace().selection().joints, QList<JointIndex>{9});
        VERIFY_CONTAINS(Driver::visibleText(),
                        "checker scored 5: Joint is off (" + hieve().skeletons.first().joints[9].name);
        user.drag(knee, knee + QPointF(4, 0));
        user.waitForTracker();
        user.samples();
        QCOMPARE(user.named<RowList>("Inbox").rowAt(0).status, "Edited");
        user.pressEach({".", ","});
        QCOMPARE(user.named<RowList>("Inbox").rowAt(1).status, "Returned");
        user.press("Ctrl+Shift+R");
        user.type("moved it");
        user.pressEach({"Return", "Ctrl+Return"});

        switchTo("checker");
        user.pressEach({"Ctrl+2", "."});
        QCOMPARE(sample().id, first.id);
        VERIFY_CONTAINS(Driver::visibleText(), filled("Changed on frame %1.", frame));
        VERIFY_CONTAINS(Driver::visibleText(), "lead replied: moved it");
        QVERIFY(user.player().loop()->contains(frame) && user.player().loop()->length() < 15);
        user.goTo(frame);
        const QImage now = user.viewer().grab().toImage().copy(0, 60, 2000, 2000);
        user.press("B");
        QVERIFY(user.viewer().grab().toImage().copy(0, 60, 2000, 2000) != now);
        user.press("B");
        QCOMPARE(user.viewer().grab().toImage().copy(0, 60, 2000, 2000), now);
        user.press("W");
        QCOMPARE(user.player().loop(), first.frames);

        user.press("5");
        switchTo("lead");
        user.pressEach({"Ctrl+1", "Ctrl+Return"});
        switchTo("checker");
        user.pressEach({"Ctrl+2", "."});
        VERIFY_CONTAINS(Driver::visibleText(), "Nothing has changed");
    }

    void theQueueStartsWithAFaultThatTheGridMarks()
    {
        start(3);
        Driver& user = *m_driver;
        const TrackId person = user.labels().find(PersonNumber{3})->id;
        const Frame fault{33};
        user.workspace().submit(setBox(user.labels(), person, fault, {700, 400, 40, 90}));
        user.press("Ctrl+Return");
        switchTo("checker");
        user.pressEach({"Ctrl+2", "G", "."});
        QVERIFY(sample().track == person && sample().frames.contains(fault));
        auto& grid = user.named<CropGrid>("Crops");
        Driver::waitFor("the mark", [&] { return !grid.suspicionOn(fault).isEmpty(); });
        Driver::waitFor("the crops", [&] { return grid.imageOf(grid.crops().last()).isExact; });
        QCOMPARE(grid.suspicionOn(fault + 5), "");
        const qsizetype cell = std::ranges::find(grid.crops(), fault, &Crop::frame) - grid.crops().begin();
        QVERIFY(cell < grid.crops().size());
        user.clickOn(grid, grid.placeOf(cell).center());
        user.waitForExactPicture();
        QVERIFY(!grid.isVisible() && user.workspace().frame() == fault);
        user.press("A");
        QVERIFY(grid.isVisible());
    }

    void aLeadSetsThePolicyAndACheckerCorrects()
    {
        start(1);
        Driver& user = *m_driver;
        user.run("Team: users");
        user.chooseTab("Assignments");
        user.clickOn(*user.named<TableView>("Work").viewport(), QPoint(20, 10));
        user.pick("Checked by", "checker");
        user.chooseTab("Policy");
        user.named<QSpinBox>("Rounds").setValue(1);
        user.choose("Checkers may correct");
        user.choose("Save");
        const Policy policy = user.workspace().view().catalog.policy;
        QVERIFY(policy.letsCheckersCorrect && policy.assigneeOf(Duty::Check, user.workspace().clip()->id)->user);
        user.press("Ctrl+Return");

        switchTo("checker");
        user.pressEach({"Ctrl+2", ".", "Shift+C"});
        user.waitForExactPicture();
        user.pressEach({"Shift+Right", "Ctrl+Return"});
        VERIFY_CONTAINS(Driver::visibleText(), "checker corrected");
        user.pressEach({"9", "K", "2"});
        QCOMPARE(countIn(ReviewState::Accepted), 1);

        switchTo("lead");
        user.press("Ctrl+4");
        VERIFY_CONTAINS(Driver::visibleText(), "wait for a lead");
        QCOMPARE(user.named<ChartView>("Scores").chart().series[0].values[2], 1);
        emit user.named<TableView>("Escalations").rowClicked(0);
        Driver::waitFor("the sample", [&] { return desk().current() != nullptr; });
        user.choose("Exclude");
        VERIFY_CONTAINS(Driver::visibleText(), "needs a reason");
        user.press("N");
        user.type("too dark");
        user.choose("Exclude");
        QCOMPARE(countIn(ReviewState::Excluded), 1);
    }

    void aNewSittingShowsTheTopOfTheQueue()
    {
        start(24);
        Driver& user = *m_driver;
        user.press("Ctrl+Return");
        switchTo("checker");
        user.pressEach({"Ctrl+2", ".", ","});
        const QScrollBar& bar = *user.named<RowList>("Samples").verticalScrollBar();
        QVERIFY(bar.value() > 0);
        user.pressEach({"Ctrl+1", "Ctrl+2"});
        QCOMPARE(bar.value(), 0);
    }

    void theQueueAndTheInboxGoThroughAllClips()
    {
        start(1, true);
        Driver& user = *m_driver;
        const ClipId other = user.workspace().view().catalog.clips.last().id;
        switchTo("checker");
        const auto own = std::ssize(user.samples());
        user.pressEach({"Ctrl+2", "."});
        QCOMPARE(user.named<RowList>("Samples").count(), own + 3);
        // Its swapped numbers make it the likeliest to be wrong.
        QCOMPARE(user.workspace().clip()->id, other);
        user.pressEach({"K", "4"});
        user.pressEach(QStringList(own + 2, "A"));
        user.pressEach({"Ctrl+1", "PgUp"});
        switchTo("lead");
        QVERIFY(user.workspace().clip()->id != other);
        user.press(".");
        QCOMPARE(user.workspace().clip()->id, other);
        VERIFY_CONTAINS(Driver::visibleText(), "checker scored 4: Box is off");
    }
};

KINEMARK_SUITE(ReviewWindowTest);

} // namespace kinemark::testing

#include "review_test.moc"
