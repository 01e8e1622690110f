#pragma once

#include <QtGlobal>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace kinemark {

/// The calling thread, and the decoder threads that it starts, give way to the window.
inline void yieldToWindow([[maybe_unused]] int niceness)
{
#ifdef Q_OS_LINUX
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + niceness);
#endif
}

} // namespace kinemark
