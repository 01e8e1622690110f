#include "assist/accepting.h"
#include "assist/linking.h"
#include "stats/profile.h"
#include "tests/eval/rows.h"
#include "tests/support/scenes.h"

namespace kinemark::testing {

class HeadStartTest : public QObject {
    Q_OBJECT

private slots:
    void linksByOverlapAndDropsWhatIsShortOrUnsure()
    {
        const Annotations detections = labelsOf(readBytes(boxRows(-1, 0, 4, 0, 0.9) + boxRows(-1, 7, 9, 1, 0.9) +
                                                          boxRows(-1, 0, 9, 50, 0.2) + boxRows(-1, 3, 3, 90, 0.9)));
        QCOMPARE(linkDetections(detections, {}).labels.tracks.size(), 3);
        QCOMPARE(linkDetections(detections, {}).droppedCount, 1);
        const Linked bridged = linkDetections(detections, {.leastConfidence = 0.5, .longestGap = 2});
        QCOMPARE(bridged.labels.tracks.size(), 1);
        QCOMPARE(bridged.droppedCount, 11);
        QVERIFY(bridged.labels.detections.isEmpty());
    }

    void linksActionsOnlyWithTheirLike()
    {
        Annotations detections = labelsOf(readBytes(boxRows(-1, 0, 9, 0, 0.9)));
        for (Detection& each : detections.detections) {
            each.actionClass = hieve().classes.at(each.key.frame < Frame{4} ? 0 : 1).id;
        }
        const Annotations linked = linkDetections(detections, {}).labels;
        QCOMPARE(tubesText(linked, 1) + tubesText(linked, 2),
                 (QStringList{hieve().classes[0].name + " 0–3", hieve().classes[1].name + " 4–9"}));
    }

    void acceptsOnlyWhatIsSureAndNew()
    {
        const DataSet data =
            readBytes(boxRows(1, 0, 4, 0, 0.9) + boxRows(2, 0, 4, 50, 0.8) + boxRows(3, 0, 4, 90, 0.2));
        const Annotations predicted = labelsOf(data);
        const Proposals offer{predicted, data.schema, 0.5};
        const Annotations one =
            after({}, acceptShape({}, offer, {.track = predicted.find(PersonNumber{2})->id}, Frame{3}));
        QCOMPARE(Profile::of(one, 5).counts.boxes, 1);
        QCOMPARE(Profile::of(after(one, acceptAll(one, offer)), 5).counts.boxes, 10);
        const Annotations all = after({}, acceptAll({}, offer));
        QCOMPARE(Profile::of(all, 5).counts.boxes, 10);
        QVERIFY(!all.tracks.begin()->boxes.keys().first().confidence);
        QVERIFY(!acceptAll(all, offer));
    }

    void aTrackThatFollowsAPersonGivesThemOnlyTheFramesTheyLack()
    {
        const Annotations labels = labelsOf(readBytes(boxRows(3, 0, 11, 0)));
        const DataSet data = readBytes(boxRows(7, 0, 13, 1, 0.9) + boxRows(7, 17, 19, 1, 0.9));
        const Annotations predicted = labelsOf(data);
        const Proposals offer{predicted, data.schema};
        const Subject subject{.track = predicted.tracks.first().id};
        const Annotations longer = after(labels, acceptWhole(labels, offer, subject));
        QCOMPARE(longer.tracks.size(), 1);
        const Channel<Box>& boxes = longer.tracks.first().boxes;
        QCOMPARE(boxes.runs(), (std::vector{framesOf(0, 13), framesOf(17, 19)}));
        QCOMPARE(boxes.at(Frame{11}), labels.tracks.first().boxes.at(Frame{11}));
        QVERIFY(!acceptWhole(longer, offer, subject));
        QCOMPARE(after(labels, acceptAll(labels, offer)), longer);
        const Annotations begun = after(labels, acceptShape(labels, offer, subject, Frame{18}));
        QCOMPARE(begun.tracks.first().boxes.runs(), (std::vector{framesOf(0, 11), framesOf(18, 18)}));
        QCOMPARE(after(begun, acceptWhole(begun, offer, subject)).tracks.size(), 1);

        const Annotations two = labelsOf(readBytes(boxRows(3, 0, 11, 0) + boxRows(4, 17, 19, 0)));
        QCOMPARE(after(two, acceptAll(two, offer)).find(PersonNumber{3})->boxes.runs(), std::vector{framesOf(0, 13)});

        const Annotations passer = labelsOf(readBytes(boxRows(3, 0, 1, 0)));
        QCOMPARE(after(passer, acceptWhole(passer, offer, subject)).tracks.size(), 2);
    }

