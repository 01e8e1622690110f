#include "tests/support/command_line.h"
#include "tests/support/harness.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace kinemark::testing {

class OfficialReferenceTest : public QObject {
    Q_OBJECT

    static void addCases(const QList<const char*>& names)
    {
        QTest::addColumn<bool>("unused");
        for (const char* name : names) {
            QTest::newRow(name) << true;
        }
    }
    static QString inCase(const QString& name)
    {
        return referencePath(filled("eval/%1/%2", QString(QTest::currentDataTag()), name));
    }
    static QJsonObject official() { return QJsonDocument::fromJson(contentOf(inCase("expected.json"))).object(); }
    static QJsonObject evaluated(const QString& task, const QString& truth, const QString& predictions,
                                 const QStringList& options = {})
    {
        return json(QStringList{"eval", task, inCase(truth), inCase(predictions)} + options)["metrics"].toObject();
    }
    static void expect(const QJsonObject& ours, const QString& name, const QJsonValue& theirs, double scale = 1,
                       double tolerance = 1e-6)
    {
        const double own = ours[name].toDouble(qQNaN());
        const double wanted = theirs.toDouble(qQNaN()) / scale;
        QVERIFY2(std::abs(own - wanted) <= tolerance,
                 qPrintable(filled("%1 is %2, not %3", name, QString::number(own), QString::number(wanted))));
    }

private slots:
    void tracking_data()
    {
        addCases({"mot15-tud-cem", "mot16-gmphd", "mot17-mpntrack", "mot20-01-perturbed", "mot20-01-ucmctrack"});
    }
    void tracking()
    {
        const QJsonObject ours = evaluated("tracking", "gt", "pred");
        const QJsonObject all = official()["results"].toObject()["COMBINED_SEQ"].toObject();
        for (const char* name : {"HOTA", "DetA", "AssA", "LocA"}) {
            expect(ours, name, all["HOTA"][name]);
        }
        for (const char* name : {"MOTA", "MOTP", "IDSW", "MT", "ML", "Frag"}) {
            expect(ours, name, all["CLEAR"][name]);
        }
        expect(ours, "FP", all["CLEAR"]["CLR_FP"]);
        expect(ours, "IDF1", all["Identity"]["IDF1"]);
    }

    void posesBySimilarity_data() { addCases({"coco-oks", "crowdpose-oks"}); }
    void posesBySimilarity()
    {
        const QJsonObject ours = evaluated("pose", "gt.json", "pred.json");
        const QJsonObject all = official()["results"].toObject();
        QVERIFY(all.size() >= 6);
        for (const QString& name : all.keys()) {
            // CrowdPose's script rounds the figures for its subsets to four places.
            expect(ours, QString(name).replace("50", "@0.5").replace("75", "@0.75").replace('_', '-'), all[name], 1,
                   name.contains('_') ? 6e-5 : 1e-6);
        }
    }

    void posesByHeadSize_data() { addCases({"poseval-real-frames", "poseval-tracking"}); }
    void posesByHeadSize()
    {
        constexpr int total = 15;
        const QJsonObject ours = evaluated("pose", "gt", "pred");
        const QJsonObject all = official()["results"].toObject();
        const QStringList thresholds = all.keys().filter(QRegularExpression("^PCKh"));
        QVERIFY(!thresholds.isEmpty());
        for (const QString& name : thresholds) {
            expect(ours, "AP@" + name.mid(5).section('_', 0, 0), all[name]["AP"][total], 100);
        }
        if (all.contains("tracking")) {
            const QJsonObject tracked = evaluated("pose-tracking", "gt", "pred");
            expect(tracked, "MOTA", all["tracking"]["mota"][total], 100);
            expect(tracked, "MOTP", all["NOT_OFFICIAL_motp_over_matches_only"][total], 100);
        }
    }

    void pkuIntervals_data() { addCases({"pkummd-perfect", "pkummd-tiny", "pkummd-xsub-perturbed"}); }
    void pkuIntervals()
    {
        const QJsonObject ours = evaluated("intervals", "gt", "pred", {"--rules", "pku-mmd"});
        const QJsonObject all = official()["results_by_theta"].toObject();
        for (const QString& overlap : all.keys()) {
            expect(ours, "F1@" + overlap, all[overlap]["F1"]);
            expect(ours, "AP@" + overlap, all[overlap]["AP"]);
            expect(ours, "mAPa@" + overlap, all[overlap]["mAP_action"]);
            expect(ours, "mAPv@" + overlap, all[overlap]["mAP_video"]);
        }
        expect(ours, "2D-AP", all["0.5"]["2DAP"]);
    }

    void activityNetIntervals_data() { addCases({"thumos-activitynet-ap"}); }
    void activityNetIntervals()
    {
        const QJsonObject ours = evaluated("intervals", "gt.json", "pred.json");
        const QJsonObject all = official()["results"].toObject();
        const QJsonArray overlaps = all["tiou"].toArray();
        QVERIFY(!overlaps.isEmpty());
        for (qsizetype place = 0; place < overlaps.size(); ++place) {
            expect(ours, "mAP@" + QString::number(overlaps[place].toDouble()), all["mAP"][place]);
        }
    }

    void tubes_data() { addCases({"multisports-real-clip", "multisports-synthetic-66", "tubes-ucf24-perturbed"}); }
    void tubes()
    {
        const QJsonObject all = official()["results"].toObject();
        expect(evaluated("frame-actions", "gt.pkl", "frame_detections.pkl"), "frame-mAP@0.5", all["frameAP@0.5"]["mAP"],
               100);
        for (const QString overlap : {"0.2", "0.5"}) {
            const QJsonObject ours = evaluated("tubes", "gt.pkl", "video_detections.pkl", {"--overlap", overlap});
            expect(ours, "video-mAP@" + overlap, all["videoAP@" + overlap]["mAP"], 100);
            QJsonObject errors = all["error@" + overlap]["mean"].toObject();
            errors.remove("AP");
            QVERIFY(errors.size() >= 9);
            for (const QString& name : errors.keys()) {
                expect(ours, name, errors.value(name), 100);
            }
            for (const QString& range : all["videoAP_all"].toObject().keys()) {
                expect(ours, "video-mAP@" + range, all["videoAP_all"][range], 100);
            }
        }
    }
};

KINEMARK_SUITE(OfficialReferenceTest);

} // namespace kinemark::testing

#include "official_reference_test.moc"
