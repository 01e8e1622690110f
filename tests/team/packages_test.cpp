#include "edit/identity_edits.h"
#include "tests/support/command_line.h"
#include "tests/team/copies.h"
#include <QJsonArray>
#include <QJsonObject>
#include <rapidcheck.h>

namespace kinemark::testing {

class PackagesTest : public QObject {
    Q_OBJECT

    Project& home() { return *m_team->project; }
    Project& away() { return *m_package; }
    std::unique_ptr<Project> copyOfPackage()
    {
        const QString path = away().path();
        m_package.reset();
        auto copy = must(Project::open(copyFile(path, m_team->folder.filePath("older.kinemark"))));
        m_package = must(Project::open(path));
        m_package->switchUser("author");
        return copy;
    }

    std::optional<TeamProject> m_team;
    std::unique_ptr<Project> m_package;

private slots:
    void init()
    {
        m_team.emplace();
        m_package = m_team->packFor("author");
    }

    void differentFramesAreCombined()
    {
        moveWalker(home(), 0, 20);
        moveWalker(away(), 19, 30);
        const Annotations before = labelsOf(home());
        QCOMPARE(must(mergePackage(home(), away().path(), Merging::Preview)).edits, 1);
        QCOMPARE(labelsOf(*m_team->reopened()), before);
        QVERIFY(!must(loansOf(home())).first().returned);
        QCOMPARE(mergeInto(home(), away()).conflicts, 0);
        QCOMPARE(xOf(labelsOf(home()), 0), 20);
        QCOMPARE(xOf(labelsOf(home()), 19), 30);
        QVERIFY(must(loansOf(home())).first().returned);
    }

    void aClashKeepsBothVersionsUntilSomebodyChooses()
    {
        moveWalker(home(), 10, 20);
        moveWalker(away(), 10, 30);
        QCOMPARE(mergeInto(home(), away()).conflicts, 1);
        const Conflict conflict = must(openConflictsOf(home())).at(0);
        const ConflictView view = must(viewOf(home(), conflict));
        QCOMPARE(xOf(view.keptLabels, 10), 20);
        QCOMPARE(xOf(view.otherLabels, 10), 30);
        must(resolveConflict(home(), conflict, Version::Other));
        mergeInto(away(), home());
        QCOMPARE(xOf(labelsOf(away()), 10), 30);
        QVERIFY(must(openConflictsOf(away())).empty());
    }

    void deletedHereAndEditedThereIsAConflict()
    {
        editIn(home(), deletePerson(labelsOf(home()), walker));
        moveWalker(away(), 10, 30);
        VERIFY_CONTAINS(mergeInto(home(), away()).changes.join(u' '), "in conflict: Person 1");
        QCOMPARE(labelsOf(home()), labelsOf(away()));
        QCOMPARE(must(viewOf(home(), must(openConflictsOf(home())).at(0))).start, Frame{10});
        must(resolveConflict(home(), must(openConflictsOf(home())).at(0), Version::Other));
        QVERIFY(labelsOf(home()).isEmpty());
    }

    void clashingNumbersAreToldApart()
    {
        editIn(home(), addPerson(labelsOf(home()), {2}, {}, Frame{0}, {20, 1, 9, 9}));
        editIn(away(), addPerson(labelsOf(away()), {3}, {}, Frame{0}, {40, 1, 9, 9}));
        VERIFY_CONTAINS(mergeInto(home(), away()).notes.join(u' '), "2 → 3");
        QCOMPARE(labelsOf(home()).find(PersonNumber{3})->id, TrackId{3});
    }

    void anOlderPackageAfterANewerChangesNothing()
    {
        moveWalker(away(), 10, 30);
        const auto older = copyOfPackage();
        moveWalker(away(), 10, 40);
        mergeInto(home(), away());
        const auto records = recordsOf(home());
        QVERIFY(mergeInto(home(), *older).isEmpty());
        QVERIFY(mergeInto(home(), away()).isEmpty());
        QCOMPARE(xOf(labelsOf(home()), 10), 40);
        QVERIFY(recordsOf(home()) == records);
    }

    void aMergeIsUndoneWholeAndCanBeMadeAgain()
    {
        moveWalker(home(), 10, 20);
        moveWalker(away(), 10, 30);
        moveWalker(away(), 19, 30);
        must(submitForReview(away(), {}));
        const auto before = std::tuple(labelsOf(home()), recordsOf(home()), statesIn(home()));
        mergeInto(home(), away());
        must(home().undo(m_team->clip.labels));
        QVERIFY(std::tuple(labelsOf(home()), recordsOf(home()), statesIn(home())) == before);
        QCOMPARE(mergeInto(home(), away()).conflicts, 1);
        moveWalker(home(), 19, 50);
        VERIFY_CONTAINS(messageOf(undoMerge(home())), "changed since");
    }

    void aMergeIsUndoneAfterOtherWorkAndCanBeMadeAgain()
    {
        moveWalker(away(), 10, 30);
        mergeInto(home(), away());
        editIn(home(), addPerson(labelsOf(home()), {2}, {}, Frame{0}, {20, 1, 9, 9}));
        must(home().addUser("newcomer", "B", false));
        must(undoMerge(home()));
        QCOMPARE(xOf(labelsOf(home()), 10), 1);
        QVERIFY(home().catalog().findUser("newcomer") != nullptr && !must(loansOf(home())).first().returned);
        mergeInto(away(), home());
        mergeInto(home(), away());
        QCOMPARE(xOf(labelsOf(home()), 10), 30);
        QCOMPARE(labelsOf(home()).tracks.size(), 2);
        QCOMPARE(labelsOf(away()), labelsOf(home()));
        QTest::qSleep(2);
        must(submitForReview(home(), {}));
        VERIFY_CONTAINS(messageOf(undoMerge(home())), "submitted or scored since");
    }

