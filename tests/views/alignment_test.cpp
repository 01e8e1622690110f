#include "assist/motion_alignment.h"
#include "tests/support/harness.h"
#include "tests/views/views.h"
#include "views/copying.h"
#include "views/label_alignment.h"
#include "views/view_names.h"
#include <QRandomGenerator>
#include <QTest>
#include <rapidcheck.h>

namespace kinemark::testing {

class AlignmentTest : public QObject {
    Q_OBJECT

    static std::vector<float> bursts(quint32 seed)
    {
        QRandomGenerator dice(seed);
        std::vector<float> motion;
        while (motion.size() < 2400) {
            motion.insert(motion.end(), dice.bounded(5, 45), static_cast<float>(dice.bounded(1.0)));
        }
        return motion;
    }

    static QList<Span> spansOf(const TimedView& view)
    {
        QList<Span> spans;
        for (const Action& action : view.intervals) {
            spans.append({findById(hieve().classes, action.actionClass)->number - 1, action.frames.first.index,
                          action.frames.end.index});
        }
        std::ranges::sort(spans, {}, [](const Span& span) { return span[1]; });
        return spans;
    }

private slots:
    void viewsOfDifferentRatesMeetOnTheNearestFrame()
    {
        const TimedView middle = viewWith("M", {});
        const TimedView slow = shifted(viewWith("L", {}, 10), -5);
        QCOMPARE(slow.frameFor(middle, Frame{0}), Frame{-5});
        QCOMPARE(slow.frameFor(middle, Frame{46}), Frame{10});
        QCOMPARE(slow.frameFor(middle, Frame{47}), Frame{11});
        QCOMPARE(middle.frameFor(slow, Frame{10}), Frame{45});
        QCOMPARE(slow.framesFor(middle, framesOf(45, 45)), framesOf(10, 10));
    }

