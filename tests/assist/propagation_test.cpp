#include "assist/fusion.h"
#include "assist/propagation.h"
#include "demo/demo_project.h"
#include "edit/box_edits.h"
#include "edit/pose_edits.h"
#include "edit/tracking_edits.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"
#include <QLineF>
#include <QPainter>
#include <rapidcheck.h>

namespace kinemark::testing {

class PropagationTest : public QObject {
    Q_OBJECT

    Box truth(int person, int frame) const
    {
        return m_truth.find(PersonNumber{person})->boxes.at(Frame{frame}).value();
    }

    Route routeOf(int person, int start, int last) const
    {
        return {
            {person}, framesOf(std::min(start, last), std::max(start, last)), {{Frame{start}, truth(person, start)}}};
    }

    std::vector<RunResult> follow(const std::vector<Route>& routes, Direction direction = Direction::Forward) const
    {
        return must(followRoutes(*m_video, routes, {direction, true}));
    }

    /// Of the middle, in the person's heights.
    double worstMiss(int person, const RunResult& found) const
    {
        double worst = 0;
        for (const Key<Box>& key : found.boxes) {
            const Box real = truth(person, key.frame.index);
            worst = std::max(worst, QLineF(key.shape.rect().center(), real.rect().center()).length() / real.height);
        }
        return worst;
    }

    const Annotations m_truth = demo::trueLabels(hieve());
    std::shared_ptr<Video> m_video;

private slots:
    void initTestCase()
    {
        m_video = must(Video::open(demoClip()));
        must(m_video->verify());
    }

    void followsTwoPeopleInEitherDirection()
    {
        for (const Direction direction : {Direction::Forward, Direction::Backward}) {
            const int start = direction == Direction::Forward ? 10 : 40;
            const int last = 50 - start;
            const auto results =
                follow({routeOf(6, start, last), routeOf(1, start + signOf(direction), last)}, direction);
            QCOMPARE(results[0].ending, Ending::Reached);
            QCOMPARE(results[0].boxes.size(), 30);
            QCOMPARE(results[1].boxes.size(), 29);
            QVERIFY(worstMiss(6, results[0]) < 0.15 && worstMiss(1, results[1]) < 0.15);
        }
    }

    void twinsWhoCrossKeepTheirIdentities()
    {
        // The nearer one is slower, and hides the other for a while.
        const auto boxOf = [](int twin, int frame) {
            return twin == 0 ? QRectF(60 + 2 * frame, 60, 30, 80) : QRectF(130 + frame / 2.0, 63, 30, 80);
        };
        const QTemporaryDir folder;
        for (int frame = 0; frame < 90; ++frame) {
            QImage image(320, 200, QImage::Format_RGB32);
            image.fill(Qt::lightGray);
            QPainter painter(&image);
            painter.setRenderHint(QPainter::Antialiasing);
            for (const int twin : {0, 1}) {
                painter.fillRect(boxOf(twin, frame).adjusted(0, 15, 0, -35), Qt::darkRed);
                painter.fillRect(boxOf(twin, frame).adjusted(5, 45, -5, 0), Qt::darkBlue);
                painter.fillRect(boxOf(twin, frame).adjusted(9, 0, -9, -65), Qt::darkYellow);
            }
            QVERIFY(image.save(folder.filePath(toText(frame) + ".bmp")));
        }
        const auto video = must(Video::open(folder.path()));
        std::vector<Route> routes;
        for (const int twin : {0, 1}) {
            routes.push_back({{twin}, framesOf(0, 89), {{Frame{0}, Box::around(boxOf(twin, 0))}}});
        }
        const auto results = must(followRoutes(*video, routes, {}));
        for (const int twin : {0, 1}) {
            QVERIFY(intersectionOverUnion(results[twin].boxes.last().shape, Box::around(boxOf(twin, 89))) > 0.6);
        }
    }

    void anOcclusionIsCoastedThroughAndProposedAsInvisible()
    {
        const RunResult found = follow({routeOf(1, 60, 200)}).front();
        QCOMPARE(found.ending, Ending::Reached);
        QVERIFY(worstMiss(1, found) < 0.25);
        const Channel<Box> boxes(found.boxes);
        QVERIFY(!truth(1, 135).visible && !boxes.at(Frame{135})->visible);
        QVERIFY(boxes.at(Frame{115})->visible && boxes.at(Frame{200})->visible);
        QVERIFY(doubtOf(boxes.keyAt(Frame{135})) >= notableDoubt && doubtOf(boxes.keyAt(Frame{65})) == 0);
    }

