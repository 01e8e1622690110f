#include "edit/box_edits.h"
#include "edit/identity_edits.h"
#include "edit/pose_edits.h"
#include "project/checking.h"
#include "project/queries.h"
#include "tests/project/sample_project.h"
#include "tests/support/scenes.h"

namespace kinemark::testing {

class CrossCheckTest : public QObject {
    Q_OBJECT

    Project& project() { return *m_sample->project; }
    ReviewItem first() { return itemsOf(project()).front(); }

    void setPolicy(const Policy& policy)
    {
        project().switchUser("lead");
        must(project().changeTeam(Catalog(project().catalog()), project().catalog().users, policy));
        project().switchUser("checker");
    }

    std::optional<SampleProject> m_sample;

private slots:
    void init()
    {
        m_sample.emplace();
        m_sample->edit(addPerson({}, walker, {}, Frame{0}, {1, 1, 9, 9}));
        m_sample->edit(setBox(m_sample->labels(), walker, Frame{10}, {1, 1, 9, 9}));
        m_sample->edit(setBox(m_sample->labels(), walker, Frame{19}, {1, 1, 9, 9}));
        must(project().addUser("checker", "B", false));
        must(submitForReview(project(), {}));
        project().switchUser("checker");
    }

    void aLaterRoundKnowsWhatChanged()
    {
        const Remark remark{"loose", framesOf(12, 14), walker, hieve().skeletons.first().joints[3].id, QPointF(3, 4)};
        must(scoreSample(project(), first(), Score{5}, {remark}));
        project().switchUser("lead");
        must(submitForReview(project(), {}));
        QVERIFY(must(lastLookAt(project(), first()))->isUnchanged);
        m_sample->edit(setBox(m_sample->labels(), walker, Frame{19}, {5, 1, 9, 9}));
        m_sample->edit(setBox(m_sample->labels(), walker, Frame{19}, {6, 1, 9, 9}));
        const auto reopened = m_sample->reopened();
        const LastLook look = must(lastLookAt(*reopened, itemsOf(*reopened).front())).value();
        QCOMPARE(look.event.remarks, QList{remark});
        QCOMPARE(look.comparison->frames, std::vector{framesOf(11, 19)});
        QCOMPARE(xOf(look.comparison->before, 19), 1);
    }

    void aLeadDecidesOnWhatTookAnEscalatedSamplesPlace()
    {
        setPolicy({.maximumRounds = 1});
        must(scoreSample(project(), first(), Score{5}));
        project().switchUser("lead");
        m_sample->edit(splitPerson(m_sample->labels(), walker, Frame{10}, {2}));
        QCOMPARE(statesIn(project()), (QStringList{"escalated", "escalated", "draft"}));
        must(decideSample(project(), itemsOf(project()).at(1), Decision::Exclude, {{"too dark"}}));
        QCOMPARE(statesIn(*m_sample->reopened()), (QStringList{"escalated", "excluded", "draft"}));
    }

    void aCorrectionIsOnRecordAndStillNeedsAScore()
    {
        VERIFY_CONTAINS(messageOf(CheckerCorrection::begin(project(), first())), "do not correct");
        setPolicy({.letsCheckersCorrect = true});
        project().switchUser("lead");
        VERIFY_CONTAINS(messageOf(CheckerCorrection::begin(project(), first())), "own group");
        project().switchUser("checker");
        const CheckerCorrection correction = must(CheckerCorrection::begin(project(), first()));
        m_sample->edit(setBox(m_sample->labels(), walker, Frame{19}, {5, 1, 9, 9}));
        QCOMPARE(must(correction.end(project())), 1);
        QCOMPARE(statesIn(project()), QStringList(2, "submitted"));
        QCOMPARE(must(lastLookAt(project(), first()))->comparison->frames, std::vector{framesOf(11, 19)});
        VERIFY_CONTAINS(QString(must(historyOf(project(), {})).front().title), "Correction: ");
        QCOMPARE(must(scoreSample(project(), first(), Score{9})).state, ReviewState::Accepted);

        m_sample->edit(setBox(m_sample->labels(), walker, Frame{19}, {7, 1, 9, 9}));
        project().switchUser("lead");
        must(submitForReview(project(), {}));
        project().switchUser("checker");
        VERIFY_CONTAINS(messageOf(scoreSample(project(), first(), Score{9})), "own group");
    }

