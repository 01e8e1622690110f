#include "tests/support/command_line.h"
#include "tests/support/harness.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace kinemark::testing {

class CommandsTest : public QObject {
    Q_OBJECT

    /// A `review` command.
    Finished as(const QString& user, const QStringList& arguments) const
    {
        return cli(QStringList{"review", m_project} + arguments + QStringList{"--user", user});
    }

    std::optional<QTemporaryDir> m_folder;
    QString m_project;

private slots:
    void init()
    {
        m_folder.emplace();
        m_project = m_folder->filePath("study.kinemark");
        QCOMPARE(cli({"new", m_project, casePath("clip20.mp4"), "--user", "lead"}).status, 0);
    }

    void probesAndGivesFramesInTheOrderAsked()
    {
        const QJsonDocument facts = json({"probe", casePath("13_rotated.mp4")});
        QCOMPARE(facts["frames"].toInt(), 20);
        QCOMPARE(facts["width"].toInt(), 48);
        QCOMPARE(facts["fps"].toDouble(), 25.0);
        const QString sums = m_folder->filePath("sums");
        runFFmpeg({"-i", casePath("clip20.mp4"), "-f", "framemd5", sums});
        const QStringList lines = QString(contentOf(sums)).split(u'\n').filter(QRegularExpression("^0,"));
        QCOMPARE(cli({"frames", casePath("clip20.mp4"), "--at", "010,2,10", "--md5"}).output,
                 filled("10 %1\n2 %2\n10 %1\n", lines[10].right(32), lines[2].right(32)));
        QCOMPARE(cli({"frames", casePath("13_rotated.mp4"), "--at", "1", "--out", m_folder->filePath("out")}).status,
                 0);
        QCOMPARE(QImage(m_folder->filePath("out/000001.png")).size(), QSize(48, 96));
    }

    void importsCountsAndExportsTheSameRows()
    {
        QCOMPARE(cli({"--user", "lead", "import", m_project, casePath("02_gap.txt")}).status, 0);
        QJsonObject inFile = json({"stats", casePath("02_gap.txt")}).object();
        inFile["frames"] = 20;
        QCOMPARE(json({"stats", m_project}).object(), inFile);
        QCOMPARE(json({"stats", m_project})["boxes"].toInt(), 4);
        QCOMPARE(cli({"export", m_project, m_folder->filePath("one.txt"), "--to", "mot"}).status, 0);
        QCOMPARE(contentOf(m_folder->filePath("one.txt")), contentOf(casePath("02_gap.txt")));

        QCOMPARE(cli({"add", m_project, casePath("14_images")}).status, 0);
        VERIFY_CONTAINS(cli({"import", m_project, casePath("08_float_ids.txt"), "--user", "lead"}).errors, "--clip");
        QCOMPARE(
            cli({"import", m_project, casePath("08_float_ids.txt"), "--clip", "14_images", "--user", "lead"}).status,
            0);
        QCOMPARE(cli({"export", m_project, m_folder->filePath("all"), "--to", "mot"}).status, 0);
        QCOMPARE(QDir(m_folder->filePath("all")).entryList(QDir::Files), (QStringList{"14_images.txt", "clip20.txt"}));
    }

    void convertsToEveryFormatThatItLists()
    {
        const QJsonArray table = json({"formats"}).array();
        QVERIFY(table.size() >= 13);
        for (const QJsonValueConstRef format : table) {
            const QString name = format.toObject().value("name").toString();
            const Finished run = cli({"convert", casePath("16_action_dense.xml"), m_folder->filePath(name), "--to",
                                      name, "--video", casePath("clip20.mp4")});
            QCOMPARE(run.status, format.toObject().value("writes").toBool() ? 0 : 2);
            VERIFY_CONTAINS(cli({"convert", "--help"}).output, name);
        }
        QCOMPARE(json({"stats", m_folder->filePath("multisports")})["tubes"].toInt(), 2);
        QCOMPARE(json({"stats", m_folder->filePath("mot-sequences")})["boxes"].toInt(), 10);
        VERIFY_CONTAINS(cli({"convert", casePath("02_gap.txt"), m_project, "--to", "coco"}).errors, "is a project");
    }