    void nothingIsLearntFromWhatHidesAPerson()
    {
        Annotations clip = clipWith({{Frame{60}, truth(1, 60)}});
        const auto take = [&](const Route& route) { clip = after(clip, addTracked(clip, {follow({route}).front()})); };
        const auto missOn = [&](int frame) {
            return QLineF(clip.find(walker)->boxes.at(Frame{frame}).value().rect().center(),
                          truth(1, frame).rect().center())
                .length();
        };
        take(routeFrom(*clip.find(walker), hieve(), Frame{60}, Direction::Forward, framesOf(0, 150)));
        take(routeFrom(*clip.find(walker), hieve(), Frame{150}, Direction::Forward, framesOf(0, 220)));
        QVERIFY(missOn(220) < 15);
        clip = after(clip, setVisible(clip, walker, framesOf(130, 165), true));
        clip = after(clip, toggleKey(clip, walker, Frame{170}));
        take(routeAround(clip, hieve(), {walker, Frame{170}, true}).value());
        QVERIFY(missOn(220) < 15 && clip.find(walker)->boxes.at(Frame{140})->visible);
    }

    void stopsAtThePicturesEdge()
    {
        const RunResult found = follow({routeOf(4, 20, 110)}).front();
        QCOMPARE(found.ending, Ending::LeftPicture);
        QVERIFY(std::abs(truth(4, found.boxes.last().frame.index).rect().center().x() - 960) < 40);
    }

    void stopsAtACutAndWhenThePersonIsGone()
    {
        const QTemporaryDir folder;
        const auto endIn = [&](const QString& filter) {
            runFFmpeg({"-y", "-i", demoClip(), "-frames:v", "100", "-vf", filter + ":enable='gte(n,30)'", "-preset",
                       "ultrafast", folder.filePath("a.mp4")});
            const auto video = must(Video::open(folder.filePath("a.mp4")));
            must(video->verify());
            const RunResult found =
                must(followRoutes(*video, std::vector{routeOf(1, 10, 99)}, {.stopsWhenUnsure = true})).front();
            return std::pair(found.ending, found.boxes.last().frame);
        };
        QCOMPARE(endIn("rotate=2"), std::pair(Ending::Cut, Frame{29}));
        QCOMPARE(endIn("drawbox=0:150:400:200:gray:fill"), std::pair(Ending::Lost, Frame{29}));
    }

    void fusingTrustsTheRunThatArrivedAndDoubtsTheRest()
    {
        std::vector<Estimate> ahead;
        std::vector<Estimate> back;
        const auto truthAt = [](int step) { return Box{60 * std::sin(step / 8.0), 0, 20, 50}; };
        for (int step = 0; step <= 20; ++step) {
            // It is stuck from the sixth step on.
            ahead.push_back(Estimate::given(step <= 5 ? truthAt(step) : Box{0, 60, 20, 50}));
            ahead.back().clarity = step <= 5 ? 1 : 0.5;
            back.push_back(Estimate::given(truthAt(20 - step)));
        }
        const auto between = fused(ahead, back);
        for (int step = 1; step < 20; ++step) {
            QVERIFY(intersectionOverUnion(between[step].shape, truthAt(step)) > 0.7);
        }
        QVERIFY(between[2].doubt < notableDoubt && between[10].doubt >= notableDoubt);
    }

    void fillingBeatsAStraightLineAndLeavesTheKeys()
    {
        // This person walks until frame 70, then stands.
        const QList<Key<Box>> keys{{Frame{50}, truth(6, 50)}, {Frame{90}, truth(6, 90)}};
        const Channel<Box> tracked = must(filledByTracking(*m_video, clipWith(keys), hieve(), 5)).find(walker)->boxes;
        QCOMPARE(tracked.runs(), std::vector{framesOf(50, 95)});
        QCOMPARE(*tracked.keyAt(Frame{90}), keys.last());
        const auto miss = [&](const Channel<Box>& boxes) {
            return std::abs(boxes.at(Frame{72})->rect().center().x() - truth(6, 72).rect().center().x());
        };

        QVERIFY(miss(tracked) < miss(Channel<Box>(keys)) / 2);
    }

