#include "demo/demo_project.h"
#include "edit/box_edits.h"
#include "formats/presets.h"
#include "model/schema_json.h"
#include "project/cross_check.h"
#include "project/exporting.h"
#include "project/importing.h"
#include "project/opening.h"
#include "tests/project/sample_project.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

#include <rapidcheck.h>

namespace kinemark::testing {

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    void presetsHaveTheirDataSetsClasses()
    {
        QCOMPARE(hieve().skeletons.first().joints.size(), 14);
        QCOMPARE(hieve().skeletons.first().joints[2].name, "right shoulder");
        QCOMPARE(hieve().skeletons.first().joints[2].mirror, 5);
        QCOMPARE(hieve().classes.size(), 14);
        QCOMPARE(must(presetSchema("pku-mmd")).classes.size(), 51);
        const Schema sports = must(presetSchema("multisports"));
        QCOMPARE(sports.classes.size(), 66);
        QCOMPARE(sports.classes[51].fullName(), "basketball 3-point shot");
        QCOMPARE(must(schemaFromJson(toJson(sports))), sports);
    }

    void theFileAlwaysHoldsWhatIsInMemoryAndUndoEmptiesIt()
    {
        const SampleProject sample;
        const LayerId layer = sample.clip.labels;
        QVERIFY(rc::check([&] {
            for (int step = 0; step < 8; ++step) {
                if (const auto change = anyEdit(sample.labels(), sample.project->catalog().schema)) {
                    must(sample.project->submit(layer, *change));
                }
            }
            RC_ASSERT((must(sample.reopened()->annotations(layer)) == sample.labels()));
        }));
        const Annotations last = sample.labels();
        QVERIFY(!last.isEmpty());
        while (sample.project->nextUndo(layer)) {
            must(sample.project->undo(layer));
        }
        QVERIFY(must(sample.reopened()->annotations(layer)).isEmpty());
        while (sample.project->nextRedo(layer)) {
            must(sample.project->redo(layer));
        }
        QCOMPARE(must(sample.reopened()->annotations(layer)), last);
    }

    void aSecondProgramIsNeverOverwritten()
    {
        const SampleProject sample;
        const LayerId layer = sample.clip.labels;
        must(sample.project->submit(layer, addPerson({}, walker, {}, Frame{0}, {1, 1, 9, 9})));
        const auto other = sample.reopened();
        const Annotations seen = must(other->annotations(layer));
        must(sample.project->submit(layer, must(setBox(seen, walker, Frame{0}, {2, 1, 9, 9}))));
        VERIFY_CONTAINS(messageOf(other->submit(layer, must(setBox(seen, walker, Frame{0}, {3, 1, 9, 9})))),
                        "Another program");
        must(other->submit(layer, must(setBox(seen, walker, Frame{5}, {4, 1, 9, 9}))));
        QVERIFY(sample.project->takeOutsideChange());
        must(sample.project->refresh());
        QCOMPARE(xOf(sample.labels(), 0), 2.0);
        QCOMPARE(xOf(sample.labels(), 5), 4.0);
    }

