#include "render/overlay_painter.h"
#include "tests/ui/two_people.h"

#include <QPainter>

namespace kinemark::testing {

class OverlayTest : public QObject {
    Q_OBJECT

    static int largestDifference(const QImage& first, const QImage& second)
    {
        int largest = 0;
        for (qsizetype place = 0; place < first.sizeInBytes(); ++place) {
            largest = std::max(largest, std::abs(first.constBits()[place] - second.constBits()[place]));
        }
        return largest;
    }

private slots:
    void captionsStayInViewAndNeverCoverEachOther()
    {
        QRandomGenerator random(2);
        const QRect view(0, 0, 400, 300);
        CaptionPlaces places;
        QList<QRect> taken;
        for (int count = 0; count < 300; ++count) {
            const QRect box(random.bounded(-20, 390), random.bounded(-60, 290), 30, 80);
            const auto edge = count % 2 == 0 ? CaptionPlaces::Edge::Top : CaptionPlaces::Edge::Bottom;
            if (const auto place = places.claim({random.bounded(16, 60), 16}, box, edge, view)) {
                QVERIFY(view.contains(*place));
                QVERIFY(std::ranges::none_of(taken, [&](const QRect& other) { return other.intersects(*place); }));
                taken.append(*place);
            }
        }
        QCOMPARE_GT(taken.size(), 80);
    }

    void aKeptCrowdLooksLikeOneDrawnAfresh()
    {
        const Skeleton skeleton = hieve().skeletons.first();
        std::vector<Figure> figures(40);
        QRandomGenerator random(1);
        const auto place = [&](Figure& figure) {
            figure.box = Box{random.bounded(280.0), random.bounded(140.0), 30, 80};
            figure.pose = skeleton.restingPose(figure.box->rect());
            figure.skeleton = &skeleton;
            figure.caption = toText(random.bounded(100));
            figure.colour = QColor::fromRgb(random.generate());
        };
        std::ranges::for_each(figures, place);
        OverlayPainter keeping(QApplication::font());
        OverlayPainter fresh(QApplication::font());
        QTransform toView;
        const auto pictureBy = [&](OverlayPainter& overlay, auto paint) {
            QImage image(320, 240, QImage::Format_RGB32);
            image.fill(Qt::gray);
            QPainter painter(&image);
            (overlay.*paint)(painter, toView, figures);
            return image;
        };
        const std::array<std::function<void()>, 5> changes{
            [&] { figures[0].emphasis = Emphasis::Selected; }, [&] { place(figures[0]); }, [&] { place(figures[1]); },
            [&] { toView.translate(5, 0); },
            [&] { figures[random.bounded(40)].emphasis = static_cast<Emphasis>(random.bounded(4)); }};
        for (std::size_t round = 0; round < 3 * changes.size(); ++round) {
            changes.at(round % changes.size())();
            // Blending twice rounds differently.
            QCOMPARE_LE(largestDifference(pictureBy(keeping, &OverlayPainter::paintAgain),
                                          pictureBy(fresh, &OverlayPainter::paint)),
                        4);
        }
    }
};

KINEMARK_SUITE(OverlayTest);

} // namespace kinemark::testing

#include "overlay_test.moc"
