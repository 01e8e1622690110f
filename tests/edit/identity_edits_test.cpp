#include "edit/action_edits.h"
#include "edit/box_edits.h"
#include "edit/detail_edits.h"
#include "edit/identity_edits.h"
#include "edit/pose_edits.h"
#include "formats/format.h"
#include "tests/support/harness.h"
#include "tests/support/label_files.h"
#include "tests/support/scenes.h"

#include <rapidcheck.h>

namespace kinemark::testing {

class IdentityEditsTest : public QObject {
    Q_OBJECT

    static Annotations swappedIds() { return labelsOf(readFile(casePath("15_id_swap.txt"))); }

    static QList<double> leftEdges(const Annotations& clip, int number)
    {
        QList<double> edges;
        clip.find(PersonNumber{number})
            ->boxes.forEachShape(FrameRange::everything(),
                                 [&](Frame, const Box& box, const auto&) { edges.append(box.x); });
        return edges;
    }

    /// All that is seen of somebody on a frame, to a thousandth of a pixel.
    static QString look(const Annotations& clip, TrackId id, Frame frame)
    {
        const Track* track = clip.find(id);
        if (track == nullptr || !track->boxes.at(frame)) {
            return track != nullptr && track->poseAt(frame) ? "a pose alone" : "";
        }
        const auto steps = [](double value) { return qRound64(value * 1000 + 0.3271); };
        const Box box = *track->boxes.at(frame);
        QString text = filled("%1 %2 %3 %4", steps(box.x), steps(box.height), box.visible ? 1 : 0,
                              valueAt(track->header.attributes, {1}, frame));
        for (const Keypoint& joint : track->poseAt(frame).value_or(Pose()).joints) {
            text += filled(" %1/%2", steps(joint.x), static_cast<int>(joint.visibility));
        }
        for (const Action* tube : clip.actionsOf(id)) {
            text += tube->frames.contains(frame) ? hieve().nameOf(tube->actionClass) : "";
        }
        return text;
    }

private slots:
    void aSwapMendsCase15AndASplitKeepsTheFirstNumber()
    {
        const Annotations clip = swappedIds();
        const TrackId first = clip.find(PersonNumber{1})->id;
        const Annotations mended =
            after(clip, swapPeople(clip, hieve(), first, clip.find(PersonNumber{2})->id, Frame{3}));
        QCOMPARE(leftEdges(mended, 1), (QList<double>{11, 12, 13, 14, 15, 16}));
        QCOMPARE(leftEdges(mended, 2), (QList<double>{61, 62, 63, 64, 65, 66}));

        const Annotations split = after(clip, splitPerson(clip, first, Frame{3}, TrackId::random()));
        QCOMPARE(leftEdges(split, 1), (QList<double>{11, 12, 13}));
        QCOMPARE(leftEdges(split, 3), (QList<double>{64, 65, 66}));
        VERIFY_CONTAINS(messageOf(splitPerson(clip, first, Frame{0}, TrackId::random())), "second person starts");
    }

    void aSwapExchangesEverythingFromItsFrameOnAndNothingBefore()
    {
        QVERIFY(rc::check([] {
            const Annotations clip = anyClip();
            const TrackId first = anyTrack(clip).id;
            const TrackId second = anyTrack(clip).id;
            const Frame seam{anyBelow(20)};
            if (const auto change = swapPeople(clip, hieve(), first, second, seam)) {
                const Annotations swapped = after(clip, change);
                for (Frame frame; frame < Frame{20}; ++frame) {
                    RC_ASSERT(look(swapped, first, frame).toStdString() ==
                              look(clip, frame < seam ? first : second, frame).toStdString());
                    RC_ASSERT(look(swapped, second, frame).toStdString() ==
                              look(clip, frame < seam ? second : first, frame).toStdString());
                }
            }
        }));
    }

    void aSplitAndAMergeGiveThePersonBack()
    {
        QVERIFY(rc::check([] {
            const Annotations clip = anyClip();
            const TrackId id = anyTrack(clip).id;
            const TrackId tail = TrackId::random();
            const Frame seam{anyBelow(20)};
            if (const auto change = splitPerson(clip, id, seam, tail)) {
                const Annotations split = after(clip, change);
                const Annotations merged = after(split, mergePeople(split, hieve(), tail, id, Link::Gap));
                RC_ASSERT(merged.find(id)->header.number.value == clip.find(id)->header.number.value);
                for (Frame frame; frame < Frame{20}; ++frame) {
                    RC_ASSERT(look(split, frame < seam ? id : tail, frame).toStdString() ==
                              look(clip, id, frame).toStdString());
                    RC_ASSERT(look(merged, id, frame).toStdString() == look(clip, id, frame).toStdString());
                }
            }
        }));
    }

    void aMergeKeepsTheEarlierPersonsBoxesAndAddsTheOthers()
    {
        QVERIFY(rc::check([] {
            const Annotations clip = anyClip();
            const auto both = inOrderOfAppearance(anyTrack(clip), anyTrack(clip));
            if (const auto change = mergePeople(clip, hieve(), both.second->id, both.first->id, Link::Gap)) {
                const Track merged = *after(clip, change).find(both.first->id);
                for (Frame frame; frame < Frame{20}; ++frame) {
                    const Track& source = both.first->isOn(frame) ? *both.first : *both.second;
                    RC_ASSERT(std::abs(merged.boxes.at(frame).value_or(Box{-9}).x -
                                       source.boxes.at(frame).value_or(Box{-9}).x) < 1e-6);
                    RC_ASSERT(merged.poseAt(frame).has_value() == source.poseAt(frame).has_value());
                }
            }
        }));
    }

    void aGapStaysUnlessItIsBridged()
    {
        Annotations clip = clipWith({boxAt(0, 0), boxAt(4, 40)});
        for (const auto& [id, x] : {std::pair(2, 900), std::pair(3, 100)}) {
            clip = after(clip, addPerson(clip, {id}, {}, Frame{10}, {1.0 * x, 5, 10, 20}));
        }
        const MergeCandidate likeliest = mergeCandidates(clip, *clip.find(walker)).front();
        QCOMPARE(likeliest.other, TrackId{3});
        QCOMPARE(likeliest.earlierEnd, Frame{4});
        QCOMPARE(likeliest.laterStart, Frame{10});
        QCOMPARE(xOf(after(clip, mergePeople(clip, hieve(), walker, {3}, Link::Gap)), 7), std::nullopt);
        QCOMPARE(xOf(after(clip, mergePeople(clip, hieve(), walker, {3}, Link::Linear)), 7), 70.0);
    }

    void aNumberInUseIsExchanged()
    {
        const Annotations clip = swappedIds();
        const TrackId first = clip.find(PersonNumber{1})->id;
        QCOMPARE(leftEdges(after(clip, renumber(clip, first, {2})), 1), leftEdges(clip, 2));
        QCOMPARE(leftEdges(after(clip, renumber(clip, first, {40})), 40), leftEdges(clip, 1));
    }
};

KINEMARK_SUITE(IdentityEditsTest);

} // namespace kinemark::testing

#include "identity_edits_test.moc"
