#include "checks/checks.h"

#include "edit/identity_edits.h"
#include "edit/pose_edits.h"
#include "project/checking.h"
#include "project/importing.h"
#include "tests/project/sample_project.h"
#include "tests/support/scenes.h"
#include <rapidcheck.h>

namespace kinemark::testing {

class ChecksTest : public QObject {
    Q_OBJECT

    QString found() const
    {
        QStringList lines;
        for (const Finding& finding : findingsIn(m_clip)) {
            lines.append(filled("%1 %2–%3", keywordOf(finding.rule), finding.frames.first, finding.frames.last()));
        }
        return lines.join(", ");
    }

    void changeBox(int frame, const std::function<void(Box&)>& edit)
    {
        Key<Box> key = *m_clip.labels.tracks[0].boxes.keyAt(Frame{frame});
        edit(key.shape);
        m_clip.labels.tracks[0].boxes.put(key);
    }

    CheckedClip m_clip; ///< Two people who pass each other.

private slots:
    void init()
    {
        m_clip = {hieve(), {}, {400, 300}};
        for (const int number : {1, 2}) {
            Track track{{number}, {{number}, hieve().labels.first().id}};
            for (Frame frame; frame.index < 60; ++frame) {
                const QRectF box(number == 1 ? 20 + 3 * frame.index : 200 - 3 * frame.index, 40.0 + 10 * number, 40,
                                 100);
                track.boxes.append({frame, Box::around(box)});
                track.poses.append({frame, hieve().skeletons.first().restingPose(box)});
            }
            m_clip.labels.tracks.append(track);
            m_clip.labels.actions.append({{number}, hieve().classes[0].id, framesOf(0, 59), track.id});
        }
    }

    void soundLabelsAndAShakenCameraGiveNothing()
    {
        QCOMPARE(found(), "");
        m_clip.labels = clipWith({boxAt(0, 0), boxAt(30, 300), boxAt(40, 330)});
        QCOMPARE(found(), "");
        m_clip.labels = {};
        for (int number = 0; number < 4; ++number) {
            const double x = 50.0 * number;
            m_clip.labels.tracks.append(
                {{number}, {{number}}, Channel<Box>({boxAt(0, x), boxAt(9, x), boxAt(10, x + 20), boxAt(20, x + 20)})});
        }
        QCOMPARE(found(), "");
    }

    void faultyBoxes()
    {
        m_clip.labels.tracks[0].poses = m_clip.labels.tracks[1].poses = {};
        changeBox(10, [](Box& box) { box.y += 50; });
        changeBox(20, [](Box& box) { box.height = 0; });
        changeBox(59, [](Box& box) { box.x = 400; });
        QCOMPARE(found(), "box-jump 10–11, box-jump 20–21, empty-box 20–20, box-jump 59–59, box-outside 59–59");
    }

    void aSwapIsToldFromTwoJumps()
    {
        m_clip.labels = after(m_clip.labels, swapPeople(m_clip.labels, hieve(), {1}, {2}, Frame{28}));
        QCOMPARE(found(), "identity-swap 28–28");
    }

    void passingIsNoDuplicateButFollowingIs()
    {
        Track twin{
            {3}, {{3}, hieve().labels.first().id}, Channel<Box>(m_clip.labels.tracks[0].boxes.keysIn(framesOf(2, 8)))};
        twin.poses = Channel<Pose>(m_clip.labels.tracks[0].poses.keysIn(framesOf(2, 8)));
        m_clip.labels.tracks.append(twin);
        QCOMPARE(found(), "duplicate-box 2–8");
    }

    void faultyPoses()
    {
        Annotations& labels = m_clip.labels;
        labels = after(labels, swapSides(labels, hieve(), walker, framesOf(5, 9)));
        labels = after(labels, moveJoints(labels, walker, Frame{20}, {4}, {0, 35}));
        labels = after(labels, moveJoints(labels, walker, Frame{30}, {7}, {60, 0}));
        labels = after(labels, markPoseless(labels, walker, framesOf(50, 54)));
        labels.tracks[0].poses.clear(framesOf(40, 44));
        QCOMPARE(found(), "side-flip 5–5, side-flip 10–10, bone-jump 20–21, bone-jump 30–31, joint-outside 30–30, "
                          "pose-missing 40–44");
        QCOMPARE(findingsIn(m_clip).at(2).joint, 4);
    }

    void aPoseBelongsFrom500SquarePixelsUp()
    {
        Annotations& labels = m_clip.labels =
            clipWith({{Frame{0}, {0, 0, 20, 25}}, {Frame{1}, {0, 0, 20, 24.9}}, {Frame{2}, {0, 0, 20, 25}}});
        QCOMPARE(found(), "");
        labels.tracks[0].poses.put({Frame{1}, poseAt(0)});
        QCOMPARE(found(), "pose-missing 0–0, pose-too-small 1–1, pose-missing 2–2");
    }

    void faultyActions()
    {
        QList<Action>& actions = m_clip.labels.actions;
        actions[0].frames = framesOf(0, 19);
        actions[1].frames = framesOf(0, 64);
        actions += {{{3}, hieve().classes[1].id, framesOf(0, 9)},
                    {{4}, hieve().classes[1].id, framesOf(8, 17)},
                    {{5}, hieve().classes[2].id, framesOf(1, 50)}};
        m_clip.lengths =
            UsualLengths({{hieve().classes[2].id, std::vector(10, 10)}, {hieve().classes[1].id, std::vector(9, 90)}});
        QCOMPARE(found(),
                 "unusual-length 1–50, overlapping-actions 8–9, action-missing 20–40, tube-without-boxes 59–64");
        m_clip.schema.name = "PKU-MMD";
        QCOMPARE(found(),
                 "overlapping-actions 1–9, unusual-length 1–50, overlapping-actions 8–17, tube-without-boxes 59–64");
    }

    void everyFindingIsAboutSomethingThatExists()
    {
        QVERIFY(rc::check([] {
            const Annotations labels = anyClip();
            std::set<FindingId> ids;
            for (const Finding& finding : findingsIn({hieve(), labels, {96, 48}})) {
                RC_ASSERT((!finding.person || labels.find(*finding.person) != nullptr));
                RC_ASSERT((!finding.action || labels.find(*finding.action) != nullptr));
                RC_ASSERT((labels.span().contains(finding.frames.first) && !finding.message.isEmpty()));
                RC_ASSERT(ids.insert(finding.id()).second);
            }
        }));
    }

    void aDismissalNeedsAReasonAndLasts()
    {
        const SampleProject sample;
        must(importFiles(*sample.project, {.files = {casePath("15_id_swap.txt")}}));
        const FindingRow row = must(checkProject(*sample.project, {})).at(0);
        QCOMPARE(row.finding.rule, Rule::IdentitySwap);
        VERIFY_CONTAINS(messageOf(dismissFinding(*sample.project, sample.clip.id, row.finding.id(), " ")), "Say why");
        must(dismissFinding(*sample.project, sample.clip.id, row.finding.id(), "'; twins"));
        QCOMPARE(must(checkProject(*sample.reopened(), {})).at(0).dismissal.value().reason, "'; twins");
    }
};

KINEMARK_SUITE(ChecksTest);

} // namespace kinemark::testing

#include "checks_test.moc"