    void whatIsNoProjectIsRefusedAndLeftAlone_data()
    {
        const SampleProject sample;
        const QByteArray whole = contentOf(sample.path);
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << QByteArray() << "not a Kinemark project";
        QTest::newRow("text") << QByteArray(500, 'x') << "not a Kinemark project";
        // SQLite's header has the user version at byte 60 and the application id at 68.
        QTest::newRow("another database") << QByteArray(whole).replace(68, 4, "Else") << "not a Kinemark project";
        QTest::newRow("newer") << QByteArray(whole).replace(63, 1, "c") << "newer Kinemark (project format 99";
        QTest::newRow("cut off") << whole.left(6000) << "is damaged";
    }
    void whatIsNoProjectIsRefusedAndLeftAlone()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("bad.kinemark"), content);
        VERIFY_CONTAINS(messageOf(openProjectOrVideo(path, "lead")), message);
        VERIFY_CONTAINS(messageOf(Project::open(path)), path);
        QCOMPARE(contentOf(path), content);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 1);
    }

    void anImportIsAllOrNothingAndOneUndoStep()
    {
        const SampleProject sample;
        VERIFY_CONTAINS(messageOf(importFiles(*sample.project,
                                              {.files = {casePath("02_gap.txt"), casePath("08_fraction_id.txt")}})),
                        "Nothing was imported");
        QVERIFY(must(sample.reopened()->annotations(sample.clip.labels)).isEmpty());
        must(importFiles(*sample.project, {.files = {casePath("02_gap.txt"), casePath("01_first_last.txt")}}));
        QCOMPARE(sample.labels().tracks.size(), 3);
        must(sample.project->undo(sample.clip.labels));
        QVERIFY(sample.labels().isEmpty());
    }

    void anImportKeepsWhatIsThereAndDoublesNothing()
    {
        const SampleProject sample;
        const auto notesOf = [&](const QString& name) {
            return must(importFiles(*sample.project, {.files = {casePath(name)}})).notes.join(u' ');
        };
        QCOMPARE(notesOf("02_gap.txt"), "");
        VERIFY_CONTAINS(notesOf("02_gap.txt"), "already in the clip");
        VERIFY_CONTAINS(notesOf("08_float_ids.txt"), "3 → 4");
        QCOMPARE(countsOf(sample.labels()).boxes, 6);
        must(importFiles(*sample.project, {.files = {casePath("01_first_last.txt")}, .predictions = "model"}));
        QCOMPARE(countsOf(sample.labels()).boxes, 6);
        const auto reopened = sample.reopened();
        QCOMPARE(must(reopened->annotations(reopened->catalog().clips.first().predictions.first().id)).tracks.size(),
                 2);
    }

    void importingAgainAfterAnEditKeepsTheEditAndDoublesNobody()
    {
        const SampleProject sample;
        const ImportRequest request{.files = {casePath("02_gap.txt")}};
        must(importFiles(*sample.project, request));
        const Track person = sample.labels().tracks.first();
        must(sample.project->submit(sample.clip.labels,
                                    must(setBox(sample.labels(), person.id, person.span().first, {1, 2, 3, 4}))));
        const Annotations edited = sample.labels();
        VERIFY_CONTAINS(must(importFiles(*sample.project, request)).notes.join(u' '), "differ from the file in places");
        QCOMPARE(sample.labels(), edited);
    }

    void anExportNeverReplacesAProjectOrAVideo()
    {
        const SampleProject sample;
        VERIFY_CONTAINS(messageOf(exportClips(*sample.project, {sample.path, "mot"})), "is a project");
        VERIFY_CONTAINS(messageOf(exportClips(*sample.project, {sample.video, "mot"})), "is a video");
        const QString earlier = copyFile(casePath("02_gap.txt"), sample.folder.filePath("out.txt"));
        must(exportClips(*sample.project, {earlier, "mot"}));
        QCOMPARE(contentOf(earlier), "");
    }

    void anUndoneEditMakesNobodyAnAuthor()
    {
        const SampleProject sample;
        Project& project = *sample.project;
        must(project.submit(sample.clip.labels, addPerson({}, walker, {}, Frame{0}, {1, 1, 9, 9})));
        must(project.addUser("checker", "b", false));
        project.switchUser("Checker");
        QVERIFY(!project.nextUndo(sample.clip.labels));
        VERIFY_CONTAINS(messageOf(project.addUser("third", "C", false)), "Only a lead");
        must(project.submit(sample.clip.labels, must(setBox(sample.labels(), walker, Frame{0}, {2, 1, 9, 9}))));
        must(project.undo(sample.clip.labels));
        project.switchUser("lead");
        VERIFY_CONTAINS(messageOf(project.addUser("lead", "B", true)), "already worked");
        QCOMPARE(must(submitForReview(project, {})).submitted, 2);
        const ReviewItem seen = itemsOf(project).front();
        project.switchUser("checker");
        QCOMPARE(must(scoreSample(project, seen, Score{9})).state, ReviewState::Accepted);
        must(project.submit(sample.clip.labels, must(setBox(sample.labels(), walker, Frame{0}, {2, 1, 9, 9}))));
        VERIFY_CONTAINS(messageOf(scoreSample(project, seen, Score{9})), "just been edited");
    }

    void theDemoHasEverythingButOnePerson()
    {
        const QTemporaryDir folder;
        const auto project =
            must(openProjectOrVideo(must(demo::ensureProject(folder.path(), "visitor")), "visitor")).project;
        const Clip clip = project->catalog().clips.first();
        VERIFY_CONTAINS(project->catalog().notice, "Synthetic");
        const Annotations labels = must(project->annotations(clip.labels));
        const Counts counts = countsOf(labels);
        QCOMPARE(counts.tracks, demo::trueLabels(hieve()).tracks.size() - 1);
        QCOMPARE(counts.poses, counts.boxes);
        QVERIFY(counts.invisibleBoxes > 0 && counts.tubes > 0 && counts.intervals > 0);
        QCOMPARE(labels.find(PersonNumber{4})->boxes.runs().size(), 2U);
        const auto rows = itemsOf(*project);
        QVERIFY(!rows.empty());
        QVERIFY(std::ranges::all_of(rows, [&](const ReviewItem& item) {
            return mayScore(item, must(project->user()), project->catalog()).has_value();
        }));
    }
};

KINEMARK_SUITE(ProjectTest);

} // namespace kinemark::testing

#include "project_test.moc"
