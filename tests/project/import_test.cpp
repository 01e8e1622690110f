#include "edit/box_edits.h"
#include "project/attaching.h"
#include "project/exporting.h"
#include "project/importing.h"
#include "tests/project/sample_project.h"
#include "tests/support/label_files.h"

namespace kinemark::testing {

class ImportTest : public QObject {
    Q_OBJECT

    /// Gives the notes.
    static QString takeIn(const SampleProject& sample, const QString& path)
    {
        return must(importFiles(*sample.project, {.files = {path}})).notes.join(u' ');
    }

private slots:
    void aListOfNamesJoinsTheSchemaUnlessItIsGarbled()
    {
        const SampleProject sample;
        VERIFY_CONTAINS(messageOf(importFiles(*sample.project, {.files = {casePath("10_labels_gbk.txt")}})),
                        "10_labels_gbk.txt:1: this line is not in UTF-8. Save the file as UTF-8");
        QCOMPARE(sample.reopened()->catalog().schema.classes.size(), 14);
        takeIn(sample, casePath("10_labels_utf8_bom.txt"));
        takeIn(sample, casePath("10_labels_utf8_bom.txt"));
        const QList<ActionClass> added = sample.reopened()->catalog().schema.classes.mid(14);
        QCOMPARE(added.size(), 2);
        QCOMPARE(added[0].name + added[1].name, "行走跌倒");
    }

    void jointsAndClassesAreMatchedByName()
    {
        const SampleProject sample;
        const Schema before = sample.project->catalog().schema;
        takeIn(sample, casePath("06_visibility.json"));
        takeIn(sample, casePath("16_action_dense.xml"));
        QCOMPARE(sample.project->catalog().schema.classes, before.classes);
        QCOMPARE(sample.project->catalog().schema.skeletons, before.skeletons);
        QCOMPARE(sample.labels().detections.first().pose.at(2).point(), QPointF(16, 13));
    }

    void anImportThroughAProjectIsExportedAsByItself_data()
    {
        QTest::addColumn<QString>("format");
        QTest::newRow("01_first_last.txt") << "mot";
        QTest::newRow("pickles/tubes.pkl") << "csv";
        QTest::newRow("pickles/frames.pkl") << "multisports";
    }

    void anImportThroughAProjectIsExportedAsByItself()
    {
        QFETCH(QString, format);
        const QTemporaryDir folder;
        const QString path = casePath(QTest::currentDataTag());
        const auto project = must(Project::draft("multisports", "lead"));
        must(project->saveAs(folder.filePath("a.kinemark")));
        must(importFiles(*project, {.files = {path}}));
        must(exportClips(*must(Project::open(project->path())), {folder.filePath("out"), format}));
        QCOMPARE(contentOf(folder.filePath("out")), written(format, readFile(path)).bytes);
    }

    void anImportBeyondItsLimitIsRefusedWhole()
    {
        const SampleProject sample;
        const QStringList files{writeFile(sample.folder.filePath("a.txt"), "1,1,5,5,9,9\n2,1,5,5,9,9\n"),
                                writeFile(sample.folder.filePath("b.txt"), "1,2,5,5,8,8\n")};
        VERIFY_CONTAINS(messageOf(importFiles(*sample.project, {.files = files, .mostShapes = 2})),
                        "b.txt: with this file there are more than the limit of 2");
        QVERIFY(sample.labels().isEmpty());
        QCOMPARE(must(importFiles(*sample.project, {.files = files, .mostShapes = 3})).counts.boxes, 3);
    }

    void aFileBesideAVideoGoesToItsClipWhicheverIsOpen()
    {
        const SampleProject sample;
        const ClipId open = sample.project->catalog().clips.first().id;
        const QTemporaryDir other;
        QVERIFY(QFile::copy(casePath("13_rotated.mp4"), other.filePath("street.mp4")));
        QStringList notes;
        const Clip street = must(addVideos(*sample.project, {other.filePath("street.mp4")}, notes)).first();
        must(importFiles(*sample.project,
                         {.files = {writeFile(other.filePath("gt.txt"), "1,1,5,5,9,9\n")}, .usualClip = open}));
        QVERIFY(sample.labels().isEmpty());
        QCOMPARE(must(sample.project->annotations(street.labels)).tracks.size(), 1);
    }

    void boxesBeyondThePictureAreNoted()
    {
        const SampleProject sample;
        VERIFY_CONTAINS(takeIn(sample, writeFile(sample.folder.filePath("far.txt"), "1,1,5,5,9,9\n1,2,900,5,9,9\n")),
                        ": 1 of 2.");
        QVERIFY(!takeIn(sample, writeFile(sample.folder.filePath("near.txt"), "1,3,-5,5,9,9\n")).contains("outside"));
    }

