#include "eval/assignment.h"
#include "eval/evaluation.h"
#include "project/evaluating.h"
#include "stats/profile.h"
#include "tests/eval/rows.h"
#include "tests/support/scenes.h"
#include <QTemporaryDir>
#include <rapidcheck.h>
#include <set>

namespace kinemark::testing {

class MetricsTest : public QObject {
    Q_OBJECT

    static EvaluationInput inputOf(const QByteArray& truth, const QByteArray& predicted, const QString& format)
    {
        const QTemporaryDir folder;
        return must(readForEvaluation({writeFile(folder.filePath("truth.txt"), truth),
                                       writeFile(folder.filePath("predicted.txt"), predicted), format, format}));
    }
    static Evaluation tracked(const QByteArray& truth, const QByteArray& predicted, Settings settings)
    {
        const EvaluationInput input = inputOf(truth, predicted, {});
        settings.listsMistakes = true;
        return evaluate(input.clips, input.schema, settings);
    }
    static QStringList described(const std::vector<Mistake>& mistakes)
    {
        QStringList texts;
        for (const Mistake& mistake : mistakes) {
            texts.append(filled("%1 %2-%3", keywordOf(mistake.kind), mistake.frames.first, mistake.frames.end - 1));
        }
        return texts;
    }

    /// 100 by 100 at `x`, with all joints on one spot, in the first action class.
    static Detection personAt(int id, int frame, double x, double confidence = 1)
    {
        Pose pose = poseAt(0);
        for (Keypoint& joint : pose.joints) {
            joint.x = x + 50;
            joint.y = 50;
        }
        return {.id = {id},
                .key = {.frame = Frame{frame}, .shape = {x, 0, 100, 100}, .confidence = confidence},
                .pose = pose,
                .label = hieve().labels.first().id,
                .actionClass = hieve().classes.first().id};
    }
    static Evaluation byHieve(Task task, const QList<Detection>& truths, const QList<Detection>& predictions)
    {
        const std::vector<EvaluatedClip> clips{{{}, {.detections = truths}, Annotations{.detections = predictions}}};
        return evaluate(clips, hieve(), {.task = task, .rules = Rules::Hieve});
    }

private slots:
    void pairingsGainAsMuchAsAnyChoice()
    {
        QVERIFY(rc::check([] {
            std::vector<Pairing> candidates;
            for (int cell = 0; cell < 25; ++cell) {
                if (anyBelow(5) < 2) {
                    candidates.push_back({cell / 5, cell % 5, 1.0 + anyBelow(20)});
                }
            }
            std::set<int> taken;
            double gain = 0;
            for (const int place : bestPairings(candidates)) {
                RC_ASSERT(taken.insert(candidates[place].row).second &&
                          taken.insert(-1 - candidates[place].column).second);
                gain += candidates[place].gain;
            }
            double best = 0;
            std::array columns{0, 1, 2, 3, 4};
            do {
                best = std::max(best, std::accumulate(candidates.begin(), candidates.end(), 0.0,
                                                      [&](double sum, const Pairing& pair) {
                                                          return sum +
                                                                 (columns.at(pair.row) == pair.column ? pair.gain : 0);
                                                      }));
            } while (std::ranges::next_permutation(columns).found);
            RC_ASSERT(gain == best);
        }));
    }

    void anyLabelsAgreeWithThemselves()
    {
        QVERIFY(rc::check([] {
            const Annotations labels = anyClip();
            const std::vector<EvaluatedClip> clips{{{}, labels, labels}};
            const Evaluation result =
                evaluate(clips, hieve(), {.rules = Rules::Hieve, .isAgreement = true, .listsMistakes = true});
            RC_ASSERT(result.value("FP") == 0.0 && result.value("FN") == 0.0);
        }));
    }

