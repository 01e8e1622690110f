#include "edit/action_edits.h"
#include "edit/box_edits.h"
#include "edit/detail_edits.h"
#include "edit/identity_edits.h"
#include "edit/pose_edits.h"
#include "formats/presets.h"
#include "project/cross_check.h"
#include "project/queries.h"
#include "project/setup.h"
#include "stats/counts.h"
#include "tests/project/sample_project.h"
#include "tests/support/hardship.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

namespace kinemark::testing {

class SchemaTest : public QObject {
    Q_OBJECT

    /// Person 1 on frames 0 to 9 with a pose and the third class, all accepted.
    struct Labelled : SampleProject {
        Schema schema = project->catalog().schema;

        Labelled()
        {
            schema.attributes = {
                {{1}, "team", AttributeOwner::Person, AttributeKind::Choice, {{{5}, "red"}, {{6}, "blue"}}}};
            must(save());
            edit(addPerson({}, walker, schema.labels.first().id, Frame{0}, {1, 1, 9, 9}));
            edit(setBox(labels(), walker, Frame{9}, {9, 1, 9, 9}));
            edit(setPose(labels(), walker, Frame{0}, poseAt(100)));
            edit(setTube(labels(), schema, walker, schema.classes[2].id, framesOf(0, 9)));
            edit(setAttributeValue(labels(), walker, schema.attributes.first(), "blue", {}));
            must(project->addUser("checker", "B", false));
            must(submitForReview(*project, {}));
            project->switchUser("checker");
            for (const ReviewItem& item : itemsOf(*project)) {
                must(scoreSample(*project, item, Score{10}));
            }
            project->switchUser("lead");
        }

        Result<> save() const { return project->changeSchema(Schema(project->catalog().schema), schema); }
        QString removals() const { return must(removalsUnder(*project, schema)).join(u'\n'); }
    };

private slots:
    void renamingAndAddingKeepTheDataAndItsApprovals()
    {
        Labelled sample;
        const Annotations before = sample.labels();
        sample.schema.classes[2].name = "sprinting";
        sample.schema.classes.move(2, 0);
        sample.schema.labels[0].name = "player";
        sample.schema.attributes[0].choices[1].name = "navy";
        sample.schema.skeletons[0].joints[0].name = "head";
        sample.schema.skeletons[0].joints.append({JointId::random(), "tail"});
        QCOMPARE(sample.removals(), "");
        must(sample.save());

        const auto reopened = sample.reopened();
        QCOMPARE(reopened->catalog().schema, sample.schema);
        QCOMPARE(must(reopened->annotations(sample.clip.labels)), before);
        QCOMPARE(sample.schema.attributes[0].shown(valueAt(before.find(walker)->header.attributes, {1}, Frame{3})),
                 "navy");
        QCOMPARE(statesIn(*reopened), QStringList(3, "accepted"));
        const std::vector<HistoryRow> history = must(historyOf(*reopened, {}));
        VERIFY_CONTAINS(history.front().title, "renamed the class “running-alone” to “sprinting”");
    }

    void detectionsFollowReorderedJointsAsPeopleDo()
    {
        Labelled sample;
        const Detection loose{{7}, {}, poseAt(100), sample.schema.labels.first().id};
        sample.edit(Change{.title = "Add", .detections = {.after = {loose}}});
        Skeleton& skeleton = sample.schema.skeletons.first();
        skeleton = skeleton.rearranged({1, 2, 0, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13});
        must(sample.save());
        QCOMPARE(sample.labels().detections.first().pose.at(0), poseAt(100).at(1));
        QCOMPARE(sample.labels().detections.first().pose, sample.labels().find(walker)->poseAt(Frame{0}));
    }

    void deletingSaysWhatWouldGoAndRemovesJustThat()
    {
        Labelled sample;
        sample.edit(setBox(sample.labels(), walker, Frame{5}, {7, 1, 9, 9}));
        sample.schema.classes.removeAt(2);
        sample.schema.attributes[0].choices.removeLast();
        sample.schema.skeletons[0] = sample.schema.skeletons[0].rearranged({13, 1});
        for (const char* line : {"actions of the class “running-alone”: 1", "positions of the joint “nose”: 1",
                                 "values of the attribute “team”: 1", "in 1 clip: clip"}) {
            VERIFY_CONTAINS(sample.removals(), line);
        }
        QCOMPARE(sample.labels().actions.size(), 1);

        must(sample.save());
        const Annotations left = must(sample.reopened()->annotations(sample.clip.labels));
        QCOMPARE(left, sample.labels());
        QVERIFY(left.actions.isEmpty() && left.find(walker)->header.attributes.isEmpty());
        QCOMPARE(left.find(walker)->poseAt(Frame{0}), (Pose{{poseAt(100).at(13), poseAt(100).at(1)}}));
        QCOMPARE(countsOf(left).boxes, 10);
        QVERIFY(!sample.project->nextUndo(sample.clip.labels));
    }

