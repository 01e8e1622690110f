#include "edit/action_edits.h"
#include "formats/kinect_skeletons.h"
#include "project/aligning.h"
#include "project/checking.h"
#include "project/cross_check.h"
#include "project/importing.h"
#include "project/streams.h"
#include "review/risk.h"
#include "tests/project/sample_project.h"
#include "tests/support/command_line.h"
#include "tests/support/label_files.h"
#include "tests/support/rig_folder.h"
#include "tests/support/scenes.h"
#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

namespace kinemark::testing {

class RecordingsTest : public QObject {
    Q_OBJECT

    RigFolder m_rig;
    std::unique_ptr<Project> m_project;

    TransferSummary importRig() { return must(importFiles(*m_project, {.files = {m_rig.path}})); }
    Clip clip(const QString& name) const { return must(m_project->catalog().clipNamed(name)); }

    int offsetOfView(const QString& name)
    {
        const Recording views = must(recordingOf(*m_project, clip(name)));
        return offsetOf(views.at(placeAmong(clip(name).id, views)), views[referencePlace(views)]).frames;
    }

    static QStringList summaryOf(const Project& project)
    {
        QStringList lines;
        for (const Clip& clip : project.catalog().clips) {
            QStringList parts{clip.name, clip.view.recording, toText(clip.frameCount)};
            parts += QStringList(clip.hasVideo() ? 1 : 0, "video");
            std::ranges::for_each(clip.view.streams,
                                  [&](const Stream& stream) { parts.append(keywordOf(stream.kind)); });
            lines.append((parts + clip.tags).join(u' '));
        }
        lines.sort();
        return lines;
    }

private slots:
    void init()
    {
        m_project.reset();
        QFile::remove(m_rig.project);
        m_project = must(Project::draft("pku-mmd", "lead"));
        must(m_project->saveAs(m_rig.project));
    }

    void aFolderBringsVideosStreamsLabelsAndSplitsAsOneStep()
    {
        const QString notes = importRig().notes.join(u'\n');
        VERIFY_CONTAINS(notes, "DEPTH_PNG/0002-L\" is shorter than its clip \"0002-L\": it covers 50 of 60 frames");
        const QStringList expected{"0002-L 0002 60 video depth cross-view-train",
                                   "0002-M 0002 60 video depth infrared skeleton cross-view-test",
                                   "0002-R 0002 25 video cross-view-train", "0003-M  40 skeleton cross-view-test"};
        QCOMPARE(summaryOf(*must(Project::open(m_rig.project))), expected);
        QCOMPARE(offsetOfView("0002-L"), 10);
        QVERIFY(!clip("0002-R").view.alignment);
        QCOMPARE(importRig().counts.poses, 0);
        must(m_project->undo(clip("0002-M").labels));
        QCOMPARE(summaryOf(*m_project), QStringList());
        must(m_project->redo({}));
        QCOMPARE(summaryOf(*m_project), expected);
    }

    void footageThatComesAfterTheLabelsJoinsThem()
    {
        must(importFiles(*m_project, {.files = {m_rig.path + "/Label"}}));
        const QStringList before = summaryOf(*m_project);
        QCOMPARE(before, (QStringList{"0002-L 0002 56", "0002-M 0002 46"}));
        importRig();
        QCOMPARE(summaryOf(*m_project).first(), "0002-L 0002 60 video depth cross-view-train");
        QCOMPARE(offsetOfView("0002-L"), 10);
        must(m_project->undo(clip("0002-M").labels));
        QCOMPARE(summaryOf(*m_project), before);
    }

    void aMovedFolderThatComesAgainRelinksAndLeavesCorrections()
    {
        const RigFolder own;
        QCOMPARE(cli({"new", own.project, own.path}).status, 0);
        QCOMPARE(must(Project::open(own.project))->catalog().schema.name, "PKU-MMD");
        cli({"import", own.project, writeFile(own.parent.filePath("0002-L.txt"), "7,20,30,2\n"), "--replace"});
        QDir().rename(own.path, own.path + "2");
        VERIFY_CONTAINS(cli({"views", own.project, "list"}).errors, "The depth stream of \"0002-M\" is not at");
        VERIFY_CONTAINS(cli({"add", own.project, own.path + "2"}).errors, "found again: 3");
        QCOMPARE(json({"stats", own.project})["intervals"].toInt(), 3);
        VERIFY_CONTAINS(json({"views", own.project, "list"})[0]["video"].toString(), "PKU2/");
    }

