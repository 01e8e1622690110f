#pragma once

namespace kinemark {

/// Starts to load FFmpeg on another thread, which the first video would otherwise wait for.
void preloadFFmpeg();

} // namespace kinemark
