#include "tests/support/harness.h"
#include "video/video.h"

#include <QRandomGenerator>

namespace kinemark::testing {

class AwkwardTest : public QObject {
    Q_OBJECT

private slots:
    void everyFrameIsThatOfASequentialDecode_data()
    {
        QTest::addColumn<QString>("path");
        const QFileInfoList sums = QDir(KINEMARK_AWKWARD_VIDEOS).entryInfoList({"*.framemd5"});
        QVERIFY(sums.size() >= 61);
        for (const QFileInfo& file : sums) {
            QTest::newRow(qPrintable(file.completeBaseName())) << file.dir().filePath(file.completeBaseName());
        }
    }
    void everyFrameIsThatOfASequentialDecode()
    {
        QFETCH(QString, path);
        QStringList truth = QString(contentOf(path + ".framemd5")).split(u'\n').filter(QRegularExpression("^0,"));
        QVERIFY(truth.filter("undefined").size() <= truth.size() / 3);
        must(must(Video::open(path))->verify());
        // Opened again, so that the index comes from the cache.
        const auto video = must(Video::open(path));
        QVERIFY(video->isVerified());
        QCOMPARE(video->frames().length(), truth.size());

        const auto reader = video->reader();
        QStringList wrong;
        qsizetype delivered = 0;
        const auto check = [&](FrameRange range) {
            must(reader->read(range.intersected(video->frames()),
                              [&](Frame frame, const Picture& picture) {
                                  ++delivered;
                                  // A frame that has no true checksum must still be the same every time.
                                  if (!truth[frame.index].replace("undefined", picture.md5()).endsWith(picture.md5())) {
                                      wrong.append(toText(frame));
                                  }
                              },
                              {}));
        };
        QRandomGenerator dice(3);
        for (int jump = 0; jump < 40; ++jump) {
            const Frame frame{dice.bounded(video->frames().length())};
            check({frame, frame + 1 + (jump % 4 == 0 ? dice.bounded(20) : 0)});
            check(FrameRange::only(frame - 1));
        }
        check(FrameRange::only(video->frames().last()));
        delivered = 0;
        check(video->frames());
        QCOMPARE(delivered, truth.size());
        QCOMPARE(wrong, QStringList());
        for (Frame frame{1}; frame < video->frames().end; ++frame) {
            QCOMPARE(video->frameAt(video->secondsAt(frame)), frame);
        }
    }

    void damageIsSaidAndSoundFilesGetNoWarning()
    {
        const auto warningOf = [](const QString& name) {
            const auto video = must(Video::open(KINEMARK_AWKWARD_VIDEOS "/" + name));
            must(video->verify());
            return video->warning();
        };
        VERIFY_CONTAINS(warningOf("truncated.mp4"), "cut off: it ends after 203 frames");
        VERIFY_CONTAINS(warningOf("truncated.mkv"), "cut off");
        VERIFY_CONTAINS(warningOf("ts-packet-loss.ts"), "damaged");
        for (const char* sound : {"editlist-cut.mp4", "vfr.mp4", "audio-first.mkv", "raw.h264", "frozen-intra.avi"}) {
            QCOMPARE(warningOf(sound), "");
        }
        // It is made only where ffmpeg has Xvid.
        QVERIFY(!QFile::exists(KINEMARK_AWKWARD_VIDEOS "/mpeg4-packed.avi") || warningOf("mpeg4-packed.avi").isEmpty());
    }
};

KINEMARK_SUITE(AwkwardTest);

} // namespace kinemark::testing

#include "awkward_test.moc"
