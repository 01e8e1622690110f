#include "tests/support/bar_code.h"
#include "tests/support/harness.h"
#include "video/crops.h"
#include <QSemaphore>

namespace kinemark::testing {

class CropsTest : public QObject {
    Q_OBJECT

private slots:
    void eachCropIsOfItsOwnFrame()
    {
        const auto video = must(Video::open(casePath("clip20.mp4")));
        must(video->verifyWithPreviews());
        const QSize size = video->facts().geometry.size();
        QSemaphore arrivals;
        CropServer server(video, [&](const Crop&) { arrivals.release(); });
        for (const QList<int>& frames : {QList{3, 4, 17}, QList{19, 0, 4}}) {
            QList<Crop> crops;
            for (const int frame : frames) {
                crops.append({Frame{frame}, QRectF({}, size), size});
            }
            server.want(crops.mid(0, 2), crops.mid(2));
            for (const Crop& crop : std::as_const(crops)) {
                while (!server.imageOf(crop).isExact) {
                    QVERIFY(arrivals.tryAcquire(1, 20'000));
                }
                QCOMPARE(barCodeOf(server.imageOf(crop).image, 6, 0.25, true), crop.frame.index);
            }
        }
    }

    void aCropHasItsSubjectInTheMiddle()
    {
        const QRectF subject(100, 50, 20, 80);
        const QRectF shown = Crop::around(Frame{}, subject, {200, 300}, 2).toView({0, 0, 200, 300}).mapRect(subject);
        QCOMPARE(shown, QRectF(40, 30, 120, 240));
    }
};

KINEMARK_SUITE(CropsTest);

} // namespace kinemark::testing

#include "crops_test.moc"
