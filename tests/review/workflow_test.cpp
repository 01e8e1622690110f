#include "edit/action_edits.h"
#include "edit/box_edits.h"
#include "edit/identity_edits.h"
#include "model/lists.h"
#include "review/overview.h"
#include "review/risk.h"
#include "review/versions.h"
#include "review/workflow.h"
#include "review/workload.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

namespace kinemark::testing {

class WorkflowTest : public QObject {
    Q_OBJECT

    std::vector<ReviewItem> items() const
    {
        return reviewItems(m_catalog.clips.first().id, samplesOf(m_catalog.clips.first(), m_labels, m_catalog.policy),
                           m_events, m_catalog.policy);
    }
    void submit(const std::vector<Authorship>& edits = {})
    {
        for (const ReviewItem& item : items()) {
            if (maySubmit(item, m_author, m_catalog.policy)) {
                m_events.append(requesting(item, ReviewStep::Submit, m_author, Authors(edits)));
            }
        }
    }
    Result<ReviewEvent> scoringBy(const User& user, int place, int value, const QString& comment = {}) const
    {
        return scoring(items().at(place), user, m_catalog, Score{value}, {{comment}});
    }
    void score(int place, int value, const QString& comment = {})
    {
        m_events.append(must(scoringBy(m_checker, place, value, comment)));
    }
    void edit(const Result<Change>& change) { m_labels = after(m_labels, change); }
    /// Leaves the sample returned in that round.
    void failUntil(int place, int round)
    {
        for (int failed = 0; failed < round; ++failed) {
            submit();
            score(place, 3, "wrong");
        }
    }
    /// "Person 1 100–149 draft 2", for each that is past its first round.
    QStringList laterRounds() const
    {
        QStringList lines;
        for (const ReviewItem& item : items()) {
            if (item.standing.round > 1) {
                lines.append(filled("%1 %2 %3 %4", titleOf(item.sample, hieve()), item.sample.frames,
                                    keywordOf(item.standing.state), item.standing.round));
            }
        }
        return lines;
    }
    QString states() const
    {
        QStringList words;
        for (const ReviewItem& item : items()) {
            words.append(keywordOf(item.standing.state));
        }
        return words.join(u' ');
    }

    const User m_author{UserId{1}, "author", "A", true};
    const User m_checker{UserId{2}, "checker", "B"};
    Annotations m_labels;
    Catalog m_catalog;
    QList<ReviewEvent> m_events;

private slots:
    void cachedSamplesAreThoseMadeAfresh()
    {
        QVERIFY(rc::check([] {
            const Clip clip{.frameCount = 20};
            const Policy policy{.sampleLength = 8};
            const auto same = [](const Sample& first, const Sample& second) {
                return first.id == second.id && first.frames == second.frames && first.digest == second.digest &&
                       first.area == second.area;
            };
            SampleCache cache;
            Annotations labels;
            for (int step = 0; step < 30; ++step) {
                labels = applied(labels, anyEdit(labels, hieve()).value_or(Change()));
                RC_ASSERT(
                    std::ranges::equal(cache.samplesOf(clip, labels, policy), samplesOf(clip, labels, policy), same));
            }
        }));
    }
    void init()
    {
        m_labels = clipWith({boxAt(50, 0), boxAt(99, 33), boxAt(100, 34), boxAt(149, 100)});
        m_events.clear();
        m_catalog = {.schema = hieve(),
                     .users = {m_author, m_checker},
                     .clips = {{.id = {7}, .name = "@clip", .frameCount = 250}}};
    }

    void samplesLieOnAFixedGrid()
    {
        m_labels = after(m_labels, setTube(m_labels, hieve(), walker, hieve().classes[0].id, framesOf(90, 110)));
        QStringList found;
        for (const ReviewItem& item : items()) {
            found.append(filled("%1 %2", keywordOf(item.sample.kind), item.sample.frames));
        }
        QCOMPARE(found, (QStringList{"person 50–99", "person 100–149", "action 90–110", "scene 0–99", "scene 100–199",
                                     "scene 200–249"}));
    }