    void aChoiceInAConflictRestsOnItsMerge()
    {
        moveWalker(home(), 10, 20);
        moveWalker(away(), 10, 30);
        mergeInto(home(), away());
        must(resolveConflict(home(), must(openConflictsOf(home())).at(0), Version::Other));
        VERIFY_CONTAINS(messageOf(undoMerge(home())), "changed since");
        must(home().undo(m_team->clip.labels));
        must(undoMerge(home()));
        QCOMPARE(xOf(labelsOf(home()), 10), 20);
        QCOMPARE(mergeInto(home(), away()).conflicts, 1);
    }

    void labelScoreFixAndAcceptByFiles()
    {
        const auto checking = m_team->packFor("checker");
        for (const int score : {5, 10}) {
            moveWalker(away(), 10, score);
            must(submitForReview(away(), {}));
            mergeInto(*checking, away());
            must(scoreSample(*checking, itemsOf(*checking).front(), Score{score}, {{"looked"}}));
            mergeInto(away(), *checking);
            QCOMPARE(statesIn(away()).first(), score == 5 ? "returned" : "accepted 2");
        }
        mergeInto(home(), away());
        QCOMPARE(statesIn(home()).first(), "accepted 2");
        QCOMPARE(itemsOf(home()).size(), itemsOf(away()).size());
    }

    void anApprovalLapsesWhereTheLabelsHaveChanged()
    {
        must(submitForReview(away(), {}));
        away().switchUser("checker");
        must(scoreSample(away(), itemsOf(away()).front(), Score{10}));
        moveWalker(home(), 10, 20);
        mergeInto(home(), away());
        QVERIFY(!statesIn(home()).first().startsWith("accepted"));
        moveWalker(home(), 10, 1);
        QCOMPARE(statesIn(home()).first(), "accepted");
    }

    void aScoreThatBreaksThePolicyIsRefused()
    {
        must(submitForReview(away(), {}));
        away().switchUser("checker");
        must(scoreSample(away(), itemsOf(away()).front(), Score{10}));
        must(home().addUser("checker", "A", false));
        VERIFY_CONTAINS(mergeInto(home(), away()).notes.join(u' '), "1 score refused");
        QCOMPARE(statesIn(home()).first(), "submitted");
    }

    void copiesThatExchangeFilesEndEqual()
    {
        const auto third = m_team->packFor("checker");
        const std::array copies{&home(), &away(), third.get()};
        QVERIFY(rc::check([&] {
            for (int step = 0; step < 4; ++step) {
                const int one = anyBelow(3);
                anyBelow(4) > 0 ? void(editAnyhow(*copies.at(one)))
                                : void(mergeInto(*copies.at(one), *copies.at((one + 1 + anyBelow(2)) % 3)));
            }
            if (anyBelow(3) == 0) {
                mergeInto(home(), away());
                mergeInto(home(), *third);
                mergeInto(away(), home());
                mergeInto(*third, home());
                RC_ASSERT(labelsOf(away()) == labelsOf(home()) && labelsOf(*third) == labelsOf(home()));
            }
        }));
    }

    void videosMatchByContentAndJointsByName()
    {
        const auto site = [&](const QString& name) {
            const QString path = m_team->folder.filePath(name + ".kinemark");
            cli({"new", path, casePath("17_merge/" + name + "/cam.mp4")});
            cli({"import", path, casePath("17_merge/" + name + "/pose.json")});
            return path;
        };
        const QStringList merge{"merge", site("site_a"), site("site_b")};
        QCOMPARE(json(merge)["new_clips"].toArray().size(), 1);
        VERIFY_CONTAINS(cli(merge).output, "nothing new");
        const auto both = must(Project::open(merge[1]));
        QCOMPARE(both->catalog().clips.size(), 2);
        QVERIFY(both->catalog().clips[0].fingerprint != both->catalog().clips[1].fingerprint);
        for (const Clip& clip : both->catalog().clips) {
            const Annotations labels = must(both->annotations(clip.labels));
            QCOMPARE(labels.detections.size(), 1);
            QCOMPARE(both->catalog().schema.skeletons.first().joints.first().name, "nose");
            QCOMPARE(labels.detections.first().pose.joints.first().point(), QPointF(10, 4));
        }
    }

    void aPackageBringsItsVideosAndIsListed()
    {
        const QString path = m_team->folder.filePath("out/week.kinemark");
        QDir(m_team->folder.path()).mkdir("out");
        QCOMPARE(cli({"pack", m_team->path, path, "--for", "checker", "--videos", "--user", "lead"}).errors, "");
        const Clip clip = must(Project::open(path))->catalog().clips.first();
        VERIFY_CONTAINS(clip.videoPath, "out/week-videos/");
        QCOMPARE(contentOf(clip.videoPath), contentOf(m_team->video));
        QCOMPARE(json({"packages", m_team->path})[1]["with"], "checker");
        VERIFY_CONTAINS(messageOf(pack(home(), {.path = path})), "already exists");
    }
};

KINEMARK_SUITE(PackagesTest);

} // namespace kinemark::testing

#include "packages_test.moc"