    void trackFillsBetweenKeysAndCountsAsTheyDo()
    {
        const QString keys =
            writeFile(m_folder->filePath("keys.txt"), "0,7,10.25,8,12,24,1,1,1\n4,7,12,8,12,24,1,1,1\n");
        QCOMPARE(cli({"track", casePath("clip20.mp4"), keys, m_folder->filePath("out.txt"), "--forward", "100"}).status,
                 0);
        const QByteArrayList rows = contentOf(m_folder->filePath("out.txt")).trimmed().split('\n');
        QCOMPARE(rows.size(), 20);
        QCOMPARE(rows[0] + '\n' + rows[4] + '\n', contentOf(keys));
    }

    void fillsTheTubesOfAProject()
    {
        const QString table =
            writeFile(m_folder->filePath("marks.csv"), "clip,kind,frame,last_frame,person,action,x,y,width,height\n"
                                                       "clip20,person,5,,1,,10,8,12,24\nclip20,tube,2,9,1,"
                                                       "riding\nother,person,0,,1,,1,1,9,9\nother,tube,0,4,1,riding\n");
        QCOMPARE(cli({"import", m_project, table, "--user", "lead"}).status, 0);
        const Finished run = cli({"fill", m_project, "--user", "lead"});
        QCOMPARE(run.output, "Filled 1 tube.\n");
        VERIFY_CONTAINS(run.errors, "other was passed over");
        QCOMPARE(json({"stats", m_project})["boxes"].toInt(), 9);
    }

    void checksFilesAndProjects()
    {
        const QString reversed = writeFile(m_folder->filePath("0043-L.txt"), "1,5,9,2\n2,30,20,2\n");
        QCOMPARE(cli({"check", casePath("02_gap.txt")}).status, 0);
        QCOMPARE(cli({"check", casePath("02_gap.txt"), reversed}).status, 1);
        QCOMPARE(json({"check", reversed})[0]["rule"].toString(), "reversed-interval");

        cli({"import", m_project, casePath("15_id_swap.txt"), "--user", "lead"});
        const QJsonValue finding = json({"check", m_project})[0];
        QCOMPARE(finding["clip"].toString(), "clip20");
        QCOMPARE(finding["frame"].toInt(), 3);
        const Finished submitted = cli({"review", m_project, "submit", "--user", "lead"});
        QCOMPARE(submitted.status, 0);
        VERIFY_CONTAINS(submitted.errors, "automatic checks: 1");
        QCOMPARE(cli({"check", m_project, "--dismiss", finding["id"].toString(), "--reason", "twins", "--user", "lead"})
                     .status,
                 0);
        QCOMPARE(cli({"check", m_project, "--json"}).status, 0);
    }

    void runsTheCrossCheck()
    {
        const auto first = [&] { return json({"review", m_project, "list"})[0]; };
        const auto acceptedRows = [&] {
            cli({"export", m_project, m_folder->filePath("ok.txt"), "--to", "mot", "--accepted-only"});
            return contentOf(m_folder->filePath("ok.txt")).count('\n');
        };
        cli({"import", m_project, casePath("02_gap.txt"), "--user", "lead"});
        QCOMPARE(cli({"users", m_project, "add", "checker", "--group", "B", "--user", "lead"}).status, 0);
        QCOMPARE(json({"users", m_project, "list"})[1]["group"].toString(), "B");
        const QString id = first()["id"].toString();
        for (int round = 1; round <= 4; ++round) {
            QCOMPARE(as("lead", {"submit"}).status, 0);
            VERIFY_CONTAINS(as("lead", {"score", id, "9"}).errors, "own group");
            QCOMPARE(as("checker", {"score", id, "8", "--comment", "loose"}).status, 0);
            QCOMPARE(first()["state"].toString(), round < 4 ? "returned" : "escalated");
            QCOMPARE(first()["round"].toInt(), round);
        }
        QCOMPARE(acceptedRows(), 0);
        QCOMPARE(as("lead", {"decide", id, "accept", "--reason", "good enough"}).status, 0);
        QCOMPARE(acceptedRows(), 4);
        VERIFY_CONTAINS(cli({"export", m_project, m_folder->filePath("all.txt"), "--to", "mot"}).errors,
                        "cross-check: 1 of 2 samples");
        QCOMPARE(as("lead", {"report", m_folder->filePath("report.csv")}).status, 0);
        VERIFY_CONTAINS(contentOf(m_folder->filePath("report.csv")), "accepted,4,,lead,good enough");
    }

