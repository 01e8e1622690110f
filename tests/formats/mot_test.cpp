#include "formats/mot.h"
#include "tests/support/harness.h"
#include "tests/support/label_files.h"
#include "tests/support/scenes.h"

#include <QStringEncoder>

#include <rapidcheck.h>

namespace kinemark::testing {

class MotTest : public QObject {
    Q_OBJECT

    static QByteArray rowsOf(const DataSet& data) { return written("mot", data).bytes; }

private slots:
    void framesCountFromOneUnlessThereIsAFrameZero()
    {
        const DataSet usual = readFile(casePath("01_first_last.txt"));
        QCOMPARE(labelsOf(usual).find(PersonNumber{7})->span(), framesOf(0, 0));
        QCOMPARE(labelsOf(usual).find(PersonNumber{42})->span(), framesOf(19, 19));
        QCOMPARE(rowsOf(usual), contentOf(casePath("01_first_last.txt")));
        const DataSet zeroBased = readFile(casePath("01_frame_zero.txt"));
        QCOMPARE(labelsOf(zeroBased).span(), framesOf(0, 1));
        VERIFY_CONTAINS(zeroBased.notes.join(u' '), "count from 0");
    }

    void hieveCountsFromZeroOnTheUsersWordOrByItsFolder()
    {
        const QByteArray rows = "5,3,10,8,12,24,1,-1,-1,-1\n";
        const QTemporaryDir folder;
        QCOMPARE(labelsOf(readBytes(rows)).span(), framesOf(4, 4));
        QCOMPARE(labelsOf(readBytes(rows, "hieve-tracks")).span(), framesOf(5, 5));
        const DataSet hieve = readFile(writeFile(folder.filePath("labels/train/track1/1.txt"), rows));
        QCOMPARE(labelsOf(hieve).span(), framesOf(5, 5));
        QCOMPARE(written("hieve-tracks", hieve).bytes, rows);
    }

    void aMissingRowIsAGap()
    {
        const DataSet read = readFile(casePath("02_gap.txt"));
        QCOMPARE(labelsOf(read).tracks.first().boxes.runs(), (std::vector{framesOf(0, 1), framesOf(5, 6)}));
        QCOMPARE(rowsOf(read).count('\n'), 4);
    }

    void wholeNumbersMayBeWrittenAsFloats()
    {
        QCOMPARE(rowsOf(readFile(casePath("08_float_ids.txt"))), "1,3,10.5,8,12,24,1,1,1\n2,3,11.25,8,12,24,1,1,1\n");
    }

    void everyLayoutComesBackAsItWas_data()
    {
        QTest::addColumn<QByteArray>("rows");
        QTest::newRow("MOT17") << QByteArray("1,1,-3,2,3,4,0,7,0.25\n1,2,1,2,3,4,1,1,0\n");
        QTest::newRow("MOT15") << QByteArray("1,0,1,2,3,4,1,-4.1554,-7.3591,0\n");
        QTest::newRow("results") << QByteArray(
            "1,1,454.92999267578125,2,3,4,0.9867753,-1,-1,-1\n2,1,1,2,3,4,-1,-1,-1,-1\n");
        QTest::newRow("MOT17 detections") << QByteArray("1,-1,1,2,3,4,1\n1,-1,1,2,3,4,0\n");
        QTest::newRow("detections") << QByteArray("1,-1,1,2,3,4,42.848,-1,-1,-1\n1,-1,1,2,3,4,0,-1,-1,-1\n");
    }
    void everyLayoutComesBackAsItWas()
    {
        QFETCH(QByteArray, rows);
        QCOMPARE(rowsOf(readBytes(rows)), rows);
    }