    void nineAcceptsAndEightReturns()
    {
        VERIFY_CONTAINS(messageOf(scoringBy(m_checker, 0, 9)), "draft");
        submit();
        score(0, 9);
        score(1, 8);
        QCOMPARE(states(), "accepted returned submitted submitted submitted");
        VERIFY_CONTAINS(messageOf(scoringBy(m_checker, 2, 11)), "0 to 10");
        submit();
        QCOMPARE(items()[0].standing.round, 1);
        QCOMPARE(items()[1].standing.round, 2);
    }

    void nobodyScoresWhatTheirGroupMadeOrSubmitted()
    {
        const std::vector<Authorship> edits{{.group = "B", .track = walker, .frames = framesOf(120, 120)}};
        submit(edits);
        VERIFY_CONTAINS(messageOf(scoringBy({UserId{3}, "colleague", "A"}, 0, 9)), "own group");
        QVERIFY(scoringBy(m_checker, 0, 9));
        VERIFY_CONTAINS(messageOf(scoringBy(m_checker, 1, 9)), "own group");
        QVERIFY(mayDecide(items()[1].standing, m_author, {m_author, m_checker}));
        QVERIFY(!mayDecide(items()[0].standing, m_author, {m_author, m_checker}));
    }

    void anEditVoidsOnlyWhatItTouchesAndUndoRestoresIt()
    {
        submit();
        for (int place = 0; place < 5; ++place) {
            score(place, 10);
        }
        const Annotations accepted = m_labels;
        m_labels = after(accepted, toggleKey(accepted, walker, Frame{71}));
        QCOMPARE(states(), "accepted accepted accepted accepted accepted");
        m_labels = after(accepted, setBox(accepted, walker, Frame{120}, {1, 1, 9, 9}));
        QCOMPARE(states(), "accepted draft accepted accepted accepted");
        QCOMPARE(acceptedPart(m_labels, items()).find(walker)->boxes.runs(), std::vector{framesOf(50, 99)});
        m_labels = after(accepted, markGone(accepted, walker, framesOf(120, 130)));
        QCOMPARE(states(), "accepted draft accepted draft accepted");
        m_labels = accepted;
        QCOMPARE(states(), "accepted accepted accepted accepted accepted");
    }

    void aFourthFailureGoesToALeadWhateverIsEdited()
    {
        for (int round = 1; round <= 4; ++round) {
            submit();
            QCOMPARE(items()[0].standing.round, round);
            score(0, 8);
            m_labels = after(m_labels, setBox(m_labels, walker, Frame{60}, {1.0 * round, 1, 9, 9}));
        }
        submit();
        QCOMPARE(items()[0].standing.state, ReviewState::Escalated);
        VERIFY_CONTAINS(messageOf(deciding(items()[0], m_checker, {}, Decision::Accept, {{"fine"}})), "Only a lead");
        VERIFY_CONTAINS(messageOf(deciding(items()[0], m_author, {}, Decision::Accept, {{" "}})), "reason");
        m_events.push_back(must(deciding(items()[0], m_author, {}, Decision::Exclude, {{"too dark"}})));
        QCOMPARE(items()[0].standing.state, ReviewState::Excluded);
    }

    void onlyItsCheckerReplacesAScoreAndItCostsNoRound()
    {
        submit();
        score(0, 1);
        QVERIFY(!scoringBy({UserId{3}, "other", "B"}, 0, 10));
        score(0, 10);
        QCOMPARE(items()[0].standing.state, ReviewState::Accepted);
        QCOMPARE(items()[0].standing.round, 1);
    }

    void aReplyEndsTheCheckersChanceToReplaceTheScore()
    {
        submit();
        VERIFY_CONTAINS(messageOf(replying(items()[0], m_author, "why?")), "Only a returned");
        score(0, 5);
        m_events.append(must(replying(items()[0], m_author, "it is right")));
        QCOMPARE(items()[0].standing.state, ReviewState::Returned);
        QVERIFY(!scoringBy(m_checker, 0, 10));
    }

    void noLaterPolicyPassesOrFailsASample()
    {
        submit();
        score(0, 8);
        score(1, 9);
        for (const int passing : {5, 10}) {
            m_catalog.policy.passingScore = passing;
            VERIFY_CONTAINS(states(), "returned accepted");
        }
        score(2, 9);
        QCOMPARE(items()[2].standing.state, ReviewState::Returned);
    }

