#include "model/lists.h"
#include "project/clip_listing.h"
#include "project/exporting.h"
#include "project/importing.h"
#include "tests/support/command_line.h"
#include "tests/team/copies.h"

#include <QJsonArray>
#include <QJsonObject>
#include <rapidcheck.h>

namespace kinemark::testing {

class ClipListingTest : public QObject {
    Q_OBJECT

    Project& home() { return *m_team->project; }
    ClipId first() const { return m_team->clip.id; }
    static QStringList namesIn(const Project& project) { return listOf(project.catalog().clips, &Clip::name); }

    /// Gives the notes.
    QStringList add(const QString& video, const QString& path)
    {
        QStringList notes;
        must(addVideos(home(), {copyFile(casePath(video), m_team->folder.filePath(path))}, notes));
        return notes;
    }

    std::optional<TeamProject> m_team;

private slots:
    void init() { m_team.emplace(); }

    void aRemovedClipComesBackWithAllItsWork()
    {
        must(submitForReview(home(), {}));
        const Annotations labels = m_team->labels();
        const SampleId sample = itemsOf(home()).front().sample.id;
        must(removeClips(home(), {first()}));
        VERIFY_CONTAINS(messageOf(reviewItem(home(), sample)), "was removed");
        QVERIFY(m_team->reopened()->catalog().clips.isEmpty());
        QVERIFY(statesIn(home()).isEmpty());
        VERIFY_CONTAINS(messageOf(openProjectOrVideo(m_team->video, "lead")), "was removed from the project");
        const auto later = m_team->reopened();
        must(bringBackClips(*later, {first()}));
        QCOMPARE(later->catalog().clips, QList{m_team->clip});
        QCOMPARE(labelsOf(*later), labels);
        QCOMPARE(statesIn(*later).first(), "submitted");
    }

    void eachIsAnUndoStep()
    {
        must(renameClip(home(), first(), "  north  gate "));
        must(removeClips(home(), {first()}));
        must(home().undo({}));
        QCOMPARE(namesIn(*m_team->reopened()), {"north gate"});
        must(home().undo(m_team->clip.labels));
        QCOMPARE(namesIn(*m_team->reopened()), {"clip"});
        QVERIFY(!labelsOf(home()).isEmpty());
        must(home().redo(m_team->clip.labels));
        QCOMPARE(namesIn(home()), {"north gate"});
    }

    void aRemovedClipsNameAndVideoAreFree()
    {
        must(removeClips(home(), {first()}));
        add("13_rotated.mp4", "other/clip.mp4");
        VERIFY_CONTAINS(messageOf(home().undo({})), "Another clip is called \"clip\"");
        VERIFY_CONTAINS(add("clip20.mp4", "again.mp4").join(u' '), "with the removed clip \"clip\"");
        VERIFY_CONTAINS(messageOf(bringBackClips(home(), {first()})), "again, as \"again\"");
        must(removeClips(home(), {home().catalog().clips.last().id}));
        must(bringBackClips(home(), {first()}));
        QCOMPARE(namesIn(home()), (QStringList{"clip-2", "clip"}));
    }

    void removedClipsHaveNamesOfTheirOwn()
    {
        must(removeClips(home(), {first()}));
        add("clip20.mp4", "again/clip.mp4");
        must(removeClips(home(), {home().catalog().clips.first().id}));
        QCOMPARE(listOf(home().removedClips(), &Clip::name), (QStringList{"clip", "clip-2"}));
    }

    void exportedFilesFindTheirOwnClipsAgain()
    {
        add("13_rotated.mp4", "second.mp4");
        must(renameClip(home(), first(), "north/gate"));
        const QString folder = m_team->folder.filePath("out");
        must(exportClips(home(), {folder, "mot"}));
        must(importFiles(home(), {.files = {folder + "/north_gate.txt"}}));
        QCOMPARE(namesIn(home()), (QStringList{"north/gate", "second"}));
        must(removeClips(home(), {home().catalog().clips.last().id}));
        must(importFiles(home(), {.files = {writeFile(folder + "/second.txt", "1,5,50,10,20,30\n")}}));
        QCOMPARE(labelsOf(home()).tracks.size(), 1);
        QCOMPARE(namesIn(home()).last(), "second");
    }

    void badNamesAndMembersAreRefused()
    {
        add("13_rotated.mp4", "second.mp4");
        VERIFY_CONTAINS(messageOf(renameClip(home(), first(), "SECOND")), "Another clip is called \"second\"");
        VERIFY_CONTAINS(messageOf(renameClip(home(), first(), " ")), "needs a name");
        home().switchUser("author");
        VERIFY_CONTAINS(messageOf(removeClips(home(), {first()})), "Only a lead");
        QCOMPARE(namesIn(*m_team->reopened()), (QStringList{"clip", "second"}));
    }

