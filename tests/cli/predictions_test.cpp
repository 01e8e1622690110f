#include "tests/eval/rows.h"
#include "tests/support/command_line.h"
#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace kinemark::testing {

class PredictionsTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return m_folder->filePath(name); }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init()
    {
        m_folder.emplace();
        writeFile(path("truth.txt"), boxRows(1, 0, 19, 5));
        writeFile(path("model.txt"), boxRows(-1, 0, 14, 5, 0.9) + boxRows(-1, 3, 8, 60, 0.3));
        QCOMPARE(cli({"new", path("p.kinemark"), casePath("clip20.mp4")}).status, 0);
        QCOMPARE(cli({"import", path("p.kinemark"), path("truth.txt")}).status, 0);
    }

    void linksAndScoresFilesAndLayersAlike()
    {
        QCOMPARE(cli({"link", path("model.txt"), path("model.txt")}).status, 1);
        QCOMPARE(cli({"link", path("model.txt"), path("linked.txt")}).status, 0);
        const QJsonDocument result = json({"eval", "tracking", path("truth.txt"), path("linked.txt"), "--errors", "1"});
        QCOMPARE(result["rules"].toString(), "mot15");
        QCOMPARE(result["metrics"]["MOTA"].toDouble(), 1 - 11 / 20.0);
        QCOMPARE(result["errors"].toArray().size(), 1);
        QCOMPARE(cli({"import", path("p.kinemark"), path("linked.txt"), "--predictions", "<b>one"}).status, 0);
        QCOMPARE(json({"eval", "tracking", path("p.kinemark"), "<b>one", "--report", path("r.html")})["metrics"],
                 result["metrics"]);
        QCOMPARE(json({"eval", "tracking", path("p.kinemark"), "<b>one"})["rules"], result["rules"]);
        const QString page = contentOf(path("r.html"));
        QVERIFY(page.contains("data:image/") && page.contains("&lt;b&gt;one") && !page.contains("<b>one"));
        VERIFY_CONTAINS(cli({"eval", "tracking", path("p.kinemark"), "other"}).errors, "<b>one");
        VERIFY_CONTAINS(cli({"eval", "tubes", path("truth.txt"), path("linked.txt"), "--rules", "coco"}).errors,
                        "multisports");
    }

    void rendersVideoAndPicturesAndSparesOtherVideos()
    {
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(cli({"render", path("p.kinemark"), path("out.mp4"), "--range", "2:6"}).status, 0);
        }
        QCOMPARE(json({"probe", path("out.mp4")})["frames"].toInt(), 5);
        QCOMPARE(cli({"render", path("p.kinemark"), path("pictures"), "--range", "3:4"}).status, 0);
        QCOMPARE(QDir(path("pictures")).entryList(QDir::Files),
                 (QStringList{"rendered-000003.png", "rendered-000004.png"}));
        QCOMPARE(cli({"frames", casePath("clip20.mp4"), "--at", "3", "--out", path("plain")}).status, 0);
        QVERIFY(QImage(path("pictures/rendered-000003.png")).pixel(5, 15) !=
                QImage(path("plain/000003.png")).pixel(5, 15));
        QCOMPARE(cli({"render", path("p.kinemark"), copyFile(casePath("clip20.mp4"), path("own.mp4"))}).status, 1);
        QCOMPARE(contentOf(path("own.mp4")), contentOf(casePath("clip20.mp4")));
    }
};

KINEMARK_SUITE(PredictionsTest);

} // namespace kinemark::testing

#include "predictions_test.moc"
