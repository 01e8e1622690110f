#pragma once

#include "model/result.h"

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
    void report(std::integral auto done, std::integral auto all) const
    {
        report(static_cast<double>(done) / static_cast<double>(all));
    }
    /// Fails once the job is no longer wanted.
    Result<> check() const { return isCancelled() ? fail(Tr::tr("Cancelled.")) : Result<>(); }
    /// For one of `count` equal parts of the job. It must not outlive this.
    Progress part(qsizetype place, qsizetype count) const
    {
        return {stop,
                [=, this](double share) { report((static_cast<double>(place) + share) / static_cast<double>(count)); }};
    }
};

} // namespace kinemark