    void filesAsPeopleSaveThemReadLikeCleanOnes_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* name, const QByteArray& bytes) { QTest::newRow(name) << bytes; };
        add("BOM and CRLF", "\xef\xbb\xbf"
                            "1,5,10.5,8,12,24,1,1,1\r\n2,5,12,8,12,24,1,1,1\r\n");
        add("UTF-16", QStringEncoder(QStringEncoder::Utf16,
                                     QStringEncoder::Flag::WriteBom)(u"1\t5\t10.5\t8\t12\t24\n2\t5\t12\t8\t12\t24"));
        add("semicolons", "1;5;10,5;8;12;24;1;1;1\n;;;;;\n2;5;12;8;12;24;1;1;1\n");
        add("spaces", "  1  5  10.5  8 12 24\r\r  2  5  12  8 12 24");
        add("quotes", "\"1\",\"5\",\"10,5\",\"8\",\"12\",\"24\",\n2, 5, 12, 8, 12, 24,\n");
        add("title",
            "Camera 2, 14 May\n\nFrame,ID,Left,Top,Width,Height\n1,5,10.5,8,12,24\n# checked\n2,5,12,8,12,24\n");
        add("moved columns", "ID,Frame,Top,Left,Width,Height\n5,1,8,10.5,12,24\n5,2,8,12,12,24\n");
        add("further column", "frame,camera,id,x,y,w,h,note\n1,9,5,10.5,8,12,24,fine\n2,9,5,１２,8,12,24\n");
        add("row numbers", ",frame,id,x,y,w,h\n0,1,5,10.5,8,12,24\n1,2,5,12,8,12,24\n");
    }
    void filesAsPeopleSaveThemReadLikeCleanOnes()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(rowsOf(readBytes(bytes)), "1,5,10.5,8,12,24,1,1,1\n2,5,12,8,12,24,1,1,1\n");
    }

    void aBadRowIsNamed_data()
    {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* name, const QByteArray& rows, const QString& message) {
            QTest::newRow(name) << rows << message;
        };
        add("fraction", contentOf(casePath("08_fraction_id.txt")), "gt.txt:2: column 2, the ID, is \"3.5\"");
        add("twice", contentOf(casePath("09_duplicate_id.txt")), "frame 4 has ID 1 twice, on lines 1 and 3");
        add("word in the first row", "1,1,ten,8,12,24\n2,1,10,8,12,24\n",
            "gt.txt:1: column 3, the left edge, is \"ten\"");
        add("short first row", "1,1,10\n2,1,10,8,12,24\n", "gt.txt:1: the row has 3 columns");
        add("long", "1,1,10,8,12,24\n\n2,1,10,5,8,5,12,5,24,5,1\n", "gt.txt:3: the row has 11 columns");
        add("a spreadsheet's error", "#DIV/0!,1,10,8,12,24\n", "gt.txt:1: column 1");
        add("not finite", "1,1,nan,8,12,24\n", "gt.txt:1: column 3");
        add("late", "21,1,10,8,12,24\n", "gt.txt:1: frame 21 is past the end of \"clip.mp4\" (frames 1 to 20)");
        add("negative", "-1,1,10,8,12,24\n", "column 1, the frame");
        add("corners", "frame,id,x1,y1,x2,y2\n1,1,10,8,12,24\n", "column \"x2\"");
    }
    void aBadRowIsNamed()
    {
        QFETCH(QByteArray, rows);
        QFETCH(QString, message);
        VERIFY_CONTAINS(messageOf(readMot({"gt.txt", rows}, {"clip.mp4", 20})), message);
    }

    void anExportHasEveryFrameAndSaysWhatItLeftOut()
    {
        Annotations clip = clipWith({boxAt(0, 0), boxAt(3, 1)});
        Key<Box> hidden = boxAt(4, 1);
        hidden.shape.visible = false;
        clip.tracks[0].boxes.put(hidden);
        clip.tracks[0].poses.put({Frame{0}, poseAt(0)});
        const Writing writing = written("mot", dataSetOf(clip));
        QCOMPARE(writing.bytes, "1,1,0,5,10,20,1,1,1\n2,1,0.333,5,10,20,1,1,1\n3,1,0.667,5,10,20,1,1,1\n4,1,1,5,10,20,"
                                "1,1,1\n5,1,1,5,10,20,0,1,0\n");
        VERIFY_CONTAINS(writing.notes.join(u' '), "holds no poses: 1 left out");
    }

    void anyCoordinateSurvivesWritingAndReading()
    {
        QVERIFY(rc::check([](int numerator, std::uint16_t denominator) {
            const double x = numerator / (3.0 + denominator);
            const Annotations read = labelsOf(readBytes(rowsOf(dataSetOf(clipWith({boxAt(0, x)})))));
            RC_ASSERT(read.tracks.first().boxes.keys().first().shape.x == x);
        }));
    }
};

KINEMARK_SUITE(MotTest);

} // namespace kinemark::testing

#include "mot_test.moc"
