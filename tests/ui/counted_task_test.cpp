#include "demo/demo_project.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"
#include "tests/ui/driver.h"

#include <QLineF>

namespace kinemark::testing {

class CountedTaskTest : public QObject {
    Q_OBJECT

    // One person over 100 frames of the synthetic clip: box, pose, an occlusion, an identity repair and three actions.
    // The script plays an annotator who tracks, then looks at every tenth frame and corrects whatever differs there
    // from the truth. As in HiEve, the person gets no pose while they are hidden.

    static constexpr Frame start{40};
    static constexpr Frame end{140};

    QRectF trueBox(Frame frame) const { return m_truth.boxes.at(frame).value().rect(); }
    /// As in the tracking benchmark: a twentieth of the box's longer side.
    bool isOff(const Pose& pose, JointIndex joint, Frame frame) const
    {
        const double tolerance = std::max(trueBox(frame).width(), trueBox(frame).height()) / 20;
        return QLineF(pose.at(joint).point(), m_truth.poseAt(frame)->at(joint).point()).length() > tolerance;
    }
    Frame now() { return m_user->workspace().frame(); }
    Pose shownPose() { return m_user->workspace().selectedTrack()->poseAt(now()).value(); }

    void drawBox(const QString& key)
    {
        m_user->press(key);
        m_user->drag(trueBox(now()).topLeft(), trueBox(now()).bottomRight());
    }

    void clickJoints()
    {
        m_user->press("S");
        const Pose truth = m_truth.poseAt(now()).value();
        for (const Keypoint& joint : truth.joints) {
            m_user->click(joint.point(), joint.visibility == Visibility::Visible ? Qt::LeftButton : Qt::RightButton);
        }
    }

    void correctJoints()
    {
        const Pose truth = m_truth.poseAt(now()).value();
        const auto faultsOf = [&](const Pose& pose) {
            return std::ranges::count_if(truth.placedJoints(),
                                         [&](JointIndex joint) { return isOff(pose, joint, now()); });
        };
        if (faultsOf(hieve().skeletons.first().mirrored(shownPose())) + 1 < faultsOf(shownPose())) {
            m_user->press("Shift+X");
        }
        for (const JointIndex joint : truth.placedJoints()) {
            const Keypoint shown = shownPose().at(joint);
            const Qt::MouseButton button =
                shown.visibility == truth.at(joint).visibility ? Qt::LeftButton : Qt::RightButton;
            if (isOff(shownPose(), joint, now())) {
                m_user->drag(shown.point(), truth.at(joint).point(), button);
            } else if (button == Qt::RightButton) {
                m_user->click(shown.point(), button);
            }
        }
    }

    /// The box is redrawn where it fits worse than the tracking benchmark allows.
    void correctFrame()
    {
        if (intersectionOverUnion(m_user->workspace().selectedTrack()->boxes.at(now()).value(),
                                  Box::around(trueBox(now()))) < 0.7) {
            drawBox("Shift+N");
        }
        if (m_truth.boxes.at(now())->visible) {
            correctJoints();
        }
        m_user->waitForTracker();
    }

    void stepAndFollow()
    {
        m_user->press("V");
        m_user->waitForExactPicture();
    }

    void clickTimeline(Frame frame)
    {
        const QPointF place(m_user->timeline().axis().centreOf(frame), 10);
        m_user->dragOnTimeline(place, place);
        m_user->waitForExactPicture();
    }

    QTemporaryDir m_folder;
    Track m_truth = *demo::trueLabels(hieve()).find(PersonNumber{1});
    std::optional<Driver> m_user;

private slots:
    void onePersonOver100FramesTakesAtMost100Inputs()
    {
        Driver& user = m_user.emplace(copyFile(demoClip(), m_folder.filePath("video.mp4")));
        user.waitUntilVerified();
        user.goTo(start);
        const int before = user.inputCount();

        drawBox("N");
        // The person is drawn a second time by mistake, and merged. That key ends the run.
        clickTimeline(end);
        drawBox("N");
        user.press("M");
        user.press("Return");
        clickTimeline(start);
        user.press("Z");
        clickJoints();
        user.press("W");
        user.waitForTracker();
        clickTimeline(start);
        user.press("1");
        while (now() < end - 10) {
            stepAndFollow();
            correctFrame();
        }
        for (const auto& [frame, key] : {std::pair(75, "3"), std::pair(105, "2"), std::pair(127, "Shift+Q")}) {
            clickTimeline(Frame{frame});
            user.press(key);
        }
        // Wherever the tracker's proposal differs from the truth.
        for (Frame frame = start; frame <= end; ++frame) {
            if (user.labels().tracks.first().boxes.at(frame)->visible != m_truth.boxes.at(frame)->visible) {
                clickTimeline(frame);
                user.press("Q");
            }
        }
        user.waitForTracker();
        const int inputs = user.inputCount() - before;
        qInfo("%d inputs", inputs);

        QCOMPARE(user.labels().tracks.size(), 1);
        const Track& person = user.labels().tracks.first();
        QCOMPARE(person.boxes.runs(), std::vector{FrameRange::through(start, end)});
        QCOMPARE(tubesText(user.labels(), 1, user.workspace().schema()),
                 (QStringList{"walking-alone 40–74", "running-alone 75–104", "walking-together 105–140"}));
        for (Frame frame = start; frame <= end; ++frame) {
            QVERIFY(intersectionOverUnion(person.boxes.at(frame).value(), Box::around(trueBox(frame))) > 0.5);
            QCOMPARE(person.boxes.at(frame)->visible, m_truth.boxes.at(frame)->visible);
            for (JointIndex joint = 0; joint < 14 && frame.index % 10 == 0 && person.boxes.at(frame)->visible;
                 ++joint) {
                QVERIFY(!isOff(person.poseAt(frame).value(), joint, frame));
                QCOMPARE(person.poseAt(frame)->at(joint).visibility, m_truth.poseAt(frame)->at(joint).visibility);
            }
        }
        QCOMPARE(person.poselessAround(end), framesOf(127, 140));
        QVERIFY(inputs <= 100);
    }
};

KINEMARK_SUITE(CountedTaskTest);

} // namespace kinemark::testing

#include "counted_task_test.moc"
