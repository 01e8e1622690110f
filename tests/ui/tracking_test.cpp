#include "demo/demo_project.h"
#include "edit/tracking_edits.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"
#include "tests/ui/driver.h"
#include "ui/style/theme.h"
#include <QSettings>

namespace kinemark::testing {

class TrackingWindowTest : public QObject {
    Q_OBJECT

    QRectF truth(int number, int frame) const
    {
        return m_truth.find(PersonNumber{number})->boxes.at(Frame{frame}).value().rect();
    }
    const Track& person(int number) { return *m_user->labels().find(PersonNumber{number}); }

    void draw(int number, int frame, const QString& key = "N")
    {
        m_user->goTo(Frame{frame});
        m_user->press(key);
        m_user->drag(truth(number, frame).topLeft(), truth(number, frame).bottomRight());
    }

    void trackBetween(int number, int first, int last)
    {
        draw(number, first);
        draw(number, last, "Shift+N");
        m_user->press("Shift+W");
        m_user->waitForTracker();
    }

    const Annotations m_truth = demo::trueLabels(hieve());
    std::optional<QTemporaryDir> m_folder;
    std::optional<Driver> m_user;

private slots:
    void init()
    {
        QSettings().clear();
        m_folder.emplace();
        m_user.emplace(copyFile(demoClip(), m_folder->filePath("video.mp4")));
        m_user->waitUntilVerified();
    }

    void cleanup() { m_user.reset(); }

    void withNobodySelectedEveryoneIsTrackedInOneStep()
    {
        Driver& user = *m_user;
        draw(6, 20);
        draw(4, 20);
        const Annotations before = user.labels();
        user.press("Esc");
        user.goTo(Frame{80});
        user.press("]");
        user.goTo(Frame{20});
        user.press("W");
        user.waitForTracker();
        VERIFY_CONTAINS(Driver::visibleText(), "Tracked 2 people");
        VERIFY_CONTAINS(Driver::visibleText(), "leaving the picture");
        QVERIFY(person(1).span().end > person(2).span().end);
        user.press("Ctrl+Z");
        QCOMPARE(user.labels(), before);
    }

    void aCorrectionMendsBothSidesAndIsUndoneWithThem()
    {
        Driver& user = *m_user;
        trackBetween(6, 10, 40);
        const Annotations before = user.labels();
        user.goTo(Frame{25});
        const QRectF box = person(1).boxes.at(Frame{25})->rect();
        user.drag(box.center(), box.center() + QPointF(0, 20));
        VERIFY_CONTAINS(Driver::visibleText(), "Re-tracking");
        const Key<Box> corrected = *person(1).boxes.keyAt(Frame{25});
        user.waitForTracker();
        QCOMPARE(*person(1).boxes.keyAt(Frame{25}), corrected);
        QCOMPARE(person(1).span(), framesOf(10, 40));
        for (const Frame frame : {Frame{23}, Frame{27}}) {
            QVERIFY(person(1).boxes.at(frame)->y > before.tracks.first().boxes.at(frame)->y + 10);
        }
        const Annotations mended = user.labels();
        user.press("Ctrl+Z");
        QCOMPARE(user.labels(), before);
        user.press("Ctrl+Shift+Z");
        QCOMPARE(user.labels(), mended);

        // Undone at once, a correction leaves nothing behind.
        user.drag(box.center(), box.center() + QPointF(20, 0));
        user.press("Ctrl+Z");
        user.waitForTracker();
        QCOMPARE(user.labels(), mended);
    }

    void doubtShowsOnTheTimelineAndOneKeyGoesThere()
    {
        Driver& user = *m_user;
        trackBetween(1, 100, 155);
        user.press("Home");
        const QImage before = user.timeline().grab().toImage();
        user.press("A");
        user.waitForExactPicture();
        const Frame frame = user.workspace().frame();
        QVERIFY(framesOf(122, 148).contains(frame));
        const auto marksAt = [&](Frame at) {
            int count = 0;
            for (int y = before.height() / 3; y < before.height(); ++y) {
                count += before.pixelColor(qRound(user.timeline().axis().centreOf(at)), y) == theme().text ? 1 : 0;
            }
            return count;
        };
        QVERIFY(marksAt(frame) > marksAt(Frame{107}));
        user.press("K");
        user.waitForTracker();
        QCOMPARE(doubtOn(person(1), frame), 0.0);
    }

    void allTubesAreFilledAtOnce()
    {
        Driver& user = *m_user;
        for (const int number : {6, 1}) {
            draw(number, 10);
            user.goTo(Frame{30});
            user.press("1");
        }
        user.run("fill all tubes");
        user.choose("Fill");
        VERIFY_CONTAINS(Driver::visibleText(), "Filled 2 tubes");
        QCOMPARE(person(2).boxes.runs(), std::vector{framesOf(10, 30)});
        QVERIFY(person(2).boxes.at(Frame{30})->rect().contains(truth(1, 30).center()));
        user.press("Ctrl+Z");
        QCOMPARE(person(1).span().united(person(2).span()), framesOf(10, 10));
    }
};

KINEMARK_SUITE(TrackingWindowTest);

} // namespace kinemark::testing

#include "tracking_test.moc"
