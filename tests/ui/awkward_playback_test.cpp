#include "tests/support/bar_code.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"
#include "tests/ui/driver.h"
#include "ui/workspace/preferences.h"

#include <QRandomGenerator>
#include <QSlider>

namespace kinemark::testing {

class PlaybackTest : public QObject {
    Q_OBJECT

    static QString awkward(const QString& name) { return KINEMARK_AWKWARD_VIDEOS "/" + name; }

private slots:
    void everyPictureOnScreenIsItsFrame_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"h264-opengop.ts", "h264-bframes.avi", "vfr.mp4", "h264-intrarefresh.mp4",
                                 "resolution-change.ts", "ts-jump-back.ts"}) {
            QTest::newRow(name) << name;
        }
    }
    void everyPictureOnScreenIsItsFrame()
    {
        QFETCH(QString, name);
        // Room for only a few pictures, so that they are decoded again and again.
        preferences::setMemoryLimit(1 << 20);
        Driver user(awkward(name));
        preferences::setMemoryLimit(FrameServer::defaultMemoryLimit);
        user.waitUntilVerified();
        QStringList wrong;
        const auto compare = [&] {
            const QImage picture = user.viewer().grab(user.viewer().transform().pictureInView().toRect()).toImage();
            if (awkwardNumberOf(picture) != user.workspace().frame().index) {
                wrong.append(toText(user.workspace().frame()));
            }
        };
        connect(&user.player(), &Player::shownChanged, &user.viewer(), compare);
        QRandomGenerator dice(4);
        const QStringList keys{"D", "D", "F", "C", "V", "Shift+J", "Shift+L", "Shift+L", "Space", "End", "Home"};
        for (int input = 0; input < 60; ++input) {
            const double x = user.timeline().axis().centreOf(Frame{dice.bounded(300)});
            input % 5 == 0 ? user.dragOnTimeline({x, 10}, {x + 40, 10}) : user.press(keys[dice.bounded(keys.size())]);
            QTest::qWait(dice.bounded(25));
        }
        user.press("Shift+K");
        user.waitForExactPicture();
        QCOMPARE(wrong, QStringList());
    }

    void shapesAreThoseOfTheFootage()
    {
        const auto aspectOf = [](Driver& user) {
            const QRectF picture = user.viewer().transform().pictureInView();
            return picture.width() / picture.height();
        };
        Driver user(awkward("anamorphic.mp4"));
        QCOMPARE(aspectOf(user), 320.0 * 4 / 3 / 180);
        user.window().projectFiles().open(awkward("rotate90.mp4"));
        QCOMPARE(aspectOf(user), 180.0 / 320);
        user.window().projectFiles().open(awkward("resolution-change.ts"));
        user.waitUntilVerified();
        const QRectF small = user.viewer().transform().pictureInView();
        user.goTo(Frame{200});
        QCOMPARE(user.player().shown()->picture.geometry().size(), QSize(480, 270));
        QCOMPARE(user.viewer().transform().pictureInView(), small);
    }

    void theSteadyPaceSkipsNothingAndALoopComesRound()
    {
        Driver user(awkward("h264-bpyramid.mp4"));
        user.waitUntilVerified();
        user.goTo(Frame{46});
        for (const char* key : {"[", "F", "F", "F", "]", "Shift+P"}) {
            user.press(key);
        }
        QList<int> seen;
        connect(&user.player(), &Player::shownChanged, &user.viewer(), [&] {
            if (user.player().shown()->exactness == Exactness::Exact) {
                seen.append(user.workspace().frame().index);
            }
        });
        user.press("Ctrl+L");
        Driver::waitFor("six frames", [&] { return seen.size() >= 6; });
        QCOMPARE(seen.mid(0, 6), (QList{46, 47, 48, 49, 46, 47}));
    }

    void playingStopsAtEitherEndAndSpeedsUpOnRepeat()
    {
        Driver user(awkward("vfr.mp4"));
        user.waitUntilVerified();
        for (const double speed : {1, 2, 4, 8, 8}) {
            user.press("Shift+L");
            QCOMPARE(user.player().speed(), speed);
        }
        Driver::waitFor("the end", [&] { return !user.player().isPlaying(); });
        QCOMPARE(user.player().playhead(), Frame{299});
        user.goTo(Frame{12});
        user.press("Shift+J");
        Driver::waitFor("the start", [&] { return !user.player().isPlaying(); });
        QCOMPARE(user.player().playhead(), Frame{0});
        for (int press = 0; press < 5; ++press) {
            user.press("Ctrl+Down");
        }
        QCOMPARE(user.player().speed(), 0.1);
    }

    void aheadOfVerifyingOneCanLookButNotLabel()
    {
        // Long enough that verifying is nowhere near the end during this test.
        const QTemporaryDir folder;
        runFFmpeg(
            {"-stream_loop", "399", "-i", awkward("h264-bpyramid.mp4"), "-c", "copy", folder.filePath("long.mp4")});
        Driver user(folder.filePath("long.mp4"));
        user.press("End");
        Driver::waitFor("a picture", [&] { return user.workspace().frame() > Frame{100'000}; });
        QCOMPARE(user.player().shown()->exactness, Exactness::Unverified);
        user.press("N");
        user.drag({20, 20}, {60, 90});
        VERIFY_CONTAINS(Driver::visibleText(), "still being verified");
        QVERIFY(user.labels().isEmpty());
        user.goTo(Frame{40});
        user.press("N");
        user.drag({20, 20}, {60, 90});
        QCOMPARE(user.labels().span(), framesOf(40, 40));
    }

    void aCutOffFileSaysSoAndHasItsTrueLength()
    {
        Driver user(awkward("truncated.mp4"));
        user.press("End");
        user.waitUntilVerified();
        user.waitForExactPicture();
        QCOMPARE(user.workspace().frame(), Frame{202});
        QCOMPARE(user.workspace().clip()->frameCount, 203);
        VERIFY_CONTAINS(Driver::visibleText(), "is cut off");
    }

    void brightnessLiftsShadowsAndTheFilmstripShowsTheClip()
    {
        const QTemporaryDir folder;
        runFFmpeg({"-f", "lavfi", "-i", "color=0x400000:s=96x48:d=2[a];color=0x000040:s=96x48:d=2[b];[a][b]concat",
                   folder.filePath("dark.mp4")});
        Driver user(folder.filePath("dark.mp4"));
        user.waitUntilVerified();
        const auto stripAt = [&](int frame) {
            return user.timeline().viewport()->grab().toImage().pixelColor(
                qRound(user.timeline().axis().centreOf(Frame{frame})), 40);
        };
        QTRY_VERIFY(stripAt(20).red() > 50 && stripAt(20).blue() < 10 && stripAt(80).blue() > 50);
        const auto redOnScreen = [&] {
            return user.viewer().grab().toImage().pixelColor(user.viewer().rect().center()).red();
        };
        const int dark = redOnScreen();
        const auto sliders = user.window().findChildren<QSlider*>();
        sliders.at(0)->setValue(100);
        const int lifted = redOnScreen();
        QVERIFY(lifted > 2 * dark);
        sliders.at(1)->setValue(100);
        QVERIFY(redOnScreen() > lifted);
    }
};

KINEMARK_SUITE(PlaybackTest);

} // namespace kinemark::testing

#include "awkward_playback_test.moc"
