#include "tests/support/rig_folder.h"
#include "tests/support/harness.h"
#include "video/video_writer.h"
#include <QDir>
#include <QPainter>

namespace kinemark::testing {
namespace {

void writeNumbered(const QString& path, double framesPerSecond, int frameCount, const QColor& ground)
{
    must(writeVideo(path, {{192, 108}, framesPerSecond, frameCount}, [&](Frame frame) {
        QImage image(192, 108, QImage::Format_RGB32);
        image.fill(ground);
        QPainter painter(&image);
        for (int bit = 0; bit < 6; ++bit) {
            painter.fillRect(32 * bit, 0, 32, 54, (frame.index >> (5 - bit)) % 2 == 1 ? Qt::white : Qt::black);
        }
        return image;
    }));
}

void writeDepths(const QString& folder, int frameCount)
{
    QDir().mkpath(folder);
    for (int frame = 0; frame < frameCount; ++frame) {
        QImage depths(64, 52, QImage::Format_Grayscale16);
        for (int row = 0; row < depths.height(); ++row) {
            auto* values = reinterpret_cast<quint16*>(depths.scanLine(row));
            std::fill_n(values, depths.width(), 1000 + frame);
            std::fill_n(values, row < 26 ? 32 : 0, 0);
        }
        depths.save(filled("%1/%2.png", folder, frame));
    }
}

} // namespace

QByteArray skeletonLines(int frameCount)
{
    QByteArray text;
    for (int frame = 0; frame < frameCount; ++frame) {
        for (int joint = 0; joint < 50; ++joint) {
            const bool isThere = joint < 25 || frame >= 10;
            text += isThere ? filled("%1 %2 2.5 ", QString::number(frame / 100.0 + (joint < 25 ? 0 : 1)),
                                     QString::number(joint % 25 / 30.0))
                                  .toUtf8()
                            : "0 0 0 ";
        }
        text.back() = '\n';
    }
    return text;
}

RigFolder::RigFolder()
{
    const QDir root(path);
    root.mkpath("Data/RGB_VIDEO");
    writeNumbered(root.filePath("Data/RGB_VIDEO/0002-L.mp4"), 30, 60, Qt::darkRed);
    writeNumbered(root.filePath("Data/RGB_VIDEO/0002-M.mp4"), 30, 60, Qt::darkGreen);
    writeNumbered(root.filePath("Data/RGB_VIDEO/0002-R.mp4"), 15, 25, Qt::darkBlue);
    writeDepths(root.filePath("Data/DEPTH_PNG/0002-L"), 50);
    writeDepths(parent.filePath("depths"), 60);
    runFFmpeg({"-framerate", "30", "-i", parent.filePath("depths/%d.png"), "-c:v", "ffv1", "-pix_fmt", "gray16le",
               root.filePath("Data/0002-M-depth.mkv")});
    copyFile(root.filePath("Data/0002-M-depth.mkv"), root.filePath("Data/0002-M-infrared.mkv"));
    writeFile(root.filePath("Data/SKELETON/0002-M.txt"), skeletonLines(60));
    writeFile(root.filePath("Data/SKELETON/0003-M.txt"), skeletonLines(40));
    writeFile(root.filePath("Label/0002-L.txt"), "1,20,30,2\n2,40,56,2\n");
    writeFile(root.filePath("Label/0002-M.txt"), "1,10,20,2\n2,30,46,2\n");
    writeFile(root.filePath("Split/cross-view.txt"),
              "Training videos: \n0002-L, 0002-R, \nValidataion videos: \n0002-M, 0003-M, \n");
}

} // namespace kinemark::testing