    void replacingWithASkeletonFileKeepsTheLabels()
    {
        importRig();
        must(importFiles(*m_project,
                         {.files = {m_rig.path + "/Data/SKELETON/0002-M.txt"}, .mode = ImportMode::Replace}));
        QCOMPARE(must(m_project->annotations(clip("0002-M").labels)).actions.size(), 2);
    }

    void filesAddedOneByOneAreGroupedUnlessTheUserPartedThem()
    {
        QStringList notes;
        const QString data = m_rig.path + "/Data/";
        QCOMPARE(
            must(addVideos(*m_project,
                           {data + "0002-M-depth.mkv", data + "RGB_VIDEO/0002-L.mp4", data + "RGB_VIDEO/0002-M.mp4"},
                           notes))
                .size(),
            2);
        QCOMPARE(summaryOf(*m_project), (QStringList{"0002-L 0002 60 video", "0002-M 0002 60 video depth"}));
        must(groupClips(*m_project, {}, {clip("0002-L").id}));
        must(importFiles(*m_project, {.files = {m_rig.path + "/Label"}}));
        QCOMPARE(summaryOf(*m_project), (QStringList{"0002-L  60 video", "0002-M  60 video depth"}));
        QCOMPARE(must(groupClipsByName(*m_project)), 1);
    }

    void copyingNeedsOffsetsAndIsOneUndoStep()
    {
        importRig();
        VERIFY_CONTAINS(messageOf(copyToOtherViews(*m_project, clip("0002-M"), {}, Counterpart::Stays)),
                        "\"0002-R\" has no offset yet");
        QCOMPARE(cli({"--user", "lead", "views", m_rig.project, "match", "0002-R:2", "0002-M:10"}).status, 0);
        must(m_project->refresh());
        QCOMPARE(must(copyToOtherViews(*m_project, clip("0002-M"), {}, Counterpart::Stays)),
                 (QStringList{"0002-L: 2 there already.", "0002-R: 2 added."}));
        const Annotations right = must(m_project->annotations(clip("0002-R").labels));
        QCOMPARE(right.actionsOf({}).back()->frames, framesOf(12, 19));
        QVERIFY(must(checkProject(*m_project, {})).empty());
        must(m_project->undo(clip("0002-M").labels));
        QVERIFY(must(m_project->annotations(clip("0002-R").labels)).isEmpty());
    }

    void aDifferenceBetweenViewsLeadsTheReviewQueue()
    {
        importRig();
        const Clip left = clip("0002-L");
        const Annotations labels = must(m_project->annotations(left.labels));
        must(m_project->submit(left.labels, must(moveAction(labels, m_project->catalog().schema,
                                                            labels.actionsOf({}).back()->id, framesOf(40, 43)))));
        QCOMPARE(must(submitForReview(*m_project, left.id)).findings, 1);
        for (const ReviewItem& item : itemsOf(*m_project)) {
            if (item.clip == left.id) {
                QCOMPARE(item.standing.request()->risk >= notableRisk, item.sample.frames == framesOf(40, 43));
            }
        }
        QCOMPARE(json({"check", m_rig.project, "--clip", "0002-L"})[0]["rule"].toString(), "view-boundary");
        QCOMPARE(cli({"check", m_rig.project, "--clip", "0002-L", "--tolerance", "15"}).status, 0);
        cli({"--user", "lead", "review", m_rig.project, "policy", "--view-tolerance", "15"});
        QCOMPARE(cli({"check", m_rig.project, "--clip", "0002-L"}).status, 0);
    }

    void anotherProgramsOffsetIsNeverOverwritten()
    {
        importRig();
        const Clip stale = clip("0002-L");
        const Recording views = must(recordingOf(*m_project, stale));
        QCOMPARE(cli({"--user", "lead", "views", m_rig.project, "offset", "0002-L", "--frames", "-7"}).status, 0);
        Recording moved = views;
        must(alignOnMoment(moved, {0, Frame{3}}, {1, Frame{0}}, Fit::Shift));
        VERIFY_CONTAINS(messageOf(saveAlignments(*m_project, moved)), "changed meanwhile");
        must(recordFrameCount(*m_project, stale, *must(Video::open(stale.videoPath))));
        QCOMPARE(offsetOfView("0002-L"), -7);
        VERIFY_CONTAINS(cli({"--user", "lead", "views", m_rig.project, "estimate", "--by", "labels"}).errors,
                        "0002-L keeps the offset that was set by hand");
        cli({"--user", "lead", "views", m_rig.project, "estimate", "--by", "labels", "--replace"});
        QCOMPARE(json({"views", m_rig.project, "list"})[0]["offset"].toInt(), 10);
    }

