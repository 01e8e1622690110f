#include "render/colours.h"
#include "tests/ui/two_people.h"
#include "ui/style/row_list.h"
#include "ui/transfer/label_picture.h"
#include <QPlainTextEdit>

namespace kinemark::testing {

class TransferWindowTest : public QObject {
    Q_OBJECT

private slots:
    void anImportIsPreviewedAndChangesNothingUntilItIsTaken()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        const Annotations before = user.labels();
        user.drop({casePath("01_frame_zero.txt")});
        VERIFY_CONTAINS(Driver::visibleText(), "1 person, 2 boxes for the clip “clip”");
        VERIFY_CONTAINS(user.named<QPlainTextEdit>("Notes").toPlainText(), "count from 0");
        const QImage picture = QApplication::activeModalWidget()->grab().toImage();
        const auto* pixels = reinterpret_cast<const QRgb*>(picture.constBits());
        QVERIFY(std::count(pixels, pixels + picture.sizeInBytes() / 4, colourOf(PersonNumber{7}).rgb()) > 200);
        user.choose("Cancel");
        QCOMPARE(user.labels(), before);

        user.drop({casePath("01_frame_zero.txt")});
        user.pick("Use", "Replace");
        user.choose("Import");
        QCOMPARE(user.labels().tracks.size(), 1);
        user.press("Ctrl+Z");
        QCOMPARE(user.labels(), before);
    }

    void aBadFileIsNamedAndCannotBeTaken()
    {
        TwoPeople scene;
        scene.user().drop({casePath("09_duplicate_id.txt")});
        VERIFY_CONTAINS(Driver::visibleText(), "on lines 1 and 3");
        scene.user().choose("Import");
        scene.user().choose("Cancel");
        QCOMPARE(scene.user().labels().tracks.size(), 2);
    }

    void labelsOpenWithoutAVideoAndGetItLater()
    {
        QSettings().clear();
        const QTemporaryDir folder;
        Driver user;
        user.drop({copyFile(casePath("03_keyframes.xml"), folder.filePath("walk.xml"))});
        user.choose("Import");
        VERIFY_CONTAINS(Driver::visibleText(), "came without their video");
        Driver::answerFileDialog([&] { user.choose("Attach the video"); }, casePath("clip20.mp4"));
        user.waitUntilVerified();
        user.goTo(Frame{2});
        QCOMPARE(user.workspace().clip()->name, "walk");
        QVERIFY(hasColourNear(user.viewer(), user.viewer().transform().toView().map(QPointF(14, 20)),
                              colourOf(PersonNumber{7})));
    }

    void anExportSaysBeforehandWhatItLeavesOut()
    {
        TwoPeople scene;
        Driver& user = scene.user();
        scene.clickPerson(1);
        user.pressEach({"5", "Ctrl+E"});
        user.pick("Format", "COCO");
        VERIFY_CONTAINS(Driver::visibleText(), "COCO holds no tubes: 1 left out");
        user.pick("Format", "CVAT");
        const QString path = scene.sample().folder.filePath("out.xml");
        Driver::answerFileDialog([&] { user.choose("Choose where"); }, path);
        VERIFY_CONTAINS(contentOf(path), ">riding</attribute>");
    }
};

KINEMARK_SUITE(TransferWindowTest);

} // namespace kinemark::testing

#include "transfer_test.moc"