    void aProgramThatHasNotSeenTheChangeLeavesIt()
    {
        const auto other = m_team->reopened();
        must(renameClip(home(), first(), "gate"));
        must(removeClips(home(), {first()}));
        moveWalker(*other, 10, 30);
        must(other->putClips({m_team->clip}));
        must(bringBackClips(home(), {first()}));
        QCOMPARE(namesIn(home()), {"gate"});
        QCOMPARE(xOf(labelsOf(home()), 10), 30);
    }

    void workForARemovedClipIsKeptWithIt()
    {
        const auto away = m_team->packFor("author");
        moveWalker(*away, 10, 30);
        must(removeClips(home(), {first()}));
        VERIFY_CONTAINS(mergeInto(home(), *away).notes.join(u' '), "which was removed");
        QVERIFY(namesIn(home()).isEmpty());
        VERIFY_CONTAINS(mergeInto(*away, home()).notes.join(u' '), "\"clip\" was removed");
        QVERIFY(namesIn(*away).isEmpty());
        must(undoMerge(*away));
        QCOMPARE(namesIn(*away), {"clip"});
        must(bringBackClips(home(), {first()}));
        QCOMPARE(xOf(labelsOf(home()), 10), 30);
    }

    void aVideoThatIsAddedAgainIsANewClipOnAllCopies()
    {
        const auto away = m_team->packFor("author");
        must(removeClips(home(), {first()}));
        add("clip20.mp4", "again/clip.mp4");
        mergeInto(*away, home());
        QCOMPARE(listOf(away->catalog().clips, &Clip::id), listOf(home().catalog().clips, &Clip::id));
        QCOMPARE(namesIn(*away), {"clip"});
        QVERIFY(labelsOf(*away).isEmpty());
    }

    void anotherProjectsClipGoesOnMatchingUnderANewName()
    {
        const auto withLabels = [this](const QString& name) {
            auto project = must(Project::draft("hieve", "lead"));
            must(project->saveAs(m_team->folder.filePath(name + ".kinemark")));
            must(importFiles(*project, {.files = {writeFile(m_team->folder.filePath(name + "/walk.txt"),
                                                            "1,1,10,10,20,40,1,1,1\n")}}));
            return project;
        };
        const auto mine = withLabels("mine");
        const auto theirs = withLabels("theirs");
        mergeInto(*mine, *theirs);
        must(renameClip(*mine, mine->catalog().clips.first().id, "gate"));
        editIn(*theirs, addPerson(labelsOf(*theirs), {2}, {}, Frame{0}, {60, 1, 9, 9}));
        mergeInto(*mine, *theirs);
        QCOMPARE(namesIn(*mine), {"gate"});
        QCOMPARE(labelsOf(*mine).tracks.size(), 2);
    }

    void aCopyFollowsAnyRunOfChanges()
    {
        add("13_rotated.mp4", "a.mp4");
        add("12_vfr_offset.mkv", "b.mkv");
        const auto away = m_team->packFor("author");
        QVERIFY(rc::check([&] {
            for (int step = 0; step < 3; ++step) {
                const QList<Clip> all = home().catalog().clips + home().removedClips();
                const Clip& clip = all.at(anyBelow(3));
                if (clip.isRemoved) {
                    must(bringBackClips(home(), {clip.id}));
                } else if (anyBelow(3) == 0) {
                    must(removeClips(home(), {clip.id}));
                } else {
                    // A name that is taken is refused.
                    std::ignore = renameClip(home(), clip.id, QString("abcd").mid(anyBelow(4), 1));
                }
            }
            mergeInto(*away, home());
            RC_ASSERT(namesIn(*away) == namesIn(home()));
        }));
    }

    void theCommandLineDoesTheSame()
    {
        const auto clips = [this](const QStringList& words) {
            return QStringList{"clips", m_team->path} + words + QStringList{"--user", "lead"};
        };
        QCOMPARE(cli(clips({"rename", "clip", "gate"})).status, 0);
        QCOMPARE(cli(clips({"remove", "gate", "none"})).status, 1);
        QCOMPARE(json(clips({"list"}))[0]["name"].toString(), "gate");
        QCOMPARE(cli(clips({"remove", "gate"})).status, 0);
        QCOMPARE(json(clips({"list"})).array().size(), 0);
        QCOMPARE(json(clips({"list", "--removed"}))[0]["frames"].toInt(), 20);
        VERIFY_CONTAINS(cli(clips({"bring-back", "gate"})).output, "gate");
        QCOMPARE(labelsOf(*m_team->reopened()), m_team->labels());
    }
};

KINEMARK_SUITE(ClipListingTest);

} // namespace kinemark::testing

#include "clip_listing_test.moc"
