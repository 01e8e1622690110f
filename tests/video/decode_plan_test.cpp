#include "tests/support/harness.h"
#include "tests/support/scenes.h"
#include "video/decode_plan.h"

#include <rapidcheck.h>
#include <set>

namespace kinemark::testing {

class DecodePlanTest : public QObject {
    Q_OBJECT

private slots:
    void goingBackFetchesLongStretchesBeforeTheyAreNeeded()
    {
        const DecodePlan plan({.frame = Frame{500}, .direction = Direction::Backward}, framesOf(0, 999), 200);
        QCOMPARE(plan.nextStretch([](Frame) { return false; }), framesOf(500, 500));
        QCOMPARE(plan.nextStretch([](Frame frame) { return frame >= Frame{450}; }), framesOf(370, 449));
        QVERIFY(plan.nextStretch([](Frame frame) { return frame >= Frame{400}; }).isEmpty());
    }

    void aLoopHasItsStartReadyAtItsEnd()
    {
        const DecodePlan plan({.frame = Frame{199}, .isPlaying = true, .loop = framesOf(100, 199)}, framesOf(0, 999),
                              200);
        QCOMPARE(plan.nextStretch([](Frame frame) { return frame >= Frame{150}; }).first, Frame{100});
    }

    /// A plan that evicted what it had just fetched would decode for ever.
    void everyPlanComesToRestWithinItsRoom()
    {
        QVERIFY(rc::check([](bool isBackward, bool isPlaying, bool loops) {
            const auto below = [](int end) { return *rc::gen::resize(100, rc::gen::inRange(0, end)); };
            const int capacity = 4 + below(1 << (1 + below(8)));
            const Frame loopStart{below(300)};
            const Outlook outlook{Frame{below(400)}, isBackward ? Direction::Backward : Direction::Forward, isPlaying,
                                  loops ? std::optional(FrameRange{loopStart, loopStart + 1 + below(99)})
                                        : std::nullopt,
                                  Frame{below(400)}};
            const DecodePlan plan(outlook, framesOf(0, 399), capacity);
            std::set<Frame> cached;
            for (const Frame first{below(400)}; std::ssize(cached) < capacity;) {
                cached.insert(Frame{(first.index + static_cast<int>(cached.size())) % 400});
            }
            int decoded = 0;
            for (FrameRange stretch;
                 !(stretch = plan.nextStretch([&](Frame frame) { return cached.contains(frame); })).isEmpty();) {
                for (Frame frame = stretch.first; frame < stretch.end; ++frame) {
                    cached.insert(frame);
                    if (std::ssize(cached) > capacity) {
                        cached.erase(
                            std::ranges::max_element(cached, {}, [&](Frame other) { return plan.remoteness(other); }));
                    }
                    RC_ASSERT(++decoded <= 2 * capacity);
                }
            }
            RC_ASSERT(cached.contains(outlook.frame));
        }));
    }
};

KINEMARK_SUITE(DecodePlanTest);

} // namespace kinemark::testing

#include "decode_plan_test.moc"
