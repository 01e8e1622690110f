#include "edit/box_edits.h"
#include "tests/support/label_files.h"

namespace kinemark::testing {

class CvatTest : public QObject {
    Q_OBJECT

private slots:
    void keyframesStayKeyframes()
    {
        const Annotations clip = labelsOf(readBytes(written("cvat", readFile(casePath("03_keyframes.xml"))).bytes));
        const Track& track = clip.tracks.first();
        QCOMPARE(track.boxes.keys().size(), 2);
        QCOMPARE(track.span(), framesOf(0, 4));
        const Annotations moved = after(clip, setBox(clip, track.id, Frame{4}, {30, 8, 12, 24}));
        QCOMPARE(moved.tracks.first().boxes.at(Frame{2})->x, 20.0);
    }

    void framesBeforeAnOutsideKeyMoveTowardsIt()
    {
        QCOMPARE(written("mot", readFile(casePath("04_before_outside.xml"))).bytes,
                 "3,7,10,8,12,24,1,1,1\n4,7,15,8,12,24,1,1,1\n5,7,20,8,12,24,1,1,1\n6,7,25,8,12,24,1,1,1\n");
    }

    void aFrameStepScalesNoNumber()
    {
        const Channel<Box> boxes = labelsOf(readFile(casePath("05_step5.xml"))).tracks.first().boxes;
        for (const int step : {0, 1, 2}) {
            QCOMPARE(boxes.at(Frame{5 * step})->x, 10.0 + 10 * step);
        }
        QVERIFY(!boxes.at(Frame{15}));
    }

    void jointsAndPosesThatAreOutsideAreAbsent()
    {
        const DataSet back = readBytes(written("coco", readFile(casePath("07_skeleton_outside.xml"))).bytes);
        const Track track = labelsOf(back).tracks.first();
        QList<double> noses;
        track.forEachPose(FrameRange::everything(), [&](Frame, const Pose& pose) {
            QCOMPARE(pose.placedJoints().size(), 13);
            noses.append(jointOf(back, track.header.label, pose, "nose").x);
        });
        QCOMPARE(noses, (QList<double>{10, 12, 14, 14}));
        QCOMPARE(track.poses.span(), framesOf(0, 3));
    }

    void theActionAttributeBecomesTubes()
    {
        const DataSet data = readBytes(written("cvat", readFile(casePath("16_action_dense.xml"))).bytes);
        QCOMPARE(tubesText(labelsOf(data), 7, data.schema), (QStringList{"walking-alone 0–5", "fall-over 6–9"}));
    }

    void attributesAndOcclusionAreKeptAndOtherShapesNamed()
    {
        const DataSet read =
            readBytes(R"(<annotations><meta><task><labels><label><name>car</name><attributes><attribute>
            <name>Colour</name><mutable>False</mutable><input_type>select</input_type><values>red
Red</values></attribute></attributes></label></labels></task></meta><track id="0" label="car">
            <box frame="0" occluded="1" xtl="0.1" ytl="0" xbr="0.3" ybr="1"><attribute name="Colour">red</attribute>
            <attribute name="note">=a &lt; b</attribute></box>
            <box frame="1" xtl="0.1" ytl="0" xbr="0.3" ybr="1"><attribute name="note">later</attribute></box></track>
            <track id="1" label="road"><polygon frame="0"/></track></annotations>)");
        VERIFY_CONTAINS(read.notes.join(u' '), "1, the first a <polygon>");
        const DataSet data = readBytes(written("cvat", read).bytes);
        const Track car = labelsOf(data).tracks.first();
        QCOMPARE(*car.boxes.at(Frame{0}), (Box{0.1, 0, 0.2, 1, false}));
        QStringList values;
        for (const AttributeValue& value : car.header.attributes) {
            values.append(findById(data.schema.attributes, value.attribute)->shown(value.text));
        }
        values.sort();
        QCOMPARE(values, (QStringList{"=a < b", "later", "red"}));
    }

    void whatIsWrongIsNamedWithItsLine()
    {
        VERIFY_CONTAINS(
            messageOf(tryBytes("<annotations>\n<track>\n<box frame=\"0\" xtl=\"ten\"/></track></annotations>")),
            "clip.txt:3: xtl is \"ten\"");
        VERIFY_CONTAINS(messageOf(tryBytes("<annotations><image/></annotations>")), "CVAT for images");
        VERIFY_CONTAINS(messageOf(tryBytes("<annotations>\n<track>")), "clip.txt:2:");
    }
};

KINEMARK_SUITE(CvatTest);

} // namespace kinemark::testing

#include "cvat_test.moc"