    void listsTheMistakesThatItCounts()
    {
        const Evaluation result =
            tracked(boxRows(1, 0, 19, 0) + boxRows(2, 0, 19, 50),
                    boxRows(7, 0, 4, 0) + boxRows(8, 5, 19, 0) + boxRows(9, 0, 15, 50) + boxRows(5, 2, 3, 90), {});
        QCOMPARE(result.value("MOTA"), 1 - (4 + 2 + 1) / 40.0);
        QCOMPARE(result.value("IDF1"), 2 * 31.0 / (40 + 38));
        QCOMPARE(described(result.mistakes), (QStringList{"switch 5-19", "missed 16-19", "false 2-3"}));
        QCOMPARE(result.mistakes.front().before, Frame{4});
    }

    void doesNotInterpolatePredictionsOrShiftThem()
    {
        QCOMPARE(tracked(boxRows(1, 0, 9, 0), boxRows(1, 0, 0, 0) + boxRows(1, 9, 9, 0), {}).value("FN"), 8.0);
        // Labels with a frame 0 count from 0, and so must predictions that start later.
        QCOMPARE(tracked(boxRows(1, -1, 0, 50) + boxRows(2, 4, 4, 0), boxRows(2, 4, 4, 0), {}).value("TP"), 1.0);
    }

    void leavesOutWhatIsUnderTheLeastConfidence()
    {
        const QByteArray predicted = boxRows(1, 0, 9, 0, 0.9) + boxRows(2, 0, 9, 50, 0.2);
        QCOMPARE(tracked(boxRows(1, 0, 9, 0), predicted, {}).value("FP"), 10.0);
        QCOMPARE(tracked(boxRows(1, 0, 9, 0), predicted, {.leastConfidence = 0.5}).value("FP"), 0.0);
    }

    void hieveExcusesInvisibleBoxesAndWeighsSwitchesInBrokenTracks()
    {
        const QByteArray truth =
            boxRows(1, 0, 4, 0) + boxRows(1, 8, 12, 0) + boxRows(2, 0, 9, 50) + boxRows(3, 0, 4, 90, 0);
        const QByteArray predicted = boxRows(1, 0, 4, 0) + boxRows(2, 8, 12, 0) + boxRows(3, 0, 4, 50) +
                                     boxRows(4, 5, 9, 50) + boxRows(5, 0, 4, 90);
        const Evaluation result = tracked(truth, predicted, {.rules = Rules::Hieve, .hieve = {.gamma = 3}});
        QCOMPARE(result.value("FP"), 0.0);
        QCOMPARE(result.value("IDSW"), 2.0);
        QCOMPARE(result.value("IDSW-DT"), 1.0);
        QCOMPARE(result.value("w-MOTA"), 1 - (1 + 3) / 20.0);
        QVERIFY(!result.isComparable);
        VERIFY_CONTAINS(result.notes.join(' '), "gamma as 3");
        QCOMPARE(tracked(truth, predicted, {}).value("FP"), 5.0);
    }

    void hieveWeighsCrowdedFramesMore()
    {
        // The lone person on frame 0 is found. On frame 20, four stand in two pairs, and are missed.
        const QList truths{personAt(1, 0, 0), personAt(2, 20, 0), personAt(3, 20, 30), personAt(4, 20, 300),
                           personAt(5, 20, 330)};
        const QList found{personAt(6, 0, 0), personAt(7, 7, 500)};
        QCOMPARE(crowdIndexOf(instancesOf({.detections = truths.mid(1)})), 1.0);
        const Evaluation actions = byHieve(Task::FrameActions, truths, found);
        QCOMPARE(actions.value("frame-mAP").value_or(0), 1 / 5.0);
        QCOMPARE(actions.value("wf-mAP").value_or(0), 1 / (1 + 4 * std::sqrt(4.0)));
        VERIFY_CONTAINS(actions.notes.join(' '), "multiples of 20");
        const Evaluation poses = byHieve(Task::Pose, truths, found.first(1));
        QCOMPARE(poses.value("AP").value_or(0), 1 / 5.0);
        QCOMPARE(poses.value("w-AP").value_or(0), 1 / (1 + 4 * std::exp(1.0)));
    }

