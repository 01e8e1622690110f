#include "project/importing.h"
#include "project/opening.h"
#include "project/relinking.h"
#include "tests/project/sample_project.h"
#include "tests/support/harness.h"

namespace kinemark::testing {

class ClipsTest : public QObject {
    Q_OBJECT

private slots:
    void aVideoFindsItsProjectAndOpeningWritesNothing()
    {
        const SampleProject sample;
        QCOMPARE(must(openProjectOrVideo(sample.video, "lead")).project->path(), sample.path);
        const Opening sameStem = must(openProjectOrVideo(
            copyFile(casePath("12_vfr_offset.mkv"), sample.folder.filePath("work/clip.mkv")), "lead"));
        QVERIFY(sameStem.project->isDraft());
        QVERIFY(sameStem.intendedPath.endsWith("clip.mkv.kinemark"));
        QVERIFY(!QFileInfo::exists(sameStem.intendedPath));
    }

    void aFolderOfAnyNameMovesWhole()
    {
        const QTemporaryDir folder;
        const QString video = copyFile(casePath("11_路径 é/视频 100%.mp4"), folder.filePath("路径 é?%d/视频 100%.mp4"));
        Opening opening = must(openProjectOrVideo(video, "lead"));
        must(opening.project->saveAs(opening.intendedPath));
        must(importFiles(*opening.project, {.files = {casePath("11_路径 é/标注 #1.txt")}}));
        opening = {};
        QVERIFY(QDir(folder.path()).rename("路径 é?%d", "moved #2"));
        const auto project = must(Project::open(folder.filePath("moved #2/视频 100%.kinemark")));
        const Clip clip = project->catalog().clips.first();
        QCOMPARE(clip.name, "视频 100%");
        QVERIFY(QFileInfo::exists(clip.videoPath));
        QVERIFY(!must(project->annotations(clip.labels)).isEmpty());
    }

    void aMovedVideoIsFoundBesideTheProjectOrRelinked()
    {
        const SampleProject sample;
        const QString beside = copyFile(sample.video, sample.folder.filePath("work/videos/renamed.mp4"));
        const QString far = copyFile(sample.video, sample.folder.filePath("elsewhere/far.mp4"));
        QFile::remove(sample.video);
        QCOMPARE(must(openVideoOf(*sample.project, sample.clip))->facts().path, beside);
        QCOMPARE(sample.reopened()->catalog().clips.first().videoPath, beside);
        QFile::remove(beside);
        VERIFY_CONTAINS(messageOf(openVideoOf(*sample.project, sample.clip)), "relink");
        VERIFY_CONTAINS(messageOf(relinkClip(*sample.project, sample.clip, casePath("13_rotated.mp4"))),
                        "content differs");
        QStringList notes;
        QVERIFY(must(addVideos(*sample.project, {far}, notes)).isEmpty());
        QCOMPARE(sample.reopened()->catalog().clips.first().videoPath, far);
    }

    void aDifferentVideoUnderTheSameNameIsRefused()
    {
        const SampleProject sample;
        copyFile(casePath("13_rotated.mp4"), sample.video);
        VERIFY_CONTAINS(messageOf(openVideoOf(*sample.project, sample.clip)), "content differs");
        VERIFY_CONTAINS(messageOf(openProjectOrVideo(sample.video, "lead")), "content differs");
    }

    void aMendedImageFolderIsTakenOnlyOnTheUsersWord()
    {
        const SampleProject sample;
        const QString first = copyFile(casePath("14_images/8.png"), sample.folder.filePath("images/1.png"));
        const QString second = writeFile(sample.folder.filePath("images/2.png"), "broken");
        QStringList notes;
        const Clip clip = must(addVideos(*sample.project, {sample.folder.filePath("images")}, notes)).first();
        copyFile(casePath("14_images/9.png"), second);
        VERIFY_CONTAINS(messageOf(openVideoOf(*sample.project, clip)), "If you only replaced damaged ones");
        const QString third = copyFile(first, sample.folder.filePath("images/3.png"));
        QVERIFY(!relinkClip(*sample.project, clip, first));
        QFile::remove(third);
        must(relinkClip(*sample.project, clip, first));
        const auto reopened = sample.reopened();
        QVERIFY(openVideoOf(*reopened, reopened->catalog().clips.last()));
    }

    void aNameThatIsTakenGetsItsFolderInFront()
    {
        const SampleProject sample;
        QStringList notes;
        const QString second = copyFile(casePath("13_rotated.mp4"), sample.folder.filePath("east/clip.mp4"));
        QVERIFY(!addVideos(*sample.project, {second, casePath("02_gap.txt")}, notes));
        QCOMPARE(sample.reopened()->catalog().clips.size(), 1);
        const Clip added = must(addVideos(*sample.project, {second}, notes)).first();
        QCOMPARE(added.name, "east-clip");
        QCOMPARE(added.size, QSize(48, 96));
    }
};

KINEMARK_SUITE(ClipsTest);

} // namespace kinemark::testing

#include "clips_test.moc"
