#include "demo/demo_project.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"
#include "tests/ui/driver.h"

#include <QLineF>

namespace kinemark::testing {

class CountedTaskTest : public QObject {
    Q_OBJECT

    // One person over 100 frames of the synthetic clip: box, pose, an occlusion, an identity repair and three actions.
    // The script plays an annotator who looks at every tenth frame, and corrects whatever differs there from the truth.
    // As in HiEve, the person gets no pose while they are hidden.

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

    /// Box and pose have been inherited.
    void correctFrame()
    {
        const QRectF inherited = m_user->workspace().selectedTrack()->boxes.at(now()).value().rect();
        m_user->drag(inherited.bottomRight(), trueBox(now()).bottomRight(), Qt::LeftButton, Qt::ShiftModifier);
        m_user->drag(inherited.topLeft(), trueBox(now()).topLeft(), Qt::LeftButton, Qt::ShiftModifier);
        if (m_truth.boxes.at(now())->visible) {
            correctJoints();
        }
    }

    void stepAndFollow()
    {
        m_user->press("V");
        m_user->waitForExactPicture();
    }

    QTemporaryDir m_folder;
    Track m_truth = *demo::trueLabels(hieve()).find(PersonNumber{1});
    std::optional<Driver> m_user;

private slots:
    void onePersonOver100FramesTakesAtMost145Inputs()
    {
        Driver& user = m_user.emplace(copyFile(demoClip(), m_folder.filePath("video.mp4")));
        user.waitUntilVerified();
        user.goTo(start);
        const int before = user.inputCount();

        drawBox("N");
        user.pressEach({"Z", "Shift+B"});
        clickJoints();
        while (now() < start + 50) {
            stepAndFollow();
            correctFrame();
        }
        // While another runs past, the person is drawn a second time by mistake, and merged.
        stepAndFollow();
        drawBox("N");
        user.press("M");
        user.press("Return");
        correctFrame();
        while (now() < end) {
            stepAndFollow();
            correctFrame();
        }
        const TimeAxis& axis = user.timeline().axis();
        for (const auto& [frame, key] : {std::pair(40, "1"), std::pair(75, "3"), std::pair(105, "2"),
                                         std::pair(127, "["), std::pair(140, "Shift+Q ["), std::pair(127, "Q")}) {
            user.dragOnTimeline({axis.centreOf(Frame{frame}), 10}, {axis.centreOf(Frame{frame}), 10});
            user.waitForExactPicture();
            user.pressEach(QString(key).split(u' '));
        }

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
        QVERIFY(inputs <= 145);
    }
};

KINEMARK_SUITE(CountedTaskTest);

} // namespace kinemark::testing

#include "counted_task_test.moc"