    void jointsAreCarriedAndInvisibleOnesFollow()
    {
        const Track& real = *m_truth.find(PersonNumber{6});
        for (const bool hasBoxes : {true, false}) {
            Annotations keys = clipWith({});
            for (const Frame frame : {Frame{10}, Frame{20}}) {
                Pose pose = *real.poseAt(frame);
                pose.joints[0].visibility = Visibility::Invisible;
                pose.joints[7] = {};
                keys.tracks[0].poses.put({frame, pose});
                keys.tracks[0].boxes.replace(FrameRange::only(frame),
                                             hasBoxes ? QList<Key<Box>>{{frame, *real.boxes.at(frame)}}
                                                      : QList<Key<Box>>());
            }
            const Track tracked = must(filledByTracking(*m_video, keys, hieve(), 0)).tracks.first();
            const auto miss = [&](const Track& track) {
                const Pose pose = *track.poseAt(Frame{15});
                double sum = 0;
                for (const JointIndex joint : pose.placedJoints()) {
                    sum += QLineF(pose.at(joint).point(), real.poseAt(Frame{15})->at(joint).point()).length();
                }
                return sum;
            };
            QVERIFY(miss(tracked) < 0.7 * miss(keys.tracks.first()));
            QCOMPARE(tracked.poseAt(Frame{15})->at(0).visibility, Visibility::Invisible);
            QVERIFY(!tracked.poseAt(Frame{15})->at(7).isPlaced());
            QCOMPARE(tracked.boxes.isEmpty(), !hasBoxes);
        }
    }

    void nobodysWorkIsOverwrittenAndNoBoxIsTooOdd()
    {
        const auto video = must(Video::open(casePath("clip20.mp4")));
        must(video->verify());
        QVERIFY(rc::check([&] {
            Annotations clip = anyClip();
            const Track track = anyTrack(clip);
            const Frame start = track.span().first + anyBelow(track.span().length());
            const Direction direction = anyBelow(2) == 0 ? Direction::Forward : Direction::Backward;
            std::vector<Route> routes = routesThroughTubes(clip, hieve(), framesOf(0, 19));
            if (track.isOn(start)) {
                routes = {routeAround(clip, hieve(), {track.id, start, true})
                              .value_or(routeFrom(track, hieve(), start, direction, framesOf(0, 19)))};
            }
            const auto results = must(followRoutes(*video, routes, {.direction = direction, .bystanders = clip}));
            const Track now = *after(clip, addTracked(clip, {results.begin(), results.end()})).find(track.id);
            for (Frame frame; frame.index < 20; ++frame) {
                const auto isKept = [frame](const auto& before, const auto& channel) {
                    return before.keyAt(frame) == nullptr || !before.keyAt(frame)->isAuthored() ||
                           *before.keyAt(frame) == *channel.keyAt(frame);
                };
                RC_ASSERT((isKept(track.boxes, now.boxes) && isKept(track.poses, now.poses)));
                RC_ASSERT((track.poselessAround(frame).isEmpty() || !now.poseAt(frame)));
                RC_ASSERT((track.boxes.at(frame).value_or(Box()).visible || !now.boxes.at(frame)->visible));
                RC_ASSERT(std::isfinite(now.boxes.at(frame).value_or(Box()).rect().bottomRight().manhattanLength()));
            }
        }));
        for (const Box odd : {Box{-50, -50, 10, 10}, Box{5, 5, 0, 1e9}, Box{1e9, 5, -3, 0.1}}) {
            Annotations keys = clipWith({{Frame{0}, odd}, {Frame{4}, odd}});
            keys.tracks[0].poses.put({Frame{0}, poseAt(1e9)});
            const Track filled = must(filledByTracking(*video, keys, hieve(), 9)).tracks.first();
            QVERIFY(std::isfinite(filled.boxes.at(Frame{13})->x + filled.boxes.at(Frame{2})->x +
                                  filled.poseAt(Frame{9})->at(0).x));
        }
    }
};

KINEMARK_SUITE(PropagationTest);

} // namespace kinemark::testing

#include "propagation_test.moc"
