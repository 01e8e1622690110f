#include "tests/support/label_files.h"
#include <QJsonArray>
#include <QJsonDocument>

namespace kinemark::testing {

class ActionFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void aReversedIntervalIsNamedAndTheRestIsRead()
    {
        const DataSet data = readBytes("2,10,20,1\n5,40,30,2\n1,50,60,0\n");
        VERIFY_CONTAINS(data.notes.join(u' '), "on line 2");
        QCOMPARE(data.schema.nameOf(labelsOf(data).actions.first().actionClass), "brushing hair");
        QCOMPARE(written("pku-mmd", data).bytes, "2,10,20,1\n1,50,60,0\n");
    }

    void avaKeepsSeveralActionsOfOnePersonAndEmptyFrames()
    {
        const QByteArray rows =
            "-5K,0902,0.077,0.151,0.283,0.811,80,1\n-5K,0902,0.077,0.151,0.283,0.811,9,1\n-5K,0903\n";
        const DataSet data = readBytes(rows);
        QCOMPARE(labelsOf(data).tracks.size(), 1);
        QCOMPARE(written("ava", data).bytes, rows);
        VERIFY_CONTAINS(messageOf(writeDataSet(*must(formatNamed("mot")), data)), "Give the clip its video");
    }

    void tubesAreWrittenOnTheGrid()
    {
        Annotations clip = clipWith({boxAt(0, 0), boxAt(48, 48, Origin::Manual, Link::Gap)});
        clip.actions = {{{1}, hieve().classes[2].id, framesOf(5, 45), walker}};
        const Writing writing = written("ava", dataSetOf(clip));
        QCOMPARE(writing.bytes,
                 "clip,0.8,0.208333,0.104167,0.3125,0.520833,3,1\nclip,1.6,0.416667,0.104167,0.520833,0.520833,3,1\n");
        VERIFY_CONTAINS(writing.notes.join(u' '), "only frames 0, 20, 40");
    }

    void secondsComeBackUntilTheIntervalIsMoved()
    {
        DataSet data = readBytes(
            R"({"database":{"v":{"subset":"test","annotations":[{"segment":["0.123456789",2.01],"label":"Dive"}]}}})");
        const auto segment = [&] {
            return QJsonDocument::fromJson(
                       written("activitynet", data).bytes)["database"]["v"]["annotations"][0]["segment"]
                .toArray();
        };
        QCOMPARE(data.clips.first().tags, QStringList{"test"});
        QCOMPARE(segment(), (QJsonArray{0.123456789, 2.01}));
        data.clips[0].labels.actions[0].frames = framesOf(30, 44);
        QCOMPARE(segment(), (QJsonArray{1, 1.5}));
    }

    void picklesOfEveryProtocolAndNumPyAreTheSame()
    {
        const QFileInfoList files = QDir(casePath("pickles")).entryInfoList({"truth-*"});
        QCOMPARE(files.size(), 8);
        for (const QFileInfo& file : files) {
            const DataSet data = readBytes(written("multisports", readFile(file.filePath())).bytes);
            QCOMPARE(written("csv", data).bytes.split('\n').mid(1).join(),
                     "gym/a,person,2,,1,person,跌倒,,10.3,8,12.2,24,1\rgym/a,person,3,,1,person,跌倒,,11,8,12,24,1\r"
                     "gym/a,tube,2,3,1,,跌倒,,,,,,\rgym/b,person,2,,1,person,jump,,10,8,12,24,1\r"
                     "gym/b,person,3,,1,person,jump,,11,8,12,24,1\rgym/b,tube,2,3,1,,jump,,,,,,\r");
            QCOMPARE(data.clips.first().size, QSize(96, 48));
            QCOMPARE(data.clips.first().frameCount, 20);
            QCOMPARE(data.clips.last().tags, QStringList{"train"});
        }
    }

    void detectionPicklesKeepTheirScores()
    {
        const auto throughPickle = [](const QString& name) {
            return labelsOf(readBytes(written("multisports", readFile(casePath(name))).bytes));
        };
        const Annotations tubes = throughPickle("pickles/tubes.pkl");
        QCOMPARE(tubes.actions.first().confidence, 0.375);
        QCOMPARE(tubes.tracks.first().boxes.keyAt(Frame{3})->confidence, 0.25);
        const Key<Box> box = throughPickle("pickles/frames.pkl").detections.first().key;
        QCOMPARE(box, (Key<Box>{Frame{2}, {10, 8, 12, 24}, Origin::Imported, Link::Gap, 0.5}));
    }

    void aPickleIsOnlyData()
    {
        const QTemporaryDir folder;
        const QByteArray command = "touch " + folder.filePath("ran").toUtf8();
        VERIFY_CONTAINS(messageOf(tryBytes(QByteArray("\x80\x02") + "cos\nsystem\nU" +
                                           static_cast<char>(command.size()) + command + "\x85R.")),
                        "asks for \"os.system\"");
        QVERIFY(folder.isValid() && QDir(folder.path()).isEmpty());
        // A list that holds itself, a million lists in each other, and a text longer than the file.
        for (const QByteArray& body :
             {QByteArray("]q\x01h\x01"
                         "a."),
              QByteArray(1'000'000, ']') + QByteArray(999'999, 'a') + '.', QByteArray("X\xff\xff\xff\x7f.")}) {
            VERIFY_CONTAINS(messageOf(tryBytes("\x80\x02" + body)), "clip.txt: ");
        }
    }
};

KINEMARK_SUITE(ActionFormatsTest);

} // namespace kinemark::testing

#include "actions_test.moc"
