#include "tests/ui/main_job.h"

#include "render/colours.h"
#include "tests/support/label_files.h"

#include <QApplication>
#include <QMenu>

namespace kinemark::testing {
namespace {

qsizetype countIn(const std::vector<ReviewItem>& items, ReviewState state)
{
    return std::ranges::count(items, state, [](const ReviewItem& item) { return item.standing.state; });
}

} // namespace

QRectF MainJob::truthAt(Frame frame) const
{
    return m_truth.find(m_footage.person)->boxes.at(frame).value().rect();
}

void MainJob::switchUser(const QString& name)
{
    m_driver->chooseInUserMenu(name);
    QCOMPARE(m_driver->workspace().view().userName, name);
}

void MainJob::initTestCase()
{
    m_footage = footage();
    m_truth = labelsOf(readBytes(m_footage.groundTruth));
    writeFile(m_folder.filePath("gt.txt"), m_footage.groundTruth);
    m_driver.emplace(copyFile(m_footage.video, m_folder.filePath("video.mp4")));
}

void MainJob::cleanupTestCase()
{
    m_driver.reset();
}

void MainJob::opensPlaysStepsScrubsZoomsAndPans()
{
    Driver& user = *m_driver;
    QCOMPARE(user.player().shown().value().exactness, Exactness::Exact);
    user.waitUntilVerified();
    user.press("Space");
    Driver::waitFor("playing", [&] { return user.workspace().frame() >= Frame{3}; });
    user.press("Space");
    const Frame paused = user.workspace().frame();
    for (const char* key : {"F", "Right", "V", "D"}) {
        user.press(key);
    }
    QCOMPARE(user.workspace().frame(), paused + 11);

    const TimeAxis& axis = user.timeline().axis();
    user.dragOnTimeline({axis.centreOf(Frame{20}), 10}, {axis.centreOf(Frame{250}), 10});
    QCOMPARE(user.workspace().frame(), Frame{250});
    user.waitForExactPicture();
    QCOMPARE(user.player().shown()->picture.md5(), must(user.player().video()->reader()->picture(Frame{250})).md5());

    const QPointF spot(300, 200);
    const QTransform fitted = user.viewer().transform().toView();
    user.turnWheel(spot, 4);
    const QTransform zoomed = user.viewer().transform().toView();
    QVERIFY(zoomed.m11() > 2 * fitted.m11());
    QCOMPARE(zoomed.map(spot), fitted.map(spot));
    user.drag(spot, spot + QPointF(40, 0), Qt::MiddleButton);
    QVERIFY(QLineF(user.viewer().transform().toView().map(spot), zoomed.map(spot + QPointF(40, 0))).length() < 2);
    user.press("Ctrl+0");
    QCOMPARE(user.viewer().transform().toView(), fitted);
    QVERIFY(!QFileInfo::exists(m_folder.filePath("video.kinemark")));
}

void MainJob::drawsTracksAndCorrectsAPerson()
{
    Driver& user = *m_driver;
    const Frame start = m_footage.start;
    user.goTo(start);
    user.press("N");
    user.drag(truthAt(start).topLeft(), truthAt(start).bottomRight());
    QVERIFY(QFileInfo::exists(m_folder.filePath("video.kinemark")));
    QVERIFY(intersectionOverUnion(person().boxes.at(start).value(), Box::around(truthAt(start))) > 0.9);

    // A key further on is where the tracker must stop.
    user.goTo(start + 12);
    user.press("Shift+N");
    user.drag(truthAt(start + 12).topLeft(), truthAt(start + 12).bottomRight());
    const Box end = person().boxes.at(start + 12).value();
    QCOMPARE(person().boxes.at(start + 6).value().x, (person().boxes.at(start)->x + end.x) / 2);
    user.press("E");
    user.press("W");
    Driver::waitFor("the tracker", [&] { return !user.workspace().hasPreview(); });
    QCOMPARE(user.workspace().frame(), start + 11);
    QCOMPARE(person().boxes.keyAt(start + 11)->origin, Origin::Tracked);
    QVERIFY(intersectionOverUnion(person().boxes.at(start + 11).value(), Box::around(truthAt(start + 11))) > 0.5);
    QCOMPARE(person().boxes.at(start + 12), end);

    user.press("F");
    user.press("W");
    Driver::waitFor("further tracking", [&] { return user.workspace().frame() >= start + 30; });
    user.press("Esc");
    QCOMPARE(person().span().last(), user.workspace().frame());

    user.goTo(start + 5);
    const QRectF tracked = person().boxes.at(start + 5)->rect();
    user.drag(tracked.center(), tracked.center() + QPointF(10, 0));
    QCOMPARE(person().boxes.keyAt(start + 5)->origin, Origin::Manual);
    QVERIFY(std::abs(person().boxes.at(start + 5)->x - tracked.x() - 10) < 1.5);
    user.waitForTracker();
}

void MainJob::marksInvisibleLeavesAndComesBack()
{
    Driver& user = *m_driver;
    const Frame start = m_footage.start;
    for (const int offset : {14, 18}) {
        user.goTo(start + offset);
        user.press("Q");
    }
    for (int offset = 13; offset <= 19; ++offset) {
        QCOMPARE(person().boxes.at(start + offset)->visible, offset < 14 || offset >= 18);
    }
    user.goTo(start + 25);
    user.press("O");
    user.goTo(start + 40);
    user.press("O");
    user.press("V");
    const QPointF outline = person().nearestBox(start + 50)->rect().center();
    user.drag(outline, outline + QPointF(30, 0));
    QCOMPARE(user.labels().tracks.size(), 1);
    QCOMPARE(person().boxes.runs(), (std::vector<FrameRange>{{start, start + 25}, {start + 40, start + 51}}));
}

void MainJob::placesDragsAndFlagsJoints()
{
    Driver& user = *m_driver;
    const Frame start = m_footage.start;
    const QRectF box = person().boxes.at(start)->rect();
    const auto placeOf = [&](JointIndex joint) {
        const QPointF share = user.workspace().schema().skeletons.first().joints[joint].restingPlace;
        return box.topLeft() + QPointF(share.x() * box.width(), share.y() * box.height());
    };
    user.goTo(start);
    user.press("Z");
    user.press("S");
    user.click(box.bottomRight());
    user.press("Backspace");
    for (JointIndex joint = 0; joint < 14; ++joint) {
        VERIFY_CONTAINS(Driver::visibleText(),
                        "Click the " + user.workspace().schema().skeletons.first().joints[joint].name);
        user.click(placeOf(joint), joint == 4 ? Qt::RightButton : Qt::LeftButton);
    }
    user.drag(placeOf(6), placeOf(6) + QPointF(5, 5));
    user.click(placeOf(13));
    user.press("Q");
    const Pose pose = person().poseAt(start).value();
    for (JointIndex joint = 0; joint < 14; ++joint) {
        QVERIFY(QLineF(pose.joints[joint].point(), placeOf(joint) + (joint == 6 ? QPointF(5, 5) : QPointF())).length() <
                1.5);
        QCOMPARE(pose.joints[joint].visibility,
                 joint == 4 || joint == 13 ? Visibility::Invisible : Visibility::Visible);
    }
    QCOMPARE(person().boxes.at(start)->rect(), box);
    user.press("Z");
}

void MainJob::givesATubeAndAnInterval()
{
    Driver& user = *m_driver;
    const Frame start = m_footage.start;
    for (const char* key : {"[", "V", "V", "]", "1", "[", "V", "V", "V", "]", "Return"}) {
        user.press(key);
    }
    user.type("fall");
    user.press("Return");
    const Schema& schema = user.workspace().schema();
    const Action tube = *user.labels().actionsOf(person().id).at(0);
    const Action interval = *user.labels().actionsOf(std::nullopt).at(0);
    QCOMPARE(schema.nameOf(tube.actionClass), "walking-alone");
    QCOMPARE(tube.frames, FrameRange::through(start, start + 20));
    QCOMPARE(schema.nameOf(interval.actionClass), "fall-over");

    Timeline& timeline = user.timeline();
    const TimeAxis& axis = timeline.axis();
    const auto barOf = [&](std::size_t row, const Action& action) {
        return timeline.rows().at(row).barOf(action.frames, axis, timeline.yOf(timeline.rows().at(row)));
    };
    const double keyLine = timeline.yOf(timeline.rows().at(1)) + 10;
    user.press("End");
    QVERIFY(hasColourNear(*timeline.viewport(), {barOf(1, tube).center().x(), barOf(1, tube).top() + 2},
                          colourOf(schema, tube.actionClass).darker(175)));
    QVERIFY(hasColourNear(*timeline.viewport(), {axis.centreOf(start + 40), keyLine}, Qt::white));
    QVERIFY(hasColourNear(*timeline.viewport(), {axis.centreOf(start + 45), keyLine},
                          colourOf(PersonNumber{1}).darker(125)));
    QVERIFY(!hasColourNear(*timeline.viewport(), {axis.centreOf(start + 31), keyLine},
                           colourOf(PersonNumber{1}).darker(125)));

    const QRectF bar = barOf(0, interval);
    user.dragOnTimeline({bar.right() - 1, bar.center().y()}, {axis.centreOf(start + 70), bar.center().y()});
    QCOMPARE(user.labels().find(interval.id)->frames, FrameRange::through(start + 20, start + 70));
}

void MainJob::undoesAndRedoesEverything()
{
    Driver& user = *m_driver;
    std::vector<Annotations> steps;
    while (!user.workspace().view().undoTitle.isEmpty()) {
        steps.push_back(user.labels());
        user.press("Ctrl+Z");
    }
    QCOMPARE(steps.size(), 16U);
    QVERIFY(user.labels().isEmpty());
    for (; !steps.empty(); steps.pop_back()) {
        user.press("Ctrl+Shift+Z");
        QCOMPARE(user.labels(), steps.back());
    }
}

void MainJob::reopensWithEveryEdit()
{
    // Read while the first window is still open, so that nothing can have been saved on closing.
    const Annotations made = m_driver->labels();
    const auto stored = must(Project::open(m_folder.filePath("video.kinemark")));
    QCOMPARE(must(stored->annotations(m_driver->workspace().clip()->labels)), made);
    m_driver.emplace(m_folder.filePath("video.mp4"));
    QCOMPARE(m_driver->labels(), made);
}

void MainJob::crossChecksOverTwoRounds()
{
    Driver& user = *m_driver;
    const qsizetype total = std::ssize(user.samples());
    user.choose("Submit for review");
    user.choose("Review");
    user.press(".");
    user.press("9");
    VERIFY_CONTAINS(Driver::visibleText(), "nobody scores their own group's work");
    QCOMPARE(countIn(user.samples(), ReviewState::Submitted), total);

    m_driver->chooseInUserMenu("Add a user");
    user.type("checker");
    user.press("Return");
    switchUser("checker");
    user.press("N");
    user.type("<b>box is loose");
    user.press("Return");
    user.press("8");
    for (qsizetype scored = 1; scored < total; ++scored) {
        user.type(std::array{"a", "10", "9"}.at(std::min<qsizetype>(scored - 1, 2)));
    }
    QCOMPARE(user.samples().front().standing.state, ReviewState::Returned);
    QCOMPARE(countIn(user.samples(), ReviewState::Accepted), total - 1);

    switchUser("author");
    user.choose("Annotate");
    user.press(".");
    VERIFY_CONTAINS(Driver::visibleText(), "checker scored 8: <b>box is loose");
    user.goTo(m_footage.start + 22);
    const QRectF loose = person().boxes.at(m_footage.start + 22)->rect();
    user.drag(loose.bottomRight(), loose.bottomRight() - QPointF(6, 6));
    user.press("Ctrl+Return");
    QCOMPARE(countIn(user.samples(), ReviewState::Submitted), 1);
    QCOMPARE(user.samples().front().standing.round, 2);

    switchUser("checker");
    user.choose("Review");
    user.choose("Next sample");
    user.choose("9");
    QCOMPARE(countIn(user.samples(), ReviewState::Accepted), total);
    switchUser("author");
    user.choose("Annotate");
}

void MainJob::importsAndExportsTheSameRows()
{
    Driver& user = *m_driver;
    Driver::answerFileDialog([&] { user.press("Ctrl+I"); }, m_folder.filePath("gt.txt"));
    user.pick("Use", "Replace");
    user.choose("Import");
    user.press("Ctrl+0");
    user.press("Esc");
    user.goTo(m_footage.start);
    const QRectF drawn = user.viewer().transform().toView().mapRect(truthAt(m_footage.start));
    QVERIFY(hasColourNear(user.viewer(), {drawn.left(), drawn.center().y()}, colourOf(m_footage.person)));
    QVERIFY(hasColourNear(user.viewer(), drawn.bottomRight(), colourOf(m_footage.person)));
    user.press("Ctrl+E");
    user.pick("Format", "MOTChallenge");
    Driver::answerFileDialog([&] { user.choose("Choose where"); }, m_folder.filePath("out.txt"));
    QCOMPARE(contentOf(m_folder.filePath("out.txt")), m_footage.groundTruth);
}

} // namespace kinemark::testing