    void aSplitAndAMergeKeepTheRound()
    {
        failUntil(1, 2);
        edit(splitPerson(m_labels, walker, Frame{120}, {2}));
        QCOMPARE(laterRounds(), (QStringList{"Person 1 100–119 draft 2", "Person 2 120–149 draft 2"}));
        QCOMPARE(items()[2].standing.verdict()->comment(), "wrong");
        submit();
        QCOMPARE(laterRounds(), (QStringList{"Person 1 100–119 submitted 3", "Person 2 120–149 submitted 3"}));
        score(1, 10);
        score(2, 3);
        edit(mergePeople(m_labels, hieve(), walker, {2}, Link::Linear));
        edit(setBox(m_labels, walker, Frame{130}, {70, 1, 10, 20}));
        submit();
        QCOMPARE(laterRounds(), QStringList{"Person 1 100–149 submitted 4"});
        score(1, 3);
        edit(splitPerson(m_labels, walker, Frame{100}, {3}));
        QCOMPARE(laterRounds(), QStringList{"Person 2 100–149 escalated 4"});
    }

    void deletingAndRedrawingKeepsTheRound()
    {
        failUntil(0, 3);
        const Track old = *m_labels.find(walker);
        edit(deletePerson(m_labels, walker));
        QCOMPARE(laterRounds(), QStringList{"Person 1 (deleted) 50–99 draft 3"});
        const Annotations without = m_labels;
        edit(addPerson(m_labels, {5}, {}, Frame{60}, {500, 500, 10, 20}));
        QCOMPARE(laterRounds(), QStringList{"Person 1 (deleted) 50–99 draft 3"});
        m_labels = without;
        submit();
        score(3, 10);
        m_labels = {.tracks = {{{6}, old.header, old.boxes}}};
        submit();
        QCOMPARE(laterRounds(), QStringList{"Person 1 50–99 submitted 4"});
    }

    void renumberedPeopleKeepTheirOwnRoundAndAuthors()
    {
        // The second goes the same way, a little behind.
        m_labels.tracks.append({{2}, {{2}}, Channel<Box>({boxAt(50, 4), boxAt(99, 37)})});
        failUntil(0, 2);
        const Annotations old = m_labels;
        m_labels = {.tracks = {{{11}, {{11}}, old.find(walker)->boxes}, {{12}, {{12}}, old.find(TrackId{2})->boxes}}};
        submit({{.group = "B", .track = walker, .frames = framesOf(60, 60)}});
        QCOMPARE(laterRounds(), QStringList{"Person 11 50–99 submitted 3"});
        VERIFY_CONTAINS(messageOf(scoringBy(m_checker, 0, 9)), "own group");
    }

    void aRestoredApprovalIsTheOneThatShows()
    {
        submit();
        score(0, 10);
        const Annotations accepted = m_labels;
        edit(setBox(m_labels, walker, Frame{60}, {1, 1, 9, 9}));
        failUntil(0, 1);
        m_labels = accepted;
        QCOMPARE(items()[0].standing.verdict()->score, Score{10});
    }

    void aDeletedActionIsCheckedAndItsHeirsKeepTheRound()
    {
        edit(addInterval(hieve(), {9}, hieve().classes[0].id, framesOf(10, 40)));
        failUntil(2, 2);
        const Annotations whole = m_labels;
        edit(splitAction(m_labels, hieve(), {9}, Frame{20}, {10}));
        QCOMPARE(laterRounds().size(), 2);
        m_labels = after(whole, deleteAction(whole, hieve(), {9}));
        submit();
        QCOMPARE(laterRounds(), QStringList{"Interval: walking-alone (deleted) 10–40 submitted 3"});
        score(5, 10);
        QCOMPARE(items()[5].standing.state, ReviewState::Accepted);
    }

    void noEditLowersTheHighestRound()
    {
        QVERIFY(rc::check([this] {
            init();
            m_catalog.clips.first().frameCount = 20;
            m_catalog.policy = {.maximumRounds = 20, .sampleLength = 8};
            m_labels = anyClip();
            const auto highest = [this] {
                int round = 0;
                for (const ReviewItem& item : items()) {
                    round = std::max(round, item.standing.round + (item.standing.hasFailed ? 1 : 0));
                }
                return round;
            };
            const int place = anyBelow(std::ssize(items()));
            failUntil(place, 2);
            for (int step = 0; step < 8; ++step) {
                m_labels = applied(m_labels, anyEdit(m_labels, hieve()).value_or(Change()));
                RC_ASSERT(highest() == 3);
            }
            submit();
            RC_ASSERT(highest() == 3);
        }));
    }

