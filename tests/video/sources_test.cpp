#include "tests/support/bar_code.h"
#include "tests/support/harness.h"
#include "video/frame_clock.h"
#include "video/video.h"

#include <rapidcheck.h>

namespace kinemark::testing {

class SourcesTest : public QObject {
    Q_OBJECT

private slots:
    void aVariableRateKeepsItsOwnTimes()
    {
        const auto video = must(Video::open(casePath("12_vfr_offset.mkv")));
        must(video->verify());
        QCOMPARE(video->frames().length(), 20);
        const auto reader = video->reader();
        for (const auto& [frame, seconds] : {std::pair(19, 1.88), {0, 0.40}, {11, 0.92}, {10, 0.80}}) {
            QCOMPARE(caseNumberOf(must(reader->picture(Frame{frame}))), frame);
            QCOMPARE(video->secondsAt(Frame{frame}), seconds);
        }
    }

    void timesOnlyRiseWhateverTheContainerSays()
    {
        QVERIFY(rc::check([](const std::vector<std::pair<std::int8_t, std::int8_t>>& stamps, bool mayLeap) {
            FrameClock clock(25, mayLeap);
            const auto stated = [](int stamp) { return stamp % 7 == 0 ? std::nullopt : std::optional(stamp / 5.0); };
            double previous = -1000;
            for (const auto& [presentation, decoding] : stamps) {
                const double time = clock.next(stated(presentation), stated(decoding));
                RC_ASSERT(time > previous);
                previous = time;
            }
        }));
    }

    void imagesComeInNaturalOrder()
    {
        const auto video = must(Video::open(casePath("14_images")));
        QCOMPARE(video->verifiedFrames().length(), 4);
        for (int frame = 3; frame >= 0; --frame) {
            QCOMPARE(caseNumberOf(must(video->reader()->picture(Frame{frame}))), frame);
        }
        const QStringList sorted{"007.png", "7.png", "10.png", "A2_9.png", "a2_10.png", "a10_1.png", "b.png"};
        QStringList names(sorted.rbegin(), sorted.rend());
        std::ranges::sort(names, isNaturallyBefore);
        QCOMPARE(names, sorted);
    }

    void aSequenceFolderGivesItsRate_data()
    {
        QTest::addColumn<QByteArray>("info");
        QTest::newRow("as published") << QByteArray(
            "[Sequence]\nname=a\nimDir=pictures %d\nframeRate=12.5\nseqLength=2\n");
        QTest::newRow("as typed") << QByteArray(
            "\xef\xbb\xbf[sequence]\r\n; frameRate=1\r\nIMDIR = \"pictures %d\"\r\n\r\nframerate = 12,5\r\n");
    }
    void aSequenceFolderGivesItsRate()
    {
        QFETCH(QByteArray, info);
        const QTemporaryDir folder;
        writeFile(folder.filePath("seqinfo.ini"), info);
        copyFile(casePath("14_images/8.png"), folder.filePath("pictures %d/%03d 1.PNG"));
        copyFile(casePath("14_images/9.png"), folder.filePath("pictures %d/%03d 2.png"));
        writeFile(folder.filePath("pictures %d/._%03d 1.png"), "left by another system");
        const auto video = must(Video::open(folder.path()));
        QCOMPARE(video->frames().length(), 2);
        QCOMPARE(video->secondsAt(Frame{1}), 0.08);
        QCOMPARE(caseNumberOf(must(video->reader()->picture(Frame{1}))), 1);
    }

    void aBrokenImageKeepsItsFrameAndIsNamed()
    {
        const QTemporaryDir folder;
        VERIFY_CONTAINS(messageOf(Video::open(folder.path())), "holds no images");
        writeFile(folder.filePath("1.png"), "not a picture");
        copyFile(casePath("14_images/9.png"), folder.filePath("2.png"));
        writeFile(folder.filePath("3.png"), {});
        copyFile(casePath("14_images/60.png"), folder.filePath("4.png"));
        const auto video = must(Video::open(folder.path()));
        must(video->verifyWithPreviews());
        QCOMPARE(video->frames().length(), 4);
        QCOMPARE(caseNumberOf(Previews::Reader(video->previews()).picture(Frame{3}).value()), 3);
        QCOMPARE(caseNumberOf(must(video->reader()->picture(Frame{1}))), 1);
        VERIFY_CONTAINS(messageOf(video->reader()->picture(Frame{2})), "3.png\" is damaged");
        VERIFY_CONTAINS(must(Video::open(folder.path()))->warning(), "the first is frame 0, \"1.png\"");
    }

    void theCacheGoesByContentAndSurvivesDamage()
    {
        const QTemporaryDir folder;
        const DiskCache cache(folder.filePath("cache"), 1 << 30);
        must(must(Video::open(casePath("clip20.mp4"), cache))->verifyWithPreviews());
        const QString copy = copyFile(casePath("clip20.mp4"), folder.filePath("another name.mov"));
        const auto again = must(Video::open(copy, cache));
        QVERIFY(again->isVerified() && again->previews().isComplete());
        QCOMPARE(caseNumberOf(Previews::Reader(again->previews()).picture(Frame{17}).value()), 17);
        QVERIFY(!QFileInfo(folder.filePath("cache")).permission(QFile::ReadOther));

        for (const QFileInfo& file : QDir(folder.filePath("cache")).entryInfoList(QDir::Files)) {
            QByteArray bytes = contentOf(file.filePath());
            writeFile(file.filePath(), bytes.replace(bytes.size() - 30, 3, "bad"));
        }
        const auto afresh = must(Video::open(copy, cache));
        QVERIFY(!afresh->isVerified() && !afresh->previews().isComplete());
        must(afresh->verifyWithPreviews());
        QCOMPARE(caseNumberOf(must(afresh->reader()->picture(Frame{13}))), 13);
    }

    void theCacheDropsWhatWasUsedLongestAgo()
    {
        const QTemporaryDir folder;
        const DiskCache cache(folder.path(), 250);
        QStringList paths;
        for (const int age : {3, 2, 1}) {
            QFile file(paths.emplace_back(writeFile(cache.fileFor({age}, "index"), QByteArray(100, 'x'))));
            QVERIFY(file.open(QIODevice::ReadOnly) &&
                    file.setFileTime(QDateTime::currentDateTime().addDays(-age), QFile::FileModificationTime));
        }
        cache.fileFor({3}, "index");
        cache.trim();
        QVERIFY(QFile::exists(paths[0]) && !QFile::exists(paths[1]) && QFile::exists(paths[2]));
    }

    void aVideoWorksWithoutACache()
    {
        const auto video =
            must(Video::open(casePath("clip20.mp4"), DiskCache(casePath("clip20.mp4/no folder"), 1 << 30)));
        must(video->verifyWithPreviews());
        QCOMPARE(caseNumberOf(must(video->reader()->picture(Frame{19}))), 19);
    }

    void aFileThatChangesUnderTheReaderGivesNoWrongFrame()
    {
        const QTemporaryDir folder;
        const auto video = must(Video::open(copyFile(casePath("clip20.mp4"), folder.filePath("clip.mp4"))));
        must(video->verify());
        runFFmpeg({"-i", casePath("clip20.mp4"), "-vf", "reverse", folder.filePath("clip.mp4")});
        VERIFY_CONTAINS(messageOf(video->reader()->picture(Frame{5})), "has changed");
        QVERIFY(!must(Video::open(casePath("clip20.mp4")))->isVerified());
    }
};

KINEMARK_SUITE(SourcesTest);

} // namespace kinemark::testing

#include "sources_test.moc"
