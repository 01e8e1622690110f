#include "checks/checks.h"
#include "tests/support/harness.h"
#include "tests/views/views.h"
#include <QTest>

namespace kinemark::testing {

class ViewChecksTest : public QObject {
    Q_OBJECT

    const QList<Span> m_usual{{0, 100, 200}, {1, 400, 500}, {2, 700, 800}};

    static QStringList findingsOf(const Recording& views, int tolerance = 10)
    {
        QStringList found;
        for (const TimedView& view : views) {
            for (const Finding& finding :
                 findingsIn({.schema = hieve(), .id = view.clip.id, .views = views, .viewTolerance = tolerance})) {
                found.append(filled("%1 %2 %3: %4", view.clip.name, keywordOf(finding.rule), finding.frames.first,
                                    finding.message));
            }
        }
        return found;
    }

    /// L and M have the usual intervals; R starts 50 frames before them.
    QStringList findingsWith(const QList<Span>& right) const
    {
        return findingsOf({shifted(viewWith("L", m_usual), 0), shifted(viewWith("M", m_usual), 0),
                           shifted(viewWith("R", right), 50)});
    }

private slots:
    void viewsThatAgreeWithinTheToleranceHaveNoFindings()
    {
        QCOMPARE(findingsWith({{0, 140, 250}, {1, 460, 540}, {2, 750, 850}}), QStringList());
    }

    void theViewThatStandsAloneGetsTheFinding()
    {
        QCOMPARE(findingsWith({{0, 139, 250}, {1, 450, 550}, {2, 750, 850}}),
                 QStringList{"take-R view-boundary 139: “walking-alone” starts 11 frames earlier than in take-L, 11 "
                             "frames earlier than in take-M."});
        QCOMPARE(
            findingsWith({{0, 150, 250}, {4, 450, 550}, {2, 750, 850}}),
            QStringList{
                "take-R view-class 450: “riding” here is “walking-together” in take-L, “walking-together” in take-M."});
        QCOMPARE(findingsWith({{0, 150, 250}, {2, 750, 850}}),
                 QStringList{
                     "take-R view-missing 450: “walking-together” is missing here, and labelled in take-L, take-M."});
        QCOMPARE(findingsWith({{0, 150, 250}, {4, 300, 350}, {1, 450, 550}, {2, 750, 850}}),
                 QStringList{"take-R view-missing 300: “riding” is only in this view, and missing in take-L, take-M."});
        QCOMPARE(findingsWith({}), QStringList{"take-R view-missing 0: This view has no intervals, and take-L has 3."});
    }

    void betweenTwoViewsBothGetIt()
    {
        const Recording views{shifted(viewWith("L", {{0, 0, 50}}), 0), shifted(viewWith("M", {{0, 0, 65}}), 0)};
        QCOMPARE(findingsOf(views).size(), 2);
        QCOMPARE(findingsOf(views, 15), QStringList());
    }

    void whatAViewDidNotFilmIsNotMissed()
    {
        TimedView brief = shifted(viewWith("L", {{1, 0, 50}}), -450);
        brief.clip.videoPath = "left.mp4";
        brief.clip.frameCount = 200;
        QCOMPARE(findingsOf({brief, shifted(viewWith("M", m_usual), 0)}), QStringList());
    }

    void viewsWithoutAnOffsetAreAlignedByTheirLabels()
    {
        const QStringList found =
            findingsOf({viewWith("L", {{0, 400, 500}, {1, 700, 830}, {2, 1000, 1100}}), viewWith("M", m_usual)});
        QCOMPARE(found.size(), 2);
        VERIFY_CONTAINS(found.first(), "ends 30 frames later than in take-M");
    }
};

KINEMARK_SUITE(ViewChecksTest);

} // namespace kinemark::testing

#include "view_checks_test.moc"