    void anotherSkeletonTakesTheJointsByName()
    {
        Labelled sample;
        sample.schema.skeletons.append(standardSkeletons().at(1));
        sample.schema.labels[0].skeleton = sample.schema.skeletons.last().id;
        QCOMPARE(sample.removals(), "positions of the joint “chest”: 1\nin 1 clip: clip");
        must(sample.save());
        const Pose pose = sample.labels().find(walker)->poseAt(Frame{0}).value();
        QCOMPARE(pose.at(5), poseAt(100).at(5));
        QCOMPARE(pose.at(6), poseAt(100).at(2));
        QVERIFY(!pose.at(1).isPlaced());
    }

    void badSchemasAndStaleProgramsAreRefused()
    {
        Labelled sample;
        const auto other = sample.reopened();
        const Schema old = sample.schema;
        sample.schema.classes[0].name = "Riding";
        VERIFY_CONTAINS(messageOf(sample.save()), "Two of the classes are named “riding”");
        sample.schema.classes.removeFirst();
        sample.project->switchUser("checker");
        VERIFY_CONTAINS(messageOf(sample.save()), "Only a lead");
        sample.project->switchUser("lead");
        must(sample.save());
        VERIFY_CONTAINS(messageOf(other->submit(sample.clip.labels, addInterval(old, ActionId::random(),
                                                                                old.classes[0].id, framesOf(0, 1)))),
                        "changed the schema");
        VERIFY_CONTAINS(messageOf(other->changeSchema(old, old)), "changed the schema meanwhile");
    }

    void aSplitLetsNobodyScoreTheirOwnBoxes()
    {
        const Labelled sample;
        sample.project->switchUser("checker");
        sample.edit(splitPerson(sample.labels(), walker, Frame{5}, {2}));
        must(submitForReview(*sample.project, {}));
        const auto items = itemsOf(*sample.project);
        const auto tail =
            std::ranges::find(items, PersonNumber{2}, [](const ReviewItem& item) { return item.sample.person; });
        QCOMPARE(tail->standing.authorGroups(), (QStringList{"B", "A"}));
    }

    void theHistorySaysWhoChangedWhatAndWhere()
    {
        const Labelled sample;
        sample.project->switchUser("checker");
        sample.edit(setBox(sample.labels(), walker, Frame{9}, {3, 1, 9, 9}));
        must(sample.project->changeTags({sample.clip.id}, {"night", "it's 100%"}, {}));
        QCOMPARE(sample.reopened()->catalog().clips.first().tags, (QStringList{"it's 100%", "night"}));
        QCOMPARE(must(historyOf(*sample.project, {.text = "100%"})).size(), 1U);
        const auto rows = must(historyOf(*sample.project, {.user = must(sample.project->user()).id, .text = "BOX of"}));
        QCOMPARE(rows.size(), 1U);
        QCOMPARE(rows[0].title, "Place the box of person 1");
        QCOMPARE(rows[0].person, walker);
        QCOMPARE(rows[0].frame, Frame{1});
    }

    void aProjectOfFormat1OpensWhole_data()
    {
        QTest::addColumn<bool>("isReadOnly");
        QTest::newRow("writable") << false;
        QTest::newRow("read-only") << true;
    }

    void aProjectOfFormat1OpensWhole()
    {
        QFETCH(bool, isReadOnly);
        const QTemporaryDir folder;
        const QByteArray original = contentOf(casePath("format1.kinemark"));
        const QString path = writeFile(folder.filePath("old.kinemark"), original);
        QFile::setPermissions(folder.path(), QFile::Permissions(0x7755));
        const auto restore = isReadOnly ? std::optional(makeReadOnly(path)) : std::nullopt;

        const auto project = must(Project::open(path));
        const Clip clip = project->catalog().clips.first();
        const Annotations labels = must(project->annotations(clip.labels));
        const Skeleton& skeleton = project->catalog().schema.skeletonOf(labels.find(walker)->header.label);
        QCOMPARE(skeleton.joints, hieve().skeletons.first().joints);
        QCOMPARE(skeleton.bones, hieve().skeletons.first().bones);
        QCOMPARE(labels.find(walker)->poseAt(Frame{5}), poseAt(20));
        QCOMPARE(countsOf(labels).boxes, 15);
        QCOMPARE(project->catalog().schema.nameOf(labels.actionsOf(walker).at(0)->actionClass), "running-alone");
        QCOMPARE(must(project->annotations(clip.predictions.first().id)).tracks.size(), 2);
        QCOMPARE(statesIn(*project), QStringList{"returned"} + QStringList(4, "accepted"));
        QCOMPARE(must(historyOf(*project, {})).size(), 9U);

        project->switchUser("lead");
        QCOMPARE(project->submit(clip.labels, must(deletePerson(labels, walker))).has_value(), !isReadOnly);
        QCOMPARE(contentOf(path) == original, isReadOnly);
    }
};

KINEMARK_SUITE(SchemaTest);

} // namespace kinemark::testing

#include "schema_test.moc"