    void hieveLeavesOutInvisibleJoints()
    {
        Detection truth = personAt(1, 0, 0);
        Detection predicted = personAt(2, 0, 0);
        predicted.pose.joints[3].x += 40;
        QCOMPARE(byHieve(Task::Pose, {truth}, {predicted}).value("AP").value_or(0), 13 / 14.0);
        truth.pose.joints[3].visibility = Visibility::Invisible;
        QCOMPARE(byHieve(Task::Pose, {truth}, {predicted}).value("AP").value_or(0), 1.0);
    }

    void comparesTwoLayersFrameByFrame()
    {
        const Evaluation worse = tracked(boxRows(1, 0, 9, 0), boxRows(1, 0, 2, 0), {});
        Evaluation better = tracked(boxRows(1, 0, 9, 0), boxRows(1, 0, 6, 0), {});
        for (Mistake& mistake : better.mistakes) {
            mistake.truth = worse.mistakes.front().truth;
            mistake.clip = worse.mistakes.front().clip;
        }
        QCOMPARE(described(notAmong(worse.mistakes, better.mistakes)), QStringList{"missed 3-6"});
        QVERIFY(notAmong(better.mistakes, worse.mistakes).empty());
    }

    void namesPredictionsThatFindNoClipOrNoFrame()
    {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("truth");
        QDir(folder.path()).mkdir("predicted");
        for (const char* name : {"truth/east.txt", "truth/west.txt", "predicted/north.txt"}) {
            writeFile(folder.filePath(name), boxRows(1, 0, 4, 0));
        }
        writeFile(folder.filePath("predicted/east.txt"), boxRows(1, 50, 54, 0));
        const EvaluationInput input = must(readForEvaluation({folder.filePath("truth"), folder.filePath("predicted")}));
        const QStringList notes = input.notes + evaluate(input.clips, input.schema, {}).notes;
        QCOMPARE(notes.filter("north").size(), 1);
        VERIFY_CONTAINS(notes.filter("east").join(' '), "none of their labelled frames");
        VERIFY_CONTAINS(notes.filter("west").join(' '), "without predictions");
    }

    void matchesAnotherSkeletonByJointName()
    {
        const auto poses = [](const char* names, const char* joints) {
            return filled(
                       R"({"images": [{"id": 1, "file_name": "a.jpg"}], "categories": [{"id": 1, "name": "person", "keypoints": [%1]}],
            "annotations": [{"id": 1, "image_id": 1, "category_id": 1, "bbox": [0, 0, 99, 99], "keypoints": [%2]}]})",
                       QString(names), QString(joints))
                .toUtf8();
        };
        const EvaluationInput input =
            inputOf(poses(R"("nose", "left_wrist", "right_knee")", "50,5,2, 90,50,2, 10,90,2"),
                    poses(R"("Left Wrist", "tail", "nose")", "90,50,2, 1,1,2, 50,5,2"), "coco");
        const Evaluation result = evaluate(input.clips, input.schema, {.task = Task::Pose, .rules = Rules::PoseTrack});
        QCOMPARE(result.value("AP"), 1.0);
        QCOMPARE(result.byClass.size(), 2);
        VERIFY_CONTAINS(result.notes.join(' '), "knee");
    }

    void tellsIntervalErrorsApart()
    {
        const EvaluationInput input = inputOf("1,10,29,2\n2,50,69,2\n3,100,119,2\n",
                                              "1,10,29,0.9\n1,10,29,0.8\n3,50,69,0.7\n3,115,140,0.6\n", "pku-mmd");
        const Evaluation result = evaluate(input.clips, input.schema,
                                           {.task = Task::Intervals, .rules = Rules::Standard, .listsMistakes = true});
        QCOMPARE(result.value("mAP@0.5"), 1 / 3.0);
        for (const MistakeKind kind : {MistakeKind::Repeat, MistakeKind::Class, MistakeKind::Time}) {
            QCOMPARE(std::ranges::count(result.mistakes, kind, &Mistake::kind), 1);
        }
    }
};

KINEMARK_SUITE(MetricsTest);

} // namespace kinemark::testing

#include "metrics_test.moc"
