#include "cli/command.h"
#include "cli/console.h"
#include "project/output_file.h"
#include "video/converter.h"
#include "video/video.h"

#include <QDir>
#include <QSaveFile>

#include <map>

namespace kinemark::cli {
namespace {

struct FramesArguments {
    QString video;
    std::vector<int> frames;
    bool printsMd5 = false;
    QString folder;
};

Result<> checkFrameFolder(const FramesArguments& arguments)
{
    // New pictures among a clip's own would change its frames.
    const QString source = QFileInfo(arguments.video).canonicalFilePath();
    const QString target = QFileInfo(arguments.folder).canonicalFilePath();
    const auto images = QFileInfo(source).isDir() ? ImageFolder::open(source) : fail({});
    if (images && QFileInfo(images->files.first()).dir().canonicalPath() == target) {
        return fail(Tr::tr("\"%1\" is the clip's own folder of images. Choose another."), arguments.folder);
    }
    return makeOutputFolder(arguments.folder);
}

Result<QString> savePicture(const QImage& image, const QString& folder, Frame frame)
{
    // Light compression: the default takes three times as long for a tenth less.
    constexpr int quality = 85;
    QSaveFile file(QDir(folder).filePath(toText(frame).rightJustified(6, u'0') + ".png"));
    if (!file.open(QIODevice::WriteOnly) || !image.save(&file, "PNG", quality) || !file.commit()) {
        return fail(Tr::tr("\"%1\" could not be written: %2."), file.fileName(), file.errorString());
    }
    return file.fileName();
}

Result<> frames(const FramesArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto video, Video::open(arguments.video));
    // Read in rising order, which decodes least, and printed in the order asked.
    std::map<Frame, QString> results;
    for (const int index : arguments.frames) {
        results[Frame{index}] = {};
    }
    const Frame last = results.rbegin()->first;
    RETURN_IF_FAILED(video->verifyThrough(last, terminalProgress(Tr::tr("Verifying frames"))));
    if (!video->verifiedFrames().contains(last)) {
        return fail(Tr::tr("\"%1\" has no frame %2. Its frames are 0 to %3."), arguments.video, last,
                    video->frames().last());
    }
    if (!arguments.printsMd5) {
        RETURN_IF_FAILED(checkFrameFolder(arguments));
    }
    const auto reader = video->reader();
    Converter converter(Fidelity::Faithful);
    for (auto& [frame, result] : results) {
        ASSIGN_OR_RETURN(const Picture picture, reader->picture(frame));
        ASSIGN_OR_RETURN(result, arguments.printsMd5 ? QString::fromLatin1(picture.md5())
                                                     : savePicture(converter.image(picture), arguments.folder, frame));
    }
    for (const int index : arguments.frames) {
        printLine(filled("%1 %2", index, results[Frame{index}]));
    }
    if (!video->warning().isEmpty()) {
        printNotes({video->warning()});
    }
    return {};
}

} // namespace

void declareFrames(Command root)
{
    const auto arguments = std::make_shared<FramesArguments>();
    root.subcommand("frames", "Checksum or save exact frames")
        .text("VIDEO", arguments->video, "A video or a folder of images", Need::Required)
        .counts("--at", arguments->frames, "The frames, counted from 0")
        .flag("--md5", arguments->printsMd5, "Print each stored picture's MD5, as ffmpeg's framemd5 does")
        .text("--out", arguments->folder, "Save upright PNG files in this folder")
        .either("--md5", "--out")
        .runs(arguments, frames);
}

} // namespace kinemark::cli