    void assignedWorkIsForItsAssignees()
    {
        const User other{UserId{3}, "other", "B"};
        m_catalog.users.append(other);
        edit(addInterval(hieve(), {9}, hieve().classes[0].id, framesOf(10, 40)));
        m_catalog.policy.assign(Duty::Label, ClipId{7}, Assignee{.group = "C"});
        m_catalog.policy.assign(Duty::Check, ClipId{7}, Assignee{other.id});
        m_catalog.policy.assign(Duty::Check, hieve().classes[0].id, Assignee{m_checker.id});
        QVERIFY(!maySubmit(items()[0], other, m_catalog.policy));
        submit();
        VERIFY_CONTAINS(messageOf(scoringBy(m_checker, 0, 9)), "assigned to other");
        QVERIFY(scoringBy(other, 0, 9) && scoringBy(m_checker, 2, 9) && !scoringBy(other, 2, 9));
    }

    void aFindingOutweighsAllElseInTheQueue()
    {
        const Suspects suspects(m_labels, {{Rule::BoxJump, framesOf(120, 121), {}, walker}});
        QVERIFY(suspects.riskOf(items()[0]) < notableRisk && suspects.riskOf(items()[1]) >= notableRisk);
        QCOMPARE(suspects.in(items()[1].sample).at(0).frames, framesOf(120, 121));
    }

    void aSampleDiffersFromItsVersionJustWhenItsDigestDoes()
    {
        QVERIFY(rc::check([this] {
            const Catalog catalog{.schema = hieve(), .policy = {.sampleLength = 8}};
            const Clip clip{.frameCount = 20};
            const Annotations before = anyClip();
            const Annotations now = applied(before, anyEdit(before, hieve()).value_or(Change()));
            const std::vector<Sample> samples = samplesOf(clip, now, catalog.policy);
            for (const Sample& then : samplesOf(clip, before, catalog.policy)) {
                if (const Sample* sample = findById(samples, then.id)) {
                    const Comparison found =
                        compared(*sample, now, then, versionOf(then, before, catalog.policy), catalog);
                    const bool looksSame = found.frames.empty() && found.notes.isEmpty();
                    RC_ASSERT(looksSame == (sample->digest == then.digest));
                }
            }
        }));
    }

    void theOverviewCountsWhatHappened()
    {
        submit();
        score(0, 1);
        score(0, 10);
        score(1, 6);
        score(2, 9);
        submit();
        score(1, 9);
        const ClipReview review{m_events, items()};
        const Report report = overviewOf("p", {{m_catalog.clips.constData(), &review}}, m_catalog).report;
        QStringList values = listOf(report.headlines, &Headline::value);
        QCOMPARE(values, (QStringList{"60%", "66.7%", "8.50", "2", "0", "0"}));
        const QByteArray people = asCsv(*std::ranges::find(report.tables, "people", &Table::keyword));
        VERIFY_CONTAINS(people, "author,A,6,6,0.6666666666666666,8.5,1.3333333333333333,0,0,,,0");
        VERIFY_CONTAINS(people, "checker,B,0,,,,,0,4,4,8.5,0");
    }

    void reportsKeepTextAsText()
    {
        submit();
        score(0, 3, "=1+1, \"<b>\"");
        const ClipReview review{m_events, items()};
        m_catalog.users.first().name = "<i>";
        const ClipReviews reviews{{m_catalog.clips.constData(), &review}};
        Report report = overviewOf("<i>", reviews, m_catalog).report;
        report.tables.append(sampleTable(reviews, m_catalog));
        VERIFY_CONTAINS(asCsv(report.tables.last()), ",'@clip,");
        VERIFY_CONTAINS(asCsv(report.tables.last()), "\"'=1+1, \"\"<b>\"\"\"");
        VERIFY_CONTAINS(asHtml(report), "&quot;&lt;b&gt;&quot;");
        VERIFY_CONTAINS(asHtml(report), "<svg");
        QVERIFY(!asHtml(report).contains("<i>") && !asHtml(report).contains("http"));
    }
};

KINEMARK_SUITE(WorkflowTest);

} // namespace kinemark::testing

#include "workflow_test.moc"

#include <rapidcheck.h>
