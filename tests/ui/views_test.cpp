#include "project/importing.h"
#include "render/colours.h"
#include "tests/support/bar_code.h"
#include "tests/support/harness.h"
#include "tests/support/rig_folder.h"
#include "tests/support/scenes.h"
#include "tests/ui/driver.h"
#include "ui/timeline/timeline.h"
#include "ui/viewer/viewer.h"
#include "ui/views/picture_pane.h"
#include "ui/views/skeleton_pane.h"
#include "ui/workspace/preferences.h"
#include <QAbstractButton>
#include <QRandomGenerator>
#include <QSettings>
#include <QSpinBox>
#include <QTest>

namespace kinemark::testing {

class ViewsTest : public QObject {
    Q_OBJECT

    RigFolder m_rig;
    std::optional<Driver> m_user;

    void open(const QString& clip)
    {
        m_user->workspace().openClip(must(m_user->workspace().view().catalog.clipNamed(clip)).id);
        Driver::waitFor("a verified video", [this] { return m_user->player().video()->isVerified(); });
    }

    void setOffsetOfRight(int frames)
    {
        m_user->run("Set or estimate offsets");
        m_user->named<QSpinBox>("Offset of 0002-R").setValue(frames);
        m_user->choose("Save");
    }

    PicturePane& settled(const QString& name)
    {
        auto& pane = m_user->named<PicturePane>(name);
        Driver::waitFor("an exact picture in the pane", [&] {
            return pane.feed() != nullptr && pane.feed()->video()->isVerified() &&
                   (!pane.shownFrame() ||
                    (pane.shownFrame() == pane.wantedFrame() && pane.feed()->shown().exactness == Exactness::Exact));
        });
        return pane;
    }

    /// What the painted bar code spells. -1 if the pane has no picture of this moment.
    int numberIn(const QString& name)
    {
        PicturePane& pane = settled(name);
        QRect picture({}, QSize(192, 108).scaled(pane.content().size(), Qt::KeepAspectRatio));
        picture.moveCenter(pane.content().center());
        return pane.shownFrame() ? barCodeOf(pane.grab(picture).toImage(), 6, 0.12, true) : -1;
    }

    enum class Spot { Measured, Unmeasured };

    static QPoint placeIn(const Pane& pane, Spot spot)
    {
        return pane.content().center() + QPoint(-30, spot == Spot::Measured ? 25 : -25);
    }

    QString depthIn(const QString& name, Spot spot = Spot::Measured)
    {
        PicturePane& pane = settled(name);
        QMouseEvent move(QEvent::MouseMove, placeIn(pane, spot), QPointF(), Qt::NoButton, {}, {});
        QApplication::sendEvent(&pane, &move);
        pane.grab();
        return pane.reading().section("  at", 0, 0);
    }

private slots:
    void init()
    {
        QSettings().clear();
        QFile::remove(m_rig.project);
        const auto project = must(Project::draft("pku-mmd", "author"));
        must(project->saveAs(m_rig.project));
        must(importFiles(*project, {.files = {m_rig.path}}));
        m_user.emplace(m_rig.project);
        open("0002-M");
    }

    void cleanup() { m_user.reset(); }

