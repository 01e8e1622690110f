#include "video/ffmpeg_calls.h"
#include <QLibrary>
#include <array>
#include <stdexcept>

namespace kinemark {

QFunctionPointer findInFFmpeg(FFmpegLibrary library, const char* name)
{
    constexpr std::array files{
        std::pair("avutil", LIBAVUTIL_VERSION_MAJOR), std::pair("avcodec", LIBAVCODEC_VERSION_MAJOR),
        std::pair("avformat", LIBAVFORMAT_VERSION_MAJOR), std::pair("swscale", LIBSWSCALE_VERSION_MAJOR)};
    const auto [fileName, version] = files.at(static_cast<std::size_t>(library));
    QLibrary file(fileName, version);
    const QFunctionPointer address = file.resolve(name);
    if (address == nullptr) {
        throw std::runtime_error("FFmpeg is not installed completely. " + file.errorString().toStdString());
    }
    return address;
}

} // namespace kinemark
