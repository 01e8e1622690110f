#pragma once

#include "model/digest.h"

#include <QString>

namespace kinemark {

/// Where indexes and previews are kept, by the content of their video. Everything in it can be made again.
class DiskCache {
public:
    static constexpr std::int64_t defaultLimit = std::int64_t{8} << 30;

    /// The user's cache folder.
    explicit DiskCache(std::int64_t limit = defaultLimit);
    DiskCache(QString folder, std::int64_t limit);

    std::int64_t limit() const { return m_limit; }
    /// Also marks the file as used just now.
    QString fileFor(Digest fingerprint, const QString& suffix) const;
    /// Removes the files that were used longest ago, until the rest are within the limit.
    void trim() const;

private:
    QString m_folder;
    std::int64_t m_limit;
};

} // namespace kinemark
