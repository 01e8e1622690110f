#include "stats/counts.h"
#include "tests/support/label_files.h"
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace kinemark::testing {

class PublishedReferenceTest : public QObject {
    Q_OBJECT

    static QString countsIn(const DataSet& data)
    {
        Counts counts;
        std::ranges::for_each(data.clips, [&](const FileClip& clip) { counts.addClip(clip.labels); });
        return describe(counts);
    }

    static std::multiset<std::vector<double>> numbersOf(const QByteArray& text)
    {
        std::multiset<std::vector<double>> rows;
        for (const QByteArray& line : text.trimmed().split('\n')) {
            std::vector<double> row;
            for (const QByteArray& cell : line.split(',')) {
                row.push_back(cell.toDouble());
            }
            rows.insert(row);
        }
        return rows;
    }

    static std::multiset<QByteArray> entriesOf(const QByteArray& json)
    {
        std::multiset<QByteArray> entries;
        for (const QJsonValueConstRef entry : QJsonDocument::fromJson(json)["annotations"].toArray()) {
            QJsonArray kept;
            for (const char* name :
                 {"id", "image_id", "category_id", "bbox", "bbox_head", "keypoints", "area", "track_id"}) {
                kept.append(entry.toObject().value(name));
            }
            entries.insert(QJsonDocument(kept).toJson());
        }
        return entries;
    }

private slots:
    void filesHaveTheirPublishedCounts_data()
    {
        QTest::addColumn<QString>("counts");
        const QList<std::pair<const char*, const char*>> files{
            {"activitynet/sample_detection_prediction.json", "7654 intervals in 4926 clips"},
            {"alphapose/images-results.json", "25 boxes, 25 poses"},
            {"alphapose/video-results.json", "810 boxes, 810 poses"},
            {"ava/ava_sample.csv", "2 people, 3 boxes, 8 tubes in 2 clips"},
            {"ava/pred.csv", "30 boxes in 3 clips"},
            {"coco/test_coco.json", "14 boxes, 12 poses"},
            {"crowdpose/crowdpose_val.json", "8527 boxes, 8028 poses"},
            {"cvat/cyclist_skeleton.xml", "3 people, 327 boxes, 2434 poses"},
            {"cvat/jaad_video_0001.xml", "4 people, 1077 boxes, 3 tubes"},
            {"cvat/jaad_video_0004.xml", "2 people, 295 boxes, 1 tube"},
            {"mot/KITTI-17/det/det.txt", "552 boxes"},
            {"mot/KITTI-17/gt/gt.txt", "9 people, 782 boxes"},
            {"multisports/gt.pkl", "8 people, 224 boxes, 8 tubes"},
            {"multisports/multisports_sample.csv", "2 people, 9 boxes, 2 tubes in 2 clips"},
            {"pkummd/label/0043-L.txt", "21 intervals"},
            {"posetrack/012834_mpii_test.json", "11 people, 11 boxes, 11 poses"},
            {"posetrack/derived-2017-layout/012834_mpii_test.json", "11 people, 11 poses"},
            {"thumos/test_Annotation.csv", "3457 intervals in 213 clips"},
            {"thumos/thumos_gt.json", "6318 intervals in 410 clips"}};
        for (const auto& [name, counts] : files) {
            QTest::newRow(name) << counts;
        }
    }

    void filesHaveTheirPublishedCounts()
    {
        QFETCH(QString, counts);
        const QString path = referencePath("labels/") + QTest::currentDataTag();
        const DataSet data = readFile(path);
        QCOMPARE(countsIn(data), counts);
        const QString format = must(formatOf(must(loadSource(path))))->id;
        if (writableFormatIds().contains(format) && !path.endsWith("multisports_sample.csv")) {
            const QByteArray first = written(format, readBytes(written(format, data).bytes)).bytes;
            QCOMPARE(countsIn(readBytes(first)), counts);
            QCOMPARE(written(format, readBytes(first)).bytes, first);
        }
        const DataSet ours = readBytes(written("kinemark-json", data).bytes);
        QCOMPARE(written("csv", ours).bytes, written("csv", data).bytes);
    }

    void everyPickleOfTheEvaluationCasesIsRead()
    {
        int files = 0;
        for (QDirIterator found(referencePath("eval"), {"gt.pkl", "*dets*.pkl", "*detections*.pkl"}, QDir::Files,
                                QDirIterator::Subdirectories);
             found.hasNext(); ++files) {
            QVERIFY(!labelsOf(readFile(found.next())).isEmpty());
        }
        QVERIFY(files >= 3);
    }

    void tablesComeBackWithTheSameNumbers()
    {
        const QRegularExpression tables(
            R"(^(labels/mot/.*txt|eval/mot.*txt|clips/.*/gt.*txt|labels/ava/.*csv|labels/pkummd/label/(?!0043).*)$)");
        int files = 0;
        for (QDirIterator found(referencePath({}), QDir::Files, QDirIterator::Subdirectories); found.hasNext();) {
            if (const QString path = found.next(); path.mid(referencePath({}).size()).contains(tables)) {
                const Source source = must(loadSource(path));
                QVERIFY2(numbersOf(written(must(formatOf(source))->id, readFile(path)).bytes) == numbersOf(source.text),
                         qPrintable(path));
                ++files;
            }
        }
        QVERIFY(files >= 40);
    }

    void posesComeBackWithTheSameNumbers()
    {
        for (const auto& [name, format] :
             {std::pair("coco/test_coco.json", "coco"), std::pair("crowdpose/crowdpose_val.json", "coco"),
              std::pair("posetrack/012834_mpii_test.json", "posetrack")}) {
            const QString path = referencePath("labels/") + name;
            QVERIFY2(entriesOf(written(format, readFile(path)).bytes) == entriesOf(contentOf(path)), name);
        }
    }
};

KINEMARK_SUITE(PublishedReferenceTest);

} // namespace kinemark::testing

#include "published_reference_test.moc"
