#include "video/ffmpeg_calls.h"
#include "video/preloading.h"
#include <QLibrary>
#include <QThreadPool>
#include <array>
#include <cstdio>
#include <cstdlib>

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
        // As the system would have, had it loaded the library at the start. Every edit is saved already.
        std::fprintf(stderr, "FFmpeg is not installed completely. %s\n", qUtf8Printable(file.errorString()));
        std::_Exit(EXIT_FAILURE);
    }
    return address;
}

void preloadFFmpeg()
{
    // It depends on the others that take long.
    QThreadPool::globalInstance()->start([] { findInFFmpeg(FFmpegLibrary::Format, "avformat_version"); });
}

} // namespace kinemark
