#include "video/image_folder.h"

#include "video/decoder.h"
#include "video/demuxer.h"

#include <QDir>
#include <QTextStream>

namespace kinemark {
namespace {

class ImageReader final : public FrameReader {
public:
    explicit ImageReader(QStringList files) : m_files(std::move(files)) {}

    Result<> read(FrameRange range, const PictureSink& sink, const std::stop_token& stop) override
    {
        for (Frame frame = range.first; frame < range.end && !stop.stop_requested(); ++frame) {
            if (frame < Frame{0} || frame.index >= m_files.size()) {
                return fail(Tr::tr("The folder \"%1\" has no frame %2. Its frames are 0–%3."),
                            QFileInfo(m_files.first()).path(), frame, m_files.size() - 1);
            }
            ASSIGN_OR_RETURN(const Picture picture, readImage(m_files[frame.index]));
            sink(frame, picture);
        }
        return {};
    }

private:
    static Result<Picture> readImage(const QString& path)
    {
        if (auto demuxer = Demuxer::open(path, Demuxer::Probing::HeaderOnly)) {
            ASSIGN_OR_RETURN(Decoder decoder, Decoder::open(demuxer->stream(), path, 1));
            if (auto picture = decoder.next([&] { return demuxer->next(); })) {
                return *picture;
            }
        }
        return fail(Tr::tr("The image \"%1\" is damaged or missing. Replace it with a whole copy."), path);
    }

    QStringList m_files;
};

/// The settings of a seqinfo.ini, with keys in lower case. Empty if there is none.
QHash<QString, QString> sequenceInfo(const QDir& folder)
{
    QHash<QString, QString> settings;
    QFile file(folder.filePath("seqinfo.ini"));
    if (file.open(QIODevice::ReadOnly)) {
        // QSettings would take a comma for a list and a backslash for an escape.
        for (const QString& line : QTextStream(&file).readAll().replace(u'\r', u'\n').split(u'\n')) {
            settings.insert(line.section(u'=', 0, 0).trimmed().toLower(), line.section(u'=', 1).trimmed().remove(u'"'));
        }
    }
    return settings;
}

QStringView takeDigits(QStringView& text)
{
    const auto* end = std::ranges::find_if_not(text, [](QChar letter) { return letter.isDigit(); });
    QStringView digits(text.begin(), end);
    text = text.sliced(digits.size());
    while (digits.startsWith(u'0')) {
        digits = digits.sliced(1);
    }
    return digits;
}

} // namespace

bool isNaturallyBefore(QStringView first, QStringView second)
{
    QStringView left = first;
    QStringView right = second;
    while (!left.isEmpty() && !right.isEmpty()) {
        if (left.front().isDigit() && right.front().isDigit()) {
            const QStringView leftNumber = takeDigits(left);
            const QStringView rightNumber = takeDigits(right);
            if (leftNumber != rightNumber) {
                return std::pair(leftNumber.size(), leftNumber) < std::pair(rightNumber.size(), rightNumber);
            }
        } else if (left.front().toCaseFolded() != right.front().toCaseFolded()) {
            return left.front().toCaseFolded() < right.front().toCaseFolded();
        } else {
            left = left.sliced(1);
            right = right.sliced(1);
        }
    }
    return left.size() != right.size() ? left.isEmpty() : first < second;
}

Result<ImageFolder> ImageFolder::open(const QString& path)
{
    QDir folder(QFileInfo(path).absoluteFilePath());
    ImageFolder images;
    const auto info = sequenceInfo(folder);
    if (!info.isEmpty() && !folder.cd(info.value("imdir", "img1"))) {
        return fail(Tr::tr("\"%1\" names the image folder \"%2\", which is not there."), folder.filePath("seqinfo.ini"),
                    info.value("imdir", "img1"));
    }
    if (info.contains("framerate")) {
        images.framesPerSecond = info.value("framerate").replace(u',', u'.').toDouble();
        if (!(images.framesPerSecond >= 0.001 && images.framesPerSecond <= 100'000)) {
            return fail(Tr::tr("\"%1\": frameRate is \"%2\". It must be a number above 0, such as 30."),
                        QDir(path).filePath("seqinfo.ini"), info.value("framerate"));
        }
    }
    QStringList names =
        folder.entryList({"*.jpg", "*.jpeg", "*.png", "*.bmp", "*.tif", "*.tiff", "*.webp", "*.ppm", "*.pgm"},
                         QDir::Files, QDir::Unsorted);
    if (names.isEmpty()) {
        return fail(Tr::tr("The folder \"%1\" holds no images. Choose a video file, or a folder of JPEG or PNG files."),
                    folder.path());
    }
    std::sort(names.begin(), names.end(), isNaturallyBefore);
    for (const QString& name : names) {
        images.files.append(folder.filePath(name));
    }
    return images;
}

std::unique_ptr<FrameReader> ImageFolder::reader() const
{
    return std::make_unique<ImageReader>(files);
}

} // namespace kinemark
