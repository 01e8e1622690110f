#include "project/cross_check.h"
#include "tests/ui/two_people.h"
#include "ui/style/row_list.h"

namespace kinemark::testing {

class ChecksWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theEditorSaysThatAnEditWouldVoidAnApproval()
    {
        TwoPeople scene;
        const auto project = scene.sample().reopened();
        must(project->addUser("checker", "B", false));
        must(submitForReview(*project, {}));
        project->switchUser("checker");
        must(scoreSample(*project, itemsOf(*project).front(), Score{9}));
        scene.reopen();
        const auto isWarned = [&] {
            scene.user().samples();
            return Driver::visibleText().contains("An edit here voids that");
        };
        scene.clickPerson(2);
        QVERIFY(!isWarned());
        scene.clickPerson(1);
        QVERIFY(isWarned());
        scene.user().press("Q");
        QVERIFY(!isWarned());
    }

    void aFindingLeadsToItsPlaceAndGoesWhenMendedOrDismissed()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        const auto waitForFindings = [&](bool hasAny) {
            Driver::waitFor("the checks", [&] { return Driver::visibleText().contains("1\u00a0finding") == hasAny; });
        };
        waitForFindings(true);
        user.press("J");
        user.waitForExactPicture();
        QCOMPARE(user.named<RowList>("Findings").rowAt(0).title, "Identities swapped");
        QCOMPARE(user.workspace().frame(), Frame{3});
        QCOMPARE(scene.selected(), (QList<qint64>{1, 2}));
        user.press("X");
        waitForFindings(false);
        user.press("Ctrl+Z");
        waitForFindings(true);

        user.press("Ctrl+Return");
        VERIFY_CONTAINS(Driver::visibleText(), "Submitted");
        user.pressEach({"J", "Ctrl+D", "Return"});
        VERIFY_CONTAINS(Driver::visibleText(), "Say why");
        user.fill("Reason", "they really do");
        QCOMPARE(user.named<RowList>("Findings").count(), 0);
    }
};

KINEMARK_SUITE(ChecksWindowTest);

} // namespace kinemark::testing

#include "checks_test.moc"