    void anOffsetReadsBackAndAFrameFindsItsWayHome()
    {
        QVERIFY(rc::check([] {
            const TimedView reference = shifted(viewWith("M", {}, 25), anyBelow(200) - 100);
            TimedView view = viewWith("L", {}, 60);
            const Offset offset{anyBelow(4000) - 2000, 0.8 + anyBelow(40) / 100.0};
            view.clip.view.alignment = alignmentFor(view, reference, offset);
            RC_ASSERT(offsetOf(view, reference).frames == offset.frames);
            RC_ASSERT(std::abs(offsetOf(view, reference).speed - offset.speed) < 1e-9);
            const Frame frame{anyBelow(100'000)};
            RC_ASSERT(reference.frameFor(view, view.frameFor(reference, frame)) == frame);
        }));
    }

    void matchedMomentsHoldAndTheReferenceNeverMoves()
    {
        Recording views{viewWith("L", {}), viewWith("M", {}), viewWith("R", {})};
        VERIFY_CONTAINS(messageOf(alignOnMoment(views, {2, Frame{90}}, {1, Frame{100}}, Fit::Stretch)), "one moment");
        VERIFY_CONTAINS(messageOf(alignOnMoment(views, {0, Frame{7}}, {2, Frame{90}}, Fit::Shift)),
                        "with \"take-M\" first");
        must(alignOnMoment(views, {2, Frame{90}}, {1, Frame{100}}, Fit::Shift));
        must(alignOnMoment(views, {1, Frame{1100}}, {2, Frame{890}}, Fit::Stretch));
        must(alignOnMoment(views, {1, Frame{600}}, {2, Frame{540}}, Fit::Stretch));
        must(alignOnMoment(views, {0, Frame{7}}, {2, Frame{90}}, Fit::Shift));
        QCOMPARE(views[1].alignment(), Alignment());
        for (const auto& [middle, right] : {std::pair(100, 90), {350, 315}, {600, 540}, {850, 715}, {1100, 890}}) {
            QCOMPARE(views[2].frameFor(views[1], Frame{middle}), Frame{right});
        }
        QCOMPARE(views[0].frameFor(views[1], Frame{100}), Frame{7});
        VERIFY_CONTAINS(messageOf(alignOnMoment(views, {1, Frame{900}}, {2, Frame{300}}, Fit::Stretch)), "backwards");
    }

    void labelsGiveTheOffsetDespiteRepeatsAndOmissions()
    {
        QVERIFY(rc::check([] {
            QRandomGenerator dice(anyBelow(1'000'000));
            const int offset = anyBelow(2000);
            const double speed = anyBelow(2) == 0 ? 1 : 0.8 + anyBelow(15) / 100.0;
            QList<Span> truth;
            QList<Span> seen;
            for (int frame = 0; truth.size() < 25; frame = truth.last()[2] + dice.bounded(20, 200)) {
                const Span span = truth.emplaceBack(Span{dice.bounded(4), frame, frame + dice.bounded(40, 200)});
                const auto there = [&](int end) { return qRound(offset + end * speed) + dice.bounded(-3, 4); };
                if (truth.size() % 8 != 0) {
                    seen.append({span[0], there(span[1]), there(span[2])});
                }
            }
            const TimedView reference = viewWith("M", truth);
            TimedView view = viewWith("R", seen);
            view.clip.view.alignment = estimateFromLabels(view, reference).value().alignment;
            for (const Span& span : truth) {
                RC_ASSERT(std::abs(view.frameFor(reference, Frame{span[1]}).index - offset - span[1] * speed) <= 5);
            }
        }));
    }

    void labelsThatDoNotMatchGiveNoOffset()
    {
        QVERIFY(!estimateFromLabels(viewWith("L", {{0, 0, 50}}), viewWith("M", {{1, 0, 50}})));
        QVERIFY(!estimateFromLabels(viewWith("L", {{0, 0, 50}, {1, 900, 950}, {2, 1800, 1850}}),
                                    viewWith("M", {{2, 0, 50}, {1, 900, 950}, {0, 1800, 1850}})));
    }

    void motionGivesOffsetAndSpeedAndRefusesWhatRepeatsOrDiffers()
    {
        const std::vector<float> motion = bursts(1);
        const TimedView reference = viewWith("M", {});
        for (const double speed : {1.0, 0.85}) {
            std::vector<float> later;
            later.reserve(1500);
            for (int frame = 0; frame < 1500; ++frame) {
                later.push_back(3 * motion.at(qRound(333 + frame / speed)));
            }
            TimedView view = viewWith("R", {});
            view.clip.view.alignment = estimateFromMotion(view, later, reference, motion).value().alignment;
            QVERIFY(std::abs(reference.frameFor(view, Frame{0}).index - 333) <= 2);
            QVERIFY(std::abs(reference.frameFor(view, Frame{1400}).index - 333 - 1400 / speed) <= 2);
        }
        std::vector<float> waves;
        std::generate_n(std::back_inserter(waves), 900,
                        [frame = 0]() mutable { return static_cast<float>(++frame % 40); });
        for (const auto& [one, other] :
             {std::pair(bursts(2), motion), {waves, waves}, {std::vector<float>(900), motion}, {{1, 2}, motion}}) {
            QVERIFY(!estimateFromMotion(reference, one, reference, other));
        }
    }

    void copyingAddsWhatIsMissingAndLeavesTheRest()
    {
        const TimedView source = viewWith("M", {{0, 0, 15}, {1, 10, 60}, {2, 300, 350}, {3, 600, 650}, {4, 900, 950}});
        TimedView target = shifted(viewWith("L", {{2, 270, 335}, {5, 580, 630}}), -20);
        target.clip.videoPath = "left.mp4";
        target.clip.frameCount = 900;
        const CopiedIntervals copied = copiedIntervals(source, target, {}, Counterpart::Stays);
        QCOMPARE((QList{copied.kept, copied.unfilmed}), (QList{2, 1}));
        QVERIFY(copied.rows.before.isEmpty());
        target.intervals = patched(target.intervals, copied.rows);
        QCOMPARE(spansOf(target), (QList<Span>{{1, 0, 40}, {2, 270, 335}, {5, 580, 630}, {4, 880, 900}}));
        QVERIFY(copiedIntervals(source, target, {}, Counterpart::Stays).rows.isEmpty());
        target.intervals =
            patched(target.intervals, copiedIntervals(source, target, ActionId{4}, Counterpart::Follows).rows);
        QCOMPARE(spansOf(target), (QList<Span>{{1, 0, 40}, {2, 270, 335}, {3, 580, 630}, {4, 880, 900}}));
    }

    void namesSayWhatIsAViewAndWhatAStream()
    {
        QCOMPARE(recordingNamedIn("A10N08-L", Naming::Certain), "A10N08");
        QCOMPARE(recordingNamedIn("jump_left", Naming::Certain), "");
        QCOMPARE(recordingNamedIn("lab 2_Cam-11", Naming::Likely), "lab 2");
        const auto read = [](const QString& path) {
            const auto name = streamNamedIn(path.split(u'/'));
            return name ? name->clip + u' ' + keywordOf(name->kind) : QString();
        };
        QCOMPARE(read("RGB/0002-L-depth"), "0002-L depth");
        QCOMPARE(read("Data/IR_PNG/0002-M"), "0002-M infrared");
        QCOMPARE(read("0002-R/Depth"), "0002-R depth");
        QCOMPARE(read("stairs/first/0002-R"), "");
    }
};

KINEMARK_SUITE(AlignmentTest);

} // namespace kinemark::testing

#include "alignment_test.moc"
