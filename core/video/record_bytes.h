#pragma once

#include "model/digest.h"

#include <QByteArray>

#include <algorithm>
#include <cstring>
#include <deque>

namespace kinemark {

// Cache files never leave their machine, so plain structures are stored as they lie in memory.

template <class Record> void appendRecord(QByteArray& bytes, const Record& record)
{
    static_assert(std::is_trivially_copyable_v<Record>);
    bytes.append(reinterpret_cast<const char*>(&record), sizeof(Record));
}

template <class Record> void appendRecords(QByteArray& bytes, const std::deque<Record>& records)
{
    appendRecord(bytes, records.size());
    for (const Record& record : records) {
        appendRecord(bytes, record);
    }
}

template <class Record> bool takeRecord(QByteArrayView& bytes, Record& record)
{
    if (bytes.size() < qsizetype{sizeof(Record)}) {
        return false;
    }
    std::memcpy(&record, bytes.data(), sizeof(Record));
    bytes = bytes.sliced(sizeof(Record));
    return true;
}

template <class Record> bool takeRecords(QByteArrayView& bytes, std::deque<Record>& records)
{
    std::size_t count = 0;
    if (!takeRecord(bytes, count) || count > bytes.size() / sizeof(Record)) {
        return false;
    }
    records.resize(count);
    return std::ranges::all_of(records, [&](Record& record) { return takeRecord(bytes, record); });
}

/// Puts a checksum in front.
inline QByteArray sealed(const QByteArray& content)
{
    QByteArray bytes;
    appendRecord(bytes, digestOf(content));
    return bytes + content;
}

/// Takes the checksum off, and says whether it was right.
inline bool unseal(QByteArrayView& bytes)
{
    Digest checksum;
    return takeRecord(bytes, checksum) && checksum == digestOf(bytes);
}

} // namespace kinemark
