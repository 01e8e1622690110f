#pragma once

#include <functional>
#include <stop_token>

namespace kinemark {

/// How a long job reports, and learns that it is no longer wanted.
struct Progress {
    std::stop_token stop;
    std::function<void(double)> listener; ///< Gets the share done, 0 to 1, on the job's thread.

    bool isCancelled() const { return stop.stop_requested(); }
    void report(double share) const
    {
        if (listener) {
            listener(share);
        }
    }
};

} // namespace kinemark
