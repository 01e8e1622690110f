#include "tests/support/harness.h"
#include "video/converter.h"
#include "video/video.h"

#include <QPainter>

namespace kinemark::testing {

class DisplayTest : public QObject {
    Q_OBJECT

    static QImage flat(const QColor& colour)
    {
        QImage image(96, 48, QImage::Format_RGB32);
        image.fill(colour);
        return image;
    }
    static bool isNear(const QColor& first, const QColor& second)
    {
        return std::max({std::abs(first.red() - second.red()), std::abs(first.green() - second.green()),
                         std::abs(first.blue() - second.blue())}) <= 5;
    }
    static qsizetype whiteCorner(const QImage& image)
    {
        const QRect inner = image.rect().adjusted(2, 2, -2, -2);
        const QList corners{inner.topLeft(), inner.topRight(), inner.bottomLeft(), inner.bottomRight()};
        return std::ranges::max_element(corners, {},
                                        [&](QPoint corner) { return image.pixelColor(corner).lightness(); }) -
               corners.begin();
    }

    QString encoded(const QImage& image, const QStringList& options) const
    {
        image.save(m_folder.filePath("source.png"));
        QString path = m_folder.filePath("video.mkv");
        runFFmpeg(QStringList{"-i", m_folder.filePath("source.png"), "-c:v", "ffv1"} + options + QStringList{path});
        return path;
    }

    /// The first frame for a file, for the screen at two sizes, and as a preview.
    static QList<QImage> everyViewOf(const QString& path)
    {
        const auto video = must(Video::open(path));
        must(video->verifyWithPreviews());
        const Picture picture = must(video->reader()->picture(Frame{0}));
        return {Converter(Fidelity::Faithful).image(picture), Converter().image(picture),
                Converter().image(picture, picture.pixelSize() * 0.7),
                Converter().image(Previews::Reader(video->previews()).picture(Frame{0}).value())};
    }

    QTemporaryDir m_folder;

private slots:
    void coloursSurviveEveryRangeMatrixAndDepth_data()
    {
        QTest::addColumn<QString>("filter");
        QTest::addColumn<QStringList>("tags");
        const auto add = [](const char* name, const QString& filter, const QString& tags) {
            QTest::newRow(name) << filter << tags.split(u' ', Qt::SkipEmptyParts);
        };
        add("BT.601", "scale=out_color_matrix=bt601,format=yuv420p", "-colorspace smpte170m");
        add("BT.709", "scale=out_color_matrix=bt709,format=yuv420p", "-colorspace bt709");
        add("BT.709, full range", "scale=out_color_matrix=bt709:out_range=full,format=yuv420p",
            "-colorspace bt709 -color_range pc");
        add("BT.2020, 10 bits", "scale=out_color_matrix=bt2020,format=yuv420p10le", "-colorspace bt2020nc");
        add("10 bits, full range", "scale=out_color_matrix=bt709:out_range=full,format=yuv422p10le",
            "-colorspace bt709 -color_range pc");
        add("16 bits", "scale=out_color_matrix=bt709,format=yuv444p16le", "-colorspace bt709");
        add("16-bit RGB", "format=gbrp16le", "");
        add("transparent", "format=bgra,colorchannelmixer=aa=1", "");
        add("untagged, small", "scale=out_color_matrix=bt601,format=yuv420p", "");
        add("untagged, high definition", "scale=1280:720:out_color_matrix=bt709,format=yuv420p", "");
        add("odd size", "scale=67:35,format=yuv420p", "");
    }
    void coloursSurviveEveryRangeMatrixAndDepth()
    {
        QFETCH(QString, filter);
        QFETCH(QStringList, tags);
        const QColor colour(40, 190, 70);
        for (const QImage& image : everyViewOf(encoded(flat(colour), QStringList{"-vf", filter} + tags))) {
            QVERIFY2(isNear(image.pixelColor(1, 1), colour), qPrintable(image.pixelColor(1, 1).name()));
            QVERIFY2(isNear(image.pixelColor(image.rect().bottomRight()), colour),
                     qPrintable(image.pixelColor(image.rect().bottomRight()).name()));
        }
    }

    void sixteenBitGreyUsesItsWholeRange()
    {
        for (const QImage& image : everyViewOf(encoded(flat({30, 30, 30}), {"-pix_fmt", "gray16le"}))) {
            QVERIFY2(isNear(image.pixelColor(5, 5), {30, 30, 30}), qPrintable(image.pixelColor(5, 5).name()));
        }
    }

    void everyTurnAndMirrorIsShownAsFFmpegShowsIt_data()
    {
        QTest::addColumn<QString>("orientation");
        for (const char* orientation : {"rotate=90", "rotate=180", "rotate=270", "flip=horizontal", "flip=vertical",
                                        "rotate=90:flip=horizontal"}) {
            QTest::newRow(orientation) << orientation;
        }
    }
    void everyTurnAndMirrorIsShownAsFFmpegShowsIt()
    {
        QFETCH(QString, orientation);
        QImage marked = flat(Qt::black);
        QPainter(&marked).fillRect(0, 0, 24, 16, Qt::white);
        const QString path = encoded(marked, {"-c:v", "libx264", "-pix_fmt", "yuv420p", "-frames:v", "1", "-bsf:v",
                                              "h264_metadata=display_orientation=insert:" + orientation});
        runFFmpeg({"-i", path, m_folder.filePath("upright.png")});
        const QImage expected(m_folder.filePath("upright.png"));
        QVERIFY(expected.size() != marked.size() || whiteCorner(expected) != whiteCorner(marked));
        QCOMPARE(must(Video::open(path))->facts().geometry.size(), expected.size());
        for (const QImage& image : everyViewOf(path)) {
            QCOMPARE(whiteCorner(image), whiteCorner(expected));
        }
    }

    void aPhoneVideoStandsUpright()
    {
        const auto video = must(Video::open(casePath("13_rotated.mp4")));
        must(video->verify());
        const QImage image = Converter().image(must(video->reader()->picture(Frame{1})));
        QCOMPARE(image.size(), QSize(48, 96));
        QVERIFY(image.pixelColor(12, 8).lightness() > 200);
        QVERIFY(image.pixelColor(12, 24).lightness() < 60);
    }
};

KINEMARK_SUITE(DisplayTest);

} // namespace kinemark::testing

#include "display_test.moc"