    void everyPaneShowsItsOwnFrameOfTheMoment()
    {
        setOffsetOfRight(-3);
        m_user->run("Choose the views and streams");
        m_user->choose("0002-L depth");
        QRandomGenerator dice(5);
        const QStringList keys{"F", "D", "V", "C", "F", "V", "Home", "End"};
        for (int input = 0; input < 40; ++input) {
            m_user->press(keys[dice.bounded(keys.size())]);
            const int frame = m_user->player().playhead().index;
            const int right = frame / 2 - 3;
            QCOMPARE(numberIn("0002-L"), frame + 10 < 60 ? frame + 10 : -1);
            if (right != -1 || frame % 2 == 0) {
                QCOMPARE(numberIn("0002-R"), right >= 0 && right < 25 ? right : -1);
            }
            QCOMPARE(depthIn("0002-M depth"), filled("%1 mm", 1000 + frame));
            QCOMPARE(depthIn("0002-L depth"), frame + 10 < 50 ? filled("%1 mm", 1010 + frame) : QString());
            QCOMPARE(m_user->named<Pane>("0002-M skeleton").shownFrame(), Frame{frame});
        }
        m_user->press("Home");
        m_user->press("Space");
        Driver::waitFor("playing", [this] { return m_user->player().playhead() > Frame{15}; });
        m_user->press("Space");
        QCOMPARE(numberIn("0002-L"), m_user->player().playhead().index + 10);
    }

    void depthHasAColourMapARangeAndHatching()
    {
        m_user->goTo(Frame{20});
        QCOMPARE(depthIn("0002-M depth", Spot::Unmeasured), "No depth");
        auto& pane = m_user->named<PicturePane>("0002-M depth");
        const auto colourAt = [&](Spot spot) { return pane.grab().toImage().pixelColor(placeIn(pane, spot)); };
        QVERIFY(colourAt(Spot::Unmeasured).lightness() < 64);
        m_user->run("Colour maps");
        m_user->clickOn(m_user->named<QAbstractButton>("Depth range is automatic"), QPoint(8, 10));
        m_user->named<QSpinBox>("Depth from").setValue(0);
        m_user->named<QSpinBox>("Depth to").setValue(2040);
        QVERIFY(std::abs(colourAt(Spot::Measured).green() - qGreen(colourAlong(ColourMap::Spectrum, 0.5))) < 4);
        m_user->choose("Cancel");
        QCOMPARE(preferences::shading(StreamKind::Depth), Shading());
    }

    void aClickLabelsAnotherViewAtTheSameMomentAndTwoEnlargeIt()
    {
        m_user->goTo(Frame{22});
        m_user->clickOn(m_user->named<Pane>("0002-L"));
        Driver::waitFor("the other view", [this] { return m_user->workspace().clip()->name == "0002-L"; });
        m_user->waitForExactPicture();
        QCOMPARE(m_user->workspace().frame(), Frame{32});
        VERIFY_CONTAINS(Driver::visibleText(), "is shorter than its clip");
        m_user->press("N");
        m_user->drag({20, 60}, {80, 100});
        QCOMPARE(m_user->labels().tracks.first().span(), framesOf(32, 32));
        const int small = m_user->viewer().width();
        QTest::mouseDClick(&m_user->viewer(), Qt::LeftButton, {}, QPoint(5, 5));
        QVERIFY(m_user->viewer().width() > 2 * small);
        m_user->press("Shift+F");
        QCOMPARE(m_user->viewer().width(), small);
        QTest::mouseDClick(&m_user->named<Pane>("0002-M depth"), Qt::LeftButton);
        Driver::waitFor("the enlarged depth", [this] { return !m_user->viewer().isVisible(); });
        QCOMPARE(depthIn("0002-M depth"), "1022 mm");
    }

    void matchingAMomentSetsTheOffsetAndIntervalsAreCopiedThroughIt()
    {
        VERIFY_CONTAINS(Driver::visibleText(), "R: no offset yet");
        m_user->goTo(Frame{16});
        m_user->waitForExactPicture();
        m_user->press("Ctrl+M");
        m_user->press("Shift+PgDown");
        m_user->waitUntilVerified();
        m_user->goTo(Frame{5});
        QCOMPARE(numberIn("0002-M"), 16);
        m_user->press("Ctrl+M");
        VERIFY_CONTAINS(Driver::visibleText(), "R: −3 frames");
        m_user->press("F");
        QCOMPARE(numberIn("0002-M"), 18);
        const TimelineRow lane = *std::ranges::find(m_user->timeline().rows(), "0002-L", &TimelineRow::title);
        QCOMPARE(lane.actions.first().frames, framesOf(2, 6));
        m_user->press("Shift+PgUp");
        m_user->press("Ctrl+Shift+C");
        m_user->press("Shift+PgDown");
        QCOMPARE(m_user->labels().actionsOf({}).front()->frames, framesOf(2, 6));
        m_user->pressEach({"Ctrl+Z", "Ctrl+Z"});
        QVERIFY(m_user->labels().isEmpty());
        VERIFY_CONTAINS(Driver::visibleText(), "R: no offset yet");
    }

