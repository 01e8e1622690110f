#include "edit/action_edits.h"
#include "edit/box_edits.h"
#include "review/report.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

namespace kinemark::testing {

class WorkflowTest : public QObject {
    Q_OBJECT

    std::vector<ReviewItem> items() const
    {
        return reviewItems(samplesOf({.frameCount = 250}, m_labels, {}), m_events, {});
    }
    void submit() { std::ranges::copy(submissions(items(), {}, m_author), std::back_inserter(m_events)); }
    void score(int place, int value)
    {
        m_events.push_back(must(scoring(items().at(place), m_checker, Score{value}, {})));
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
    std::vector<ReviewEvent> m_events;

private slots:
    void cachedSamplesAreThoseMadeAfresh()
    {
        QVERIFY(rc::check([] {
            const Clip clip{.frameCount = 20};
            const Policy policy{.sampleLength = 8};
            const auto same = [](const Sample& first, const Sample& second) {
                return first.id == second.id && first.frames == second.frames && first.digest == second.digest;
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
        VERIFY_CONTAINS(messageOf(scoring(items()[0], m_checker, Score{9}, {})), "draft");
        submit();
        score(0, 9);
        score(1, 8);
        QCOMPARE(states(), "accepted returned submitted submitted submitted");
        VERIFY_CONTAINS(messageOf(scoring(items()[2], m_checker, Score{11}, {})), "0 to 10");
        submit();
        QCOMPARE(items()[0].standing.round, 1);
        QCOMPARE(items()[1].standing.round, 2);
    }

    void nobodyScoresWhatTheirGroupMadeOrSubmitted()
    {
        const std::vector<Authorship> edits{{.group = "B", .track = walker, .frames = framesOf(120, 120)}};
        m_events = submissions(items(), edits, m_author);
        VERIFY_CONTAINS(messageOf(scoring(items()[0], {UserId{3}, "colleague", "A"}, Score{9}, {})), "own group");
        QVERIFY(scoring(items()[0], m_checker, Score{9}, {}));
        VERIFY_CONTAINS(messageOf(scoring(items()[1], m_checker, Score{9}, {})), "own group");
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
        VERIFY_CONTAINS(messageOf(deciding(items()[0], m_checker, {}, Decision::Accept, "fine")), "Only a lead");
        VERIFY_CONTAINS(messageOf(deciding(items()[0], m_author, {}, Decision::Accept, " ")), "reason");
        m_events.push_back(must(deciding(items()[0], m_author, {}, Decision::Exclude, "too dark")));
        QCOMPARE(items()[0].standing.state, ReviewState::Excluded);
    }

    void onlyItsCheckerReplacesAScoreAndItCostsNoRound()
    {
        submit();
        score(0, 1);
        QVERIFY(!scoring(items()[0], {UserId{3}, "other", "B"}, Score{10}, {}));
        score(0, 10);
        QCOMPARE(items()[0].standing.state, ReviewState::Accepted);
        QCOMPARE(items()[0].standing.round, 1);
    }

    void reportsKeepTextAsText()
    {
        submit();
        m_events.push_back(must(scoring(items()[0], m_checker, Score{3}, "=1+1, \"<b>\"")));
        const std::vector<ReviewRow> rows{{.clipName = "@clip", .item = items()[0]}};
        VERIFY_CONTAINS(reportAsCsv(rows), ",'@clip,");
        VERIFY_CONTAINS(reportAsCsv(rows), "\"'=1+1, \"\"<b>\"\"\"");
        VERIFY_CONTAINS(reportAsHtml("<i>", rows), "&quot;&lt;b&gt;&quot;");
        QVERIFY(!reportAsHtml("<i>", rows).contains("<i>"));
    }
};

KINEMARK_SUITE(WorkflowTest);

} // namespace kinemark::testing

#include "workflow_test.moc"

#include <rapidcheck.h>