    void misnamedPredictionsMakeNoClip()
    {
        const SampleProject sample;
        const QString stray = writeFile(sample.folder.filePath("run/clop.txt"), "1,1,5,5,9,9\n");
        const ImportRequest request{.files = {QFileInfo(stray).path()}, .predictions = "model"};
        VERIFY_CONTAINS(messageOf(importFiles(*sample.project, request)), "no clip named clop");
        copyFile(stray, sample.folder.filePath("run/clip.txt"));
        VERIFY_CONTAINS(must(importFiles(*sample.project, request)).notes.join(u' '), "left out: 1 (clop)");
        QCOMPARE(sample.project->catalog().clips.size(), 1);
        QCOMPARE(sample.project->catalog().clips.first().predictions.size(), 1);
    }

    void anImportSaysWhereItGoes()
    {
        const SampleProject sample;
        const QString file = writeFile(sample.folder.filePath("rows.txt"), "1,1,5,5,9,9\n");
        const QString clip = sample.project->catalog().clips.first().name;
        QCOMPARE(must(prepareImport(*sample.project, {.files = {file}, .predictions = "model"})).receipt(),
                 "Imported 1 person, 1 box for the clip “" + clip + "”, as the predictions “model”.");
        takeIn(sample, file);
        QCOMPARE(must(prepareImport(*sample.project, {.files = {file}})).receipt(),
                 "Nothing new for the clip “" + clip + "”.");
    }

    void aPresetsClassesStayOutOfAnImportedList()
    {
        const SampleProject sample;
        takeIn(sample, casePath("pickles/truth-numpy2-protocol5.pkl"));
        must(exportClips(*sample.project, {sample.folder.filePath("out"), "multisports"}));
        QCOMPARE(readFile(sample.folder.filePath("out")).schema.classes.size(), 2);
    }

    void everyKindOfRowIsStored()
    {
        const SampleProject sample;
        takeIn(sample, casePath("06_visibility.json"));
        takeIn(sample, writeFile(sample.folder.filePath("clip.json"),
                                 R"({"results":{"clip":[{"segment":[0.09,0.47],"label":"riding","score":0.3}]}})"));
        takeIn(
            sample,
            writeFile(
                sample.folder.filePath("poses.json"),
                R"([{"image_id":"3.jpg","idx":1,"keypoints":[1,2,0.5]},{"image_id":"3.jpg","keypoints":[1,2,0.25]}])"));
        QCOMPARE(sample.labels().actions.first().frames, framesOf(2, 11));
        QCOMPARE(must(sample.reopened()->annotations(sample.clip.labels)), sample.labels());
    }

    void aFolderIsMatchedByNameAndUndoneWhole()
    {
        const SampleProject sample;
        const Catalog before = sample.project->catalog();
        writeFile(sample.folder.filePath("set/Label/clip.txt"), "2,3,9,2\n40,10,12,2\n");
        writeFile(sample.folder.filePath("set/Label/0002-L.txt"), "1,100,200,2\n");
        writeFile(sample.folder.filePath("set/Split/cross-view.txt"),
                  "Training videos: \nclip, \nValidataion videos: \n0002-L, 0009-R\n");
        writeFile(sample.folder.filePath("set/README.txt"), "Read this first.\n");
        const QString notes = takeIn(sample, sample.folder.filePath("set"));
        VERIFY_CONTAINS(notes, "README.txt");
        VERIFY_CONTAINS(notes, "not clips of the project: 1 (0009-R)");
        const Catalog imported = sample.reopened()->catalog();
        QCOMPARE(imported.clips.first().tags, QStringList{"cross-view-train"});
        QCOMPARE(imported.schema.nameOf(sample.labels().actions.first().actionClass), "brushing hair");
        QVERIFY(!must(imported.clipNamed("0002-L")).hasVideo());

        must(exportClips(*sample.project, {sample.folder.filePath("out"), "pku-mmd"}));
        QCOMPARE(contentOf(sample.folder.filePath("out/0002-L.txt")), "1,100,200,2\n");
        VERIFY_CONTAINS(contentOf(sample.folder.filePath("out/cross-view.txt")), "videos: \n0002-L");

        must(sample.project->undo(sample.clip.labels));
        QCOMPARE(sample.reopened()->catalog().clips, before.clips);
        QCOMPARE(sample.reopened()->catalog().schema, before.schema);
        QVERIFY(sample.labels().isEmpty());
        must(sample.project->redo(sample.clip.labels));
        QCOMPARE(sample.reopened()->catalog().clips, imported.clips);
    }

