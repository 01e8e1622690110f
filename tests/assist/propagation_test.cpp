#include "assist/propagation.h"
#include "demo/demo_project.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

namespace kinemark::testing {

class PropagationTest : public QObject {
    Q_OBJECT

    Box truth(int person, Frame frame) const { return m_truth.find(PersonNumber{person})->boxes.at(frame).value(); }

    const Annotations m_truth = demo::trueLabels(hieve());
    std::shared_ptr<Video> m_video;

private slots:
    void initTestCase()
    {
        m_video = must(Video::open(demoClip()));
        must(m_video->verify());
    }

    void followsTwoPeopleInEitherDirection_data()
    {
        QTest::addColumn<Direction>("direction");
        QTest::newRow("forward") << Direction::Forward;
        QTest::newRow("backward") << Direction::Backward;
    }
    void followsTwoPeopleInEitherDirection()
    {
        QFETCH(Direction, direction);
        const Frame start{direction == Direction::Forward ? 215 : 235};
        const Frame last = start + 20 * signOf(direction);
        std::vector<TrackingRun> runs{{start, last, truth(6, start)},
                                      {start + signOf(direction), last, truth(1, start + signOf(direction))}};
        must(followRuns(*m_video, runs, direction, {}));
        QCOMPARE(runs[0].ending, RunEnding::Reached);
        QCOMPARE(runs[0].found.size(), 20U);
        QCOMPARE(runs[1].found.size(), 19U);
        const auto miss = [&](const Box& box) {
            return QLineF(box.rect().center(), truth(6, last).rect().center()).length();
        };
        QVERIFY(miss(runs[0].found.back()) < miss(truth(6, start)) / 2);
    }

    void fusingCancelsASteadyDrift()
    {
        const auto boxes = [](std::initializer_list<double> places) {
            std::vector<Box> found;
            std::ranges::transform(places, std::back_inserter(found), [](double x) { return Box{x, 0, 10, 10}; });
            return found;
        };
        // The truth is 0, 10, 30, 30. One run drifts by +1 a frame and the other by -2.
        const auto between = fused({.box = {0, 0, 10, 10}, .found = boxes({11, 32, 33})},
                                   {.box = {30, 0, 10, 10}, .found = boxes({28, 6, -6})});
        QCOMPARE(between.size(), 2U);
        QCOMPARE(between[0].x, 10.0);
        QCOMPARE(between[1].x, 30.0);
    }

    void fillingBeatsAStraightLineAndLeavesTheKeys()
    {
        // This person walks until frame 70, then stands.
        const QList<Key<Box>> keys{{Frame{50}, truth(6, Frame{50})}, {Frame{90}, truth(6, Frame{90})}};
        const Channel<Box> tracked = must(filledByTracking(*m_video, clipWith(keys), 5)).find(walker)->boxes;
        QCOMPARE(tracked.runs(), std::vector{framesOf(50, 95)});
        QCOMPARE(*tracked.keyAt(Frame{90}), keys.last());
        const auto miss = [&](const Channel<Box>& boxes) {
            return std::abs(boxes.at(Frame{72})->rect().center().x() - truth(6, Frame{72}).rect().center().x());
        };
        QVERIFY(miss(tracked) < miss(Channel<Box>(keys)) / 2);
    }

    void aBoxOutsideThePictureIsLostAndNothingThrows()
    {
        std::vector<TrackingRun> runs{{Frame{0}, Frame{3}, {-50, -50, 10, 10}}, {Frame{0}, Frame{3}, {5, 5, 0, 1e9}}};
        must(followRuns(*m_video, runs, Direction::Forward, {}));
        QCOMPARE(runs[0].ending, RunEnding::Lost);
        QCOMPARE(runs[1].ending, RunEnding::Lost);
    }
};

KINEMARK_SUITE(PropagationTest);

} // namespace kinemark::testing

#include "propagation_test.moc"
