#include "video/ffmpeg.h"

#include <QFileInfo>

#include <array>
#include <mutex>

namespace kinemark {
namespace {

void raiseComplaint(void* source, int level, const char* /*format*/, va_list /*arguments*/)
{
    if (source == nullptr || level > AV_LOG_ERROR) {
        return;
    }
    const AVClass* kind = *static_cast<const AVClass**>(source);
    void* flag = nullptr;
    if (kind == avcodec_get_class()) {
        flag = static_cast<AVCodecContext*>(source)->opaque;
    } else if (kind == avformat_get_class()) {
        flag = static_cast<AVFormatContext*>(source)->opaque;
    }
    if (flag != nullptr) {
        *static_cast<ComplaintFlag*>(flag) = true;
    }
}

} // namespace

void captureFFmpegLog()
{
    static std::once_flag once;
    std::call_once(once, [] { av_log_set_callback(raiseComplaint); });
}

QString ffmpegErrorText(int code)
{
    std::array<char, AV_ERROR_MAX_STRING_SIZE> text{};
    av_strerror(code, text.data(), text.size());
    return QString::fromUtf8(text.data());
}

QByteArray ffmpegFileName(const QString& path)
{
    return "file:" + QFile::encodeName(QFileInfo(path).absoluteFilePath());
}

} // namespace kinemark
