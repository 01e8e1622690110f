#include "tests/support/command_line.h"
#include "tests/support/harness.h"
#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

namespace kinemark::testing {

class PkuReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void everyTrackedBodyIsAPose()
    {
        for (const auto& [name, frames, poses] : {std::tuple("0005-M", 1507, 3014), {"A10N08-L", 1040, 1768}}) {
            const QJsonDocument counts =
                json({"stats", referencePath(filled("labels/pkummd/skeleton/%1.txt", QString(name)))});
            QCOMPARE((QList{counts["frames"].toInt(), counts["poses"].toInt()}), (QList{frames, poses}));
        }
    }

    void thePublishedLabelsAreAlignedAndTwoActionsAreMissing()
    {
        const QTemporaryDir folder;
        const QString project = folder.filePath("pku.kinemark");
        QCOMPARE(cli({"new", project, referencePath("eval/pkummd-xsub-perturbed/gt"), "--preset", "pku-mmd"}).status,
                 0);
        const QJsonArray views = json({"views", project, "list"}).array();
        QCOMPARE(views.size(), 132);
        for (const QJsonValue view : views) {
            const bool isRight = view["clip"].toString().endsWith("-R");
            QVERIFY(isRight ? view["speed"].toDouble(1) < 0.96 : std::abs(view["speed"].toDouble() - 1) < 0.04);
        }
        QStringList missing;
        for (const QJsonValue finding : json({"check", project}).array()) {
            missing += finding["rule"] == "view-missing" ? QStringList{finding["clip"].toString()} : QStringList();
        }
        QCOMPARE(missing, (QStringList{"0311-R", "0321-R"}));
    }
};

KINEMARK_SUITE(PkuReferenceTest);

} // namespace kinemark::testing

#include "pku_reference_test.moc"