    void theWindowHoldsBackWhatWasNeitherEditedNorAnswered()
    {
        for (const ReviewItem& item : itemsOf(project())) {
            must(scoreSample(project(), item, Score{5}));
        }
        project().switchUser("lead");
        must(replyToSample(project(), first(), "it is right"));
        QCOMPARE(must(submitForReview(project(), {}, Unanswered::HoldBack)).unanswered, 1);
        QCOMPARE(statesIn(project()), (QStringList{"submitted 2", "returned"}));
        must(submitForReview(project(), {}, Unanswered::HoldBack));
        QCOMPARE(statesIn(project()), QStringList(2, "submitted 2"));
    }

    void theListOfSamplesFollowsAnotherProgramsEdits()
    {
        ProjectReview review = must(ProjectReview::read(project()));
        QVERIFY(must(review.outdated(project(), ProjectReview::Clips::All)).isEmpty());
        const ReviewItem seen = first();
        must(m_sample->reopened()->submit(m_sample->clip.labels,
                                          must(setBox(m_sample->labels(), walker, Frame{19}, {5, 1, 9, 9}))));
        VERIFY_CONTAINS(messageOf(scoreSample(project(), seen, Score{9})), "just been edited");
        must(review.update(project(), must(review.outdated(project(), ProjectReview::Clips::All))));
        QCOMPARE(review.of(m_sample->clip.id)->items.front().standing.state, ReviewState::Draft);
        VERIFY_CONTAINS(messageOf(scoreSample(project(), seen, Score{9})), "just been edited");
    }

    void theTeamStaysSound()
    {
        must(scoreSample(project(), first(), Score{9}));
        const Catalog before = project().catalog();
        const auto refusal = [&](const std::function<void(Catalog&)>& change) {
            Catalog after = before;
            change(after);
            return messageOf(project().changeTeam(before, after.users, after.policy));
        };
        VERIFY_CONTAINS(refusal([](Catalog& team) { team.users[1].isLead = true; }), "Only a lead");
        project().switchUser("lead");
        VERIFY_CONTAINS(refusal([](Catalog& team) { team.users[0].isLead = false; }), "at least one lead");
        VERIFY_CONTAINS(refusal([](Catalog& team) { team.users.removeLast(); }), "stays on record");
        VERIFY_CONTAINS(refusal([](Catalog& team) { team.users[1].name = " LEAD"; }), "Two users");
        VERIFY_CONTAINS(refusal([](Catalog& team) { team.policy.sampleLength = 50; }), "fixed once");
        VERIFY_CONTAINS(refusal([](Catalog& team) { team.policy.passingScore = 0; }), "from 1 to 10");
        VERIFY_CONTAINS(refusal([](Catalog& team) {
                            team.policy.assign(Duty::Label, team.clips[0].id, Assignee{.group = "b"});
                            team.policy.assign(Duty::Check, team.clips[0].id, Assignee{team.users[1].id});
                        }),
                        "both label and check");
        QCOMPARE(refusal([](Catalog& team) {
                     std::swap(team.users[0].name, team.users[1].name);
                     team.policy.assign(Duty::Check, team.schema.classes[2].id, Assignee{.group = "b"});
                 }),
                 "");
        QCOMPARE(project().userName(), "checker");
        QCOMPARE(m_sample->reopened()->catalog().policy.assigneeOf(Duty::Check, {}, before.schema.classes[2].id)->group,
                 "B");
        VERIFY_CONTAINS(refusal([](Catalog&) {}), "meanwhile");
    }

    void aProjectOfFormatTwoKeepsItsReview()
    {
        const auto old = must(Project::open(
            writeFile(m_sample->folder.filePath("old.kinemark"), contentOf(casePath("format2.kinemark")))));
        QCOMPARE(statesIn(*old), (QStringList{"returned", "accepted", "submitted"}));
        QCOMPARE(itemsOf(*old).front().standing.verdict()->comment(), "loose box");
        QCOMPARE(must(checkProject(*old, {})).at(0).dismissal->reason, "they cross");
        old->switchUser("lead");
        const LayerId layer = old->catalog().clips.first().labels;
        must(old->submit(layer, must(splitPerson(must(old->annotations(layer)), *itemsOf(*old).front().sample.track,
                                                 Frame{2}, {2}))));
        must(submitForReview(*old, {}));
        QCOMPARE(statesIn(*old), (QStringList{"submitted 2", "accepted", "submitted 2", "submitted"}));
    }
};

KINEMARK_SUITE(CrossCheckTest);

} // namespace kinemark::testing

#include "cross_check_test.moc"