    void sequenceFoldersBringTheirImagesAndDetections()
    {
        const SampleProject sample;
        const QDir sequence(sample.folder.filePath("labels/MOT-01"));
        for (const QString& name : QDir(casePath("14_images")).entryList(QDir::Files)) {
            copyFile(casePath("14_images/" + name), sequence.filePath("img1/" + name));
        }
        writeFile(sequence.filePath("seqinfo.ini"), "[Sequence]\nname=MOT-01\nimDir=img1\nframeRate=10\nseqLength=4\n");
        const QByteArray truth = "3,1,1,2,3,4,0,7,0.5\n";
        writeFile(sequence.filePath("gt/gt.txt"), truth);
        writeFile(sequence.filePath("det/det.txt"), "1,-1,1,2,3,4,0.9,-1,-1,-1\n");
        QDir::setCurrent(sample.folder.path());
        takeIn(sample, "labels");
        QDir::setCurrent(QDir::tempPath());
        const Clip clip = must(sample.project->catalog().clipNamed("MOT-01"));
        QCOMPARE(clip.frameCount, 4);
        QCOMPARE(clip.predictions.first().name, "det");
        must(exportClips(*sample.project, {sample.folder.filePath("out"), "mot-sequences"}));
        QCOMPARE(contentOf(sample.folder.filePath("out/MOT-01/gt/gt.txt")), truth);
        // Case 14: the third image is 10.png, whatever its name says.
        must(exportClips(*sample.project, {sample.folder.filePath("coco.json"), "coco", clip.id}));
        VERIFY_CONTAINS(contentOf(sample.folder.filePath("coco.json")), R"("id":3,"file_name":"10.png")");
        must(importFiles(
            *sample.project,
            {.files = {sample.folder.filePath("coco.json")}, .clip = clip.id, .mode = ImportMode::Replace}));
        QCOMPARE(must(sample.project->annotations(clip.labels)).span(), framesOf(2, 2));
    }

    void labelsWaitForTheirVideoAndAreFittedToIt()
    {
        const SampleProject sample;
        const QByteArray row = "13_rotated,0.4,0.25,0.5,0.5,0.75,3,1\n";
        takeIn(sample, writeFile(sample.folder.filePath("ava.csv"), row));
        QStringList notes;
        must(addVideos(*sample.project, {casePath("13_rotated.mp4")}, notes));
        QCOMPARE(sample.project->catalog().clips.size(), 2);
        const Clip clip = sample.project->catalog().clips.last();
        QCOMPARE(must(sample.reopened()->annotations(clip.labels)).tracks.first().boxes.at(Frame{10}),
                 (Box{12, 48, 12, 24}));
        must(exportClips(*sample.project, {sample.folder.filePath("out"), "ava"}));
        QCOMPARE(contentOf(sample.folder.filePath("out")), row);
        must(exportClips(*sample.project, {sample.folder.filePath("out"), "coco", clip.id}));
        VERIFY_CONTAINS(contentOf(sample.folder.filePath("out")), R"("width":48,"height":96)");
    }

    void secondsFollowAVariableRate()
    {
        const SampleProject sample;
        takeIn(sample, writeFile(sample.folder.filePath("a.json"),
                                 R"({"results":{"x":[{"segment":[0.4,0.52],"label":"a"}]}})"));
        const Clip clip = sample.project->catalog().clips.last();
        must(attachVideo(*sample.project, clip, casePath("12_vfr_offset.mkv")));
        QCOMPARE(must(sample.project->annotations(clip.labels)).actions.first().frames, framesOf(10, 10));
    }

    void laterWorkKeepsAnImportFromBeingUndoneUnderIt()
    {
        const SampleProject sample;
        takeIn(sample, writeFile(sample.folder.filePath("two.csv"),
                                 "clip,kind,frame,last_frame,action\nclip,interval,1,2,a\nother,interval,1,2,a\n"));
        const LayerId other = sample.project->catalog().clips.last().labels;
        must(sample.project->submit(other, addPerson({}, walker, {}, Frame{0}, {1, 1, 9, 9})));
        VERIFY_CONTAINS(messageOf(sample.project->undo(sample.clip.labels)), "\"other\", which has been changed since");
        QCOMPARE(sample.labels().actions.size(), 1);
    }

    void aClipsNameCannotLeadOutOfTheExportsFolder()
    {
        const SampleProject sample;
        takeIn(sample,
               writeFile(sample.folder.filePath("a.json"), R"({"results":{"../up":[{"segment":[0,1],"label":"a"}]}})"));
        must(exportClips(*sample.project, {sample.folder.filePath("out"), "pku-mmd"}));
        QCOMPARE(QDir(sample.folder.filePath("out")).entryList(QDir::Files | QDir::Hidden),
                 (QStringList{".._up.txt", "clip.txt"}));
    }
};

KINEMARK_SUITE(ImportTest);

} // namespace kinemark::testing

#include "import_test.moc"
