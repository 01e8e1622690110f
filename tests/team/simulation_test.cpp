#include "tests/support/test_server.h"
#include "tests/team/copies.h"
#include <rapidcheck.h>

namespace kinemark::testing {

class SimulationTest : public QObject {
    Q_OBJECT

    void act(Project& member)
    {
        const int what = anyBelow(100);
        if (what < 45) {
            const auto before = recordsOf(member);
            what < 35 ? void(editAnyhow(member)) : mark(member);
            std::ranges::set_difference(recordsOf(member), before, std::inserter(m_edits, m_edits.end()));
        } else if (what < 50) {
            std::ignore = submitForReview(member, {});
        } else if (what < 62) {
            const auto items = itemsOf(member);
            const Score score{anyBelow(11)};
            m_scores += std::ranges::any_of(items,
                                            [&](const ReviewItem& item) {
                                                return scoreSample(member, item, score, {{"looked"}}).has_value();
                                            })
                            ? 1
                            : 0;
        } else if (what < 66) {
            const auto conflicts = must(openConflictsOf(member));
            if (!conflicts.empty()) {
                must(resolveConflict(member, conflicts.front(), anyBelow(2) == 0 ? Version::Kept : Version::Other));
            }
        } else if (what < 67) {
            crashInMidPush(member);
        } else if (!m_offline.contains(&member)) {
            must(m_server.synchronise(member));
        }
        if (anyBelow(10) == 0 && m_offline.erase(&member) == 0) {
            m_offline.insert(&member);
        }
    }

    /// Something that nobody else edits, and that must therefore be there in the end.
    void mark(Project& member)
    {
        const QString name = "mark " + toText(++m_marks);
        const Annotations before = labelsOf(member);
        Annotations after = before;
        putRow(after.images, {Frame{100 + m_marks}, name});
        editIn(member, difference(before, after, name));
    }

    int lostMarks(Project& project) const { return m_marks - static_cast<int>(labelsOf(project).images.size()); }

    void crashInMidPush(Project& member)
    {
        must(m_server.synchronise(member));
        mark(member);
        // With nothing to pull, the last report comes when all has been sent and nothing is committed.
        const auto crash = [&](double share) { share == 1 ? m_server.crash() : void(); };
        RC_ASSERT(!m_server.synchronise(member, {.listener = crash}));
        m_server.start();
        ++m_crashes;
    }

    TestServer m_server;
    TeamProject m_team;
    std::vector<std::unique_ptr<Project>> m_members;
    std::set<Project*> m_offline;
    std::set<EventId> m_edits;
    int m_marks = 0;
    int m_scores = 0;
    int m_crashes = 0;

private slots:
    void twentyMembersEndEqualAndLoseNothing()
    {
        for (int member = 0; member < 19; ++member) {
            must(m_team.project->addUser("member" + toText(member), member % 2 == 0 ? "A" : "B", false));
        }
        m_server.publish(*m_team.project);
        for (int member = 0; member < 19; ++member) {
            const QString name = "member" + toText(member);
            m_members.push_back(m_server.join(name, m_team.folder.filePath(name + ".kinemark"), m_team.folder.path()));
        }
        m_members.push_back(std::move(m_team.project));
        // Each of the property's runs takes the team a few steps further.
        QVERIFY(rc::check([&] {
            for (int step = 0; step < 8; ++step) {
                act(*m_members.at(anyBelow(20)));
            }
        }));
        for (int round = 0; round < 2; ++round) {
            std::ranges::for_each(m_members, [&](const auto& member) { must(m_server.synchronise(*member)); });
        }
        Project& first = *m_members.front();
        const auto newcomer = m_server.join("checker", m_team.folder.filePath("late.kinemark"), m_team.folder.path());
        for (const auto& member : m_members) {
            QVERIFY(labelsOf(*member) == labelsOf(*newcomer));
            QVERIFY(recordsOf(*member) == recordsOf(*newcomer));
            QCOMPARE(statesIn(*member), statesIn(*newcomer));
        }
        QVERIFY(std::ranges::includes(recordsOf(first), m_edits));
        QCOMPARE(lostMarks(first), 0);
        qInfo("%zu edits, %d scores, %zu conflicts, %d crashes", m_edits.size(), m_scores,
              must(openConflictsOf(first)).size(), m_crashes);
        QVERIFY(m_crashes > 0 && m_scores > 0 && !must(openConflictsOf(first)).empty());
    }
};

KINEMARK_SUITE(SimulationTest);

} // namespace kinemark::testing

#include "simulation_test.moc"
