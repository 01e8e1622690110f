#pragma once

#include <QByteArrayView>

#include <compare>
#include <cstdint>
#include <limits>
#include <memory>
#include <type_traits>

struct XXH3_state_s;

namespace kinemark {

/// Tells whether content has changed. Fast and the same on every machine; not a signature.
struct Digest {
    std::int64_t value = 0;

    /// For a row that every copy of the project must come to call the same.
    template <class SomeId> SomeId asId() const { return {value & std::numeric_limits<std::int64_t>::max()}; }
    auto operator<=>(const Digest&) const = default;
};

Digest digestOf(QByteArrayView bytes);

class Hasher {
public:
    Hasher();

    void addBytes(QByteArrayView bytes);
    template <class... Values> void add(const Values&... values)
    {
        static_assert((std::has_unique_object_representations_v<Values> && ...), "padding would be hashed");
        (addBytes({reinterpret_cast<const char*>(&values), sizeof(values)}), ...);
    }
    Digest digest() const;

private:
    std::unique_ptr<XXH3_state_s, void (*)(XXH3_state_s*)> m_state;
};

} // namespace kinemark