    void setsThePolicyAssignsPinsAndReplies()
    {
        cli({"import", m_project, casePath("02_gap.txt"), "--user", "lead"});
        for (const QString name : {"one", "two"}) {
            cli({"users", m_project, "add", name, "--group", "B", "--user", "lead"});
        }
        QCOMPARE(as("one", {"policy", "--passing-score", "7"}).status, 1);
        QCOMPARE(as("lead", {"policy", "--passing-score", "7", "--rounds", "2"}).status, 0);
        QCOMPARE(json({"review", m_project, "policy"})["passing_score"].toInt(), 7);
        QCOMPARE(as("lead", {"assign", "check", "--clip", "clip20", "--to", "two"}).status, 0);
        as("lead", {"submit"});
        const QString id = json({"review", m_project, "list"})[0]["id"].toString();
        VERIFY_CONTAINS(as("one", {"score", id, "7"}).errors, "assigned to two");
        VERIFY_CONTAINS(as("two", {"score", id, "7"}).output, "accepted");
        VERIFY_CONTAINS(as("two", {"score", id, "6", "--comment", "off", "--joint", "tail"}).errors, "no joint");
        VERIFY_CONTAINS(as("two", {"score", id, "6", "--comment", "off", "--frames", "1:2", "--joint", "Nose"}).output,
                        "returned");
        VERIFY_CONTAINS(as("lead", {"reply", id, "it is hidden"}).output, "The reply is on record");
        const QJsonArray log = json({"review", m_project, "log"}).array();
        QCOMPARE(log.size(), 5);
        QCOMPARE(log[3]["comment"].toString(), "off (nose, frames 1–2)");
        QCOMPARE(log[4]["step"].toString(), "reply");
    }

    void badInputIsStatusOneAndChangesNothing()
    {
        const QByteArray before = contentOf(m_project);
        const QString empty = writeFile(m_folder->filePath("empty.mp4"), {});
        const QString prose = writeFile(m_folder->filePath("notes.txt"), QByteArray("Some words.\n").repeated(400));
        const QString unmade = m_folder->filePath("unmade.kinemark");
        const QList<std::pair<QStringList, QString>> cases{
            {{"probe", "missing.mp4"}, "no file \"missing.mp4\""},
            {{"probe", empty}, "empty.mp4\" is empty"},
            {{"new", unmade, prose}, "notes.txt\" holds no video"},
            {{"new", m_project}, "already exists"},
            {{"frames", casePath("clip20.mp4"), "--at", "20", "--md5"}, "0 to 19"},
            {{"import", prose, casePath("02_gap.txt")}, "not a Kinemark project"},
            {{"import", m_project, prose, "--user", "lead"}, "not a label file"},
            {{"import", m_project, casePath("08_fraction_id.txt"), "--user", "lead"}, "08_fraction_id.txt:2:"},
            {{"import", m_project, casePath("02_gap.txt"), "--user", "stranger"}, "not a user"},
            {{"review", m_project, "score", "12", "9", "--user", "lead"}, "no such sample"}};
        for (const auto& [arguments, message] : cases) {
            const Finished run = cli(arguments);
            VERIFY_CONTAINS(run.errors, message);
            QCOMPARE(run.status, 1);
            QCOMPARE(run.output, "");
        }
        QCOMPARE(contentOf(m_project), before);
        QVERIFY(!QFileInfo::exists(unmade));
    }

    void noLibraryComesFromTheCurrentFolder()
    {
        writeFile(m_folder->filePath("libQt6Core.so.6"), "not a library");
        for (const char* program : {KINEMARK_PROGRAMS "/kinemark-cli", KINEMARK_PROGRAMS "/kinemark"}) {
            QCOMPARE(runProgram("env", {"-C", m_folder->path(), program, "--version"}).status, 0);
        }
    }

    void badUsageIsStatusTwo()
    {
        for (const QStringList& arguments : QList<QStringList>{{},
                                                               {"dance"},
                                                               {"probe"},
                                                               {"users", m_project},
                                                               {"frames", "a.mp4", "--at", "1"},
                                                               {"frames", "a.mp4", "--at", "x", "--md5"},
                                                               {"export", m_project, "out", "--to", "gif"}}) {
            QCOMPARE(cli(arguments).status, 2);
        }
        QCOMPARE(cli({"--version"}).output, "kinemark-cli " KINEMARK_VERSION "\n");
        QCOMPARE(runProgram(KINEMARK_PROGRAMS "/kinemark", {"--version"}).output, "kinemark " KINEMARK_VERSION "\n");
        QCOMPARE(runProgram(KINEMARK_PROGRAMS "/kinemark", {"--frame", "x"}).status, 2);
    }
};

KINEMARK_SUITE(CommandsTest);

} // namespace kinemark::testing

#include "commands_test.moc"