    void aLongTrackFindsItsPersonPastThoseWhoOnlyCrossIt()
    {
        const Annotations labels = labelsOf(
            readBytes(boxRows(1, 0, 39, 0) + boxRows(1, 40, 299, 50) + boxRows(2, 0, 39, 90) + boxRows(2, 40, 249, 0)));
        const DataSet data = readBytes(boxRows(7, 0, 299, 1, 0.9));
        const Annotations longer = after(labels, acceptAll(labels, {labelsOf(data), data.schema}));
        QCOMPARE(longer.tracks.size(), 2);
        QCOMPARE(longer.find(PersonNumber{2})->span(), framesOf(0, 299));
    }

    void whereTwoCrossEachPredictionKeepsToItsOwnPerson()
    {
        const Annotations labels = labelsOf(readBytes(boxRows(1, 0, 11, 0) + boxRows(2, 12, 15, 2)));
        const DataSet data = readBytes(boxRows(7, 0, 19, 0, 0.9) + boxRows(8, 12, 15, 2, 0.9));
        const Annotations predicted = labelsOf(data);
        const Proposals offer{predicted, data.schema};
        const Subject subject{.track = predicted.find(PersonNumber{7})->id};
        const Annotations one = after(labels, acceptShape(labels, offer, subject, Frame{12}));
        QCOMPARE(one.find(PersonNumber{1})->span(), framesOf(0, 12));
        QCOMPARE(*one.find(PersonNumber{2}), *labels.find(PersonNumber{2}));
        const Change all = must(acceptAll(labels, offer));
        QCOMPARE(applied(labels, all).find(PersonNumber{1})->boxes.runs(), std::vector{framesOf(0, 19)});
        VERIFY_CONTAINS(all.title, "with more frames: 1");
    }

    void acceptsAnIntervalOnce()
    {
        const DataSet data = readBytes("1,10,29,0.9\n2,50,69,0.8\n", "pku-mmd");
        const Annotations predicted = labelsOf(data);
        const Proposals offer{predicted, data.schema};
        const Annotations one = after({}, acceptWhole({}, offer, {.action = predicted.actions.first().id}));
        QCOMPARE(one.actions.size(), 1);
        QCOMPARE(one.actions.first().frames, predicted.actions.first().frames);
        QCOMPARE(after(one, acceptAll(one, offer)).actions.size(), 2);
    }

    void profilesEachTag()
    {
        DataSetProfile profile;
        profile.add(labelsOf(readBytes(boxRows(1, 0, 9, 0))), 10, {"night", "train"});
        profile.add(labelsOf(readBytes(boxRows(1, 0, 2, 0))), 10, {"train"});
        QCOMPARE(profile.byTag.at("night").counts.boxes, 10);
        QCOMPARE(profile.byTag.at("train").counts.boxes, 13);
        QCOMPARE(reportOf(profile, {}, hieve()).tables.first().rows.size(), 3);
    }

    void profilesPeopleAndBrokenTracks()
    {
        const Profile profile =
            Profile::of(labelsOf(readBytes(boxRows(1, 0, 9, 0) + boxRows(2, 0, 1, 50) + boxRows(2, 6, 8, 50))), 20);
        QCOMPARE(profile.peoplePerFrame.mean(), 1.5);
        QCOMPARE(profile.trackLengths.mean(), 7.5);
        QCOMPARE(profile.disconnectedTracks, 1);
    }
};

KINEMARK_SUITE(HeadStartTest);

} // namespace kinemark::testing

#include "head_start_test.moc"