    void skeletonsLieOnThePictureWhereTheProjectionSays()
    {
        m_user->goTo(Frame{5});
        Driver::waitFor("the skeletons",
                        [this] { return m_user->named<Pane>("0002-M skeleton").shownFrame().has_value(); });
        // The head: x = 0.05, y = 0.1, z = 2.5, in a picture a tenth of the size.
        const auto isHeadAt = [this](double x) {
            return hasColourNear(m_user->viewer(), m_user->viewer().transform().toView().map(QPointF(x, 49.7)),
                                 colourOf(PersonNumber{1}));
        };
        QVERIFY(isHeadAt(100.4) && !isHeadAt(76.4));
        m_user->run("Projection of the skeletons");
        m_user->named<QDoubleSpinBox>("Centre, across, Colour").setValue(719.5);
        m_user->choose("Save");
        QVERIFY(isHeadAt(76.4) && !isHeadAt(100.4));
        QCOMPARE(must(must(Project::open(m_rig.project))->catalog().clipNamed("0002-M")).view.projection.colour.centreX,
                 719.5);
    }

    void skeletonsWithoutAVideoArePlayedOrbitedAndLabelled()
    {
        open("0003-M");
        auto& pane = m_user->named<SkeletonPane>("0003-M skeleton");
        Driver::waitFor("the motion",
                        [this] { return std::ranges::any_of(m_user->timeline().rows(), &TimelineRow::isMotion); });
        m_user->press("Space");
        Driver::waitFor("the end", [&] { return pane.shownFrame() == Frame{39}; });
        const QPointF before = pane.placeOf({1.39F, 0.1F, 2.5F}).value();
        QVERIFY(hasColourNear(pane, before, colourOf(PersonNumber{2})));
        QTest::mousePress(&pane, Qt::LeftButton, {}, {100, 100});
        QTest::mouseMove(&pane, {100, 100});
        QTest::mouseMove(&pane, {400, 100});
        QTest::mouseRelease(&pane, Qt::LeftButton, {}, {400, 100});
        QVERIFY(QLineF(before, pane.placeOf({1.39F, 0.1F, 2.5F}).value()).length() > 20);
        m_user->goTo(Frame{4});
        m_user->pressEach({"[", "V", "]", "3", "N"});
        QCOMPARE(m_user->labels().actions.first().frames, framesOf(4, 14));
        QCOMPARE(m_user->workspace().tool(), ToolKind::Select);
    }

    void aStreamIsAddedToAClipThatHadOnlyLabels()
    {
        m_user->drop({writeFile(m_rig.parent.filePath("lone.txt"), "1,2,8,2\n")});
        m_user->pick("Into", "By name alone");
        m_user->choose("Import");
        QVERIFY(!m_user->player().video());
        m_user->run("Streams: depth");
        Driver::answerFileDialog([this] { m_user->clickOn(m_user->named<QAbstractButton>("Depth Choose…")); },
                                 m_rig.parent.filePath("depths/7.png"));
        Driver::waitFor("the stream", [this] { return m_user->player().frames().length() == 60; });
        m_user->choose("Done");
        m_user->goTo(Frame{33});
        QCOMPARE(depthIn("lone depth"), "1033 mm");
    }
};

KINEMARK_SUITE(ViewsTest);

} // namespace kinemark::testing

#include "views_test.moc"