    void aViewWithAnUnsteadyRateGoesByItsTimestamps()
    {
        QStringList notes;
        const QList<Clip> clips = must(
            addVideos(*m_project, {casePath("12_vfr_offset.mkv"), m_rig.path + "/Data/RGB_VIDEO/0002-M.mp4"}, notes));
        must(groupClips(*m_project, "mixed", {clips[0].id, clips[1].id}));
        const Recording views = must(recordingOf(*m_project, clip("0002-M")));
        const auto video = must(Video::open(clips[0].videoPath));
        must(video->verify());
        int offTheRate = 0;
        for (Frame frame; frame < video->frames().end; ++frame) {
            const double seconds = video->secondsAt(frame) - video->secondsAt(Frame{0});
            QVERIFY(std::abs(views[0].frameFor(views[1], frame).index - 30 * seconds) <= 0.501);
            offTheRate += std::abs(seconds - frame.index / clips[0].framesPerSecond) > 0.05 ? 1 : 0;
        }
        QVERIFY(offTheRate > 0);
    }

    void aStreamAtHalfTheRateKeepsInStepAndCanBecomeAView()
    {
        importRig();
        const QString half = m_rig.parent.filePath("half.mkv");
        runFFmpeg({"-y", "-framerate", "15", "-i", m_rig.parent.filePath("depths/%d.png"), "-frames:v", "30", "-c:v",
                   "ffv1", half});
        VERIFY_CONTAINS(messageOf(attachStream(*m_project, clip("0002-L"), half, {})), "depth or infrared");
        QCOMPARE(must(attachStream(*m_project, clip("0002-L"), half, StreamKind::Depth)), QStringList());
        QCOMPARE(clip("0002-L").view.streams.first().frameFor(Frame{41}), Frame{20});
        const ClipId added = must(addStreamAsView(*m_project, clip("0002-L"), StreamKind::Depth));
        const Recording views = must(recordingOf(*m_project, clip("0002-L")));
        QCOMPARE(views.at(placeAmong(added, views)).frameFor(views.front(), Frame{40}), Frame{20});
    }

    void aBadSkeletonLineIsNamed()
    {
        QList<QByteArray> lines = skeletonLines(12).split('\n');
        for (const int line : {0, 6}) {
            QList<QByteArray> broken = lines;
            broken[line].truncate(broken[line].lastIndexOf(' '));
            VERIFY_CONTAINS(messageOf(tryBytes(broken.join('\n'))),
                            filled(":%1: the line has 149 values. A skeleton line has 150", line + 1));
        }
        lines[3].replace("2.5", "2500");
        VERIFY_CONTAINS(messageOf(tryBytes(lines.join('\n'))),
                        ":4: value 3 is \"2500\". It must be a number of metres");
        const Bodies clean = must(readSkeletons({"clean", skeletonLines(12)}));
        QCOMPARE(streamOf(clean, "clean").poseCount, 14);
        QVERIFY(must(readSkeletons(
                    {"saved", "Skeletons\r\n" + skeletonLines(12).replace(' ', ';').replace('.', ',').replace(
                                                    "\n", "\r\n\r\n")})) == clean);
    }

    void aProjectOfFormatThreeOpensWhole() const
    {
        const auto old = must(
            Project::open(writeFile(m_rig.parent.filePath("old.kinemark"), contentOf(casePath("format3.kinemark")))));
        QCOMPARE(statesIn(*old).mid(2, 4), (QStringList{"draft", "returned", "submitted", "submitted"}));
        QCOMPARE(must(old->annotations(old->catalog().clips.first().labels)).tracks.size(), 2);
        QCOMPARE(old->catalog().policy.viewTolerance, 10);
        old->switchUser("lead");
        QCOMPARE(must(groupClipsByName(*old)), 1);
    }
};

KINEMARK_SUITE(RecordingsTest);

} // namespace kinemark::testing

#include "recordings_test.moc"
