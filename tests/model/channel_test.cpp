#include "tests/support/harness.h"
#include "tests/support/scenes.h"

#include <rapidcheck.h>
#include <set>

namespace kinemark::testing {

class ChannelTest : public QObject {
    Q_OBJECT

private slots:
    void interpolatesBetweenKeysAndNowhereElse()
    {
        const Annotations clip = clipWith({boxAt(10, 100), boxAt(20, 200, Origin::Manual, Link::Gap), boxAt(30, 0)});
        QCOMPARE(xOf(clip, 9), std::nullopt);
        QCOMPARE(xOf(clip, 15), 150.0);
        QCOMPARE(xOf(clip, 20), 200.0);
        QCOMPARE(xOf(clip, 21), std::nullopt);
        QCOMPARE(xOf(clip, 30), 0.0);
        QCOMPARE(xOf(clip, 31), std::nullopt);
        QCOMPARE(clip.find(walker)->boxes.runs(), (std::vector{framesOf(10, 20), framesOf(30, 30)}));
    }

    void anAbsentJointIsNeverInterpolatedTowardsTheOrigin()
    {
        Pose goal = poseAt(200);
        goal.joints[3] = {};
        const Pose halfway = interpolated(poseAt(100), goal, 0.5);
        QCOMPARE(halfway.joints[0].x, 150.0);
        QCOMPARE(halfway.joints[3].x, 103.0);
        QVERIFY(!interpolated(goal, poseAt(100), 0.5).joints[3].isPlaced());
    }

    void posesAreNotInterpolatedWhileThePersonIsGone()
    {
        Track track = clipWith({boxAt(0, 0), boxAt(4, 0, Origin::Manual, Link::Gap), boxAt(10, 0)}).tracks.first();
        track.poses = Channel<Pose>({{Frame{0}, poseAt(0)}, {Frame{10}, poseAt(100)}});
        QCOMPARE(track.poseAt(Frame{4}).value().joints[0].x, 40.0);
        QVERIFY(!track.poseAt(Frame{5}));
    }

    void clearingARangeMovesNothingOutsideIt()
    {
        QVERIFY(rc::check([] {
            Channel<Box> before;
            for (const int frame : *rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 120))) {
                before.put(boxAt(frame, frame * frame, Origin::Manual, frame % 5 == 0 ? Link::Gap : Link::Linear));
            }
            const int first = *rc::gen::inRange(0, 120);
            const FrameRange range = framesOf(first, first + *rc::gen::inRange(0, 30));
            Channel<Box> cleared = before;
            cleared.clear(range);
            for (Frame frame; frame < Frame{125}; ++frame) {
                const auto expected = range.contains(frame) ? std::nullopt : before.at(frame);
                RC_ASSERT(cleared.at(frame).has_value() == expected.has_value());
                RC_ASSERT(std::abs(cleared.at(frame).value_or(Box()).x - expected.value_or(Box()).x) < 1e-9);
            }
        }));
    }

    void blocksOfKeysBehaveAsOneList()
    {
        QVERIFY(rc::check([] {
            // Long even stretches with a few odd keys, so that blocks are skipped and entered.
            std::map<int, Key<Box>> plain;
            Channel<Box> channel;
            for (int step = 0; step < 12; ++step) {
                const int first = anyBelow(1100);
                const FrameRange range = framesOf(first, first + anyBelow(step % 2 == 0 ? 600 : 2));
                const Key<Box> model =
                    boxAt(0, step, static_cast<Origin>(anyBelow(3)), anyBelow(4) == 0 ? Link::Gap : Link::Linear);
                const int spacing = anyBelow(4);
                std::erase_if(plain, [&](const auto& entry) { return range.contains(Frame{entry.first}); });
                QList<Key<Box>> keys;
                for (int frame = first; spacing > 0 && frame < range.end.index; frame += spacing) {
                    keys.append(plain[frame] = boxAt(frame, step, model.origin, model.next));
                }
                const Channel<Box> before = channel;
                channel.replace(range, keys);
                Channel<Box> undone = channel;
                undone.patch(difference(before.keys(), channel.keys()).inverse());
                RC_ASSERT((undone == before));
            }
            RC_ASSERT(
                std::ranges::equal(channel.keys(), plain, {}, {}, [](const auto& entry) { return entry.second; }));
            std::vector<FrameRange> runs;
            channel.forEachShape(FrameRange::everything(), [&](Frame frame, const Box&, const Key<Box>&) {
                appendRun(runs, FrameRange::only(frame));
            });
            RC_ASSERT((channel.runs() == runs));

            const int from = anyBelow(1700);
            const auto isOdd = [](const Key<Box>& key) {
                return key.origin == Origin::Manual || key.next == Link::Gap;
            };
            const auto entryIsOdd = [&](const auto& entry) { return isOdd(entry.second); };
            const auto later = std::find_if(plain.upper_bound(from), plain.end(), entryIsOdd);
            const auto earlier = std::find_if(std::reverse_iterator(plain.lower_bound(from)), plain.rend(), entryIsOdd);
            RC_ASSERT(channel.findKey(Frame{from}, Direction::Forward, isOdd) ==
                      (later == plain.end() ? nullptr : channel.keyAt(Frame{later->first})));
            RC_ASSERT(channel.findKey(Frame{from}, Direction::Backward, isOdd) ==
                      (earlier == plain.rend() ? nullptr : channel.keyAt(Frame{earlier->first})));
        }));
    }

    void aDifferencePatchesOneListIntoTheOtherAndBack()
    {
        QVERIFY(rc::check([](const std::map<std::uint8_t, bool>& first, const std::map<std::uint8_t, bool>& second) {
            const auto keysOf = [](const std::map<std::uint8_t, bool>& values) {
                QList<Key<Box>> keys;
                for (const auto& [frame, isFar] : values) {
                    keys.append(boxAt(frame, isFar ? 100 : 0));
                }
                return keys;
            };
            const auto delta = difference(keysOf(first), keysOf(second));
            RC_ASSERT(fits(delta, keysOf(first)));
            RC_ASSERT((patched(keysOf(first), delta) == keysOf(second)));
            RC_ASSERT((patched(keysOf(second), delta.inverse()) == keysOf(first)));
        }));
    }

    void aPercentSignInAValueStaysText() { QCOMPARE(filled("%1: %2", QString("100%2.mp4"), 7), "100%2.mp4: 7"); }
};

KINEMARK_SUITE(ChannelTest);

} // namespace kinemark::testing

#include "channel_test.moc"
