#pragma once

#include "model/text.h"

#include <QFile>

#include <chrono>
#include <cstdio>
#include <vector>

namespace kinemark::bench {

/// In milliseconds, from an arbitrary start.
inline double now()
{
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

template <class Work> double timed(Work work)
{
    const double start = now();
    work();
    return now() - start;
}

struct Timings {
    std::vector<double> values;

    void add(double milliseconds) { values.push_back(milliseconds); }
    double percentile(double percent) const
    {
        std::vector<double> sorted = values;
        std::ranges::sort(sorted);
        return sorted.at(
            std::min(sorted.size() - 1, static_cast<std::size_t>(percent / 100 * static_cast<double>(sorted.size()))));
    }
    double median() const { return percentile(50); }
};

inline QString figure(double value)
{
    return QString::number(value, 'f', value < 100 ? 1 : 0);
}

inline void report(const char* what, const QString& result)
{
    std::printf("%-52s %s\n", what, qUtf8Printable(result));
    std::fflush(stdout);
}

inline void compare(const char* what, double ours, double peer)
{
    report(what, filled("%1 ms, peer %2 ms: %3x", figure(ours), figure(peer), QString::number(peer / ours, 'f', 2)));
}

/// `field` is one of /proc/PID/status.
inline int megabytesOf(const QString& field, const QString& process = "self")
{
    QFile status(filled("/proc/%1/status", process));
    return status.open(QIODevice::ReadOnly)
               ? QString(status.readAll()).section(field + u':', 1).section("kB", 0, 0).toInt() / 1024
               : 0;
}

inline QString peakMemory()
{
    return toText(megabytesOf("VmHWM")) + " MB";
}

} // namespace kinemark::bench
