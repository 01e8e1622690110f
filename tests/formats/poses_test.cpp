#include "tests/support/label_files.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace kinemark::testing {

class PoseFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void hiddenAndAbsentJointsStaySo()
    {
        const QString path = casePath("06_visibility.json");
        const DataSet data = readFile(path);
        const Detection person = labelsOf(data).detections.first();
        QCOMPARE(jointOf(data, person.label, person.pose, "left wrist"), (Keypoint{22, 22, Visibility::Invisible}));
        QVERIFY(!jointOf(data, person.label, person.pose, "right ankle").isPlaced());
        QCOMPARE(QJsonDocument::fromJson(written("coco", data).bytes)["annotations"],
                 QJsonDocument::fromJson(contentOf(path))["annotations"]);
    }

    void jointsGoByNameIntoAnotherSkeleton()
    {
        const DataSet data = readFile(casePath("06_visibility.json"));
        const DataSet hieve = readBytes(written("hieve-poses", data).bytes);
        QCOMPARE(labelsOf(hieve).detections.first().pose.at(2).point(), QPointF(16, 13));
        const Writing poseTrack = written("posetrack", data);
        VERIFY_CONTAINS(poseTrack.notes.join(u' '), "left out: chest");
        QCOMPARE(QJsonDocument::fromJson(poseTrack.bytes)["annotations"][0]["keypoints"][18].toInt(), 16);
    }

    void aListOfResultsStaysOne()
    {
        const QByteArray results = R"([{"image_id":42,"category_id":1,"keypoints":[1.5,2,0.25,0,0,0],"score":0.5},
                                       {"image_id":7,"category_id":18,"bbox":[1,2,3,4.1],"score":0.125}])";
        const DataSet data = readBytes(results);
        VERIFY_CONTAINS(data.notes.join(u' '), "does not name its joints");
        QCOMPARE(QJsonDocument::fromJson(written("coco", data).bytes), QJsonDocument::fromJson(results));
    }

    void alphaPoseGoesByTheNumbersOfItsImages()
    {
        const QByteArray joints = QByteArray("1,2,0.9,").repeated(17).chopped(1);
        const DataSet data =
            readBytes(R"([{"image_id":"12.jpg","category_id":1,"score":2.5,"box":[1,2,3,4],"idx":3.0,"keypoints":[)" +
                      joints + "]}]");
        const Track person = *labelsOf(data).find(PersonNumber{3});
        QCOMPARE(person.span(), framesOf(12, 12));
        QCOMPARE(person.boxes.keys().first().confidence, 2.5);
        QCOMPARE(person.poseAt(Frame{12})->confidences.last(), 0.9);
        VERIFY_CONTAINS(messageOf(writeDataSet(*must(formatNamed("alphapose")), data)), "only read");
    }

    void poseTrackOf2017StaysInItsLayout()
    {
        const DataSet data =
            readBytes(R"({"annolist":[{"image":[{"name":"images/a/000003.jpg"}],"imgnum":[4],"annorect":[
            {"x1":[1],"y1":[2],"x2":[4],"y2":[6],"track_id":[5],"annopoints":[{"point":[
            {"id":[0],"x":[10.5],"y":[20],"is_visible":[0]},{"id":[14],"x":[3],"y":[2],"is_visible":[1]}]}]}]}]})");
        const Track person = *labelsOf(data).find(PersonNumber{5});
        QCOMPARE(jointOf(data, person.header.label, *person.poseAt(Frame{3}), "right ankle"),
                 (Keypoint{10.5, 20, Visibility::Invisible}));
        const QJsonValue back = QJsonDocument::fromJson(written("posetrack", data).bytes)["annolist"][0];
        QCOMPARE(back["imgnum"][0].toInt(), 4);
        QCOMPARE(back["annorect"][0]["y2"][0].toInt(), 6);
    }

    void aBlemishIsNamedAndTheRestIsRead()
    {
        const DataSet data = readBytes(
            R"({"images":[{"id":1,"file_name":"0.jpg"}],"categories":[{"id":1,"name":"person","keypoints":["a"]}],
            "annotations":[{"image_id":1,"bbox":[-5,0,9,9],"keypoints":[1,1,2,2,2,2],"segmentation":[[1,2]]}]})");
        QCOMPARE(labelsOf(data).detections.first().key.shape.x, -5.0);
        VERIFY_CONTAINS(data.notes.join(u' '), "another number of joints");
        VERIFY_CONTAINS(data.notes.join(u' '), "not kept: segmentation");
        VERIFY_CONTAINS(messageOf(tryBytes("[\n{\"image_id\":1,\"bbox\":[1,2,3]}]")), "clip.txt:2:");
    }
};

KINEMARK_SUITE(PoseFormatsTest);

} // namespace kinemark::testing

#include "poses_test.moc"
